//! A puzzle's entries and notes, in the shapes that formats have them in.

use crate::grid::{Candidate, Cell, DigitSet, Grid, Puzzle};

pub fn notes_by_cell(puzzle: &Puzzle) -> Vec<DigitSet> {
    let mut by_cell = vec![DigitSet::EMPTY; puzzle.layout().cell_count()];
    puzzle.notes.iter().for_each(|&(cell, notes)| by_cell[cell.index()] = notes);
    by_cell
}

/// Sets the entries and notes from what each cell shows. A given takes neither, and an entry no notes.
pub fn fill(puzzle: &mut Puzzle, digits: &Grid, mut notes: impl FnMut(Cell) -> DigitSet) {
    let is_open = |cell| puzzle.givens.get(cell).is_none();
    let entered = digits.filled().filter(|&(cell, _)| is_open(cell));
    puzzle.entries = entered.map(|(cell, digit)| Candidate { cell, digit }).collect();
    let empty = digits.layout().cells().filter(|&cell| is_open(cell) && digits.get(cell).is_none());
    puzzle.notes = empty.map(|cell| (cell, notes(cell))).filter(|it| !it.1.is_empty()).collect();
}

/// Whether a grid has every digit of an earlier one, which has some.
pub fn extends(later: &[u8], earlier: &[u8]) -> bool {
    later.len() == earlier.len()
        && earlier.iter().any(|&value| value != 0)
        && earlier.iter().zip(later).all(|(&was, &is)| was == 0 || was == is)
}

/// Takes `later` as the progress of a puzzle that has no notes yet, if it can be that. A lone
/// candidate looks like a digit, so it becomes an entry.
pub fn adopt(puzzle: &mut Puzzle, later: &Puzzle) -> bool {
    let digits = later.digits();
    let fits = puzzle.notes.is_empty()
        && puzzle.layout() == later.layout()
        && extends(digits.values(), puzzle.digits().values());
    if fits {
        let notes = notes_by_cell(later);
        fill(puzzle, &digits, |cell| notes[cell.index()]);
    }
    fits
}
