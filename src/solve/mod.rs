//! Exact search: count the solutions of a grid, and find one.
//!
//! ```
//! use sudokit::solve::{self, Budget};
//! use sudokit::Grid;
//!
//! let puzzle: Grid =
//!     "4..1....7..8.9.5...2...3.8....2....1.8.....9.5....4....1.5...2...3.6.4..9....7..6".parse()?;
//! assert_eq!(solve::solutions(&puzzle, 2, &Budget::UNLIMITED)?.count, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
pub mod classic;
mod general;

use crate::grid::{Cell, Clash, Grid};
pub(crate) use budget::Meter;
pub use budget::{Budget, Cancel, Interrupted};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// How many solutions there are, or the limit if that is lower.
    pub count: u64,
    /// One of them. Where there are several, which one may differ between CPUs.
    pub first: Option<Grid>,
}

/// Counts the solutions of a grid, stopping at `limit`. Clashing givens have none.
pub fn solutions(givens: &Grid, limit: u64, budget: &Budget) -> Result<Solutions, Interrupted> {
    search(givens, limit, &mut Meter::new(budget))
}

/// [`solutions`], as one part of a longer call.
pub(crate) fn search(
    givens: &Grid,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    let layout = givens.layout();
    match <&classic::Values>::try_from(givens.values()) {
        Ok(values) if layout.is_classic() => {
            let mut solution = [0; classic::CELLS];
            // A grid holds no digit above its size, so the kernel has nothing to refuse.
            let count = classic::solve(values, limit, &mut solution).unwrap_or(0);
            let first = (count > 0).then(|| Grid::from_values(layout, &solution).ok());
            Ok(Solutions { count, first: first.flatten() })
        }
        _ => general::solutions(givens, None, limit, meter),
    }
}

/// Whether a grid has a solution that keeps every given but differs from the one in `cell`. If the
/// grid has exactly one solution, that says whether it needs this given to keep it so.
pub(crate) fn is_needed(givens: &Grid, cell: Cell, meter: &mut Meter) -> Result<bool, Interrupted> {
    match <&classic::Values>::try_from(givens.values()) {
        Ok(values) if givens.layout().is_classic() => {
            Ok(classic::Kernel::current().is_needed(values, cell.index()))
        }
        _ => Ok(general::solutions(givens, Some(cell), 1, meter)?.count > 0),
    }
}

/// Whether a set of givens makes a proper puzzle, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// This is the only solution.
    Unique(Grid),
    /// This is one of several solutions.
    Multiple(Grid),
    /// The givens break no rule, but cannot be completed.
    None,
    /// The givens already break a rule.
    Clash(Clash),
}

/// Solves a grid and proves whether the solution is the only one.
pub fn solvability(givens: &Grid, budget: &Budget) -> Result<Solvability, Interrupted> {
    Solvability::of(givens, &mut Meter::new(budget))
}

impl Solvability {
    pub(crate) fn of(givens: &Grid, meter: &mut Meter) -> Result<Self, Interrupted> {
        let Solutions { count, first } = search(givens, 2, meter)?;
        Ok(match first {
            Some(solution) if count == 1 => Self::Unique(solution),
            Some(solution) => Self::Multiple(solution),
            None => givens.find_clash().map_or(Self::None, Self::Clash),
        })
    }
}
