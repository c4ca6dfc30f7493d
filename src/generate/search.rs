//! Finding a puzzle that meets a goal. Seeded puzzles rest on every choice and constant here.

use std::sync::Arc;

use super::request::Goal;
use super::{Impossible, Purpose, Random, Request, dig, fill};
use crate::grid::{Cell, Grid, Layout, Pencilmarks};
use crate::logic::{Level, Rating, practice, rate_up_to};
use crate::solve::{self, Budget, Interrupted, Meter};

/// Fresh puzzles in a round. A level alone is nearly always met within the first round of them.
const FRESH_TRIES: usize = 100;
/// How many neighbours in a row may come no closer before the search starts again.
const PATIENCE: usize = 1500;
/// What digging one puzzle costs, in units of a budget.
const WORK_TO_DIG: u64 = 20;

/// Makes puzzles that meet one request.
#[derive(Clone, Debug)]
pub struct Generator {
    layout: Arc<Layout>,
    goal: Goal,
    orbits: Vec<Vec<Cell>>,
}

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub givens: Grid,
    /// Its solution.
    pub solution: Grid,
    /// For a practice puzzle, the first position in which nothing simpler than its technique applies.
    pub practice: Option<Pencilmarks>,
}

/// A puzzle, and how far it is from the goal. At 0 it meets it.
struct Attempt {
    puzzle: Generated,
    distance: usize,
}

impl Generator {
    /// The work allowed for one puzzle when a budget sets no limit, so that a request which is not
    /// known to be impossible, but is, still ends.
    pub const DEFAULT_WORK: u64 = 60_000_000;

    /// Refuses a request that is known to be impossible.
    pub fn new(request: &Request) -> Result<Self, Impossible> {
        let layout = request.rules.build()?;
        Ok(Self { goal: request.goal(&layout)?, orbits: request.symmetry.orbits(&layout), layout })
    }

    /// The geometry of its puzzles.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// Puzzle number `index` of a seed. The budget decides only whether it is found, never which
    /// puzzle it is.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated, Interrupted> {
        let budget = Budget { work: budget.work.or(Some(Self::DEFAULT_WORK)), ..budget.clone() };
        self.search(seed, index, &mut Meter::new(&budget))
    }

    /// Tries fresh puzzles, and then changes the closest of them a little at a time: a rare kind of
    /// puzzle is far more common near one that is almost right.
    pub(super) fn search(
        &self,
        seed: u64,
        index: u64,
        meter: &mut Meter,
    ) -> Result<Generated, Interrupted> {
        let random = &mut Random::new(seed, Purpose::Puzzle { goal: self.goal.digest(), index });
        let mut closest = self.fresh(random, meter)?;
        let (mut tries, mut since_closer) = (1, 0);
        while closest.distance > 0 {
            if since_closer == PATIENCE {
                (closest, tries, since_closer) = (self.fresh(random, meter)?, 1, 0);
                continue;
            }
            let next = if tries < FRESH_TRIES {
                self.fresh(random, meter)?
            } else {
                let Generated { givens, solution, .. } = &closest.puzzle;
                let givens = dig::neighbour(givens, solution, &self.orbits, random, meter)?;
                self.dig_and_judge(givens, solution.clone(), random, meter)?
            };
            tries += 1;
            since_closer = if next.distance < closest.distance { 0 } else { since_closer + 1 };
            // Moving to one that is just as close lets the search wander off a plateau.
            if next.distance <= closest.distance {
                closest = next;
            }
        }
        Ok(closest.puzzle)
    }

    fn fresh(&self, random: &mut Random, meter: &mut Meter) -> Result<Attempt, Interrupted> {
        let solution = fill::full_grid(&self.layout, random);
        self.dig_and_judge(solution.clone(), solution, random, meter)
    }

    fn dig_and_judge(
        &self,
        mut givens: Grid,
        solution: Grid,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Attempt, Interrupted> {
        meter.spend(WORK_TO_DIG)?;
        let (fewest, most) = (*self.goal.givens.start(), *self.goal.givens.end());
        let floor = if self.goal.minimal { 0 } else { fewest + random.below(most - fewest + 1) };
        dig::down_to(floor, &mut givens, &self.orbits, random, meter)?;

        let count = givens.filled().count();
        let mut misfit = fewest.saturating_sub(count) + count.saturating_sub(most);
        if self.goal.minimal && self.orbits.len() < self.layout.cell_count() {
            for (cell, _) in givens.filled() {
                misfit += usize::from(!solve::is_needed(&givens, cell, meter)?);
            }
        }
        let mut puzzle = Generated { givens, solution, practice: None };
        // The shape comes first, as it is far cheaper to judge than the logic.
        let distance =
            if misfit > 0 { misfit << 16 } else { self.distance_in_logic(&mut puzzle, meter)? };
        Ok(Attempt { puzzle, distance })
    }

    fn distance_in_logic(
        &self,
        puzzle: &mut Generated,
        meter: &mut Meter,
    ) -> Result<usize, Interrupted> {
        if let Some(technique) = self.goal.technique {
            match practice::judge(&puzzle.givens, technique, meter)? {
                practice::Fit::Needs(position) => puzzle.practice = Some(position),
                practice::Fit::Misses(distance) => return Ok(distance << 8),
            }
        }
        let Some(ratings) = &self.goal.ratings else { return Ok(0) };
        let (lowest, highest) = (*ratings.start(), *ratings.end());

        // Rates no further than it must. If the band is open at the top, whatever is too hard for
        // the rungs below it is in it; the chains are one rung, since their values overlap.
        let is_open =
            highest >= Rating::BEYOND_THE_SCALE && lowest <= *Level::Extreme.ratings().start();
        let ceiling = if is_open { *Level::Expert.ratings().end() } else { highest };
        Ok(match rate_up_to(&puzzle.givens, ceiling, meter)? {
            Some(climb) => lowest.tenths().saturating_sub(climb.rating.tenths()).into(),
            None if is_open => 0,
            // Easing a puzzle that is too hard takes about as many changes as raising one by 0.5.
            None => 5,
        })
    }
}
