//! How a technique hands over what it finds.

use super::Step;
use crate::solve::{Interrupted, Meter};

/// Why a search ends early. A technique passes it on with `?`.
pub(super) enum Stop {
    Satisfied,
    Interrupted(Interrupted),
}

impl From<Interrupted> for Stop {
    fn from(interrupted: Interrupted) -> Self {
        Self::Interrupted(interrupted)
    }
}

pub(super) type Search = Result<(), Stop>;

/// Takes the steps of a technique, which offers those easiest to follow first.
pub(super) struct Sink<'a> {
    pub meter: &'a mut Meter,
    steps: Vec<Step>,
    wants_all: bool,
}

impl Sink<'_> {
    /// The first step that a search offers.
    pub fn first(
        meter: &mut Meter,
        search: impl FnOnce(&mut Sink) -> Search,
    ) -> Result<Option<Step>, Interrupted> {
        Ok(Sink { meter, steps: Vec::new(), wants_all: false }.run(search)?.pop())
    }

    /// Every step that a search offers.
    pub fn all(
        meter: &mut Meter,
        search: impl FnOnce(&mut Sink) -> Search,
    ) -> Result<Vec<Step>, Interrupted> {
        Sink { meter, steps: Vec::new(), wants_all: true }.run(search)
    }

    fn run(mut self, search: impl FnOnce(&mut Sink) -> Search) -> Result<Vec<Step>, Interrupted> {
        match search(&mut self) {
            Ok(()) | Err(Stop::Satisfied) => Ok(self.steps),
            Err(Stop::Interrupted(interrupted)) => Err(interrupted),
        }
    }

    /// A step that changes nothing is dropped.
    #[inline(never)]
    pub fn offer(&mut self, step: Step) -> Search {
        if step.placements.is_empty() && step.eliminations.is_empty() {
            return Ok(());
        }
        self.steps.push(step);
        if self.wants_all { Ok(()) } else { Err(Stop::Satisfied) }
    }
}
