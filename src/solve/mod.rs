//! Exact search: count the solutions of a grid, and find one.
//!
//! ```
//! use sudokit::solve::{self, Limits};
//! use sudokit::Grid;
//!
//! let puzzle: Grid =
//!     "4..1....7..8.9.5...2...3.8....2....1.8.....9.5....4....1.5...2...3.6.4..9....7..6".parse()?;
//! assert_eq!(solve::unique(&puzzle, &Limits::default())?.filled().count(), 81);
//! assert_eq!(solve::solutions(&Grid::empty(puzzle.layout()), 5, &Limits::default())?.count, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod simd;

pub mod classic;
mod general;
mod limits;
mod restarts;

use crate::grid::{Cell, Clash, Grid, LayoutError};
use classic::Start;
pub(crate) use limits::Meter;
pub use limits::{Cancel, Interrupted, Limits};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// How many solutions there are, or the most asked for if that is lower.
    pub count: u64,
    /// One of them. Where there are several, which one may differ between CPUs.
    pub first: Option<Grid>,
}

/// Counts the solutions of a grid, stopping at `most`. Clashing givens have none.
pub fn solutions(givens: &Grid, most: u64, limits: &Limits) -> Result<Solutions, Interrupted> {
    search(givens, most, &mut Meter::new(limits))
}

/// [`solutions`], as one part of a longer call.
pub(crate) fn search(
    givens: &Grid,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    search_inverting(givens, None, limit, meter)
}

/// The given in the `inverted` cell, if there is one, is the one digit that the cell may not have.
fn search_inverting(
    givens: &Grid,
    inverted: Option<Cell>,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    let layout = givens.layout();
    match <&classic::Values>::try_from(givens.values()) {
        Ok(values) if layout.is_classic() => {
            let mut solution = [0; classic::CELLS];
            let invert = |cell: Cell| Start { givens: values, inverted: cell.index() };
            let start = inverted.map_or(Start::of(values), invert);
            let count = search_classic(start, limit, &mut solution, meter)?;
            let first = (count > 0).then(|| Grid::from_values(layout, &solution).ok());
            Ok(Solutions { count, first: first.flatten() })
        }
        _ => general::solutions(givens, inverted, limit, meter),
    }
}

/// Whether a grid has a solution that keeps every given but differs from the one in `cell`. If the
/// grid has exactly one solution, that says whether it needs this given to keep it so.
pub(crate) fn is_needed(givens: &Grid, cell: Cell, meter: &mut Meter) -> Result<bool, Interrupted> {
    match <&classic::Values>::try_from(givens.values()) {
        Ok(values) if givens.layout().is_classic() => {
            let start = Start { givens: values, inverted: cell.index() };
            Ok(search_classic(start, 1, &mut [0; classic::CELLS], meter)? > 0)
        }
        _ => Ok(general::solutions(givens, Some(cell), 1, meter)?.count > 0),
    }
}

/// Such a solution.
pub(crate) fn solution_that_differs(
    givens: &Grid,
    cell: Cell,
    meter: &mut Meter,
) -> Result<Option<Grid>, Interrupted> {
    Ok(search_inverting(givens, Some(cell), 1, meter)?.first)
}

/// The search stops if it needs more than the meter has left, but takes nothing from it. Its work
/// differs between kernels, and what the rest of the call can afford must not. A caller that makes
/// searches without end, as the generator does, charges a fixed price for them.
fn search_classic(
    start: Start,
    limit: u64,
    solution: &mut classic::Values,
    meter: &Meter,
) -> Result<u64, Interrupted> {
    classic::Kernel::current().search(start, limit, solution, meter.left())
}

/// Why a puzzle has no one solution, and so no rating, explanation or hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum SolveError {
    #[error("the givens clash: {0}")]
    Clash(Clash),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    /// It is a jigsaw from an editor, and lacks regions.
    #[error(transparent)]
    Unfinished(LayoutError),
}

/// Solves a puzzle, and proves that the solution is the only one.
pub fn unique(givens: &Grid, limits: &Limits) -> Result<Grid, SolveError> {
    only_solution(givens, &mut Meter::new(limits))
}

/// [`unique`], as one part of a longer call.
pub(crate) fn only_solution(givens: &Grid, meter: &mut Meter) -> Result<Grid, SolveError> {
    givens.layout().check_finished().map_err(SolveError::Unfinished)?;
    match search(givens, 2, meter)? {
        Solutions { count: 1, first: Some(solution) } => Ok(solution),
        Solutions { count: 0, .. } => {
            Err(givens.find_clash().map_or(SolveError::NoSolution, SolveError::Clash))
        }
        _ => Err(SolveError::MultipleSolutions),
    }
}
