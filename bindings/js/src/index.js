/// <reference lib="esnext.disposable" preserve="true" />

export { SudokitError } from "./error.js";
export { Game } from "./game.js";
export { Layout } from "./layout.js";
export { init } from "./module.js";
export { PuzzleList } from "./puzzle-list.js";
export { dailySeed, generate, solve, solveBatch } from "./puzzles.js";
export { Reader } from "./reader.js";
export { Statistics } from "./statistics.js";
export { LEVELS, formatTime, kernel, kindName, parseMessages, version } from "./text.js";

/**
 * @typedef {import("./game.js").HintPage} HintPage
 * @typedef {import("./options.js").Limits} Limits
 * @typedef {import("./options.js").Options} Options
 * @typedef {import("./reader.js").Found} Found
 * @typedef {import("./abi.js").Action} Action
 * @typedef {import("./abi.js").Cell} Cell
 * @typedef {import("./abi.js").CellState} CellState
 * @typedef {import("./abi.js").Conflict} Conflict
 * @typedef {import("./abi.js").Daily} Daily
 * @typedef {import("./abi.js").Difficulty} Difficulty
 * @typedef {import("./abi.js").Direction} Direction
 * @typedef {import("./abi.js").Format} Format
 * @typedef {import("./abi.js").GameEvent} GameEvent
 * @typedef {import("./abi.js").GameRecord} GameRecord
 * @typedef {import("./abi.js").Group} Group
 * @typedef {import("./abi.js").GroupKind} GroupKind
 * @typedef {import("./abi.js").HintStage} HintStage
 * @typedef {import("./abi.js").Info} Info
 * @typedef {import("./abi.js").Kind} Kind
 * @typedef {import("./abi.js").Level} Level
 * @typedef {import("./abi.js").Mark} Mark
 * @typedef {import("./abi.js").MistakeMode} MistakeMode
 * @typedef {import("./abi.js").Phase} Phase
 * @typedef {import("./abi.js").Progress} Progress
 * @typedef {import("./abi.js").Role} Role
 * @typedef {import("./abi.js").Settings} Settings
 * @typedef {import("./abi.js").Solvability} Solvability
 * @typedef {import("./abi.js").Status} Status
 * @typedef {import("./abi.js").Symmetry} Symmetry
 * @typedef {import("./abi.js").Tool} Tool
 * @typedef {import("./abi.js").Variant} Variant
 * @typedef {import("./abi.js").Verdict} Verdict
 */
