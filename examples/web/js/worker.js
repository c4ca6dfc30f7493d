// Makes one game away from the page, and hands it over as a save.

import { Game, init } from "./sudokit.js";

onmessage = async ({ data: { options, text } }) => {
  try {
    await init();
    const game = text === undefined ? new Game(options) : Game.fromText(text, options);
    postMessage({ saved: game.save() });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : `${error}` });
  }
};
