//! Reading and writing, for callers that have a grid and not a [`Puzzle`](crate::grid::Puzzle).

use super::{Format, Found, ParseError, progress, read, read_all};
use crate::grid::{Grid, Pencilmarks};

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
        Ok(Entry { position: Some(progress::position(&puzzle)), grid: puzzle.givens, line })
    })
}

/// A JSON object on one line, with no line end.
pub fn to_json(grid: &Grid) -> String {
    Format::Json.item(&grid.clone().into()).unwrap_or_default().trim_end().to_owned()
}
