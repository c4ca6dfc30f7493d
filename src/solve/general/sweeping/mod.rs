//! The search of a hard killer up to 9x9, on sixteen branches at once: one in each lane of a vector.
//!
//! To follow up each change costs more in wrongly predicted branches than in work. So this keeps no
//! agenda and no reasons. A *sweep* applies every rule once to all the boards, whatever has changed.

mod bounds;
mod groups;
mod guess;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use super::OnSolution;
use super::state::State;
use super::sums::Sum;
use crate::solve::{Interrupted, Meter, simd};
use search::Search;

/// The most digits, and the most cells.
const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
const LANES: usize = 16;

/// Searches all that a search has left. The sums have their crossings.
pub(super) fn search(
    state: &State,
    sums: &[Sum],
    on_solution: OnSolution,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    simd::run(Search { state, sums, on_solution, meter })
}
