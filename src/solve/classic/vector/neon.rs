//! NEON. A register has two bands.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::halves::Halves;
use super::rows::{Band, BoxLanes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::Kernel;
use crate::solve::classic::counting::table;
use crate::solve::simd::neon::Neon;

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"neon",
    is_supported: || true,
    solve: search::solve::<Rows<Halves<Neon>>>,
    solve_batch: Some(slots::solve_batch::<SideBySide<Neon, Halves<Neon>, 2>, 12, 24>),
    count_by_table: table::count,
};

impl BandLanes<2> for Neon {
    #[inline(always)]
    fn join(bands: [Band; 2]) -> Self {
        // SAFETY: both types are 16 bytes of plain integers.
        Self(unsafe { transmute::<[Band; 2], uint16x8_t>(bands) })
    }

    #[inline(always)]
    fn split(self) -> [Band; 2] {
        // SAFETY: both types are 16 bytes of plain integers.
        unsafe { transmute::<uint16x8_t, [Band; 2]>(self.0) }
    }
}

impl BoxLanes for Neon {
    #[inline(always)]
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self {
        let sources = const { array_of!(8, |lane| bytes_stacks_on(STACKS, lane)) };
        // SAFETY: both types are 16 bytes of plain integers.
        let sources = unsafe { transmute::<[u16; 8], uint16x8_t>(sources) };
        let (bytes, sources) = simd!((vreinterpretq_u8_u16(self.0), vreinterpretq_u8_u16(sources)));
        if STACKS == 0 {
            self
        } else {
            Self(simd!(vreinterpretq_u16_u8(vqtbl1q_u8(bytes, sources))))
        }
    }
}
