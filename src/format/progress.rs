//! A puzzle's entries and notes, in the shapes that formats have them in.

use crate::grid::{Cell, DigitSet, Grid, Pencilmarks, Puzzle};

/// The digits that no peer of a cell holds.
pub fn allowed(digits: &Grid, cell: Cell) -> DigitSet {
    let layout = digits.layout();
    layout.digits() - layout.peers(cell).iter().filter_map(|&peer| digits.get(peer)).collect()
}

pub fn notes_by_cell(puzzle: &Puzzle) -> Vec<DigitSet> {
    let mut by_cell = vec![DigitSet::EMPTY; puzzle.layout().cell_count()];
    puzzle.notes.iter().for_each(|&(cell, notes)| by_cell[cell.index()] = notes);
    by_cell
}

/// Like [`Puzzle::position`], but it crosses out nothing that the digits already rule out.
pub fn position(puzzle: &Puzzle) -> Pencilmarks {
    let mut position = Pencilmarks::new(puzzle.digits());
    for &(cell, notes) in &puzzle.notes {
        position.cross_out(cell, allowed(position.digits(), cell) - notes);
    }
    position
}
