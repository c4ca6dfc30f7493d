// The ways to start a game.

import assert from "node:assert/strict";
import test from "node:test";

import { Game } from "../../examples/web/js/sudokit.js";
import { PUZZLE, open } from "./harness.js";

test("a worker makes any size and variant, and the daily puzzle", async (t) => {
  const tab = await open(t, {
    device: { timezoneId: "Pacific/Auckland" },
    prepare: (context) => context.clock.setFixedTime("2027-01-30T20:00Z"),
  });
  await tab.press("4", "n");
  await tab.choose("Easy", "Killer");
  await tab.find("#size").selectOption("6");
  await tab.start("Today’s puzzle");
  const daily = new Game({ daily: "2027-01-31", size: 6, variants: ["killer"], level: "easy" });
  assert.equal((await tab.saved()).export("json"), daily.export("json"));
  assert.equal(await tab.find("#drawing .sum").count(), daily.groups("cage").length);

  await tab.press("n");
  await tab.choose("Killer");
  await tab.find("#size").selectOption("7");
  await tab.click("Play");
  assert.match(await tab.text("#new-game-status[data-kind=error]"), /7/);
  await tab.find("#size").selectOption("25");
  await tab.start();
  await tab.press("p");
  const { cursorRow, cursorColumn } = (await tab.saved()).info();
  assert.equal((await tab.saved()).getCell(cursorRow, cursorColumn), 25);
  assert.equal(await tab.find("[role=gridcell]").count(), 625);
});

test("a slow generator leaves the page alive, and is stopped by closing the dialog", async (t) => {
  const endless = { contentType: "text/javascript", body: "onmessage = () => { for (;;); };" };
  const tab = await open(t);
  await tab.page.route("**/worker.js", (route) => route.fulfill(endless));
  await tab.press("n");
  const [worker] = await Promise.all([tab.page.waitForEvent("worker"), tab.click("Play")]);
  assert.match(await tab.text("#new-game-status"), /Making/);
  await Promise.all([new Promise((resolve) => worker.on("close", resolve)), tab.press("Escape")]);
  assert.equal((await tab.saved()).export("line").trim(), PUZZLE);
});

test("a puzzle is copied and pasted, or typed in", async (t) => {
  const game = new Game({ size: 6, variants: ["jigsaw"], seed: 1 });
  const tab = await open(t, { game });
  await tab.click("Menu", "Copy this puzzle", "Menu", "Paste a puzzle");
  await tab.find("#paste-text").fill(PUZZLE.replace(".", "5"));
  await tab.click("Play");
  assert.match(await tab.text("#paste-status[data-kind=error]"), /r1c1/i);

  await tab.press("Escape", "n");
  await tab.start("Type one in");
  await tab.press("9");
  await tab.click("Solve it");
  assert.equal(await tab.find("#drawing .revealed").count(), 80);
  await tab.click("Edit it", "Play it");
  const { given, digit } = (await tab.saved()).view()[0];
  assert.deepEqual([given, digit], [true, 9]);

  await tab.press("Control+v");
  await tab.start();
  assert.equal((await tab.saved()).export("json"), game.export("json"));
});
