//! The facts that hold, in order and with their reasons, and the singles that follow from them.

use arrayvec::ArrayVec;

use super::cover::{
    ALL_OPTIONS, CANDIDATES, CONSTRAINTS, FACTS, Fact, MEMBERSHIPS, Membership, OPTIONS,
};
use crate::grid::set_bits;
use crate::solve::classic::{CELLS, Values};

/// Why a fact holds.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// It is a given, a guess, or the reverse of a guess.
    Assumed,
    /// This placement shares a constraint with the removed candidate.
    Rival(Fact),
    /// All the other options of this constraint are removed.
    LastOption(u16),
    /// All the other facts of the nogood at this address hold.
    Nogood(u16),
}

/// Why a board has no solution.
#[derive(Clone, Copy)]
pub(super) enum Conflict {
    /// This fact follows from others, although its opposite holds.
    Denied { fact: Fact, reason: Reason },
    /// The digits that can go only in these places of a house outnumber them.
    Crowded { house: usize, places: u16 },
}

pub(super) struct Assignment {
    /// For each constraint, a bit for each option that is not removed.
    pub options: [u16; CONSTRAINTS],
    holds: [bool; FACTS],
    /// By candidate, how many guesses stood when it was placed or removed.
    levels: [u8; CANDIDATES],
    reasons: [Reason; CANDIDATES],
    trail: ArrayVec<Fact, CANDIDATES>,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    /// Where each guess is on the trail. Each fills a cell.
    guesses: ArrayVec<u16, CELLS>,
}

impl Assignment {
    pub fn new() -> Self {
        Self {
            options: [ALL_OPTIONS; CONSTRAINTS],
            holds: [false; FACTS],
            levels: [0; CANDIDATES],
            reasons: [Reason::Assumed; CANDIDATES],
            trail: ArrayVec::new(),
            propagated: 0,
            guesses: ArrayVec::new(),
        }
    }

    #[inline(always)]
    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    /// The number of guesses that stand.
    #[inline(always)]
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    #[inline(always)]
    pub fn level_of(&self, fact: Fact) -> usize {
        self.levels[fact.candidate()].into()
    }

    #[inline(always)]
    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.reasons[fact.candidate()]
    }

    pub fn trail(&self) -> &[Fact] {
        &self.trail
    }

    /// Records a fact about a candidate that is neither placed nor removed.
    #[inline(always)]
    pub fn add(&mut self, fact: Fact, reason: Reason) {
        self.holds[fact.index()] = true;
        self.levels[fact.candidate()] = self.level() as u8;
        self.reasons[fact.candidate()] = reason;
        self.trail.push(fact);
        toggle_if_removal(&mut self.options, fact);
    }

    /// Records a fact, unless it holds already or cannot.
    #[inline(always)]
    pub fn deduce(&mut self, fact: Fact, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!fact) {
            return Err(Conflict::Denied { fact, reason });
        }
        if !self.holds(fact) {
            self.add(fact, reason);
        }
        Ok(())
    }

    pub fn guess(&mut self, candidate: usize) {
        self.guesses.push(self.trail.len() as u16);
        self.add(Fact::placed(candidate), Reason::Assumed);
    }

    pub fn last_guess(&self) -> Option<Fact> {
        self.guesses.last().map(|&at| self.trail[usize::from(at)])
    }

    /// Takes back every guess but the first `level`, and all that came after them.
    pub fn undo_to(&mut self, level: usize) {
        let Some(kept) = self.guesses.get(level).map(|&at| usize::from(at)) else { return };
        for &fact in &self.trail[kept..] {
            self.holds[fact.index()] = false;
            toggle_if_removal(&mut self.options, fact);
        }
        self.trail.truncate(kept);
        self.guesses.truncate(level);
        self.propagated = kept;
    }

    /// The oldest fact whose consequences are yet to be drawn. The caller must draw them.
    #[inline(always)]
    pub fn next_new_fact(&mut self) -> Option<Fact> {
        let fact = *self.trail.get(self.propagated)?;
        self.propagated += 1;
        Some(fact)
    }

    /// A placement removes its rivals, and a removal may leave naked and hidden singles.
    #[inline(always)]
    pub fn propagate(&mut self, fact: Fact) -> Result<(), Conflict> {
        for Membership { constraint, bit } in MEMBERSHIPS[fact.candidate()] {
            let candidates = &OPTIONS[usize::from(constraint)];
            let others = self.options[usize::from(constraint)] & !bit;
            if !fact.is_removal() {
                for option in set_bits(others) {
                    self.deduce(Fact::removed(candidates[option].into()), Reason::Rival(fact))?;
                }
            } else if others & others.wrapping_sub(1) == 0 {
                // With no option left, placing the one just removed is the conflict.
                let last = if others == 0 { bit } else { others };
                let candidate = candidates[last.trailing_zeros() as usize];
                self.deduce(Fact::placed(candidate.into()), Reason::LastOption(constraint))?;
            }
        }
        Ok(())
    }

    /// Writes out a full board. The first constraints are the cells.
    pub fn write(&self, solution: &mut Values) {
        for (value, digits) in solution.iter_mut().zip(&self.options) {
            *value = digits.trailing_zeros() as u8 + 1;
        }
    }
}

#[inline(always)]
fn toggle_if_removal(options: &mut [u16; CONSTRAINTS], fact: Fact) {
    if fact.is_removal() {
        for Membership { constraint, bit } in MEMBERSHIPS[fact.candidate()] {
            options[usize::from(constraint)] ^= bit;
        }
    }
}
