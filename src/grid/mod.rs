//! The vocabulary of Sudoku: digits, cells, the layout that groups cells into houses and
//! cages and holds the clues of other rules, a grid of digits on a layout, and a puzzle.

mod cell;
mod cell_set;
mod clash;
mod clue;
mod digit;
mod drawing;
mod family;
#[allow(clippy::module_inception, reason = "a file per noun")]
mod grid;
mod group;
mod group_check;
mod highlight;
mod layout;
mod masks;
mod pencilmarks;
mod puzzle;
mod range;
mod rules;
mod variant;
mod words;

pub use cell::{Cell, Coordinates};
pub(crate) use cell_set::{CellSet, NARROW, WIDE};
pub use clash::Clash;
pub use clue::{Clue, Form, Rule};
pub(crate) use clue::{
    Condition, Label, Needs, PairTable, Relation, Renaming, Setting, Shape, narrow_sum,
};
pub use digit::{Digit, DigitSet};
pub use drawing::{Drawing, Figure, FigureKind, Layer, Margins, Paint, Point};
pub use family::Family;
pub use grid::Grid;
pub(crate) use group::{Cage, House};
pub use group::{Group, GroupKind};
pub(crate) use group_check::GroupCheck;
pub use highlight::{Highlight, Link, Role, Target};
pub(crate) use layout::Part;
pub use layout::{Constraint, Corners, Layout, LayoutBuilder, LayoutError, Outline, Sides};
pub(crate) use masks::Masks;
pub use pencilmarks::{Candidate, Pencilmarks};
pub use puzzle::Puzzle;
pub(crate) use range::OutOfRange;
pub use range::RangeError;
pub use variant::Variant;
pub(crate) use words::Noun;

/// The longest side of a board, and so the highest digit.
const MAX_SIZE: usize = 25;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The positions of the set bits of a word, lowest first.
#[inline]
pub(crate) fn set_bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word: u64 = word.into();
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
