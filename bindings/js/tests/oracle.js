// The rules of Sudoku at their plainest. A grid is 81 numbers, with 0 for a blank.

export const CELLS = 81;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const NUMBERS = [...Array(CELLS).keys()];

const row = (cell) => Math.floor(cell / 9);
const column = (cell) => cell % 9;
const box = (cell) => Math.floor(row(cell) / 3) * 3 + Math.floor(column(cell) / 3);

export const PEERS = NUMBERS.map((cell) =>
  NUMBERS.filter(
    (other) => other !== cell && [row, column, box].some((house) => house(other) === house(cell)),
  ),
);

export function candidates(grid, cell) {
  return DIGITS.filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit));
}

function clashes(grid) {
  return grid.some((digit, cell) => digit !== 0 && !candidates(grid, cell).includes(digit));
}

export function isSolutionOf(solution, givens) {
  const keepsGivens = givens.every((given, cell) => given === 0 || given === solution[cell]);
  return keepsGivens && !solution.includes(0) && !clashes(solution);
}

export function countSolutions(givens, limit) {
  return clashes(givens) ? 0 : search([...givens], limit);
}

function search(grid, limit) {
  const open = NUMBERS.filter((cell) => grid[cell] === 0);
  if (open.length === 0) return 1;
  const { cell, digits } = open
    .map((cell) => ({ cell, digits: candidates(grid, cell) }))
    .reduce((best, next) => (next.digits.length < best.digits.length ? next : best));
  let count = 0;
  for (const digit of digits) {
    grid[cell] = digit;
    count += search(grid, limit - count);
    if (count === limit) break;
  }
  grid[cell] = 0;
  return count;
}
