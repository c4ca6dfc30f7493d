/// <reference lib="esnext.disposable" preserve="true" />

export { clueKinds, namedVariants } from "./clues.js";
export { lesson, techniques } from "./coach.js";
export { SudokitError } from "./error.js";
export { Game } from "./game.js";
export { Layout } from "./layout.js";
export { init } from "./load.js";
export { PuzzleList } from "./puzzle-list.js";
export { classicSolve, classicSolveBatch, dailySeed, generate } from "./puzzles.js";
export { Reader } from "./reader.js";
export { Statistics } from "./statistics.js";
export {
  LEVELS,
  formatTime,
  kernel,
  kindName,
  levelName,
  parseMessages,
  setLanguage,
  version,
} from "./text.js";

/**
 * @typedef {import("./clues.js").Constraint} Constraint
 * @typedef {import("./coach.js").Review} Review
 * @typedef {import("./coach.js").ReviewEntry} ReviewEntry
 * @typedef {import("./coach.js").Step} Step
 * @typedef {import("./coach.js").Steps} Steps
 * @typedef {import("./game.js").Difficulty} Difficulty
 * @typedef {import("./game.js").GameEvent} GameEvent
 * @typedef {import("./game.js").Limits} Limits
 * @typedef {import("./options.js").Options} Options
 * @typedef {import("./pages.js").HintPage} HintPage
 * @typedef {import("./reader.js").Found} Found
 * @typedef {import("./text.js").Message} Message
 * @typedef {import("./abi.js").Action} Action
 * @typedef {import("./abi.js").Attempt} Attempt
 * @typedef {import("./abi.js").Cell} Cell
 * @typedef {import("./abi.js").CellState} CellState
 * @typedef {import("./abi.js").Clue} Clue
 * @typedef {import("./abi.js").ClueForm} ClueForm
 * @typedef {import("./abi.js").ClueKind} ClueKind
 * @typedef {import("./abi.js").Conflict} Conflict
 * @typedef {import("./abi.js").Daily} Daily
 * @typedef {import("./abi.js").DailyResult} DailyResult
 * @typedef {import("./abi.js").DailyState} DailyState
 * @typedef {import("./abi.js").Direction} Direction
 * @typedef {import("./abi.js").EntryCheck} EntryCheck
 * @typedef {import("./abi.js").Examination} Examination
 * @typedef {import("./abi.js").Figure} Figure
 * @typedef {import("./abi.js").FigureKind} FigureKind
 * @typedef {import("./abi.js").Format} Format
 * @typedef {import("./abi.js").Group} Group
 * @typedef {import("./abi.js").GroupKind} GroupKind
 * @typedef {import("./abi.js").Highlight} Highlight
 * @typedef {import("./abi.js").HintStage} HintStage
 * @typedef {import("./abi.js").Info} Info
 * @typedef {import("./abi.js").Judgement} Judgement
 * @typedef {import("./abi.js").Kind} Kind
 * @typedef {import("./abi.js").Layer} Layer
 * @typedef {import("./abi.js").Level} Level
 * @typedef {import("./abi.js").Margins} Margins
 * @typedef {import("./abi.js").MistakeMode} MistakeMode
 * @typedef {import("./abi.js").Move} Move
 * @typedef {import("./abi.js").MoveKind} MoveKind
 * @typedef {import("./abi.js").MoveSource} MoveSource
 * @typedef {import("./abi.js").NamedVariant} NamedVariant
 * @typedef {import("./abi.js").Paint} Paint
 * @typedef {import("./abi.js").PauseReason} PauseReason
 * @typedef {import("./abi.js").Phase} Phase
 * @typedef {import("./abi.js").Practice} Practice
 * @typedef {import("./abi.js").Progress} Progress
 * @typedef {import("./abi.js").Results} Results
 * @typedef {import("./abi.js").ReviewQuestion} ReviewQuestion
 * @typedef {import("./abi.js").RewindTarget} RewindTarget
 * @typedef {import("./abi.js").Role} Role
 * @typedef {import("./abi.js").Rule} Rule
 * @typedef {import("./abi.js").Settings} Settings
 * @typedef {import("./abi.js").Shape} Shape
 * @typedef {import("./abi.js").Skill} Skill
 * @typedef {import("./abi.js").Solvability} Solvability
 * @typedef {import("./abi.js").Stall} Stall
 * @typedef {import("./abi.js").Status} Status
 * @typedef {import("./abi.js").Symmetry} Symmetry
 * @typedef {import("./abi.js").Technique} Technique
 * @typedef {import("./abi.js").TextForm} TextForm
 * @typedef {import("./abi.js").Tool} Tool
 * @typedef {import("./abi.js").Topic} Topic
 * @typedef {import("./abi.js").Variant} Variant
 * @typedef {import("./abi.js").Verdict} Verdict
 */
