//! How far a puzzle is from a goal. Seeded puzzles rest on every choice and constant here.

use super::Generated;
use super::goal::Goal;
use crate::grid::Grid;
use crate::logic::frozen::{Grade, Height, Level, Rating, Walk, practice, rate};
use crate::solve::{self, Interrupted, Meter};

/// A puzzle, and how far it is from the goal. At 0 it meets it.
pub(super) struct Attempt {
    pub puzzle: Generated,
    pub distance: usize,
    pub verdict: Verdict,
}

/// Whether fewer clues could bring a puzzle closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    TooEasy,
    Right,
    TooHard,
}

impl Goal {
    /// Judges a puzzle that is known to have exactly one solution. Of a distance beyond `of_interest`,
    /// it may say no more than that.
    pub(super) fn judge(
        &self,
        givens: Grid,
        solution: Grid,
        of_interest: usize,
        meter: &mut Meter,
    ) -> Result<Attempt, Interrupted> {
        let count = givens.filled().count();
        let (fewest, most) = (*self.givens.start(), *self.givens.end());
        let mut misfit = fewest.saturating_sub(count) + count.saturating_sub(most);
        if self.minimal && (self.is_modern() || self.orbits.len() < self.layout.cell_count()) {
            for (cell, _) in givens.filled() {
                misfit += usize::from(!solve::is_needed(&givens, cell, meter)?);
            }
        }
        let mut puzzle = Generated { givens, solution, practice: None };
        // The shape comes first, as it is far cheaper to judge than the logic.
        let (distance, verdict) = if misfit > 0 {
            (misfit << 16, Verdict::TooEasy)
        } else {
            match self.judge_logic(&mut puzzle, of_interest, meter)? {
                (0, _) if self.may_need_trial_and_error(&puzzle.givens, meter)? => {
                    (5, Verdict::TooHard)
                }
                judged => judged,
            }
        };
        Ok(Attempt { puzzle, distance, verdict })
    }

    /// Of a modern puzzle that meets the goal in all else. A grade, a technique or a band of ratings
    /// below the chains has ruled that out already.
    fn may_need_trial_and_error(
        &self,
        givens: &Grid,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        let is_known = self.grade.is_some()
            || self.technique.is_some()
            || self.reach.end().level() < Level::Extreme;
        if is_known || !self.is_modern() {
            return Ok(false);
        }
        let mut walk = Walk::new(givens);
        walk.grade(meter)?;
        Ok(!walk.can_finish(meter)?)
    }

    fn judge_logic(
        &self,
        puzzle: &mut Generated,
        of_interest: usize,
        meter: &mut Meter,
    ) -> Result<(usize, Verdict), Interrupted> {
        if let Some(grade) = self.grade {
            let (distance, verdict) = judge_grade(Walk::new(&puzzle.givens), grade, meter)?;
            if distance > 0 {
                return Ok((distance << 12, verdict));
            }
        }
        if let Some(technique) = self.technique {
            match practice::judge(&puzzle.givens, technique, meter)? {
                practice::Fit::Needs(position) => puzzle.practice = Some(position),
                practice::Fit::Misses(distance) => {
                    let verdict = if distance == 1 { Verdict::TooHard } else { Verdict::TooEasy };
                    return Ok((distance << 8, verdict));
                }
            }
        }
        let Some(ratings) = &self.ratings else { return Ok((0, Verdict::Right)) };
        let (lowest, highest) = (*ratings.start(), *ratings.end());

        // Rates no further than it must. If the band is open at the top, whatever is too hard for
        // the rungs below it is in it; the chains are one rung, since their values overlap.
        let is_open =
            highest >= Rating::BEYOND_THE_SCALE && lowest <= *Level::Extreme.ratings().start();
        let ceiling = if is_open { *Level::Expert.ratings().end() } else { highest };
        let too_far = u8::try_from(of_interest).map_or(u8::MAX, |it| it.saturating_add(1));
        let floor = Rating::from_tenths(lowest.tenths().saturating_sub(too_far));
        Ok(match rate(&puzzle.givens, Height::Between { floor, ceiling }, meter)? {
            Some(climb) if climb.rating < lowest => {
                ((lowest.tenths() - climb.rating.tenths()).into(), Verdict::TooEasy)
            }
            // Easing a puzzle that is too hard takes about as many changes as raising one by 0.5.
            None if !is_open => (5, Verdict::TooHard),
            _ => (0, Verdict::Right),
        })
    }
}

/// The distance from a grade, and the verdict. Unless that is "too hard", the walk has finished.
pub(super) fn judge_grade(
    mut walk: Walk,
    wanted: Grade,
    meter: &mut Meter,
) -> Result<(usize, Verdict), Interrupted> {
    let grade = walk.grade_up_to(wanted, meter)?;
    Ok(if grade < wanted {
        ((wanted.get() - grade.get()).into(), Verdict::TooEasy)
    } else if grade > wanted || !walk.can_finish(meter)? {
        // Easing a puzzle takes about as many changes as raising one by two grades.
        (2, Verdict::TooHard)
    } else {
        (0, Verdict::Right)
    })
}
