//! Three boards in one set of registers: lane `9 * board + 3 * band + stack` is a box. With the rows
//! in separate registers most shuffles go, and a board takes little over half the instructions.

use std::arch::x86_64::*;

use super::register::{Zmm, lane_of};
use crate::solve::classic::vector::Candidates;
use crate::solve::classic::vector::lanes::TriadLanes;
use crate::solve::classic::vector::pass::{least, narrow_cells, narrow_triads, within};
use crate::solve::classic::vector::rows::{BoxLanes, Rows};
use crate::solve::classic::vector::slots::Pack;
use crate::solve::simd::{Bundle, Lanes};

impl BoxLanes for Zmm {
    #[inline(always)]
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self {
        if BANDS + STACKS == 0 { self } else { self.rotate::<0, BANDS, STACKS>() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ThreeBoards {
    cells: Candidates<Rows<Zmm>>,
    down: Rows<Zmm>,
    across: Rows<Zmm>,
}

impl Pack for ThreeBoards {
    type Board = Zmm;
    const BOARDS: usize = 3;

    #[inline(always)]
    fn new() -> Self {
        let zero = Rows::splat(0);
        Self { cells: [zero; 3], down: zero, across: zero }
    }

    #[inline(always)]
    fn get(&self, board: usize) -> Candidates<Zmm> {
        static SOURCES: [Zmm; 3] = [
            per_triad!(|band, _, stack| lane_of(0, band, stack)),
            per_triad!(|band, _, stack| lane_of(1, band, stack)),
            per_triad!(|band, _, stack| lane_of(2, band, stack)),
        ];
        let mut cells = [Zmm::splat(0); 3];
        for (cell, rows) in cells.iter_mut().zip(&self.cells) {
            *cell = Zmm::merge_rows(bundle!(*rows, |row| rows.0[row].permute(SOURCES[board])).0);
        }
        cells
    }

    #[inline(always)]
    fn set(&mut self, board: usize, cells: Candidates<Zmm>) {
        const SOURCES: [Zmm; 3] = [
            per_triad!(|_, band, stack| lane_of(band, 0, stack)),
            per_triad!(|_, band, stack| lane_of(band, 1, stack)),
            per_triad!(|_, band, stack| lane_of(band, 2, stack)),
        ];
        let lanes = 0o777 << (9 * board);
        for (Bundle(rows), cell) in self.cells.iter_mut().zip(cells) {
            for (row, sources) in rows.iter_mut().zip(SOURCES) {
                row.0 = simd!(_mm512_mask_permutexvar_epi16(row.0, lanes, sources.0, cell.0));
            }
        }
    }

    #[inline(always)]
    fn begin_pass(&mut self) {
        (self.across, self.down) = narrow_triads(self.cells);
    }

    #[inline(always)]
    fn finish_pass(&mut self) -> (u32, u32) {
        let old = self.cells;
        let new = narrow_cells(within(old, self.across), self.across, self.down);
        self.cells = new;
        let alive = least(new).min_of_registers();
        let removed =
            ((old[0] ^ new[0]) | (old[1] ^ new[1]) | (old[2] ^ new[2])).union_of_registers();
        (boards_with(alive.zero_lanes()), boards_with(!removed.zero_lanes()))
    }
}

/// A bit for each board that has any of these lanes.
#[inline(always)]
fn boards_with(lanes: __mmask32) -> u32 {
    const LAST_LANES: u32 = 0o400_400_400;
    const OTHER_LANES: u32 = 0o377_377_377;
    simd!(_pext_u32(((lanes & OTHER_LANES) + OTHER_LANES) | lanes, LAST_LANES))
}
