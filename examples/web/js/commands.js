// What the player can do. A button names one of COMMANDS in its `data-do`.

import { closeDialog, openDialog, toast } from "./dom.js";
import { SudokitError } from "./sudokit.js";

/** @import { App } from "./app.js" */
/** @import { Game, Tool } from "./sudokit.js" */

/** @type {Tool[]} */
const TOOLS = ["digit", "corner", "center", "color"];
export const COLORS = 9;
/** About two seconds' work, for calls that the page waits for. */
const PATIENCE = { budget: 2_000_000 };

/** @param {App} app @param {number} value @param {Tool} tool */
export function enter(app, value, tool = app.tool) {
  if (tool !== "color" || value <= COLORS) app.game.edit(tool, value, app.selection);
}

/** @param {App} app Opens the hint, then goes on by a stage or a page, and at last applies it. */
function hint(app) {
  const { hintStage, hintPages } = app.game.info();
  if (app.hintPage !== null && hintStage === "explanation") {
    if (app.hintPage + 1 < hintPages) app.hintPage++;
    else app.game.applyHint();
  } else {
    const isReopened = app.hintPage === null && hintStage;
    if (!isReopened) app.game.hint("next", PATIENCE);
    app.hintPage = 0;
  }
}

/** @param {Game} game The givens on one line, or as JSON if a line would lose a rule. */
function puzzleText(game) {
  try {
    return game.export("line");
  } catch (error) {
    if (error instanceof SudokitError && error.status === "unsupported") return game.export("json");
    throw error;
  }
}

/** @type {Record<string, (app: App) => unknown>} */
export const COMMANDS = {
  undo: ({ game }) => game.undo(),
  redo: ({ game }) => game.redo(),
  erase: (app) => enter(app, 0, app.tool === "color" ? "color" : "erase"),
  fillNotes: ({ game }) => game.fillNotes(),
  nextTool: (app) => (app.tool = TOOLS[(TOOLS.indexOf(app.tool) + 1) % TOOLS.length]),

  toggleAdding(app) {
    app.isAdding = !app.isAdding;
    app.selectCursor();
  },
  selectAll: (app) => (app.selection = new Set(app.game.view().keys())),
  escape: (app) => (app.hintPage === null ? app.selectCursor() : (app.hintPage = null)),

  hint,
  previousHintPage: (app) => app.hintPage && app.hintPage--,
  applyHint: ({ game }) => game.applyHint(),

  checkpoint({ game }) {
    game.checkpoint();
    toast("Checkpoint set.");
  },
  rewindToCheckpoint: ({ game }) => game.rewind("checkpoint"),
  rewindToMistake: ({ game }) => game.rewind("mistake"),

  togglePause: ({ game }) => (game.info().pausedByPlayer ? game.resume() : game.pause()),
  restart({ game, isUnderWay }) {
    if (!isUnderWay || confirm("Clear your work and restart?")) game.restart();
  },
  solve({ game, isUnderWay }) {
    if (isUnderWay && !confirm("End the game and show the solution?")) return;
    // `solve` takes no budget, but its search is about as short as this one.
    game.solvability(PATIENCE);
    game.solve();
  },
  lockGivens: ({ game }) => game.lockGivens(PATIENCE),

  async copy({ game }) {
    try {
      await navigator.clipboard.writeText(puzzleText(game));
      toast("Copied.");
    } catch {
      toast("This browser does not let the page copy.");
    }
  },
  newGame: () => openDialog("new-game"),
  closeDialog,
};
