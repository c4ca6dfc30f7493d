import { engine } from "./engine.js";
import { adopt } from "./game.js";
import { Handle, ID } from "./handle.js";
import { completed } from "./options.js";

/** @import * as abi from "./abi.js" */
/** @import { Options } from "./options.js" */

/** @typedef {abi.Found & Record<abi.ReaderText, string>} Found */

/** Goes through a collection of puzzles. One that is unreadable is something found, not an error. */
export class Reader extends Handle {
  /** @param {string | Uint8Array} text The bytes of a file may be in UTF-16 too. */
  constructor(text) {
    super(engine.readerCreate(text), engine.readerDestroy);
  }

  /** @returns {Generator<Found, void>} */
  *[Symbol.iterator]() {
    for (let found; (found = engine.readerNext(this[ID]())).kind !== "end";) {
      /** @param {abi.ReaderText} what */
      const text = (what) => engine.readerText(this[ID](), what);
      yield { ...found, title: text("title"), source: text("source"), message: text("message") };
    }
  }

  /**
   * Writes the puzzle last found, as `Game.export` does.
   * @param {abi.Format} format
   * @param {Partial<Record<abi.ExportFlag, boolean>>} include
   */
  export(format = "grid", include = {}) {
    return engine.readerExport(this[ID](), format, include);
  }

  /**
   * Starts a game on the puzzle last found.
   * @param {Options} options
   */
  play(options = {}) {
    return adopt(engine.createFromReader(this[ID](), completed(options)));
  }
}
