//! AVX-512 with VBMI and BITALG (Ice Lake, Zen 4 and later): the 27 triads fit one register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::lanes::{Lanes, TriadLanes};
use super::{CELLS, Kernel, Values, triads};

pub(super) const KERNEL: Kernel = Kernel {
    name: c"avx512",
    is_supported: || {
        is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512bitalg")
    },
    search,
};

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512bitalg")]
fn search(givens: &Values, limit: u64, solution: &mut Values) -> u64 {
    triads::search::<Zmm>(givens, limit, solution)
}

/// Lane `9 * band + 3 * row + stack` is a triad. The five to spare copy lane 0.
#[derive(Clone, Copy)]
struct Zmm(__m512i);

/// Runs intrinsics that touch no memory.
macro_rules! simd {
    ($intrinsics:expr) => {
        // SAFETY: `Zmm` is private, and used only under the target features of `search`.
        unsafe { $intrinsics }
    };
}

/// A constant vector, from a formula for the lane of each triad.
macro_rules! per_triad {
    (|$band:pat_param, $row:pat_param, $stack:pat_param| $value:expr) => {
        const {
            let mut lanes = [0; 32];
            let mut lane = 0;
            while lane < 32 {
                let triad = if lane < 27 { lane } else { 0 };
                let ($band, $row, $stack) = (triad / 9, triad / 3 % 3, triad % 3);
                lanes[lane] = $value as u16;
                lane += 1;
            }
            Zmm::from_lanes(lanes)
        }
    };
}

const fn lane_of(band: usize, row: usize, stack: usize) -> usize {
    band % 3 * 9 + row % 3 * 3 + stack % 3
}

/// The bytes of a grid that do not fit its first register.
const TAIL: __mmask64 = (1 << (CELLS - 64)) - 1;

impl Zmm {
    const fn from_lanes(lanes: [u16; 32]) -> Self {
        // SAFETY: both types are 64 bytes of plain integers.
        Self(unsafe { std::mem::transmute::<[u16; 32], __m512i>(lanes) })
    }

    #[inline(always)]
    fn permute(self, sources: Self) -> Self {
        Self(simd!(_mm512_permutexvar_epi16(sources.0, self.0)))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Zmm {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(simd!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operators!(
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512,
    Add add _mm512_add_epi16,
    Sub sub _mm512_sub_epi16
);

impl Lanes for Zmm {
    type Mask = __mmask32;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(simd!(_mm512_set1_epi16(value as i16)))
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
    fn shift_left<const BITS: u32>(self) -> Self {
        Self(simd!(_mm512_slli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(simd!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> __mmask32 {
        simd!(_mm512_cmpeq_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> __mmask32 {
        simd!(_mm512_cmplt_epu16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn select(mask: __mmask32, then: Self, otherwise: Self) -> Self {
        Self(simd!(_mm512_mask_blend_epi16(mask, otherwise.0, then.0)))
    }

    #[inline(always)]
    fn any(mask: __mmask32) -> bool {
        mask != 0
    }

    #[inline(always)]
    fn all(mask: __mmask32) -> bool {
        mask == __mmask32::MAX
    }
}

impl TriadLanes for Zmm {
    #[inline(always)]
    fn load(givens: &Values) -> [Self; 3] {
        const CANDIDATES: Zmm = per_triad!(|band, row, stack| match lane_of(band, row, stack) {
            digit @ 1..=9 => 1 << (digit - 1),
            _ => 0x1ff,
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
    fn store([a, b, c]: [Self; 3], solution: &mut Values) {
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
        let mut digits = [a, b, c];
        for cell in &mut digits {
            *cell = (*cell ^ (*cell - Self::splat(1))).count_ones();
        }
        let (first_two, third) = (digits[0] | digits[1].shift_left::<8>(), digits[2]);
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
}
