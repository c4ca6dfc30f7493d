use std::io;

use super::Format;

/// Text that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ParseError {
    /// Where, counting from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum Fault {
    #[error("the text holds no puzzle")]
    NoPuzzle,
    #[error("a second puzzle starts here, but only one was expected")]
    SecondPuzzle,
    #[error(
        "{symbol:?} at character {position} is not a cell: write a digit, or 0 or . for a blank"
    )]
    Symbol { symbol: char, position: usize },
    #[error("found {found} cells, but a row has {size} and a whole puzzle {}", size * size)]
    LineLength { found: usize, size: usize },
    #[error("the grid that starts here has {found} rows, but needs {size}")]
    RowCount { found: usize, size: usize },
    #[error("the text is not UTF-8")]
    Encoding,
    #[error("over {limit} bytes, which is too long for a puzzle")]
    TooLong { limit: usize },
    #[error("the third field of a HoDoKu line is not a whole grid")]
    HodokuGrid,
    #[error("{item:?} is not a deleted candidate: write its digit, row and column, as in 436")]
    HodokuCandidate { item: String },
    #[error("not a JSON puzzle: {reason}")]
    Json { reason: String },
    #[error("the puzzle's {key:?} is not supported")]
    Unsupported { key: String },
    #[error(transparent)]
    Layout(#[from] crate::grid::LayoutError),
    #[error("the array has {found} cells, but a puzzle has {expected}")]
    ArrayLength { found: usize, expected: usize },
    #[error("item {position} of the array is {item}, but a cell is a digit, or \" \" for a blank")]
    ArrayItem { item: String, position: usize },
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ParseError {
        ParseError { line, fault: self }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum WriteError {
    #[error("the {format} format cannot hold {rule}: use json or svg")]
    CannotHold { format: Format, rule: &'static str },
    #[error("the {0} format was left out of this build: turn on the feature `formats`")]
    LeftOut(Format),
}
