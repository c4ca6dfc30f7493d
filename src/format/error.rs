use std::io;

use super::Format;
use crate::grid::{Coordinates, LayoutError};

/// Text that is not a puzzle. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ParseError {
    /// Where, counting from 1.
    pub line: usize,
    /// What is wrong there.
    pub(crate) fault: Fault,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the text holds no puzzle")]
    NoPuzzle,
    #[error("a second puzzle starts here, but only one was expected")]
    SecondPuzzle,
    #[error("this announces {announced} puzzles, but only {found} follow")]
    CutShort { announced: usize, found: usize },
    #[error("this is {0}, not text")]
    NotText(&'static str),
    #[error("this {part} is over the limit of {limit} bytes")]
    TooLong { part: &'static str, limit: usize },
    #[error("this document is nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("{0:?} is not a puzzle: start a comment with #")]
    Stray(String),
    #[error("{symbol:?} in {cell} is not a cell: write a digit from 1 to {size}, or . for a blank")]
    Symbol { symbol: String, cell: Coordinates, size: usize },
    #[error("found {found} cells, but a puzzle has {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("found {found} cells, but a row has {size}")]
    RowLength { found: usize, size: usize },
    #[error("the grid that starts here has {found} row{}, but needs {size}", if *found == 1 { "" } else { "s" })]
    RowCount { found: usize, size: usize },
    #[error("bad {form}: {reason}")]
    Malformed { form: &'static str, reason: String },
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("{0:?} is not supported, and without one of its rules this would be another puzzle")]
    UnsupportedRule(String),
    #[error("{text:?} on line {line} speaks of a rule that this format cannot hold: use JSON")]
    UnstatedRule { text: String, line: usize },
    #[error("{0} is not supported")]
    UnsupportedFormat(&'static str),
    #[error("the link does not hold its puzzle, so reading it needs a server: paste the puzzle")]
    NeedsServer,
    #[cfg(not(feature = "formats"))]
    #[error("reading {0} was left out of this build: turn on the feature `formats`")]
    LeftOut(&'static str),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ParseError {
        ParseError { line, fault: self }
    }

    pub(super) fn malformed(form: &'static str, reason: impl ToString) -> Self {
        Self::Malformed { form, reason: reason.to_string() }
    }
}

/// As much of a text as a message has room for.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    text.char_indices().nth(60).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

/// Why a [`Reader`](super::Reader) gave no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed. Nothing more will be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// This puzzle is malformed. Those after it can still be read.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

/// Why a puzzle cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(#[from] Unwritable);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unwritable {
    #[error("the {format} format cannot hold {rule}: use json or svg")]
    CannotHold { format: Format, rule: &'static str },
    #[cfg(not(feature = "formats"))]
    #[error("the {0} format was left out of this build: turn on the feature `formats`")]
    LeftOut(Format),
}
