//! One board in three registers.

use std::arch::asm;
use std::arch::x86_64::*;

use crate::solve::classic::vector::Candidates;
use crate::solve::classic::vector::lanes::{OneBoard, TriadLanes};
use crate::solve::classic::{CELLS, Values};
use crate::solve::simd::Lanes;

/// The bit of the digit 1. It makes any set of candidates at least 16, and a shift by that much
/// empties a lane, in a quarter of the time of a comparison and a masked move.
const FIRST_BIT: usize = 4;

/// Lane `9 * band + 3 * row + stack` is a triad. The five to spare copy lane 0.
#[derive(Clone, Copy)]
pub(super) struct Zmm(pub __m512i);

/// A constant vector, from a formula for the lane of each triad.
macro_rules! per_triad {
    (|$band:pat_param, $row:pat_param, $stack:pat_param| $value:expr) => {
        const {
            Zmm::from_lanes(array_of!(32, |lane| {
                let triad = if lane < 27 { lane } else { 0 };
                let ($band, $row, $stack) = (triad / 9, triad / 3 % 3, triad % 3);
                ($value) as u16
            }))
        }
    };
}

pub(super) const fn lane_of(band: usize, row: usize, stack: usize) -> usize {
    band % 3 * 9 + row % 3 * 3 + stack % 3
}

/// The bytes of a grid that do not fit its first register.
const TAIL: __mmask64 = (1 << (CELLS - 64)) - 1;

impl Zmm {
    pub const fn from_lanes(lanes: [u16; 32]) -> Self {
        // SAFETY: both types are 64 bytes of plain integers.
        Self(unsafe { std::mem::transmute::<[u16; 32], __m512i>(lanes) })
    }

    #[inline(always)]
    pub fn zero_lanes(self) -> __mmask32 {
        simd!(_mm512_testn_epi16_mask(self.0, self.0))
    }

    #[inline(always)]
    pub fn permute(self, sources: Self) -> Self {
        Self(simd!(_mm512_permutexvar_epi16(sources.0, self.0)))
    }
}

