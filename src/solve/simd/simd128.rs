//! WebAssembly SIMD. A module cannot ask what its host has, so the build decides: `+simd128`.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Bundle, Lanes, SixteenLanes};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(in crate::solve) struct Simd128(pub v128);

lane_operators!(Simd128: v128_and, v128_or, v128_xor, u16x8_add, u16x8_sub);

impl Lanes for Simd128 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(u16x8_sub_sat(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(u16x8_shl(self.0, bits.into()))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(u16x8_eq(self.0, other.0))
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        let four = u16x8_min(self.0, u64x2_shuffle::<1, 0>(self.0, self.0));
        let two = u16x8_min(four, u32x4_shuffle::<1, 0, 3, 2>(four, four));
        Self(u16x8_min(two, u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(two, two)))
    }
}

// SAFETY: each register is eight lanes.
unsafe impl SixteenLanes for Bundle<Simd128, 2> {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        bundle!(self, |half| Simd128(u16x8_mul(self.0[half].0, other.0[half].0)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u16) -> Self {
        bundle!(self, |half| Simd128(u16x8_shr(self.0[half].0, bits.into())))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of plain integers.
        let table = unsafe { transmute::<[u8; 16], v128>(table) };
        bundle!(self, |half| Simd128(u8x16_swizzle(table, self.0[half].0)))
    }
}
