//! Tracing a conflict back to a nogood.

use arrayvec::ArrayVec;

use super::assignment::{Assignment, Conflict, Reason};
use super::blame::Blame;
use super::cover::{ALL_OPTIONS, CANDIDATES, Fact, OPTIONS, constraints_of_house};
use super::nogoods::Nogoods;
use crate::grid::set_bits;

pub(super) type Nogood = ArrayVec<Fact, CANDIDATES>;

/// Replaces the facts behind a conflict by their causes, newest first, until only one is left from
/// the last guess's level: the first unique implication point. That one comes first in the nogood,
/// and second comes one from the highest other level.
pub(super) fn analyse(
    conflict: Conflict,
    assignment: &Assignment,
    nogoods: &Nogoods,
    blame: &mut Blame,
) -> Nogood {
    let mut trace = Trace {
        assignment,
        nogoods,
        blame,
        is_met: [false; CANDIDATES],
        unexplained: 0,
        nogood: Nogood::new(),
    };
    trace.nogood.push(Fact(0));
    trace.meet_conflict(conflict);
    for &fact in assignment.trail().iter().rev() {
        if trace.is_met[fact.candidate()] {
            trace.unexplained -= 1;
            if trace.unexplained == 0 {
                trace.nogood[0] = fact;
                break;
            }
            trace.meet_causes(fact, assignment.reason_for(fact));
        }
    }
    trace.blame.end_conflict();
    trace.into_nogood()
}

struct Trace<'a> {
    assignment: &'a Assignment,
    nogoods: &'a Nogoods,
    blame: &'a mut Blame,
    is_met: [bool; CANDIDATES],
    /// How many facts of the last level have been met, and not yet replaced.
    unexplained: usize,
    /// A place for the last of those, and then the facts of earlier levels.
    nogood: Nogood,
}

impl Trace<'_> {
    fn meet_conflict(&mut self, conflict: Conflict) {
        match conflict {
            Conflict::Denied { fact, reason } => {
                self.meet(!fact);
                self.meet_causes(fact, reason);
            }
            Conflict::Crowded { house, places } => {
                for constraint in constraints_of_house(house) {
                    if self.assignment.options[constraint] & !places == 0 {
                        self.meet_removals(constraint, ALL_OPTIONS & !places);
                    }
                }
            }
        }
    }

    fn meet_causes(&mut self, fact: Fact, reason: Reason) {
        // The fact's own candidate is among those below, but it has been met already.
        debug_assert!(self.is_met[fact.candidate()]);
        match reason {
            Reason::Assumed => unreachable!("a guess is the last fact of its level to be met"),
            Reason::Rival(placement) => self.meet(placement),
            Reason::LastOption(constraint) => self.meet_removals(constraint.into(), ALL_OPTIONS),
            Reason::Nogood(address) => {
                self.nogoods.facts(address.into()).for_each(|cause| self.meet(cause));
            }
        }
    }

    fn meet_removals(&mut self, constraint: usize, options: u16) {
        self.blame.add_to_constraint(constraint);
        for option in set_bits(options) {
            self.meet(Fact::removed(OPTIONS[constraint][option].into()));
        }
    }

    #[inline(always)]
    fn meet(&mut self, fact: Fact) {
        let level = self.assignment.level_of(fact);
        // What holds before any guess goes without saying.
        if std::mem::replace(&mut self.is_met[fact.candidate()], true) || level == 0 {
            return;
        }
        self.blame.add_to_candidate(fact.candidate());
        if level == self.assignment.level() {
            self.unexplained += 1;
        } else {
            self.nogood.push(fact);
        }
    }

    /// Drops each removal whose cause is in the nogood too, and puts the second fact in its place.
    fn into_nogood(self) -> Nogood {
        let Self { assignment, is_met, mut nogood, .. } = self;
        let mut kept = 1;
        for at in 1..nogood.len() {
            let fact = nogood[at];
            if !matches!(assignment.reason_for(fact), Reason::Rival(cause) if is_met[cause.candidate()])
            {
                nogood[kept] = fact;
                if assignment.level_of(fact) > assignment.level_of(nogood[1]) {
                    nogood.swap(1, kept);
                }
                kept += 1;
            }
        }
        nogood.truncate(kept);
        nogood
    }
}
