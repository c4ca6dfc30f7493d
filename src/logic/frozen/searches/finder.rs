//! How a search hands over what it finds.

use super::pattern::Pattern;
use crate::grid::{Candidate, DigitSet, WIDE};
use crate::logic::frozen::changes::Changes;
use crate::logic::frozen::{Elimination, Position};
use crate::solve::{Interrupted, Meter};
use crate::sort::StableSort;

/// A pattern, and what follows from it.
pub struct Finding<'a> {
    pub pattern: Pattern<'a>,
    pub placement: Option<Candidate>,
    /// In reading order, and only those that were still candidates.
    pub eliminations: Vec<Candidate>,
}

impl Finding<'_> {
    pub fn apply_to<const W: usize>(&self, position: &mut Position<W>) {
        position.cross_out(&self.eliminations);
        if let Some(placement) = self.placement {
            position.place(placement);
        }
    }
}

/// How many findings a caller wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    First,
    AtMost(usize),
    /// All that a hint may choose from. It leaves out the chains that only complete a list.
    AllForHint,
    All,
}

/// Why a search ends early. A search passes it on with `?`.
pub enum Stop {
    Satisfied,
    Interrupted(Interrupted),
}

impl From<Interrupted> for Stop {
    fn from(interrupted: Interrupted) -> Self {
        Self::Interrupted(interrupted)
    }
}

pub type Search = Result<(), Stop>;

/// What a caller knows already, which spares a search some work, and changes nothing that it finds.
#[derive(Clone, Copy)]
pub struct Known<const W: usize = WIDE> {
    /// Since the search last ran. All that it found then has been applied.
    pub changes: Changes<W>,
    /// The position has no single, and no subset or fish that is simpler than the one sought.
    pub has_no_simpler: bool,
}

impl<const W: usize> Known<W> {
    pub const NOTHING: Self = Self { changes: Changes::ALL, has_no_simpler: false };

    pub fn resized<const V: usize>(self) -> Known<V> {
        Known { changes: self.changes.resized(), has_no_simpler: self.has_no_simpler }
    }
}

/// One search of one position. It collects the findings, and stops the search when it has enough.
pub struct Finder<'a, 'b, const W: usize = WIDE> {
    pub position: &'b Position<'a, W>,
    pub meter: &'b mut Meter,
    pub wanted: Wanted,
    pub known: Known<W>,
    findings: Vec<Finding<'a>>,
}

impl<'a, 'b, const W: usize> Finder<'a, 'b, W> {
    /// What a search offers, in the order that it offers it.
    pub fn run(
        position: &'b Position<'a, W>,
        wanted: Wanted,
        known: Known<W>,
        meter: &'b mut Meter,
        search: impl FnOnce(&mut Self) -> Search,
    ) -> Result<Vec<Finding<'a>>, Interrupted> {
        let mut finder = Self { position, meter, wanted, known, findings: Vec::new() };
        match search(&mut finder) {
            Ok(()) | Err(Stop::Satisfied) => Ok(finder.findings),
            Err(Stop::Interrupted(interrupted)) => Err(interrupted),
        }
    }

    /// The digits to search, for a pattern that rests on the places of just one.
    pub fn digits(&self) -> DigitSet {
        self.position.layout.digits() & self.known.changes.digits
    }

    #[inline(never)]
    pub fn offer_placement(&mut self, placement: Candidate, pattern: Pattern<'a>) -> Search {
        self.keep(Finding { pattern, placement: Some(placement), eliminations: Vec::new() })
    }

    /// A pattern that removes no candidate is dropped.
    #[inline(never)]
    pub fn offer_eliminations(&mut self, all: &[Elimination<W>], pattern: Pattern<'a>) -> Search {
        let mut eliminations = Vec::new();
        for &Elimination { cells, digits } in all {
            eliminations.extend(self.position.candidates_among(cells, digits));
        }
        if eliminations.is_empty() {
            return Ok(());
        }
        eliminations.stable_sort();
        eliminations.dedup();
        self.keep(Finding { pattern, placement: None, eliminations })
    }

    fn keep(&mut self, finding: Finding<'a>) -> Search {
        self.findings.push(finding);
        match self.wanted {
            Wanted::First => Err(Stop::Satisfied),
            Wanted::AtMost(most) if self.findings.len() >= most => Err(Stop::Satisfied),
            Wanted::AtMost(_) | Wanted::AllForHint | Wanted::All => Ok(()),
        }
    }
}
