//! Reading and writing puzzles as text. docs/formats.md describes the forms.

mod error;
mod grids;
mod hodoku;
mod json;
mod lines;
mod progress;
mod reader;
mod rows;
mod write;

use std::str::FromStr;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use crate::grid::{Grid, Layout, Puzzle};
pub use error::{Fault, ParseError, ReadError, WriteError};
pub use grids::{Entry, parse, parse_all, to_json};
pub use reader::{Found, Reader};
pub use write::{Format, Frame, UnknownFormat, to_hodoku, write};
#[cfg(feature = "formats")]
pub use write::{Picture, to_sheet};

/// A spreadsheet runs a field that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

/// The plain board of a size, if it has one. A collection shares it.
fn usual_layout(size: usize) -> Option<&'static Arc<Layout>> {
    static LAYOUTS: [OnceCell<Option<Arc<Layout>>>; Layout::MAX_SIZE + 1] =
        [const { OnceCell::new() }; Layout::MAX_SIZE + 1];
    match size {
        9 => Some(Layout::classic()),
        _ => LAYOUTS.get(size)?.get_or_init(|| Layout::of_size(size).ok()).as_ref(),
    }
}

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
