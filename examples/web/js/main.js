import { App } from "./app.js";
import { drawCard } from "./card.js";
import { drawCells } from "./cells.js";
import { drawClock, drawControls } from "./controls.js";
import { byId } from "./dom.js";
import { drawBoard } from "./drawing.js";
import { playEvents } from "./effects.js";
import { readFrame } from "./frame.js";
import { listenToKeyboard } from "./keyboard.js";
import { setUpNewGame, setUpPaste } from "./new-game.js";
import { listenToBoard, listenToButtons } from "./pointer.js";
import { drawRecords } from "./records.js";
import { chosenSettings, setUpSettings } from "./settings.js";
import { init } from "./sudokit.js";

/** @param {App} app */
function draw(app) {
  const frame = readFrame(app);
  for (const part of [drawCells, drawBoard, drawControls, playEvents, drawCard]) part(frame);
}

function start() {
  const app = new App(draw);
  listenToKeyboard(app);
  listenToBoard(app);
  listenToButtons(app);
  setUpNewGame(app);
  setUpPaste(app);
  byId("settings").addEventListener("change", () =>
    app.act((game) => game.setSettings(chosenSettings())),
  );
  byId("records").addEventListener("open", drawRecords);
  byId("help").addEventListener("open", () => {
    byId("rules").textContent = app.game.describe("rules");
  });
  setInterval(() => drawClock(app.game), 200);

  byId("loading").hidden = true;
  byId("game").hidden = false;
}

setUpSettings();
init().then(start, (error) => {
  byId("loading").textContent = `The engine could not be loaded: ${error.message}`;
});
