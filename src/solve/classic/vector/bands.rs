//! Boards side by side in narrow registers, a band at a time. Three lanes in four are then in use,
//! where one board by itself uses nine in sixteen.

use std::marker::PhantomData;

use super::Candidates;
use super::lanes::TriadLanes;
use super::pass::{Triads, least, matchable, narrow_across, narrow_cells, total, within};
use super::rows::{Band, BoxLanes, NineBoxes, Rows};
use super::slots::Pack;
use crate::solve::simd::{Bundle, Lanes};

/// A register of `N` bands. Its boxes need only rotate by stacks.
pub(super) trait BandLanes<const N: usize>: BoxLanes {
    fn join(bands: [Band; N]) -> Self;
    fn split(self) -> [Band; N];

    /// A bit for each band with a lane that is not zero.
    #[inline(always)]
    fn nonzero_bands(self) -> u32 {
        let mut bits = 0;
        for (at, band) in self.split().into_iter().enumerate() {
            bits |= u32::from(band != 0) << at;
        }
        bits
    }
}

/// `N` boards, which registers of type `R` work on together, and `B` one by one.
#[derive(Clone, Copy)]
pub(super) struct SideBySide<R, B, const N: usize> {
    /// By band, column and row of a box, and board. Plain words, so that one board can move alone.
    cells: [[[[Band; N]; 3]; 3]; 3],
    across: [Rows<R>; 3],
    down: [Rows<R>; 3],
    /// Each board's [`total`] after its last pass, or 0 if it has had none.
    totals: [Band; N],
    one_board: PhantomData<B>,
}

impl<R: BandLanes<N>, B, const N: usize> SideBySide<R, B, N> {
    #[inline(always)]
    fn band(&self, band: usize) -> Candidates<Rows<R>> {
        let mut cells = [Rows::splat(0); 3];
        for (rows, words) in cells.iter_mut().zip(&self.cells[band]) {
            *rows = bundle!(*rows, |row| R::join(words[row]));
        }
        cells
    }

    #[inline(always)]
    fn set_band(&mut self, band: usize, cells: Candidates<Rows<R>>) {
        for (words, Bundle([a, b, c])) in self.cells[band].iter_mut().zip(cells) {
            *words = [a.split(), b.split(), c.split()];
        }
    }
}

impl<R: BandLanes<N>, B: NineBoxes, const N: usize> Pack for SideBySide<R, B, N> {
    type Board = Rows<B>;
    const BOARDS: usize = N;

    #[inline(always)]
    fn new() -> Self {
        let (cells, triads) = ([[[[0; N]; 3]; 3]; 3], [Rows::splat(0); 3]);
        Self { cells, across: triads, down: triads, totals: [0; N], one_board: PhantomData }
    }

    #[inline(always)]
    fn get(&self, board: usize) -> Candidates<Rows<B>> {
        let mut cells = [Rows::splat(0); 3];
        for (column, rows) in cells.iter_mut().enumerate() {
            *rows = bundle!(*rows, |row| {
                B::from_bands(array_of!(3, |band| self.cells[band][column][row][board]))
            });
        }
        cells
    }

    #[inline(always)]
    fn set(&mut self, board: usize, cells: Candidates<Rows<B>>) {
        for (column, Bundle(rows)) in cells.into_iter().enumerate() {
            for (row, boxes) in rows.into_iter().enumerate() {
                for (band, word) in boxes.to_bands().into_iter().enumerate() {
                    self.cells[band][column][row][board] = word;
                }
            }
        }
        self.totals[board] = 0;
    }

    /// All that a band can do without the others.
    #[inline(always)]
    fn begin_pass(&mut self) {
        for band in 0..3 {
            let cells = self.band(band);
            self.across[band] = narrow_across(cells);
            let narrowed = within(cells, self.across[band]);
            self.down[band] = Triads::down(cells, narrowed).narrow_in_boxes();
            self.set_band(band, narrowed);
        }
    }

    #[inline(always)]
    fn finish_pass(&mut self) -> (u32, u32) {
        let (mut alive, mut totals) = (R::splat(u16::MAX), R::splat(0));
        for band in 0..3 {
            let (next, last) = (self.down[(band + 1) % 3], self.down[(band + 2) % 3]);
            let down = matchable(self.down[band], other_lines(next), other_lines(last));
            let cells = narrow_cells(self.band(band), self.across[band], down);
            self.set_band(band, cells);
            alive = alive.min(least(cells).min_of_registers());
            totals = totals + total(total(cells).0);
        }
        let changes = totals ^ R::join(std::mem::replace(&mut self.totals, totals.split()));
        (alive.equals(R::splat(0)).nonzero_bands(), changes.nonzero_bands())
    }
}

#[inline(always)]
fn other_lines<V: TriadLanes>(triads: V) -> [V; 2] {
    [triads.rotate::<0, 1, 0>(), triads.rotate::<0, 2, 0>()]
}
