import assert from "node:assert/strict";
import test from "node:test";

import { Game, PuzzleList, Reader, Statistics, init } from "../src/index.js";
import { PUZZLE, SOLUTION, refusal, start, win } from "./fixtures.js";

await init();

const OTHER = `.${SOLUTION.slice(1)}`;

test("a reader goes past a bad puzzle, in UTF-16 too", () => {
  const text = `${PUZZLE}\n${PUZZLE.slice(3)}\n${OTHER}\n`;
  for (const input of [text, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const [reader, seen] = [new Reader(input), []];
    for (const { kind, line } of reader) {
      if (kind === "unreadable") assert.match(reader.describe("status"), /line 2/);
      else assert.equal(Game.fromReader(reader).export("line"), reader.export("line"));
      seen.push(kind === "puzzle" ? reader.export("line").trim() : line);
    }
    assert.deepEqual(seen, [PUZZLE, 2, OTHER]);
  }
});

test("a list never draws one puzzle twice running", () => {
  const list = new PuzzleList().add("hard", `${PUZZLE}\n${OTHER}`);
  const drawn = Array.from({ length: 8 }, () =>
    Game.fromList(list, { level: "hard" }).export("line"),
  );
  assert.ok(drawn.every((puzzle, at) => puzzle !== drawn[at - 1]));
  assert.throws(() => Game.fromList(list), refusal("emptyList"));
});

test("statistics count a game once, and survive a save", () => {
  const [statistics, game] = [new Statistics(), start({ hostClock: true, daily: "2027-01-31" })];
  assert.equal(statistics.record(game), false);
  game.advanceClock(61_000);
  win(game);
  assert.deepEqual([statistics.record(game), statistics.record(game)], [true, false]);

  const loaded = Statistics.load(statistics.save());
  const { played, won, bestMilliseconds } = loaded.results({ kind: game.info() });
  assert.deepEqual([played, won, bestMilliseconds, loaded.results().streak], [1, 1, 61_000, 1]);
  assert.equal(loaded.results({ level: "extreme" }).played, 0);
  assert.deepEqual(loaded.kinds(), [{ size: 9, variants: [] }]);
  assert.deepEqual(loaded.daily("2027-02-01"), {
    isWon: false,
    streak: 1,
    bestStreak: 1,
    daysWon: 1,
  });
  assert.throws(() => Statistics.load(game.save()), refusal("badData"));
});
