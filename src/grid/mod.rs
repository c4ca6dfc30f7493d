//! The vocabulary of Sudoku: digits, cells, the layout that groups cells into houses and
//! cages, a grid of digits on a layout, and a puzzle.

mod cell;
mod cell_set;
mod clash;
mod digit;

#[allow(clippy::module_inception, reason = "a file per noun")]
mod grid;
mod group;
mod highlight;
mod layout;
mod masks;
mod pencilmarks;
mod puzzle;

pub use cell::{Cell, Coordinates};
pub(crate) use cell_set::CellSet;
pub use clash::Clash;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use group::{Cage, Group, GroupKind, House};
pub use highlight::{Link, Mark, Role, Target};
pub use layout::{Corners, Layout, LayoutBuilder, LayoutError, Outline, Sides};
pub(crate) use masks::{AnyMasks, Masks};
pub use pencilmarks::{Candidate, Pencilmarks};
pub use puzzle::Puzzle;

/// A number that does not fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum RangeError {
    #[error("row {row} is off the board: rows count from 0 to {}", size - 1)]
    Row { row: usize, size: usize },
    #[error("column {column} is off the board: columns count from 0 to {}", size - 1)]
    Column { column: usize, size: usize },
    #[error("cell {cell} is off the board: cells count from 0 to {}", cells - 1)]
    Cell { cell: usize, cells: usize },
    #[error("digit {digit} is out of range: digits run from 1 to {size}")]
    Digit { digit: usize, size: usize },
    #[error("there is no {kind} {number}: the board has {count}, which count from 0")]
    Group { kind: GroupKind, number: usize, count: usize },
    #[error("{found} cells were given, but the board has {expected}")]
    CellCount { found: usize, expected: usize },
}

/// The positions of the set bits of a word, lowest first.
#[inline]
pub(crate) fn set_bits(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
