//! The bounds of some cells' digits, packed so that one addition combines them.

use std::ops::AddAssign;

use super::is_single;

/// Enough for the digits of a house of the largest board.
const BITS: u32 = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Span(u32);

impl Span {
    /// Of a cell with these candidates, which must be some.
    #[inline]
    pub fn of(digits: u32) -> Self {
        let (least, most) = (digits.trailing_zeros(), (digits | 1).ilog2());
        Self(least | most << BITS | u32::from(!is_single(digits)) << (2 * BITS))
    }

    /// The sum of the lowest digits.
    #[inline]
    pub fn least(self) -> i32 {
        (self.0 % (1 << BITS)) as i32
    }

    /// The sum of the highest digits.
    #[inline]
    pub fn most(self) -> i32 {
        ((self.0 >> BITS) % (1 << BITS)) as i32
    }

    /// How many of the cells are unsolved.
    #[inline]
    pub fn open(self) -> u32 {
        self.0 >> (2 * BITS)
    }
}

impl AddAssign for Span {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}
