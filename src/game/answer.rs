//! What a game knows of its solution. It is searched for once, and every search has a limit.

use super::GameError;
use crate::grid::{Candidate, DigitSet, Grid};
use crate::solve::{self, Limits, Meter, SolveError};

/// The work for something that the player did not ask for and should not wait for: about a tenth of
/// a second.
pub(super) const BRIEF: Limits = Limits::with_budget(100_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The givens are still being edited.
    Open,
    Unique(Grid),
    /// No solution is kept, since which is found first differs between CPUs. For each cell, these
    /// are the digits that have been entered there and proved to be in none.
    Several {
        refuted: Vec<DigitSet>,
    },
}

impl Answer {
    /// Refuses givens with no solution.
    pub fn find(givens: &Grid, limits: &Limits) -> Result<Self, GameError> {
        match solve::unique(givens, limits) {
            Err(SolveError::MultipleSolutions) => {
                Ok(Self::Several { refuted: vec![DigitSet::EMPTY; givens.layout().cell_count()] })
            }
            solution => Ok(Self::Unique(solution?)),
        }
    }

    /// Whether no solution has an entry. With several, it must have been examined.
    #[inline]
    pub fn rules_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        match self {
            Self::Open => false,
            Self::Unique(solution) => solution.get(cell) != Some(digit),
            Self::Several { refuted } => refuted[cell.index()].contains(digit),
        }
    }

    /// Looks for a solution with each of some new entries, where there are several. One that is not
    /// settled in a moment has the benefit of the doubt.
    pub fn examine(&mut self, givens: impl Fn() -> Grid, entries: &[Candidate]) {
        let Self::Several { refuted } = self else { return };
        let meter = &mut Meter::new(&BRIEF);
        for &Candidate { cell, digit } in entries {
            let mut assumed = givens();
            assumed.set(cell, Some(digit));
            if solve::search(&assumed, 1, meter).is_ok_and(|found| found.count == 0) {
                refuted[cell.index()] |= digit.into();
            }
        }
    }
}

/// A solution that is the same on every CPU, since a save will hold it.
pub(super) fn complete(digits: &Grid, limits: &Limits) -> Result<Grid, GameError> {
    let meter = &mut Meter::new(limits);
    let Some(solution) = solve::search(digits, 1, meter)?.first else {
        return Err(digits.find_clash().map_or(GameError::NoSolution, GameError::Clash));
    };
    let layout = digits.layout();
    if !layout.is_classic() {
        return Ok(solution);
    }
    // The 9x9 kernels differ in which they find first, but agree on which is the lowest.
    let mut lowest = digits.clone();
    for cell in layout.cells().filter(|&cell| digits.get(cell).is_none()) {
        for digit in layout.digits().iter() {
            lowest.set(cell, Some(digit));
            if solve::search(&lowest, 1, meter)?.count > 0 {
                break;
            }
        }
    }
    Ok(lowest)
}
