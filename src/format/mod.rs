//! Reading and writing puzzles as text. docs/formats.md describes the forms.

mod error;
mod grids;
mod hodoku;
mod json;
mod lines;
mod reader;
mod rows;

use std::str::FromStr;

use crate::grid::{Grid, Puzzle};
pub use error::{Fault, ParseError, ReadError};
pub use grids::{Entry, parse, parse_all};
pub use hodoku::to_hodoku;
pub use json::to_json;
pub use reader::{Found, Reader};
pub use rows::to_rows;

/// Reads the one puzzle in a text. Its givens may clash.
pub fn read(text: impl AsRef<[u8]>) -> Result<Puzzle, ParseError> {
    let mut entries = read_all(text.as_ref());
    let first = entries.next().unwrap_or(Err(Fault::NoPuzzle.at(1)))?;
    match entries.next().transpose()? {
        Some(second) => Err(Fault::SecondPuzzle.at(second.line)),
        None => Ok(first.puzzle),
    }
}

/// Reads each puzzle in a text. A text with none gives one error.
pub fn read_all(text: &[u8]) -> impl Iterator<Item = Result<Found, ParseError>> {
    Reader::new(text).filter_map(|entry| match entry {
        Ok(entry) => Some(Ok(entry)),
        Err(ReadError::Parse(error)) => Some(Err(error)),
        // Reading from memory cannot fail.
        Err(ReadError::Io(_)) => None,
    })
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(read(text)?.givens)
    }
}
