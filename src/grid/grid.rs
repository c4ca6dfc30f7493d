use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Cell, Clash, Digit, DigitSet, Layout, OutOfRange, RangeError};

/// A digit or a blank for each cell of a layout: a puzzle, a position or a solution. The digits
/// may clash. It displays as one line, with `.` for a blank.
///
/// Methods that take a [`Cell`] panic if it comes from a larger layout.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Arc<Layout>,
    values: Box<[u8]>,
}

impl Grid {
    /// A grid with no digit.
    pub fn empty(layout: &Arc<Layout>) -> Self {
        Self::from_fn(layout, |_| None)
    }

    /// A grid from a byte for each cell, row by row, with 0 for a blank.
    pub fn from_values(layout: &Arc<Layout>, values: &[u8]) -> Result<Self, RangeError> {
        let (found, expected) = (values.len(), layout.cell_count());
        if found != expected {
            return Err(OutOfRange::CellCount { found, expected }.into());
        }
        if let Some(&highest @ 1..) = values.iter().max() {
            layout.digit(highest.into())?;
        }
        Ok(Self { layout: layout.clone(), values: values.into() })
    }

    pub(crate) fn from_fn(layout: &Arc<Layout>, digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let digits = layout.cells().map(digit);
        Self {
            layout: layout.clone(),
            values: digits.map(|digit| digit.map_or(0, Digit::get)).collect(),
        }
    }

    /// Its geometry.
    #[inline]
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// A byte for each cell, row by row, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// From a grid of the same layout.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
    }

    /// The cells that hold a digit, with that digit, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let cells = self.layout.cells();
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The digits that no peer of a cell holds.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let seen = self.layout.peers(cell).iter().filter_map(|&peer| self.get(peer));
        self.layout.digits() - seen.collect()
    }

    /// One broken rule, if there is any.
    pub fn find_clash(&self) -> Option<Clash> {
        // Rows first: a reader finds a repeat in a row most easily.
        let (usual, others) = self.layout.groups().split_at(3 * self.layout.size());
        let mut groups = usual.iter().rev().chain(others);
        let in_group = groups.find_map(|it| Clash::within(it, &self.layout, |cell| self.get(cell)));
        in_group.or_else(|| Clash::with_clues(&self.layout, |cell| self.get(cell)))
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values.hash(state);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| self.get(cell).map_or('.', Digit::symbol);
        f.write_str(&self.layout.cells().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
