// Time, saves, settings and records.

import assert from "node:assert/strict";
import test from "node:test";

import { Game } from "../../examples/web/js/sudokit.js";
import { DESKTOP, SOLUTION, Tab, open } from "./harness.js";

/** From then on, time passes only when a test says so. */
const stopTime = (context) => context.addInitScript("window.now = 0; performance.now = () => now;");

test("the clock stops for a pause and for a hidden tab, and survives a reload", async (t) => {
  const tab = await open(t, { device: DESKTOP, prepare: stopTime });
  const wait = (seconds) => tab.page.evaluate(`now += ${seconds * 1000}`);
  // A headless tab is never hidden.
  const hide = (value) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await wait(60);
  await tab.press("p");
  assert.equal(await tab.find("#drawing text").count(), 0);
  assert.doesNotMatch(await tab.speech(0), /5/);
  await wait(600);
  await tab.click("Resume");
  await hide(true);
  await wait(600);
  await hide(false);
  await wait(5);
  await tab.find('#clock:text-is("1:05")').waitFor();
  await tab.reload();

  assert.equal(await tab.text("#clock"), "1:05");
});

test("a game, its history and the settings come back, and another tab follows", async (t) => {
  const tab = await open(t);
  await tab.page.emulateMedia({ colorScheme: "dark" });
  const background = () =>
    tab.find("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  const dark = await background();
  await tab.press("1", "4", "Control+z");
  await tab.click("Menu", "Settings");
  await tab.choose("Light");
  await tab.reload();
  assert.notEqual(await background(), dark);
  assert.match(await tab.speech(2), /: 1/);

  const other = await Tab.open(tab.page.context());
  await other.click("Redo");
  await tab.find('#cell-2[aria-label*=": 4"]').waitFor();
});

test("a win goes into the records, once", async (t) => {
  const tab = await open(t, { game: Game.fromText(`.${SOLUTION.slice(1)}`) });
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.press("5");
  assert.equal(await tab.text("#card-title"), "A new best time!");
  await tab.reload();
  await tab.click("Menu", "Records");
  const row = await tab.find("#record-tables td").allTextContents();
  assert.match(row.join(" "), /^Easy 1 1 0:\d\d 0:\d\d$/);
});

test("a damaged save is put aside, and a new game starts", async (t) => {
  const tab = await open(t, { game: "AAAA" });
  assert.match(await tab.text("#toast"), /saved game could not be loaded/);
  assert.equal(await tab.page.evaluate(() => localStorage["sudokit.game.unreadable"]), "AAAA");
  assert.equal((await tab.saved()).info().level, "medium");
});
