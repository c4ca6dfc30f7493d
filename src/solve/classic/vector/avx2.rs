//! AVX2: the nine boxes fit one register.

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::lanes::Lanes;
use super::rows::{Band, BoxLanes, CANDIDATES, NineBoxes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::counting::table::{self, Pattern};
use crate::solve::classic::tally::Bounds;
use crate::solve::classic::{Kernel, Start, Values};

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"avx2",
    is_supported: || {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
    },
    solve,
    solve_batch: Some(solve_batch),
    count_by_table,
};

#[target_feature(enable = "avx2")]
fn solve(start: Start, bounds: Bounds, solution: &mut Values) -> u64 {
    search::solve::<Rows<Ymm>>(start, bounds, solution)
}

#[target_feature(enable = "avx2,bmi1")]
fn solve_batch(puzzles: &[Values], bounds: Bounds, solutions: &mut [Values], counts: &mut [u64]) {
    slots::solve_batch::<SideBySide<Ymm, Ymm, 4>, 6, 24>(puzzles, bounds, solutions, counts);
}

/// The baseline of x86-64 cannot count bits in one instruction.
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn count_by_table(lists: &[&mut [Pattern]]) -> u64 {
    table::count(lists)
}

/// Four bands: one of each of four boards, or the three of one board and a copy of its first.
#[derive(Clone, Copy)]
struct Ymm(__m256i);

impl Ymm {
    #[inline(always)]
    const fn from_lanes(lanes: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    /// The same bytes in both halves, to pick from.
    const fn table(bytes: [u8; 16]) -> Self {
        Self::from_lanes(array_of!(16, |lane| {
            u16::from_le_bytes([bytes[2 * lane % 16], bytes[2 * lane % 16 + 1]])
        }))
    }

    /// Each byte of `indices` picks one of the 16 in its own half, or else is [`NO_BYTE`].
    #[inline(always)]
    fn pick_bytes(self, indices: Self) -> Self {
        Self(simd!(shuffle_bytes(self.0, indices.0)))
    }
}

/// An index that picks a zero.
const NO_BYTE: u8 = 0x80;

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

impl BandLanes<4> for Ymm {
    #[inline(always)]
    fn join(bands: [Band; 4]) -> Self {
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[Band; 4], __m256i>(bands) })
    }

    #[inline(always)]
    fn split(self) -> [Band; 4] {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute::<__m256i, [Band; 4]>(self.0) }
    }

    #[inline(always)]
    fn nonzero_bands(self) -> u32 {
        let is_zero = simd!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()));
        simd!(_mm256_movemask_pd(_mm256_castsi256_pd(is_zero))) as u32 ^ 0b1111
    }
}

impl NineBoxes for Ymm {
    #[inline(always)]
    fn from_bands([top, middle, bottom]: [Band; 3]) -> Self {
        Self::join([top, middle, bottom, top])
    }

    #[inline(always)]
    fn to_bands(self) -> [Band; 3] {
        let [bands @ .., _] = self.split();
        bands
    }

    #[inline(always)]
    fn load<const COLUMN: usize>(givens: &Values, row: usize) -> Self {
        /// Bits of the digits that each value rules out. A 0 rules out none, so it may fill spare bytes.
        const LOW: Ymm = Ymm::table(array_of!(16, |value| !CANDIDATES[value] as u8));
        const HIGH: Ymm = Ymm::table(array_of!(16, |value| (!CANDIDATES[value] >> 8) as u8 & 1));

        // A band's three cells lie within eight bytes: the first eight of their row, or for the
        // last column the last eight.
        let first = 9 * row + COLUMN / 2;
        let bytes = Self::from_bands(array_of!(3, |band| {
            Band::from_le_bytes(*givens[first + 27 * band..].first_chunk().expect("within the row"))
        }));
        let values = bytes.pick_bytes(
            const {
                Self::from_lanes(array_of!(16, |lane| {
                    let (band, stack) = (lane % 8 / 4, lane % 4 % 3);
                    u16::from_le_bytes([
                        (8 * band + 3 * stack + COLUMN - COLUMN / 2) as u8,
                        NO_BYTE,
                    ])
                }))
            },
        );
        Self::splat(0x1ff) ^ LOW.pick_bytes(values) ^ HIGH.pick_bytes(values).shift_left(8)
    }
}

impl BoxLanes for Ymm {
    #[inline(always)]
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self {
        let bands = Self(match BANDS {
            0 => self.0,
            1 => simd!(_mm256_permute4x64_epi64::<0b01_00_10_01>(self.0)),
            _ => simd!(_mm256_permute4x64_epi64::<0b10_01_00_10>(self.0)),
        });
        let sources =
            const { Self::from_lanes(array_of!(16, |lane| bytes_stacks_on(STACKS, lane))) };
        if STACKS == 0 { bands } else { bands.pick_bytes(sources) }
    }
}
