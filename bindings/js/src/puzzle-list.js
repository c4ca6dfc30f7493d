import { engine } from "./engine.js";
import { Handle, ID } from "./handle.js";
import { rawOptions } from "./options.js";

/** @import { Level } from "./abi.js" */
/** @import { Options } from "./options.js" */

/** Your own puzzles, by level, for `Game.fromList`. */
export class PuzzleList extends Handle {
  constructor() {
    super(engine.listCreate, engine.listDestroy);
  }

  /**
   * Adds every puzzle in a text, or none if any lacks exactly one solution.
   * @param {Level} level
   * @param {string | Uint8Array} text
   * @param {Options} options Its size, variants, layout and budget apply to each.
   */
  add(level, text, options = {}) {
    engine.listAdd(this[ID](), level, text, rawOptions(options));
    return this;
  }
}
