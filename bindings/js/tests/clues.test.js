import assert from "node:assert/strict";
import test from "node:test";

import { Game, Layout, Reader, Statistics, clueKinds, init, namedVariants } from "../src/index.js";

await init();

const ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8];

test("a clue is built, read back and drawn", () => {
  const layout = new Layout(9).addConstraint({ clueKind: "sandwich", value: 0 }, ROW);
  assert.throws(() => layout.addConstraint({ clueKind: "arrow" }, [0, 2]), /do not touch/);
  assert.throws(() => new Game({ layout, manualInput: true }), /DRAWS_CLUES/);
  const saved = new Game({ layout, manualInput: true, drawsClues: true }).save();
  assert.throws(() => Game.load(saved), /DRAWS_CLUES/);

  const game = Game.load(saved, { drawsClues: true });
  const [{ clueKind, hasValue, value }] = game.clues();
  assert.deepEqual([clueKind, hasValue, value], ["sandwich", true, 0]);
  const [{ kind, text, x1, y1 }] = game.figures();
  assert.deepEqual([kind, text, y1], ["text", "0", 0.5]);
  assert.ok(x1 < 0 && game.margins().left >= -x1);

  game.removeConstraint({ clueKind: "sandwich" }, [3]);
  game.addConstraint({ clueKind: "quadruple", digits: [2, 7] }, [0, 1, 9, 10]);
  assert.deepEqual(game.clueCells(0), [0, 1, 9, 10]);
  assert.deepEqual(game.clueDigits(0), [2, 7]);
  assert.match(game.describeClue(0), /r2c2/);
});

test("a bank has the puzzles of its games, clues and all", () => {
  const options = { size: 6, seed: 1, namedVariants: ["arrow", "xv"] };
  const bank = Reader.generate(2, options);
  const puzzles = Array.from(bank, () => bank.export("json"));
  const game = new Game({ ...options, index: 1, drawsClues: true });
  assert.deepEqual(puzzles.slice(1), [game.export("json")]);
  assert.ok(game.clues().some((clue) => clue.clueKind === "arrow"));
});

test("kinds of clue and variants are listed", () => {
  assert.equal(clueKinds().find((kind) => kind.id === "whisper").usualValue, 5);
  assert.deepEqual(namedVariants().find((variant) => variant.id === "arrow").variants, [
    "clues",
    "arrow",
  ]);
});

test("results are kept by grade", () => {
  const game = new Game({ grade: 2, seed: 1 });
  game.solve();
  const statistics = new Statistics();
  statistics.record(game);
  assert.deepEqual(
    [2, 3].map((grade) => statistics.results({ grade }).played),
    [1, 0],
  );
  assert.throws(() => statistics.results({ grade: 2, level: "easy" }), /level/);
});
