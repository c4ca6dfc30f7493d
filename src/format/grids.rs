//! The reader, for callers that want a grid and not a [`Puzzle`](crate::grid::Puzzle).

use super::{Found, ParseError, read, read_all};
use crate::grid::{DigitSet, Grid, Pencilmarks};

/// A puzzle's givens, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The givens, which may clash.
    pub grid: Grid,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The digits and candidates reached.
    pub position: Option<Pencilmarks>,
}

/// The givens of the one puzzle in a text.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Grid, ParseError> {
    Ok(read(text)?.givens)
}

/// The givens of each puzzle in a text.
pub fn parse_all(text: &[u8]) -> impl Iterator<Item = Result<Entry, ParseError>> {
    read_all(text).map(|found| {
        let Found { puzzle, line } = found?;
        let (layout, digits) = (puzzle.layout(), puzzle.digits());
        let mut position = Pencilmarks::new(digits.clone());
        for &(cell, notes) in &puzzle.notes {
            let seen: DigitSet =
                layout.peers(cell).iter().filter_map(|&it| digits.get(it)).collect();
            position.cross_out(cell, layout.digits() - seen - notes);
        }
        Ok(Entry { grid: puzzle.givens, line, position: Some(position) })
    })
}
