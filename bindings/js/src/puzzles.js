// Puzzles without a game. A grid is a byte for each cell, row by row, with 0 for a blank.

import { engine } from "./engine.js";
import { SudokitError } from "./error.js";
import { bytesAt, withMemory } from "./module.js";
import { completed } from "./options.js";
import { copyIn } from "./parameters.js";
import { array, day as dayType, u64 } from "./types.js";

/** @import { Options } from "./options.js" */

const CLASSIC_CELLS = 81;

/**
 * Generates the grids of a bank, one after another, from number `options.index` on.
 * @param {number} count
 * @param {Options} options
 */
export function generate(count, options = {}) {
  return engine.generate(completed(options), count);
}

/**
 * The seed of a day's puzzles.
 * @param {string} day As in "2027-01-31".
 * @param {string} salt Keeps your puzzles apart from those of other apps.
 */
export function dailySeed(day, salt = "") {
  const number = Number(dayType.encode(day, "day"));
  const [year, month] = [Math.floor(number / 10_000), Math.floor(number / 100) % 100];
  return engine.dailySeed(year, month, number % 100, salt);
}

/**
 * Counts the solutions of a 9x9 grid, and gives one of them.
 * @param {Uint8Array} givens
 * @param {number} limit Where the count stops: 2 proves that a solution is unique.
 * @returns {{ count: number, solution: Uint8Array | null }}
 */
export function solve(givens, limit = 2) {
  return withMemory((allocate) => {
    const grid = copyIn(allocate, givens, "givens");
    if (givens.length !== CLASSIC_CELLS) throw badLength(givens, "");
    const count = engine.classicSolve(grid, limit, grid);
    return { count, solution: count ? bytesAt(grid, CLASSIC_CELLS).slice() : null };
  });
}

/**
 * The same for many grids, one after another. One with no solution gets zeros.
 * @param {Uint8Array} givens
 * @param {number} limit
 * @returns {{ counts: number[], solutions: Uint8Array }}
 */
export function solveBatch(givens, limit = 2) {
  return withMemory((allocate) => {
    const grids = copyIn(allocate, givens, "givens");
    const puzzles = givens.length / CLASSIC_CELLS;
    if (!Number.isInteger(puzzles)) throw badLength(givens, "a multiple of ");
    const [solutions, counts] = [allocate(givens.length), allocate(puzzles * u64.size)];
    engine.classicSolveBatch(grids, puzzles, limit, 1, solutions, counts);
    return {
      counts: array(u64, puzzles).read(counts),
      solutions: bytesAt(solutions, givens.length).slice(),
    };
  });
}

/** @type {(givens: Uint8Array, qualifier: string) => SudokitError} */
function badLength({ length }, qualifier) {
  const message = `\`givens\` has ${length} bytes, not ${qualifier}${CLASSIC_CELLS}`;
  return new SudokitError("badArgument", message);
}
