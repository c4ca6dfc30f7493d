// What the binding adds to a bare module: time, chance, memory, lifetimes and errors.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { setImmediate } from "node:timers/promises";

import { engine } from "../src/engine.js";
import { ID } from "../src/handle.js";
import { Game, Layout, Statistics, SudokitError, init, solveBatch } from "../src/index.js";
import { wasm } from "../src/module.js";
import { PUZZLE, refusal, start } from "./fixtures.js";

test("a failed load names its cause, and can be tried again", async () => {
  assert.throws(() => new Game(), /await init\(\)/);
  await assert.rejects(init(new Response("", { status: 404 })), /status 404/);
  await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);
  await Promise.all([init(), init()]);
});

function fakeTime(t) {
  let now = 5000;
  t.mock.method(performance, "now", () => now);
  return (milliseconds) => (now += milliseconds);
}

test("time passes by itself, but not during a pause or between save and load", (t) => {
  const wait = fakeTime(t);
  const game = start();
  for (let poll = 0; poll < 400; poll++) wait(0.25) && game.elapsed();
  for (const reason of ["player", "background"]) {
    wait(1000);
    game.pause(reason);
    wait(60_000);
    game.resume(reason);
  }
  wait(10);
  const saved = game.save();
  wait(60_000);
  const loaded = Game.load(saved);
  wait(1);
  assert.equal(loaded.elapsed(), 2111);
  assert.throws(() => loaded.advanceClock(1), refusal("badArgument", /hostClock/));
});

test("a seed and a host's clock fix every byte of a save", (t) => {
  const wait = fakeTime(t);
  const play = (delay) => {
    const game = new Game({ seed: 7, hostClock: true });
    wait(delay);
    game.advanceClock(1500);
    const loaded = Game.load(game.save());
    wait(delay);
    loaded.advanceClock(1);
    assert.equal(loaded.elapsed(), 1501);
    return loaded.save();
  };
  assert.deepEqual(play(10), play(999));
});

test("each run has fresh puzzles", () => {
  const script = `const { Game, init } = await import("${import.meta.resolve("../src/index.js")}");
    await init(); console.log(new Game().export());`;
  const run = () => String(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  assert.notEqual(run(), run());
});

test("results outlive growth of the memory, and calls do not leak", () => {
  const size = () => wasm().memory.buffer.byteLength;
  const [game, before] = [start(), size()];
  const saved = game.save();
  solveBatch(new Uint8Array(81 * 40_000).fill(1));
  assert.ok(size() > before);
  assert.deepEqual(Game.load(saved).view(), game.view());

  const [grown, text] = [size(), "x".repeat(1 << 18)];
  for (let round = 0; round < 100; round++) {
    assert.throws(() => Game.fromText(text, { level: "?" }), refusal("badArgument"));
  }
  assert.equal(size(), grown);
});

test("disposing frees a handle once", () => {
  const game = start();
  game[Symbol.dispose]();
  const next = start();
  game.dispose();
  assert.throws(() => game.view(), refusal("badHandle"));
  assert.equal(next.getCell(0, 0), 5);
});

test("a forgotten handle is freed when it is collected", async () => {
  const id = (() => start()[ID]())();
  await assert.rejects(async () => {
    for (let round = 0; round < 100; round++) {
      engine.elapsed(id);
      gc();
      await setImmediate();
    }
  }, refusal("badHandle"));
});

test("the engine's errors have a status and a message", () => {
  const game = start();
  assert.throws(() => game.setCell(0, 0, 1), SudokitError);
  assert.throws(() => game.setCell(0, 0, 1), { ...refusal("given", /r1c1/), translatable: /\S/ });
  assert.throws(() => game.setCell(9, 0, 1), refusal("badRow"));
  assert.throws(() => Game.fromText(PUZZLE.slice(1)), refusal("badText"));
  assert.throws(() => Game.load(game.save().subarray(1)), refusal("badData"));
  assert.throws(() => new Statistics().record(new Layout()), refusal("badHandle"));
});

test("a value is never wrapped, rounded or ignored", () => {
  const game = start();
  const calls = [-1, 2 ** 32 + 1, 1.5, NaN, "1", undefined, null].map((digit) => [
    () => game.setCell(0, 2, digit),
    /`digit` must be an integer/,
  ]);
  calls.push(
    [() => game.edit("pencil", 1), /`tool` must be one of digit, center/],
    [() => game.edit("digit", 1, 2), /`cells` must be an iterable/],
    [() => game.edit("digit", 1, [2, -1]), /`cells\[1\]`/],
    [() => game.export("line", { entires: true }), /no field "entires"/],
    [() => new Game("hard"), /`options` must be an object/],
    [() => new Game({ levle: "hard" }), /no field "levle"/],
    [() => new Game({ seed: 2n ** 64n }), /`seed`/],
    [() => new Game({ seed: 2 ** 53 }), /`seed`/],
    [() => new Game({ variants: "killer" }), /`variants` must be an array/],
    [() => new Game({ daily: new Date() }), /2027-01-31/],
    [() => new Game({ daily: "2027-02-30" }), /2027/],
    [() => new Game({ technique: "x".repeat(32) }), /`technique`/],
    [() => new Game({ layout: {} }), /`layout`/],
    [() => Game.fromText(null), /`text`/],
    [() => Game.load([1, 2]), /`bytes` must be a Uint8Array/],
  );
  for (const [call, message] of calls)
    assert.throws(call, refusal("badArgument", message), `${call}`);
  assert.equal(game.info().undoSteps, 0);
});
