//! What has changed since a search last ran. Elsewhere it can find nothing new.

use std::ops::BitOrAssign;

use super::Position;
use crate::grid::{CellSet, DigitSet, Layout, WIDE};

/// The cells that have lost a candidate, and the digits that have lost a place.
#[derive(Clone, Copy)]
pub struct Changes<const W: usize = WIDE> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> Changes<W> {
    pub const NONE: Self = Self { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
    /// For a search that has not run before.
    pub const ALL: Self = Self { cells: CellSet::FULL, digits: DigitSet::ALL };

    pub fn resized<const V: usize>(self) -> Changes<V> {
        Changes { cells: self.cells.resized(), digits: self.digits }
    }
}

impl<const W: usize> BitOrAssign for Changes<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.cells |= other.cells;
        self.digits |= other.digits;
    }
}

/// Each digit's places when they were last looked at.
pub struct Snapshot<const W: usize = WIDE>([CellSet<W>; Layout::MAX_SIZE]);

impl<const W: usize> Snapshot<W> {
    /// At first every candidate is a change.
    pub fn new() -> Self {
        Self([CellSet::EMPTY; Layout::MAX_SIZE])
    }

    /// Looks again.
    pub fn update(&mut self, position: &Position<W>) -> Changes<W> {
        let mut changes = Changes::NONE;
        for digit in position.layout.digits().iter() {
            let (then, now) = (&mut self.0[digit.index()], position.places(digit));
            let cells = (*then - now) | (now - *then);
            let digits = if cells.is_empty() { DigitSet::EMPTY } else { digit.into() };
            changes |= Changes { cells, digits };
            *then = now;
        }
        changes
    }
}
