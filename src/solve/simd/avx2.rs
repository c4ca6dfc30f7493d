//! AVX2: sixteen lanes in a register.

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lanes, SixteenLanes};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(in crate::solve) struct Ymm(pub __m256i);

impl Ymm {
    #[inline(always)]
    pub const fn from_lanes(lanes: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    /// The same bytes in both halves, to pick from.
    pub const fn table(bytes: [u8; 16]) -> Self {
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[[u8; 16]; 2], __m256i>([bytes; 2]) })
    }

    /// Each byte of `indices` picks one of the 16 in its own half, or else is [`NO_BYTE`].
    #[inline(always)]
    pub fn pick_bytes(self, indices: Self) -> Self {
        Self(simd!(shuffle_bytes(self.0, indices.0)))
    }
}

/// An index that picks a zero.
pub(in crate::solve) const NO_BYTE: u8 = 0x80;

/// `_mm256_shuffle_epi8`, which the compiler would turn into two shuffles of words.
#[inline]
#[target_feature(enable = "avx2")]
fn shuffle_bytes(bytes: __m256i, indices: __m256i) -> __m256i {
    let shuffled;
    // SAFETY: one instruction of the enabled feature, on registers alone.
    unsafe {
        asm!(
            "vpshufb {}, {}, {}",
            lateout(ymm_reg) shuffled,
            in(ymm_reg) bytes,
            in(ymm_reg) indices,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    shuffled
}

lane_operators!(Ymm: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_add_epi16, _mm256_sub_epi16);

impl Lanes for Ymm {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_lanes([value; 16])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(simd!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(simd!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(simd!(_mm256_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn without_unless_all(self, other: Self) -> Self {
        // Giving a lane the sign of another clears it where that one is empty.
        self.without(Self(simd!(_mm256_sign_epi16(other.0, self.without(other).0))))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(simd!(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits.into()))))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const BY_NIBBLE: Ymm = Ymm::table(array_of!(16, |nibble| nibble.count_ones() as u8));
        let nibble = Self::splat(0x0f0f);
        let (low, high) = (self & nibble, Self(simd!(_mm256_srli_epi16::<4>(self.0))) & nibble);
        Self(simd!({
            let by_byte = _mm256_add_epi8(
                _mm256_shuffle_epi8(BY_NIBBLE.0, low.0),
                _mm256_shuffle_epi8(BY_NIBBLE.0, high.0),
            );
            _mm256_maddubs_epi16(by_byte, _mm256_set1_epi8(1))
        }))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(simd!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        simd!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self(simd!({
            let half = _mm_min_epu16(
                _mm256_castsi256_si128(self.0),
                _mm256_extracti128_si256::<1>(self.0),
            );
            _mm256_broadcastw_epi16(_mm_minpos_epu16(half))
        }))
    }
}

// SAFETY: a register is 32 bytes of plain integers.
unsafe impl SixteenLanes for Ymm {
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(simd!(_mm256_mullo_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u16) -> Self {
        Self(simd!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits.into()))))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self::table(table).pick_bytes(self)
    }
}
