import { engine } from "./engine.js";
import { Handle, ID } from "./handle.js";

/** Rules of your own making, for the `layout` option. The usual sizes and variants need none. */
export class Layout extends Handle {
  /**
   * Starts with rows, columns and boxes.
   * @param {number} size From 4 to 25.
   * @param {number} boxHeight 0 for the squarest boxes that are no higher than wide.
   */
  constructor(size = 9, boxHeight = 0) {
    super(engine.layoutCreate(size, boxHeight), engine.layoutDestroy);
  }

  /**
   * Adds a jigsaw region. Regions replace the boxes, and must cover the board.
   * @param {Iterable<number>} cells
   */
  addRegion(cells) {
    engine.layoutAdd(this[ID](), "box", 0, cells);
    return this;
  }

  /**
   * Adds a group that holds every digit once.
   * @param {Iterable<number>} cells
   */
  addHouse(cells) {
    engine.layoutAdd(this[ID](), "extraHouse", 0, cells);
    return this;
  }

  /**
   * @param {number} sum
   * @param {Iterable<number>} cells
   */
  addCage(sum, cells) {
    engine.layoutAdd(this[ID](), "cage", sum, cells);
    return this;
  }
}
