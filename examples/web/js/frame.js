/** @import { App } from "./app.js" */

/** @typedef {ReturnType<typeof readFrame>} Frame */

/**
 * All that is drawn, read once from the engine.
 * @param {App} app
 */
export function readFrame(app) {
  const { game, hintPage } = app;
  const info = game.info();
  const isHintOpen = hintPage !== null && !info.isHidden;
  const hint = isHintOpen ? { pages: game.shownHint(), at: hintPage } : null;
  return { app, game, info, cells: game.view(), hint };
}