/// `_mm512_srlv_epi16`, which the compiler would turn back into a comparison and a mask.
#[inline]
#[target_feature(enable = "avx512bw")]
fn shift_right(lanes: __m512i, bits: __m512i) -> __m512i {
    let shifted;
    // SAFETY: one instruction of the enabled feature, on registers alone.
    unsafe {
        asm!(
            "vpsrlvw {}, {}, {}",
            lateout(zmm_reg) shifted,
            in(zmm_reg) lanes,
            in(zmm_reg) bits,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    shifted
}

lane_operators!(Zmm: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_add_epi16, _mm512_sub_epi16);

impl Lanes for Zmm {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_lanes([value; 32])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(simd!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(simd!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(simd!(_mm512_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(simd!(_mm512_sllv_epi16(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(simd!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(simd!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        simd!(_mm512_test_epi16_mask(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        self.zero_lanes() != 0
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self(simd!({
            let half = _mm256_min_epu16(
                _mm512_castsi512_si256(self.0),
                _mm512_extracti64x4_epi64::<1>(self.0),
            );
            let quarter =
                _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            _mm512_broadcastw_epi16(_mm_minpos_epu16(quarter))
        }))
    }

    #[inline(always)]
    fn without_unless_all(self, other: Self) -> Self {
        let left = self.without(other);
        left | Self(simd!(shift_right(self.0, left.0)))
    }

    #[inline(always)]
    fn without_either(self, a: Self, b: Self) -> Self {
        const ONLY_FIRST: i32 = 0x10;
        Self(simd!(_mm512_ternarylogic_epi32::<ONLY_FIRST>(self.0, a.0, b.0)))
    }

    #[inline(always)]
    fn if_at_most_three(self) -> Self {
        // A table of bytes, in each 128 bits: 0 for the counts up to 3, and 16 above.
        const SHIFTS: Zmm =
            Zmm::from_lanes(array_of!(32, |lane| if lane % 8 < 2 { 0 } else { 0x1010 }));
        Self(simd!(shift_right(self.0, _mm512_shuffle_epi8(SHIFTS.0, self.count_ones().0))))
    }
}

impl OneBoard for Zmm {
    const ALL_DIGITS: u16 = 0x1ff << FIRST_BIT;

    #[inline(always)]
    fn load(givens: &Values) -> Candidates<Self> {
        const CANDIDATES: Zmm = per_triad!(|band, row, stack| match lane_of(band, row, stack) {
            digit @ 1..=9 => 1 << (digit - 1 + FIRST_BIT),
            _ => Zmm::ALL_DIGITS,
        });
        // SAFETY: the loads read the first 64 bytes of the grid and, by the mask, its other 17.
        let (head, tail) = unsafe {
            let head = _mm512_loadu_si512(givens.as_ptr().cast());
            (head, _mm512_maskz_loadu_epi8(TAIL, givens[64..].as_ptr().cast()))
        };
        let mut cells = [
            per_triad!(|band, row, stack| 3 * lane_of(band, row, stack)),
            per_triad!(|band, row, stack| 3 * lane_of(band, row, stack) + 1),
            per_triad!(|band, row, stack| 3 * lane_of(band, row, stack) + 2),
        ];
        for cell in &mut cells {
            // The high byte of each lane is junk, which a permutation ignores.
            let values = Self(simd!(_mm512_permutex2var_epi8(head, cell.0, tail)));
            *cell = CANDIDATES.permute(values);
        }
        cells
    }

    #[inline(always)]
    fn store(mut digits: Candidates<Self>, solution: &mut Values) {
        /// Where each byte of the grid is, in the two registers packed below.
        const SOURCES: [Zmm; 2] = {
            let mut lanes = [[0; 32]; 2];
            let mut cell = 0;
            while cell < CELLS {
                let source = cell / 3 * 2 + [0, 1, 64][cell % 3];
                lanes[cell / 64][cell % 64 / 2] |= (source as u16) << (cell % 2 * 8);
                cell += 1;
            }
            [Zmm::from_lanes(lanes[0]), Zmm::from_lanes(lanes[1])]
        };
        for cell in &mut digits {
            *cell = (*cell - Self::splat(1 << (FIRST_BIT - 1))).count_ones();
        }
        let (first_two, third) = (digits[0] | digits[1].shift_left(8), digits[2]);
        let head = simd!(_mm512_permutex2var_epi8(first_two.0, SOURCES[0].0, third.0));
        let tail = simd!(_mm512_permutex2var_epi8(first_two.0, SOURCES[1].0, third.0));
        // SAFETY: the stores write the first 64 bytes of the grid and, by the mask, its other 17.
        unsafe {
            _mm512_storeu_si512(solution.as_mut_ptr().cast(), head);
            _mm512_mask_storeu_epi8(solution[64..].as_mut_ptr().cast(), TAIL, tail);
        }
    }

    #[inline(always)]
    fn numbers() -> Self {
        per_triad!(|band, row, stack| lane_of(band, row, stack))
    }
}

impl TriadLanes for Zmm {
    const IS_LATENCY_BOUND: bool = true;

    #[inline(always)]
    fn rotate<const BANDS: usize, const ROWS: usize, const STACKS: usize>(self) -> Self {
        self.permute(per_triad!(|band, row, stack| lane_of(
            band + BANDS,
            row + ROWS,
            stack + STACKS
        )))
    }

    #[inline(always)]
    fn spread_row<const ROW: usize>(self) -> Self {
        self.permute(per_triad!(|band, _, stack| lane_of(band, ROW, stack)))
    }

    #[inline(always)]
    fn merge_rows([first, second, third]: [Self; 3]) -> Self {
        const BIT_SELECT: i32 = 0xca;
        let in_first = per_triad!(|_, row, _| if row == 0 { u16::MAX } else { 0 });
        let in_second = per_triad!(|_, row, _| if row == 1 { u16::MAX } else { 0 });
        let rest = simd!(_mm512_ternarylogic_epi32::<BIT_SELECT>(in_second.0, second.0, third.0));
        Self(simd!(_mm512_ternarylogic_epi32::<BIT_SELECT>(in_first.0, first.0, rest)))
    }
}
