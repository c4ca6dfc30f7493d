//! Finding a puzzle's grade, by walking through it as a player would.
//!
//! The walk places singles while there are any, and adds up the effort of spotting them. When they
//! run out it plays a round: it takes the first technique of the practice list that finds anything,
//! and applies all that it finds. Nothing is ever chosen among equals, so the order of the cells and
//! of the digits does not matter.

mod scale;
mod singles;
mod techniques;

use super::parts::Depth;
use super::{DualPosition, Grade, practice};
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::Technique;
use crate::solve::{Interrupted, Meter};
use scale::Rounds;
use techniques::Techniques;

/// A round of routine work on cages or clues costs this much effort for each empty cell, which is about what
/// a wave of singles in lines does.
const ROUTINE_EFFORT: usize = 2;

/// A position, and what it has taken to get there from the givens.
pub(crate) struct Walk<'a> {
    position: DualPosition<'a>,
    effort: usize,
    rounds: Rounds,
}

impl<'a> Walk<'a> {
    /// For a puzzle that is known to have exactly one solution.
    pub fn new(givens: &'a Grid) -> Self {
        Self::of(DualPosition::new(givens, true))
    }

    /// Leaves out the techniques that assume one solution, so that finishing proves it.
    pub fn without_uniqueness(givens: &'a Grid) -> Self {
        Self::of(DualPosition::new(givens, false))
    }

    fn of(position: DualPosition<'a>) -> Self {
        Self { position, effort: 0, rounds: Rounds::default() }
    }

    /// Walks until the grade is known. A puzzle of the hardest grade may be left unfinished.
    pub fn grade(&mut self, meter: &mut Meter) -> Result<Grade, Interrupted> {
        self.grade_up_to(Grade::HARDEST, meter)
    }

    /// The same, but it stops as soon as the grade is known to be above `ceiling`. All that the
    /// result then says is that it is above.
    pub fn grade_up_to(&mut self, ceiling: Grade, meter: &mut Meter) -> Result<Grade, Interrupted> {
        let mut techniques = None;
        loop {
            self.place_singles(meter)?;
            let grade = scale::grade(self.effort(), &self.rounds);
            if self.is_finished() || grade > ceiling {
                return Ok(grade);
            }
            let techniques = techniques.get_or_insert_with(|| {
                Techniques::new(self.those_that_apply(scale::techniques_within(ceiling)), true)
            });
            if !self.play_round(techniques, meter)? {
                return Ok(Grade::HARDEST);
            }
        }
    }

    /// Whether the practice list finishes what grading has left, so that the puzzle needs no forcing
    /// chain and no guess.
    pub fn can_finish(mut self, meter: &mut Meter) -> Result<bool, Interrupted> {
        // On a larger board hints soon give up on the slow techniques, and would have to guess.
        if self.position.layout.size() > 9 {
            return Ok(self.is_finished());
        }
        // Any order would do. The last techniques remove the most at a time, so they go first.
        let mut techniques = self.those_that_apply(practice::first_edition());
        techniques.reverse();
        let techniques = &mut Techniques::new(techniques, false);
        while !self.is_finished() && self.play_round(techniques, meter)? {
            self.place_singles(meter)?;
        }
        Ok(self.is_finished())
    }

    fn is_finished(&self) -> bool {
        self.position.open().is_empty()
    }

    /// `None` once the walk has finished.
    pub fn cell_with_fewest_candidates(&self) -> Option<Cell> {
        self.position.open().iter().min_by_key(|&cell| self.position.candidates(cell).len())
    }

    /// How scarce the singles have been. Another board counts as so many 9x9s, and this is the
    /// effort for each.
    pub fn effort(&self) -> usize {
        self.effort * 81 / self.position.layout.cell_count()
    }

    /// How many rounds have taken more than routine work.
    pub fn rounds(&self) -> usize {
        self.rounds.total()
    }

    /// Places a digit that the walk could not find, and the singles that follow from it.
    pub fn go_on_with(&mut self, digit: Candidate, meter: &mut Meter) -> Result<(), Interrupted> {
        self.position.place(digit);
        self.place_singles(meter)
    }

    fn those_that_apply(&self, techniques: impl Iterator<Item = Technique>) -> Vec<Technique> {
        // The singles have a quicker search of their own.
        let others = techniques.skip_while(|&technique| technique != Technique::RuleOf45);
        others.filter(|technique| technique.applies_to(self.position.layout)).collect()
    }

    fn place_singles(&mut self, meter: &mut Meter) -> Result<(), Interrupted> {
        let waves = self.position.change(singles::place_in_waves, singles::place_in_waves);
        self.effort += waves.effort;
        let cages = self.position.layout.cages().len() as u64;
        let clues: u64 = self.position.pieces().iter().map(|it| it.work(Depth::Digits)).sum();
        meter.spend((1 + waves.count) * (self.position.work_of_a_scan() + cages / 4 + clues))
    }

    /// Applies all the findings of the first technique that has any. False if none has.
    fn play_round(
        &mut self,
        techniques: &mut Techniques,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        let Some((technique, findings)) = techniques.find(&self.position, meter)? else {
            return Ok(false);
        };
        if !self.rounds.count(technique) {
            self.effort += ROUTINE_EFFORT * self.position.open().len();
        }
        self.position.change(
            |narrow| findings.iter().for_each(|finding| finding.apply_to(narrow)),
            |wide| findings.iter().for_each(|finding| finding.apply_to(wide)),
        );
        Ok(true)
    }
}
