import { engine } from "./engine.js";
import { adopt } from "./game.js";
import { Handle, ID } from "./handle.js";
import { completed } from "./options.js";

/** @import { Level } from "./abi.js" */
/** @import { Options } from "./options.js" */

/** Your own puzzles, by level. */
export class PuzzleList extends Handle {
  constructor() {
    super(engine.listCreate(), engine.listDestroy);
  }

  /**
   * Adds every puzzle in a text, or none if any lacks exactly one solution.
   * @param {Level} level
   * @param {string | Uint8Array} text
   * @param {Options} options Its size, variants, layout and budget apply to each.
   */
  add(level, text, options = {}) {
    engine.listAdd(this[ID](), level, text, completed(options));
    return this;
  }

  /**
   * Starts a game on a random puzzle of the options' level, never the same one twice running.
   * @param {Options} options
   */
  play(options = {}) {
    return adopt(engine.createFromList(this[ID](), completed(options)));
  }
}
