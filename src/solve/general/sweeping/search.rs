//! A depth-first search in each lane. One that runs out of work takes some from another.

use std::collections::VecDeque;

use super::guess::best_cells;
use super::rules::Rules;
use super::{CELLS, LANES};
use crate::grid::set_bits;
use crate::solve::general::OnSolution;
use crate::solve::general::branching::telling_digits;
use crate::solve::general::effort::Effort;
use crate::solve::general::state::State;
use crate::solve::general::sums::Sum;
use crate::solve::simd::{Job, SixteenLanes};
use crate::solve::{Interrupted, Meter};

/// Once a sweep removes no more candidates than this, a guess tells more than another sweep.
const SLOW_PROGRESS: u16 = 10;

/// The candidates of one board.
type Branch = [u16; CELLS];

#[derive(Default)]
struct Lane {
    /// The alternatives to its guesses, the latest last.
    branches: VecDeque<Branch>,
    /// Whether it has a board.
    is_busy: bool,
    /// How many candidates that had after its last sweep, or `u16::MAX` if it has had none.
    candidates: u16,
}

pub(super) struct Search<'a> {
    pub state: &'a State<'a>,
    pub sums: &'a [Sum],
    pub on_solution: OnSolution<'a>,
    pub meter: &'a mut Meter,
}

impl Job for Search<'_> {
    type Output = Result<(), Interrupted>;

    #[inline(always)]
    fn run<V: SixteenLanes>(self) -> Self::Output {
        let Self { state, sums, on_solution, meter } = self;
        let (layout, cell_count) = (state.layout, state.layout.cell_count());
        let (mut rules, mut effort) = (Rules::<V>::new(layout, sums), Effort::default());
        let boards = &mut [V::splat(0); CELLS][..cell_count];
        let mut lanes: [Lane; LANES] = Default::default();
        for candidates in state.open_branches() {
            let mut branch = [0; CELLS];
            layout.cells().for_each(|cell| branch[cell.index()] = candidates(cell) as u16);
            lanes[0].branches.push_back(branch);
        }

        loop {
            give_work(&mut lanes, boards);
            let mut alive =
                V::from_lanes(lanes.each_ref().map(|it| u16::MAX * u16::from(it.is_busy)));
            if alive.is_all_zero() {
                return Ok(());
            }
            rules.sweep(boards, &mut alive);
            effort.sweep(layout, sums.len());
            effort.charge(meter)?;

            let mut counts = V::splat(0);
            for digits in &*boards {
                counts = counts + digits.count_ones();
            }
            let mut to_guess = 0;
            for (at, (lane, count)) in lanes.iter_mut().zip((counts & alive).to_lanes()).enumerate()
            {
                let removed = std::mem::replace(&mut lane.candidates, count).wrapping_sub(count);
                let is_full = usize::from(count) == cell_count;
                let is_solution = is_full && removed == 0;
                if is_solution && !on_solution(&|cell| boards[cell.index()].to_lanes()[at].into()) {
                    return Ok(());
                }
                lane.is_busy = count > 0 && !is_solution;
                to_guess |= u32::from(lane.is_busy && !is_full && removed <= SLOW_PROGRESS) << at;
            }
            if to_guess != 0 {
                let cells = best_cells(boards, &rules);
                for at in set_bits(to_guess) {
                    lanes[at].guess(V::as_lanes(boards), at, cells[at].into(), layout.size());
                }
            }
        }
    }
}

/// Gives each idle lane its own latest branch, or else the earliest of the lane that has most.
#[inline(always)]
fn give_work<V: SixteenLanes>(lanes: &mut [Lane; LANES], boards: &mut [V]) {
    for at in 0..LANES {
        if !lanes[at].is_busy
            && let Some(branch) = lanes[at].branches.pop_back().or_else(|| {
                lanes.iter_mut().max_by_key(|lane| lane.branches.len())?.branches.pop_front()
            })
        {
            V::as_lanes(boards).iter_mut().zip(branch).for_each(|(cell, digits)| cell[at] = digits);
            (lanes[at].is_busy, lanes[at].candidates) = (true, u16::MAX);
        }
    }
}

impl Lane {
    /// Splits the candidates of a cell, on the board in lane `at`.
    fn guess(&mut self, boards: &mut [[u16; LANES]], at: usize, cell: usize, size: usize) {
        let mut alternative = [0; CELLS];
        alternative.iter_mut().zip(&*boards).for_each(|(digits, cell)| *digits = cell[at]);
        boards[cell][at] = telling_digits(alternative[cell].into(), size) as u16;
        alternative[cell] &= !boards[cell][at];
        self.branches.push_back(alternative);
        self.candidates = u16::MAX;
    }
}
