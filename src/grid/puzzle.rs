use std::sync::Arc;

use super::{Candidate, Cell, DigitSet, Grid, Layout, Pencilmarks};

/// A puzzle as people pass it around: its givens, and whatever else came with them. Start from
/// `Puzzle::from(givens)`. A call may panic on entries or notes that come from a larger layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues and the layout. They may clash.
    pub givens: Grid,
    /// The digits that a player has put in, in reading order.
    pub entries: Vec<Candidate>,
    /// The candidates that a player has left, in reading order, for the empty cells that have any.
    pub notes: Vec<(Cell, DigitSet)>,
    /// What it is called.
    pub title: Option<String>,
    /// Who made it, or where it is from.
    pub source: Option<String>,
}

impl Puzzle {
    /// Its rules.
    pub fn layout(&self) -> &Arc<Layout> {
        self.givens.layout()
    }

    /// The givens and the entries.
    pub fn digits(&self) -> Grid {
        let mut digits = self.givens.clone();
        self.entries.iter().for_each(|entry| digits.set(entry.cell, Some(entry.digit)));
        digits
    }

    /// Where the player stands: a cell with notes has no other candidates.
    pub fn position(&self) -> Pencilmarks {
        let mut position = Pencilmarks::new(self.digits());
        for &(cell, notes) in &self.notes {
            position.cross_out(cell, position.digits().allowed(cell) - notes);
        }
        position
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: Vec::new(), notes: Vec::new(), title: None, source: None }
    }
}
