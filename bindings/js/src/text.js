import { LEVEL } from "./abi.js";
import { badArgument, checkTime } from "./checks.js";
import { engine } from "./engine.js";

/** @import { Level } from "./abi.js" */
/** @import { KindLike } from "./options.js" */

/**
 * @typedef {object} Message
 * @property {string} id Stable, to look a translation up by.
 * @property {Record<string, string>} args
 */

/** The levels, easiest first. */
export const LEVELS = Object.freeze(/** @type {Level[]} */ (Object.keys(LEVEL).slice(LEVEL.easy)));

/** The engine's version, as "major.minor.patch". */
export function version() {
  return engine.version();
}

/** The 9x9 solver in use: "simd128", or "portable" in a module built without it. */
export function kernel() {
  return engine.kernel();
}

/**
 * A time as h:mm:ss, rounded down.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  checkTime(milliseconds);
  return engine.formatTime(Math.floor(milliseconds));
}

/**
 * A name such as "9x9" or "6x6 diagonal killer".
 * @param {KindLike} kind
 */
export function kindName(kind) {
  return engine.kindName(kind?.size, kind?.variants);
}

/**
 * Splits a translatable text into its messages.
 * @param {string} text
 * @returns {Message[]}
 */
export function parseMessages(text) {
  if (typeof text !== "string") throw badArgument("text", "a string", text);
  const messages = text.trim().split("\n\n").filter(Boolean);
  return messages.map((message) => {
    const [id, ...lines] = message.split("\n");
    return { id, args: Object.fromEntries(lines.map((line) => line.split(/=(.*)/s, 2))) };
  });
}
