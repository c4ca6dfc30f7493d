// The wasm module through the plain C ABI. Usage: node wasm.mjs MODULE NATIVE_COMMAND

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

import { CELLS, PEERS, candidates, countSolutions, isSolutionOf } from "./oracle.mjs";

const [modulePath, nativeCommand] = process.argv.slice(2);
// With no imports: the module must need nothing from its host.
const { exports: wasm } = (await WebAssembly.instantiate(readFileSync(modulePath))).instance;

// From sudokit.h.
const ERROR_BAD_DIGIT = 5;
const LEVELS = { easy: 1, medium: 2, hard: 3 };
const OPTION_SEEDED = 1n;
const EXPORT_GIVENS = 0;
const OPTIONS = { size: 24, level: 4, flags: 8, seed: 16 };

const PAGE = 65536;
const POISON = 0xa5;
const LIMIT = 20;

// The module's allocator never uses pages that it did not ask for, so these are the test's own.
const allocate = (length) => wasm.memory.grow(Math.ceil(length / PAGE)) * PAGE;

// Any call may grow the memory, which detaches its views, so none is kept.
const bytesAt = (address, length) => new Uint8Array(wasm.memory.buffer, address, length);
const fields = () => new DataView(wasm.memory.buffer);
const uint64At = (address) => fields().getBigUint64(address, true);

function textAt(address) {
  const bytes = bytesAt(address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

function call(name, ...parameters) {
  const status = wasm[`sudokit_${name}`](...parameters);
  assert.equal(status, 0, `${name}: ${textAt(wasm.sudokit_last_error())}`);
}

/** Copies grids in, and makes poisoned room for their results. */
function place(grids) {
  const length = grids.length * CELLS;
  const [givens, solutions, counts] = [length, length, grids.length * 8].map(allocate);
  bytesAt(givens, length).set(grids.flat());
  bytesAt(solutions, length).fill(POISON);
  bytesAt(counts, grids.length * 8).fill(POISON);
  return { givens, solutions, counts };
}

function nativePuzzles(level, seed, count) {
  const options = ["generate", `--level=${level}`, `--seed=${seed}`, `--count=${count}`];
  return execFileSync(nativeCommand, options, { encoding: "utf8" }).trim().split("\n");
}

const changed = (grid, cell, value) => grid.map((old, at) => (at === cell ? value : old));

/** A puzzle, the same less a given, the same with a guess, and the same with a clash. */
function variations(line, index) {
  const puzzle = [...line].map((symbol) => Number(symbol) || 0);
  const pick = (items) => items[index % items.length];
  const cells = [...puzzle.keys()];
  const given = pick(cells.filter((cell) => puzzle[cell] !== 0));
  const blank = pick(cells.filter((cell) => puzzle[cell] === 0));
  return [
    puzzle,
    changed(puzzle, given, 0),
    changed(puzzle, blank, pick(candidates(puzzle, blank))),
    changed(puzzle, pick(PEERS[given]), puzzle[given]),
  ];
}

const EMPTY = Array(CELLS).fill(0);
const FULL = EMPTY.map((_, cell) => {
  const row = Math.floor(cell / 9);
  return ((cell + 3 * row + Math.floor(row / 3)) % 9) + 1;
});
const GRIDS = [
  EMPTY,
  FULL,
  changed(FULL, 80, FULL[79]),
  ...PEERS.map((peers, cell) => changed(changed(EMPTY, cell, 7), peers[cell % peers.length], 7)),
  ...nativePuzzles("hard", 1, 100).flatMap(variations),
];
const COUNTS = GRIDS.map((grid) => countSolutions(grid, LIMIT));

function assertAgreesWithOracle({ solutions, counts }) {
  GRIDS.forEach((grid, at) => {
    const solution = [...bytesAt(solutions + at * CELLS, CELLS)];
    const isUntouched = solution.every((byte) => byte === POISON);
    assert.equal(uint64At(counts + at * 8), BigInt(COUNTS[at]), `the count of ${grid.join("")}`);
    assert.ok(COUNTS[at] ? isSolutionOf(solution, grid) : isUntouched, grid.join(""));
  });
}

test("the kernel is simd128", () => {
  assert.equal(textAt(wasm.sudokit_kernel()), "simd128");
});

test("the grids have no, one, a few and many solutions", () => {
  assert.deepEqual(COUNTS.slice(0, 3), [LIMIT, 1, 0]);
  const kinds = [(n) => n === 0, (n) => n === 1, (n) => n > 1 && n < LIMIT, (n) => n === LIMIT];
  for (const kind of kinds) assert.ok(COUNTS.filter(kind).length >= 20, String(kind));
});

test("single calls agree with the oracle", () => {
  const { givens, solutions, counts } = place(GRIDS);
  for (const at of GRIDS.keys()) {
    const offset = at * CELLS;
    call("classic_solve", givens + offset, BigInt(LIMIT), solutions + offset, counts + at * 8);
  }
  assertAgreesWithOracle({ solutions, counts });
});

// The module cannot start a thread, so the caller's must do all the work.
for (const threads of [1, 0, 4]) {
  test(`a batch with threads = ${threads} agrees with the oracle`, () => {
    const { givens, solutions, counts } = place(GRIDS);
    call("classic_solve_batch", givens, GRIDS.length, BigInt(LIMIT), threads, solutions, counts);
    assertAgreesWithOracle({ solutions, counts });
  });
}

test("a byte above 9 is an error, not a trap", () => {
  const { givens, solutions, counts } = place([FULL, changed(EMPTY, 7, 10)]);
  const status = wasm.sudokit_classic_solve_batch(givens, 2, 2n, 1, solutions, counts);
  assert.equal(status, ERROR_BAD_DIGIT);
  assert.match(textAt(wasm.sudokit_last_error()), /^puzzle 1 .* byte 7 is 10/);
});

test("a seeded game has the native command's puzzle", () => {
  const [options, handle, text] = [OPTIONS.size, 8, PAGE].map(allocate);
  for (const [name, level] of Object.entries(LEVELS)) {
    for (const seed of [0n, 2026n, 2n ** 64n - 1n]) {
      call("options_init", options, OPTIONS.size);
      fields().setUint32(options + OPTIONS.level, level, true);
      fields().setBigUint64(options + OPTIONS.flags, OPTION_SEEDED, true);
      fields().setBigUint64(options + OPTIONS.seed, seed, true);
      call("create", options, handle);
      call("export", uint64At(handle), EXPORT_GIVENS, text, PAGE, 0);
      call("destroy", uint64At(handle));
      assert.deepEqual([textAt(text).replaceAll("\n", "")], nativePuzzles(name, seed, 1));
    }
  }
});
