//! What the algorithm asks of an instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::Candidates;
use crate::solve::classic::Values;

/// A vector of 16-bit lanes. Every operation works lane by lane, and arithmetic wraps. A lane to
/// spare must always equal one in use, so that tests of the whole vector can ignore it.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn splat(value: u16) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn shift_left(self, bits: u16) -> Self;
    fn count_ones(self) -> Self;
    /// All ones where they are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;
    fn is_all_zero(self) -> bool;
    /// The lowest lane, in every lane.
    fn lowest(self) -> Self;

    #[inline(always)]
    fn has_zero(self) -> bool {
        !self.equals(Self::splat(0)).is_all_zero()
    }

    /// Each lane less its lowest bit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    /// The candidate sets of one digit, and zero elsewhere. The subtraction comes to twice the lowest
    /// bit less the whole set, which a second bit takes below zero.
    #[inline(always)]
    fn if_single(self) -> Self {
        let less_one = self - Self::splat(1);
        (self ^ less_one).saturating_sub(less_one)
    }

    /// As `without`, but a lane that would be left empty stays as it is.
    #[inline(always)]
    fn without_unless_all(self, other: Self) -> Self {
        let left = self.without(other);
        left | (self & left.equals(Self::splat(0)))
    }

    /// The candidate sets of at most three digits, and zero elsewhere. It only saves passes, so a
    /// vector that cannot count bits in one instruction does better to find none.
    #[inline(always)]
    fn if_at_most_three(self) -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn without_either(self, a: Self, b: Self) -> Self {
        self.without(a | b)
    }
}

/// A vector with a lane for each of the 27 triads, addressed by band, row within the band, and
/// stack.
pub(super) trait TriadLanes: Lanes {
    /// Whether a pass has too few instructions to keep the CPU busy while it waits for each.
    const IS_LATENCY_BOUND: bool;

    /// Each lane takes the one this many bands, rows and stacks further on, cyclically.
    fn rotate<const BANDS: usize, const ROWS: usize, const STACKS: usize>(self) -> Self;
    /// Each lane takes the one in row `ROW` of its own box.
    fn spread_row<const ROW: usize>(self) -> Self;
    /// The lanes of row `i` of each band come from `rows[i]`.
    fn merge_rows(rows: [Self; 3]) -> Self;
}

/// The triads of exactly one board.
pub(super) trait OneBoard: TriadLanes {
    /// The candidates of an empty cell.
    const ALL_DIGITS: u16;

    /// The candidates of a grid whose values are at most 9.
    fn load(givens: &Values) -> Candidates<Self>;
    /// The reverse of `load`, for a board with one candidate in each cell.
    fn store(board: Candidates<Self>, solution: &mut Values);
    /// Each lane's own number, from 0 to 26.
    fn numbers() -> Self;
}

/// Runs intrinsics that touch no memory.
macro_rules! simd {
    ($intrinsics:expr) => {{
        #[allow(unused_unsafe, reason = "some instruction sets need no check")]
        // SAFETY: a backend's vector type is private to it, and used only under its entry points,
        // which have the target features.
        unsafe {
            $intrinsics
        }
    }};
}

/// Implements the operators of `Lanes` for a wrapper of one register.
macro_rules! lane_operators {
    ($vector:ident: $and:ident, $or:ident, $xor:ident, $add:ident, $sub:ident) => {
        lane_operators!($vector, BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor, Add add $add, Sub sub $sub);
    };
    ($vector:ident, $($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(simd!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

/// An array from a formula for each index. `array::from_fn` takes a closure, and is not `const`.
macro_rules! array_of {
    ($length:expr, |$index:ident| $item:expr) => {{
        let mut items = [0; $length];
        let mut $index = 0;
        while $index < $length {
            items[$index] = $item;
            $index += 1;
        }
        items
    }};
}
