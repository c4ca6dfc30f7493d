//! Guessing, and the two ways out of a dead end: to learn from it, or to reverse the last guess.

use super::analysis::Analysis;
use super::blame::{LONG_MEMORY, SHORT_MEMORY};
use super::branching::Branching;
use super::rules::Rules;
use super::state::{Conflict, Deduction, Reason, State};
use super::sums::Sum;
use crate::grid::Layout;
use crate::solve::restarts::luby;
use crate::solve::{Interrupted, Meter};

/// How many conflicts the first run takes, and the shortest of the others.
const FIRST_RUN: u64 = 20;
const SHORTEST_RUN: u64 = 50;
const RUNS_PER_TARGET: u64 = 8;
/// With cages or clues on a board up to this size, nogoods are so long that in the end they cost more
/// than they save.
const SMALL_BOARD: usize = 9;
/// With clues, learning stops there after this many conflicts.
const LESSONS_WITH_CLUES: u64 = 300;

/// Where a search has got to.
pub(super) enum Progress<'s, 'a> {
    /// A full board that has not been seen before.
    Solution(&'s State<'a>),
    /// It is a small killer, and a hard one, so [`sweeping`](super::sweeping) will be quicker with what is left.
    HardKiller(&'s State<'a>, &'s [Sum]),
    End,
}

pub(super) struct Search<'a> {
    rules: Rules<'a>,
    branching: Branching,
    /// What came of the last step.
    outcome: Result<(), Conflict>,
    is_at_solution: bool,
    is_learning: bool,
    /// Up to this level the trail has reversed guesses, which record what has been searched. So
    /// those levels are left only by reversing too, and no solution is counted twice.
    floor: usize,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
}

impl<'a> Search<'a> {
    pub fn new(state: State<'a>) -> Self {
        let mut rules = Rules::new(state);
        Self {
            branching: Branching::new(rules.state.layout.cell_count()),
            outcome: rules.start(),
            rules,
            is_at_solution: false,
            is_learning: true,
            floor: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: FIRST_RUN,
        }
    }

    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress<'_, 'a>, Interrupted> {
        if std::mem::take(&mut self.is_at_solution) && !self.reverse_guess() {
            return Ok(Progress::End);
        }
        loop {
            let outcome = self.outcome.and_then(|()| self.rules.propagate());
            self.rules.effort.charge(meter)?;
            if let Err(conflict) = outcome {
                if !self.recover(conflict) {
                    return Ok(Progress::End);
                }
            } else if self.restarts > 0 && is_small_killer(self.rules.state.layout) {
                return Ok(Progress::HardKiller(&self.rules.state, &self.rules.sums));
            } else if self.is_learning && self.conflicts >= self.next_restart {
                self.restart();
            } else if !self.guess() {
                self.is_at_solution = true;
                return Ok(Progress::Solution(&self.rules.state));
            }
        }
    }

    /// Returns whether there was an open cell.
    fn guess(&mut self) -> bool {
        let Rules { state, sums, effort, .. } = &mut self.rules;
        effort.guess(state.layout);
        let guess = if self.is_learning {
            self.branching.likely_guess(state)
        } else {
            effort.places(state.layout);
            self.branching.telling_guess(state, sums)
        };
        let Some((cell, digits)) = guess else { return false };
        self.outcome = state.guess(cell, digits);
        true
    }

    /// Returns whether there is anything left to search.
    fn recover(&mut self, conflict: Conflict) -> bool {
        self.conflicts += 1;
        if self.is_learning && self.rules.state.level() > self.floor {
            self.learn(conflict);
            return true;
        }
        self.branching.blame.age(LONG_MEMORY);
        self.branching.blame.add(conflict.cell);
        self.rules.all_causes(conflict, |cell, _| {
            self.branching.blame.add(cell);
            true
        });
        self.reverse_guess()
    }

    fn learn(&mut self, conflict: Conflict) {
        let Self { rules, branching, .. } = self;
        branching.offer_target(&rules.state);
        let mut analysis = Analysis::new(rules.state.layout.cell_count());
        let Some(lesson) = analysis.lesson(rules, conflict) else {
            // The last guess was not to blame, so the level before it has the same conflict.
            rules.return_to(rules.state.level() - 1);
            self.outcome = Err(conflict);
            return;
        };
        rules.effort.lesson(analysis.involved.len());
        branching.blame.age(SHORT_MEMORY);
        analysis.involved.iter().for_each(|&cell| branching.blame.add(cell));
        rules.return_to(lesson.level.max(self.floor));
        self.outcome = rules.nogoods.learn(&mut rules.state, &lesson.literals, lesson.glue);
    }

    /// Returns whether there was a guess.
    fn reverse_guess(&mut self) -> bool {
        let Some(&at) = self.rules.state.guesses.last() else { return false };
        let Deduction { cell, allowed, .. } = self.rules.state.trail[at].deduction;
        self.floor = self.rules.state.level() - 1;
        self.rules.return_to(self.floor);
        self.outcome = self.rules.state.narrow(cell, !allowed, Reason::Assumed);
        true
    }

    /// Takes back all the guesses that it can, so that early ones are not lived with for ever.
    fn restart(&mut self) {
        let layout = self.rules.state.layout;
        self.rules.return_to(self.floor);
        self.restarts += 1;
        self.next_restart = self.conflicts + SHORTEST_RUN * luby(self.restarts);
        if self.restarts == 1 {
            self.outcome = self.rules.add_implied();
        }
        if self.restarts.is_multiple_of(RUNS_PER_TARGET) {
            self.branching.release_target();
        }
        if layout.size() <= SMALL_BOARD
            && !layout.clues().is_empty()
            && self.conflicts >= LESSONS_WITH_CLUES
        {
            self.is_learning = false;
            self.rules.lighten();
        }
    }
}

fn is_small_killer(layout: &Layout) -> bool {
    layout.size() <= SMALL_BOARD && layout.clues().is_empty() && !layout.cages().is_empty()
}
