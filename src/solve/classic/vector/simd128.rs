//! WebAssembly SIMD. A register has two bands.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::halves::Halves;
use super::rows::{Band, BoxLanes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::Kernel;
use crate::solve::classic::counting::table;
use crate::solve::simd::simd128::Simd128;

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"simd128",
    is_supported: || true,
    solve: search::solve::<Rows<Halves<Simd128>>>,
    solve_batch: Some(slots::solve_batch::<SideBySide<Simd128, Halves<Simd128>, 2>, 12, 24>),
    count_by_table: table::count,
};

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
