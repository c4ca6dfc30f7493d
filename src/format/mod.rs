//! Reading and writing puzzles as text. docs/formats.md describes the forms.

mod error;
mod hodoku;
mod json;
mod lines;
mod reader;
mod rows;

use std::str::FromStr;

use crate::grid::Grid;
pub use error::{Fault, ParseError, ReadError};
pub use hodoku::to_hodoku;
pub use json::to_json;
pub use reader::{Entry, Reader};
pub use rows::to_rows;

/// Reads the one puzzle in a text. Its givens may clash.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Grid, ParseError> {
    let mut entries = parse_all(text.as_ref());
    let first = entries.next().unwrap_or(Err(Fault::NoPuzzle.at(1)))?;
    match entries.next().transpose()? {
        Some(second) => Err(Fault::SecondPuzzle.at(second.line)),
        None => Ok(first.grid),
    }
}

/// Reads each puzzle in a text. A text with none gives one error.
pub fn parse_all(text: &[u8]) -> impl Iterator<Item = Result<Entry, ParseError>> {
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
        parse(text)
    }
}
