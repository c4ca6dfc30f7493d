//! WebAssembly SIMD. A module cannot ask what its host has, so the build decides: `+simd128`.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::halves::Halves;
use super::lanes::Lanes;
use super::rows::{Band, BoxLanes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::Kernel;
use crate::solve::classic::counting::table;

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"simd128",
    is_supported: || true,
    solve: search::solve::<Rows<Halves<Simd128>>>,
    solve_batch: Some(slots::solve_batch::<SideBySide<Simd128, Halves<Simd128>, 2>, 12, 24>),
    count_by_table: table::count,
};

#[derive(Clone, Copy)]
struct Simd128(v128);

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

impl BandLanes<2> for Simd128 {
    #[inline(always)]
    fn join(bands: [Band; 2]) -> Self {
        // SAFETY: both types are 16 bytes of plain integers.
        Self(unsafe { transmute::<[Band; 2], v128>(bands) })
    }

    #[inline(always)]
    fn split(self) -> [Band; 2] {
        // SAFETY: both types are 16 bytes of plain integers.
        unsafe { transmute::<v128, [Band; 2]>(self.0) }
    }
}

impl BoxLanes for Simd128 {
    #[inline(always)]
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self {
        let sources = const { array_of!(8, |lane| bytes_stacks_on(STACKS, lane)) };
        // SAFETY: both types are 16 bytes of plain integers.
        let sources = unsafe { transmute::<[u16; 8], v128>(sources) };
        if STACKS == 0 { self } else { Self(u8x16_swizzle(self.0, sources)) }
    }
}
