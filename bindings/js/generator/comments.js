// Says what the header's comments say, in the words of the binding.

import { typeOf } from "./meanings.js";
import { camel, typeName } from "./names.js";

/** By the name of a struct or field whose comment is true only of C. */
const REWORDED = {
  SudokitLimits: "What a long call may do.",
  SudokitOptions: "How a game starts. Equal options with a seed always give the same puzzle.",
  budget:
    "The most work, in counted units of roughly a microsecond, or Infinity. About a minute's by default.",
  colors: "Numbers from 1 to 32.",
  daily: 'The day whose daily puzzle this is, as in "2027-01-31".',
  highest_rating_tenths: "The highest rating to generate, such as 4.2.",
  hint_stage: "The stage of the hint that is shown, if any.",
  is_won: "Whether a puzzle of that day is won.",
  lowest_rating_tenths: "The lowest rating to generate, such as 4.2.",
  mistake_mode: '"rules" by default.',
  rating_tenths: "On the scale of Sudoku Explainer 1.2.1, such as 4.2.",
  seed: "With the same options, it starts the same game again.",
  symbols: "At d - 1, the character that shows digit d.",
};

export function docComment({ name, comment }, indent = "") {
  const text = (REWORDED[name] ?? comment)
    .replace(/\s+/g, " ")
    // The type says this much.
    .replace(/^(An? )?SUDOKIT_[A-Z]+( constants?)?(, or-ed together)?\. ?/, "")
    .replace(/, or-ed together| Fields that say whether[^.]*\./, "")
    .replace(/SUDOKIT_[A-Z]+_(\w+)/g, (_, name) => `"${camel(name)}"`)
    .replace(/SUDOKIT_([A-Z]+)( reason| kind)?/g, (_, family) => typeOf(family))
    .replace(/Sudokit[A-Z]\w+/g, typeName)
    .replace(/sudokit_(\w+)/g, (_, name) => `\`${camel(name)}\``)
    .replace(/\b[A-Z]{4,}\b/g, (name) => `"${camel(name)}"`);
  return text ? `${indent}/** ${text} */\n` : "";
}
