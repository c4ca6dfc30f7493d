//! NEON, which every 64-bit ARM has.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bundle, Lanes, SixteenLanes};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(in crate::solve) struct Neon(pub uint16x8_t);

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

// SAFETY: each register is eight lanes.
unsafe impl SixteenLanes for Bundle<Neon, 2> {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        bundle!(self, |half| Neon(simd!(vmulq_u16(self.0[half].0, other.0[half].0))))
    }

    #[inline(always)]
    fn shift_right(self, bits: u16) -> Self {
        bundle!(self, |half| Neon(simd!(vshlq_u16(self.0[half].0, vdupq_n_s16(-(bits as i16))))))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of plain integers.
        let table = unsafe { transmute::<[u8; 16], uint8x16_t>(table) };
        bundle!(self, |half| Neon(simd!(vreinterpretq_u16_u8(vqtbl1q_u8(
            table,
            vreinterpretq_u8_u16(self.0[half].0)
        )))))
    }
}
