//! What the vector kernels ask of an instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::Values;

/// A vector of 16-bit lanes. Every operation works lane by lane, and arithmetic wraps.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// A truth value for each lane.
    type Mask: Copy + BitOr<Output = Self::Mask>;

    fn splat(value: u16) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shift_left<const BITS: u32>(self) -> Self;
    fn count_ones(self) -> Self;
    fn equals(self, other: Self) -> Self::Mask;
    fn less_than(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, then: Self, otherwise: Self) -> Self;
    fn any(mask: Self::Mask) -> bool;
    fn all(mask: Self::Mask) -> bool;

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.equals(Self::splat(0))
    }

    /// Each lane less its lowest bit: zero where it has at most one.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }
}

/// A vector with a lane for each of the 27 triads, addressed by band, row within the band, and
/// stack. A lane to spare must always equal one in use, so that `any` and `all` can ignore it.
pub(super) trait TriadLanes: Lanes {
    /// The candidates of a grid: vector `i` has cell `i` of each triad across.
    fn load(givens: &Values) -> [Self; 3];
    /// The reverse of `load`, for cells with one candidate each.
    fn store(cells: [Self; 3], solution: &mut Values);
    /// Each lane's own number, from 0 to 26.
    fn numbers() -> Self;
    /// Each lane takes the one this many bands, rows and stacks further on, cyclically.
    fn rotate<const BANDS: usize, const ROWS: usize, const STACKS: usize>(self) -> Self;
    /// Each lane takes the one in row `ROW` of its own box.
    fn spread_row<const ROW: usize>(self) -> Self;
    /// The lanes of row `i` of each band come from `rows[i]`.
    fn merge_rows(rows: [Self; 3]) -> Self;
    /// The lowest lane, in every lane.
    fn lowest(self) -> Self;
}
