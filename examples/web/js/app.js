import { toast } from "./dom.js";
import { record } from "./records.js";
import { chosenSettings } from "./settings.js";
import { restore, store, watch } from "./storage.js";
import { Game, SudokitError } from "./sudokit.js";

/** @import { Phase, Tool } from "./sudokit.js" */

/** The game, and the little that the page knows beside it. Every change goes through `act`. */
export class App {
  /** @type {Tool} */
  tool = "digit";
  /** @type {Set<number>} */
  selection = new Set();
  /** Whether a tap adds to the selection, as it does with Shift. */
  isAdding = false;
  /**
   * The page of the hint that is open.
   * @type {number | null}
   */
  hintPage = null;
  isNewBest = false;

  #draw;
  #savedRevision = -1;
  /** @type {Phase | null} */
  #recordedPhase = null;

  /** @param {(app: App) => void} draw */
  constructor(draw) {
    this.#draw = draw;
    this.game = restore("game", Game.load) ?? new Game();
    this.#begin(this.game);

    document.addEventListener("visibilitychange", () => this.#followVisibility());
    // The revision does not rise with the time, so the clock is saved on leaving.
    addEventListener("pagehide", () => this.#save());
    watch("game", () => {
      const game = restore("game", Game.load);
      if (game) this.#begin(game, true);
    });
  }

  /** Whether starting another game would lose this one. */
  get isUnderWay() {
    const { phase, undoSteps, mistakes } = this.game.info();
    return phase === "playing" && undoSteps + mistakes > 0;
  }

  /** @param {Game} game Takes the place of this one. */
  start(game) {
    if (this.isUnderWay) {
      this.game.resume();
      this.game.giveUp();
      record(this.game);
    }
    this.tool = "digit";
    this.#begin(game);
  }

  /**
   * Makes a change, says why if the engine refuses it, and then records, saves and draws.
   * @param {(game: Game) => unknown} change
   */
  act(change) {
    try {
      change(this.game);
    } catch (error) {
      if (!(error instanceof SudokitError)) throw error;
      toast(error.message);
    }
    const { phase, revision, hintPages } = this.game.info();
    if (!hintPages) this.hintPage = null;
    if (phase !== this.#recordedPhase) this.isNewBest = record(this.game);
    this.#recordedPhase = phase;
    if (revision !== this.#savedRevision) this.#save();
    this.#draw(this);
  }

  /** @param {boolean} isAdding Whether the cursor's cell joins the selection, or replaces it. */
  selectCursor(isAdding = false) {
    const { size, cursorRow, cursorColumn } = this.game.info();
    if (!isAdding) this.selection.clear();
    this.selection.add(cursorRow * size + cursorColumn);
  }

  /** @param {Game} game @param {boolean} isStored By another tab, which must not get it back. */
  #begin(game, isStored = false) {
    if (game !== this.game) this.game.dispose();
    this.game = game;
    this.#recordedPhase = null;
    this.#savedRevision = isStored ? game.info().revision : -1;
    this.act(() => {
      if (!isStored) game.setSettings(chosenSettings());
      if (document.hidden) game.pause("background");
      this.selectCursor();
    });
  }

  #followVisibility() {
    if (document.hidden) {
      this.game.pause("background");
      this.#save();
    } else {
      this.act((game) => game.resume("background"));
    }
  }

  #save() {
    store("game", this.game.save());
    this.#savedRevision = this.game.info().revision;
  }
}
