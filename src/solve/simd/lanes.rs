//! What the solvers ask of an instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// A vector of 16-bit lanes. Every operation works lane by lane, and arithmetic wraps. A lane to
/// spare must always equal one in use, so that tests of the whole vector can ignore it.
pub(in crate::solve) trait Lanes:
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

/// Exactly sixteen lanes, so that work which is shared out among them goes alike on every CPU.
///
/// # Safety
/// The type is those lanes, in order, and nothing else.
pub(in crate::solve) unsafe trait SixteenLanes: Lanes {
    fn times(self, other: Self) -> Self;
    fn shift_right(self, bits: u16) -> Self;
    /// Each lane, which is below 16, becomes that entry of a table whose first entry is 0.
    fn look_up(self, table: [u8; 16]) -> Self;

    /// For work on one lane at a time.
    #[inline(always)]
    fn as_lanes(vectors: &mut [Self]) -> &mut [[u16; 16]] {
        // SAFETY: the trait promises that the two types hold the same.
        unsafe { std::slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), vectors.len()) }
    }

    #[inline(always)]
    fn from_lanes(lanes: [u16; 16]) -> Self {
        let mut vector = [Self::splat(0)];
        Self::as_lanes(&mut vector)[0] = lanes;
        vector[0]
    }

    #[inline(always)]
    fn to_lanes(self) -> [u16; 16] {
        Self::as_lanes(&mut [self])[0]
    }
}

/// Runs intrinsics that touch no memory.
macro_rules! simd {
    ($intrinsics:expr) => {{
        #[allow(unused_unsafe, reason = "some instruction sets need no check")]
        // SAFETY: a vector type is used only under entry points that have its target features.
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
