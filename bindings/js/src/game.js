import { engine } from "./engine.js";
import { SudokitError } from "./error.js";
import { Handle, ID } from "./handle.js";
import { completed } from "./options.js";

/** @import * as abi from "./abi.js" */
/** @import { Limits, Options } from "./options.js" */

/**
 * @typedef {object} HintPage
 * @property {string} sentence In English.
 * @property {string} translatable The same, for `parseMessages`.
 * @property {{ id: string, name: string } | null} technique None for a mistake or a location.
 * @property {abi.Mark[]} marks What to draw. Of two on one thing, the later matters more.
 *
 * @typedef {"sentence" | "message"} Form English, or the same for `parseMessages`.
 */

const ADOPT = Symbol("adopt");

/**
 * Wraps a game that the engine has made.
 * @param {bigint} id
 */
export function adopt(id) {
  return new Game(/** @type {Options} */ ({ [ADOPT]: id }));
}

/** One game. Rows and columns count from 0, and a cell's number is `row * size + column`. */
export class Game extends Handle {
  /**
   * How far the engine has been told the time; null if the host tells it.
   * @type {number | null}
   */
  #toldUntil;

  /**
   * Starts on a generated puzzle: by default a fresh medium 9x9.
   * @param {Options} options
   */
  constructor(options = {}) {
    super(Object(options)[ADOPT] ?? engine.create(completed(options)), engine.destroy);
    this.#toldUntil = engine.info(super[ID]()).hasHostClock ? null : performance.now();
  }

  /**
   * Starts on the one puzzle in a text of any format.
   * @param {string | Uint8Array} text
   * @param {Options} options
   */
  static fromText(text, options = {}) {
    return adopt(engine.createFromText(text, completed(options)));
  }

  /**
   * Goes on from what `save` gave, on any platform. The time in between does not count.
   * @param {Uint8Array} bytes
   */
  static load(bytes) {
    return adopt(engine.load(bytes));
  }

