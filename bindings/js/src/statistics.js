import { fieldsOf } from "./checks.js";
import { engine } from "./engine.js";
import { Handle, ID, adopt, idOf } from "./handle.js";

/** @import { Level } from "./abi.js" */
/** @import { Game } from "./game.js" */
/** @import { KindLike } from "./options.js" */

/** @type {KindLike} */
const EVERY_KIND = { size: 0, variants: [] };

/** A player's results over many games. */
export class Statistics extends Handle {
  constructor() {
    super(engine.statisticsCreate, engine.statisticsDestroy);
  }

  /** @param {Uint8Array} bytes What `save` gave, on any platform. */
  static load(bytes) {
    return adopt(Statistics, engine.statisticsLoad(bytes));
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
   * The results of all games, or of some. Only those of one kind have times.
   * @param {{ kind?: KindLike, level?: Level }} filter
   */
  results(filter = {}) {
    const { kind = EVERY_KIND, level = "none" } = fieldsOf("filter", filter, ["kind", "level"]);
    return engine.statisticsResults(this[ID](), kind?.size, kind?.variants, level);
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
