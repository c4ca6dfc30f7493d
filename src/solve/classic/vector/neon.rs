//! NEON, which every 64-bit ARM has.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::halves::Halves;
use super::lanes::Lanes;
use super::rows::{Band, BoxLanes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::Kernel;
use crate::solve::classic::counting::table;

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"neon",
    is_supported: || true,
    solve: search::solve::<Rows<Halves<Neon>>>,
    solve_batch: Some(slots::solve_batch::<SideBySide<Neon, Halves<Neon>, 2>, 12, 24>),
    count_by_table: table::count,
};

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

lane_operators!(Neon: vandq_u16, vorrq_u16, veorq_u16, vaddq_u16, vsubq_u16);

impl Lanes for Neon {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(simd!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(simd!(vbicq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(simd!(vminq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(simd!(vqsubq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(simd!(vshlq_u16(self.0, vdupq_n_s16(bits as i16))))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(simd!(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(simd!(vceqq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        simd!(vmaxvq_u32(vreinterpretq_u32_u16(self.0))) == 0
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self::splat(simd!(vminvq_u16(self.0)))
    }
}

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