  /** The module has no clock of its own, so each call first tells it how much time has passed. */
  [ID]() {
    const id = super[ID]();
    const passed = Math.floor(performance.now() - (this.#toldUntil ?? Infinity));
    if (this.#toldUntil !== null && passed > 0) {
      this.#toldUntil += passed;
      engine.advanceClock(id, passed);
    }
    return id;
  }

  /** The whole game, with its history and settings. */
  save() {
    return engine.save(this[ID]());
  }

  /**
   * The givens, and whatever is asked for beside them.
   * @param {abi.Format} format
   * @param {Partial<Record<abi.ExportFlag, boolean>>} include
   */
  export(format = "grid", include = {}) {
    return engine.export(this[ID](), format, include);
  }

  settings() {
    return engine.getSettings(this[ID]());
  }

  /** @param {Partial<abi.Settings>} changes The settings that it leaves out stay as they are. */
  setSettings(changes) {
    engine.setSettings(this[ID](), { ...this.settings(), ...changes });
  }

  // Moves

  /** @param {number} row @param {number} column @param {number} digit */
  setCell(row, column, digit) {
    engine.setCell(this[ID](), row, column, digit);
  }

  /** @param {number} row @param {number} column */
  clearCell(row, column) {
    engine.clearCell(this[ID](), row, column);
  }

  /**
   * Enters a digit's symbol, empties the cell for "", and marks anything else as invalid input.
   * @param {number} row @param {number} column @param {string} text
   */
  typeCell(row, column, text) {
    engine.typeCell(this[ID](), row, column, text);
  }

  /**
   * Toggles a digit, mark or colour in some cells, as one undo step.
   * @param {abi.Tool} tool
   * @param {number} value 0 clears what the tool puts in.
   * @param {Iterable<number>} [cells] By default, the cursor's.
   */
  edit(tool, value = 0, cells) {
    engine.edit(this[ID](), tool, value, cells);
  }

  /** Makes the centre marks of every empty cell its candidates. */
  fillNotes() {
    engine.fillNotes(this[ID]());
  }

  undo() {
    engine.undo(this[ID]());
  }

  redo() {
    engine.redo(this[ID]());
  }

  /** Marks this point of the history, for `rewind`. */
  checkpoint() {
    engine.checkpoint(this[ID]());
  }

  /** @param {abi.RewindTarget} target */
  rewind(target) {
    engine.rewind(this[ID](), target);
  }

  // Ending, restarting and manual input

  /** Judges the board by the rules. A solved one wins. */
  validate() {
    return engine.validate(this[ID]());
  }

  /** Show Solution: fills the board, and ends the game. */
  solve() {
    engine.solve(this[ID]());
  }

  /** Loses the game, which ends the player's streak. */
  giveUp() {
    engine.giveUp(this[ID]());
  }

  /** Removes the player's entries, notes and history, and zeroes the clock. */
  restart() {
    engine.restart(this[ID]());
  }

  /** @param {Limits} limits */
  solvability(limits = {}) {
    return engine.solvability(this[ID](), limits);
  }

  /**
   * Ends manual input, and starts to play the givens.
   * @param {Limits} limits
   */
  lockGivens(limits = {}) {
    engine.lockGivens(this[ID](), limits);
  }

  // Asking

  /** All that it takes to draw each cell, row by row. */
  view() {
    return engine.view(this[ID]());
  }

  /** All that a frame needs beside the cells. */
  info() {
    const info = engine.info(this[ID]());
    info.remaining.length = info.size;
    return info;
  }

  progress() {
    return engine.progress(this[ID]());
  }

  /** Takes the events that are waiting, oldest first. */
  events() {
    const events = [];
    for (let it; (it = engine.pollEvent(this[ID]())).kind !== "none";) events.push(it);
    return events;
  }

  /** @param {number} row @param {number} column */
  getCell(row, column) {
    return engine.getCell(this[ID](), row, column);
  }

  /** @param {number} row @param {number} column */
  candidates(row, column) {
    return engine.candidates(this[ID](), row, column);
  }

  /** @param {number} row @param {number} column */
  cellState(row, column) {
    return engine.cellState(this[ID](), row, column);
  }

  /** @param {number} row @param {number} column */
  conflicts(row, column) {
    return engine.conflicts(this[ID](), row, column);
  }

  /** The cells whose entry no solution has. */
  wrongEntries() {
    return engine.wrongEntries(this[ID]());
  }

  /** @param {number} row @param {number} column @param {abi.GroupKind} kind */
  peers(row, column, kind = "any") {
    return engine.peers(this[ID](), row, column, kind);
  }

  /** @param {abi.GroupKind} kind */
  groups(kind = "any") {
    return engine.groups(this[ID](), kind);
  }

  /** @param {abi.GroupKind} kind @param {number} number */
  groupCells(kind, number) {
    return engine.groupCells(this[ID](), kind, number);
  }

  /** @param {abi.Topic} topic @param {Form} form */
  describe(topic, form = "sentence") {
    return engine.describe(this[ID](), topic, form);
  }

  /**
   * What a screen reader says for a cell.
   * @param {number} row @param {number} column @param {Form} form
   */
  describeCell(row, column, form = "sentence") {
    return engine.describeCell(this[ID](), row, column, form);
  }

  // The cursor and the clock

  /** @param {number} row @param {number} column */
  select(row, column) {
    engine.select(this[ID](), row, column);
  }

  /** @param {abi.Direction} direction @param {Partial<Record<abi.CursorFlag, boolean>>} how */
  moveCursor(direction, how = {}) {
    engine.moveCursor(this[ID](), direction, how);
  }

  /** The time played, in milliseconds. */
  elapsed() {
    return engine.elapsed(this[ID]());
  }

  /** @param {abi.PauseReason} reason */
  pause(reason = "player") {
    engine.pause(this[ID](), reason);
  }

  /** @param {abi.PauseReason} reason */
  resume(reason = "player") {
    engine.resume(this[ID](), reason);
  }

  /** @param {number} milliseconds How long has passed, for a game with `hostClock`. */
  advanceClock(milliseconds) {
    if (this.#toldUntil !== null) {
      throw new SudokitError("badArgument", "the game keeps its own time: it has no `hostClock`");
    }
    engine.advanceClock(this[ID](), milliseconds);
  }

  // Hints and difficulty

  /**
   * Shows the next stage of the hint for this position, or a later one, and gives its pages.
   * @param {abi.HintStage} stage
   * @param {Limits} limits
   */
  hint(stage = "next", limits = {}) {
    engine.hint(this[ID](), stage, limits);
    return this.shownHint();
  }

  /**
   * The pages of the hint that is shown: none once the board has changed.
   * @returns {HintPage[]}
   */
  shownHint() {
    const game = this[ID]();
    return Array.from({ length: engine.info(game).hintPages }, (_, page) => {
      const id = engine.hintText(game, page, "techniqueId");
      return {
        sentence: engine.hintText(game, page, "sentence"),
        translatable: engine.hintText(game, page, "message"),
        technique: id ? { id, name: engine.hintText(game, page, "techniqueName") } : null,
        marks: engine.hintMarks(game, page),
      };
    });
  }

  /** Does what the shown hint says, as one undo step. */
  applyHint() {
    engine.applyHint(this[ID]());
  }

  /**
   * Rates the givens. That can take seconds for the hardest puzzles known.
   * @param {Limits} limits
   * @returns {abi.Difficulty & { techniques: string[] }}
   */
  rate(limits = {}) {
    const [difficulty, ids] = engine.rate(this[ID](), limits);
    return { ...difficulty, techniques: ids.split(" ").filter(Boolean) };
  }
}
