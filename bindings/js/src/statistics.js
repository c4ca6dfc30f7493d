import { engine } from "./engine.js";
import { Handle, ID, idOf } from "./handle.js";

/** @import { Level, Variant } from "./abi.js" */
/** @import { Game } from "./game.js" */

/** A player's results over many games. */
export class Statistics extends Handle {
  /** @param {Uint8Array} [saved] What `save` gave, to go on from there. */
  constructor(saved) {
    const id = saved === undefined ? engine.statisticsCreate() : engine.statisticsLoad(saved);
    super(id, engine.statisticsDestroy);
  }

  /**
   * Counts a game, and its ending once it has one. However often it is recorded, it counts once.
   * @param {Game} game
   * @returns {boolean} Whether this set a best time.
   */
  record(game) {
    return engine.statisticsRecord(this[ID](), idOf(game, "game"));
  }

  /**
   * The results of all games, or of some. Only those of one size have times.
   * @param {{ size?: number, variants?: readonly Variant[], level?: Level }} which A game's `info()` will do.
   */
  get({ size = 0, variants = [], level = "none" } = {}) {
    return engine.statisticsGet(this[ID](), size, variants, level);
  }

  /** The kinds of puzzle that have been played, smallest first. */
  kinds() {
    return engine.statisticsKinds(this[ID]());
  }

  /** @param {string} day As in "2027-01-31": today for a streak, or any for a calendar. */
  daily(day) {
    return engine.statisticsDaily(this[ID](), day);
  }

  save() {
    return engine.statisticsSave(this[ID]());
  }
}
