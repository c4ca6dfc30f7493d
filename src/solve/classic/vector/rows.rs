//! The 27 triads in registers too narrow for them all: a vector of nine boxes for each row of a
//! band. Moving between rows is then only a choice of register, and costs nothing.

use super::Candidates;
use super::lanes::{OneBoard, TriadLanes};
use crate::solve::classic::Values;
use crate::solve::simd::{Bundle, Lanes};

/// A vector whose lanes are boxes, addressed by band and stack.
pub(super) trait BoxLanes: Lanes {
    /// Each lane takes the one this many bands and stacks further on, cyclically.
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self;
}

/// The three boxes of a band, in four lanes. The fourth copies the first.
pub(super) type Band = u64;

/// The boxes of exactly one board.
pub(super) trait NineBoxes: BoxLanes {
    fn from_bands(bands: [Band; 3]) -> Self;
    fn to_bands(self) -> [Band; 3];

    #[inline(always)]
    fn from_boxes(boxes: [u16; 9]) -> Self {
        Self::from_bands(array_of!(3, |band| {
            let [a, b, c] = array_of!(3, |stack| Band::from(boxes[3 * band + stack]));
            a | b << 16 | c << 32 | a << 48
        }))
    }

    /// The candidates at one row and column of each box, in a grid whose values are at most 9.
    #[inline(always)]
    fn load<const COLUMN: usize>(givens: &Values, row: usize) -> Self {
        Self::from_boxes(array_of!(9, |at| CANDIDATES[givens[cell_of(at, row, COLUMN)] as usize]))
    }
}

pub(super) type Rows<B> = Bundle<B, 3>;

/// By the value of a cell. Any byte is an index, so that there are no bounds to check.
pub(super) const CANDIDATES: [u16; 256] = array_of!(256, |value| match value {
    1..=9 => 1 << (value - 1),
    _ => 0x1ff,
});

/// For a shuffle of bytes: the two that a lane takes, when each band is rotated by some stacks.
pub(super) const fn bytes_stacks_on(stacks: usize, lane: usize) -> u16 {
    let source = (lane % 8 / 4 * 4 + (lane % 4 + stacks) % 3) as u8;
    u16::from_le_bytes([2 * source, 2 * source + 1])
}

/// The number of the cell at a row and a column of a box.
const fn cell_of(box_number: usize, row: usize, column: usize) -> usize {
    (box_number / 3 * 3 + row) * 9 + box_number % 3 * 3 + column
}

impl<B: NineBoxes> OneBoard for Rows<B> {
    const ALL_DIGITS: u16 = 0x1ff;

    #[inline(always)]
    fn load(givens: &Values) -> Candidates<Self> {
        [load_column::<B, 0>(givens), load_column::<B, 1>(givens), load_column::<B, 2>(givens)]
    }

    #[inline(always)]
    fn store(board: Candidates<Self>, solution: &mut Values) {
        for (column, cells) in board.into_iter().enumerate() {
            let digits = (cells ^ (cells - Self::splat(1))).count_ones();
            for (row, boxes) in digits.0.into_iter().enumerate() {
                let bands = boxes.to_bands();
                for at in 0..9 {
                    solution[cell_of(at, row, column)] = (bands[at / 3] >> (at % 3 * 16)) as u8;
                }
            }
        }
    }

    #[inline(always)]
    fn numbers() -> Self {
        bundle!(Self::splat(0), |row| B::from_boxes(
            array_of!(9, |at| (cell_of(at, row, 0) / 3) as u16)
        ))
    }
}

#[inline(always)]
fn load_column<B: NineBoxes, const COLUMN: usize>(grid: &Values) -> Rows<B> {
    Bundle([B::load::<COLUMN>(grid, 0), B::load::<COLUMN>(grid, 1), B::load::<COLUMN>(grid, 2)])
}

impl<B: BoxLanes> TriadLanes for Rows<B> {
    const IS_LATENCY_BOUND: bool = false;

    #[inline(always)]
    fn rotate<const BANDS: usize, const ROWS: usize, const STACKS: usize>(self) -> Self {
        bundle!(self, |row| self.0[(row + ROWS) % 3].rotate_boxes::<BANDS, STACKS>())
    }

    #[inline(always)]
    fn spread_row<const ROW: usize>(self) -> Self {
        Bundle([self.0[ROW]; 3])
    }

    #[inline(always)]
    fn merge_rows(rows: [Self; 3]) -> Self {
        bundle!(rows[0], |row| rows[row].0[row])
    }
}
