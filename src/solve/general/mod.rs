//! The solver for every layout but the classic one. docs/solver.md describes the method.

mod board;
mod branching;
mod search;
mod sum;

use super::{Interrupted, Meter, Solutions};
use crate::grid::{Cell, Grid};
use board::Board;
use search::Search;

/// The given in `inverted`, if any, is the one digit that its cell may not hold.
pub(super) fn solutions(
    givens: &Grid,
    inverted: Option<Cell>,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    meter.spend(1 + givens.layout().cell_count() as u64 / 64)?;
    match Board::new(givens, inverted) {
        Some(board) => Search::new(board).run(givens, limit, meter),
        None => Ok(Solutions { count: 0, first: None }),
    }
}
