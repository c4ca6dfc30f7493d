//! AVX2. A register has four bands: one of each of four boards, or the three of one board and a copy
//! of its first.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::bands::{BandLanes, SideBySide};
use super::rows::{Band, BoxLanes, CANDIDATES, NineBoxes, Rows, bytes_stacks_on};
use super::{search, slots};
use crate::solve::classic::counting::table::{self, Pattern};
use crate::solve::classic::tally::Bounds;
use crate::solve::classic::{Kernel, Start, Values};
use crate::solve::simd::Lanes;
use crate::solve::simd::avx2::{NO_BYTE, Ymm};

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
