//! AVX-512 with VBMI and BITALG (Ice Lake, Zen 4 and later).
//!
//! The 27 triads fit one register, so a pass is too short to keep the CPU busy. Whenever there are
//! several boards to work on, this kernel therefore works on them together.

#[macro_use]
mod register;

mod pack;

use std::slice;

use super::search::{Search, load};
use super::slots::{self, Work, search_all};
use super::{Candidates, avx2};
use crate::solve::classic::tally::{Bounds, Tally};
use crate::solve::classic::{Kernel, Start, Values};
use pack::ThreeBoards;
use register::Zmm;

pub(in crate::solve::classic) const KERNEL: Kernel = Kernel {
    name: c"avx512",
    is_supported: || {
        is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512bitalg")
            && (avx2::KERNEL.is_supported)()
            && is_x86_feature_detected!("bmi2")
    },
    solve,
    solve_batch: Some(solve_batch),
    count_by_table: avx2::count_by_table,
};

/// After this many dead ends, a puzzle is likely to have enough branches to keep several slots busy.
const PATIENCE: u64 = 3;

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512bitalg,bmi1,bmi2")]
fn solve(start: Start, bounds: Bounds, solution: &mut Values) -> u64 {
    let (mut count, mut search) = (0, Search::new());
    let mut tally = Tally { bounds, count: &mut count, guesses: &mut 0, first: solution };
    if !search.run(load::<Zmm>(start), &mut tally, PATIENCE) {
        finish_together(&mut search, tally);
    }
    count
}

/// Apart from `solve`, so that an easy puzzle does not pay for its stack frame.
#[inline(never)]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512bitalg,bmi1,bmi2")]
fn finish_together(search: &mut Search<Zmm>, Tally { bounds, count, guesses, first }: Tally) {
    let (solutions, counts) = (slice::from_mut(first), slice::from_mut(count));
    search_all::<ThreeBoards, 2, 6>(search, bounds, *guesses, solutions, counts);
}

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,avx512bitalg,bmi1,bmi2")]
fn solve_batch(puzzles: &[Values], bounds: Bounds, solutions: &mut [Values], counts: &mut [u64]) {
    slots::solve_batch::<ThreeBoards, 10, 30>(puzzles, bounds, solutions, counts);
}

impl Work<Zmm> for Search<Zmm> {
    #[inline(always)]
    fn next_board(&mut self) -> Option<(usize, Candidates<Zmm>)> {
        Some((0, self.pop()?))
    }
}
