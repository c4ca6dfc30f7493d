//! The solver for every layout but the classic one. docs/solver.md describes the method.
//!
//! Its one kind of fact is that a cell has lost some candidates. The [`state`] records each with
//! its reason, [`houses`], [`sums`], [`clues`] and [`nogoods`] find more, and the [`search`] guesses when they
//! run dry. A set of digits is a bare `u32` here, and a single digit counts from 0.

mod agenda;
mod analysis;
mod blame;
mod branching;
mod clues;
mod effort;
mod houses;
mod nogoods;
mod rules;
mod search;
mod span;
mod state;
mod sums;
mod sweeping;

use super::{Interrupted, Meter, Solutions};
use crate::grid::{Cell, DigitSet, Grid};
use search::{Progress, Search};
use state::State;

/// The given in `inverted`, if any, is the one digit that its cell may not hold.
pub(super) fn solutions(
    givens: &Grid,
    inverted: Option<Cell>,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    meter.spend(1)?;
    let mut found = Solutions { count: 0, first: None };
    let Some(state) = State::new(givens, inverted) else { return Ok(found) };
    let mut search = Search::new(state);
    let mut add = |full: &dyn Fn(Cell) -> u32| {
        let digit = |cell| DigitSet::from_bits(full(cell)).single();
        found.first.get_or_insert_with(|| Grid::from_fn(givens.layout(), digit));
        found.count += 1;
        found.count < limit
    };
    let mut wants_more = limit > 0;
    while wants_more {
        wants_more = match search.advance(meter)? {
            Progress::Solution(full) => add(&|cell| full.candidates(cell)),
            Progress::HardKiller(state, sums) => {
                sweeping::search(state, sums, &mut add, meter)?;
                false
            }
            Progress::End => false,
        };
    }
    Ok(found)
}

/// Takes a solution, as each cell's one candidate, and says whether more are wanted.
type OnSolution<'a> = &'a mut dyn FnMut(&dyn Fn(Cell) -> u32) -> bool;

/// Also true of the empty set.
#[inline]
fn is_single(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}
