// The game of play.c, through the JavaScript package and its WebAssembly module.

import { Game, init } from "../../bindings/js/src/index.js";

function show(label, game) {
  const { undoSteps, redoSteps, mistakes } = game.info();
  const digits = game.view().map((cell) => cell.digit);
  console.log(`${label}: ${digits.join("")}`);
  console.log(`undo ${undoSteps}, redo ${redoSteps}, mistakes ${mistakes}, ${game.elapsed()} ms`);
  console.log(Buffer.from(game.save()).toString("hex"));
}

function play(seed, variants) {
  let game = new Game({ level: "easy", hostClock: true, seed, variants });
  game.setSettings({ mistakeMode: "solution", mistakeLimit: 5, cleanNotes: true });
  show("new", game);

  const empty = game.view().flatMap((cell, number) => (cell.digit ? [] : [number]));
  game.advanceClock(1500);
  game.edit("center", 3, empty.slice(0, 2));
  game.edit("corner", 9, empty.slice(0, 3));
  game.edit("color", 32, empty.slice(0, 4));
  game.checkpoint();
  game.setCell(Math.floor(empty[4] / 9), empty[4] % 9, 1);
  game.setCell(Math.floor(empty[4] / 9), empty[4] % 9, 2);
  game.undo();
  game.pause("player");
  game.advanceClock(60000);
  game.resume("player");
  show("saved", game);

  game = Game.load(game.save());
  game.redo();
  show("loaded", game);

  game.rewind("checkpoint");
  game.fillNotes();
  for (let hint = 0; hint < 3; hint++) {
    game.advanceClock(250);
    console.log(game.hint("explanation")[0].text);
    game.applyHint();
  }
  show("hinted", game);
}

await init();
play(7n, []);
play(0xfedcba9876543211n, ["jigsaw", "killer"]);
