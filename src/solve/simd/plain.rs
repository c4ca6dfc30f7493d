//! Lanes with no vector instructions, but those that the compiler finds for itself.

use std::num::Wrapping;

use super::{Bundle, Lanes, SixteenLanes};

pub(in crate::solve) type Plain = Bundle<Wrapping<u16>, 16>;

impl Lanes for Wrapping<u16> {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(self.0 << bits)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.count_ones() as u16)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        -Self((self == other).into())
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self
    }
}

// SAFETY: it is an array of the lanes.
unsafe impl SixteenLanes for Plain {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        bundle!(self, |lane| self.0[lane] * other.0[lane])
    }

    #[inline(always)]
    fn shift_right(self, bits: u16) -> Self {
        bundle!(self, |lane| self.0[lane] >> usize::from(bits))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        bundle!(self, |lane| Wrapping(table[usize::from(self.0[lane].0 % 16)].into()))
    }
}
