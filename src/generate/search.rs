//! Finding a puzzle that meets a goal. Seeded puzzles rest on every choice and constant here.

use super::goal::Goal;
use super::judge::{Attempt, Verdict};
use super::{
    GenerateError, Generated, Obstacle, Purpose, Random, Request, clash, dig, fill, recent, variant,
};
use crate::grid::Grid;
use crate::logic::frozen::{LAST_SOUND_RUNG, Walk, rate_up_to};
use crate::solve::{self, Interrupted, Limits, Meter, Solutions};

/// Fresh puzzles in a round. A level alone is nearly always met within the first round of them.
const FRESH_TRIES: usize = 100;
/// How many neighbours in a row may come no closer before the search starts again.
const PATIENCE: usize = 1500;
/// What digging one puzzle costs, in units of a budget.
const WORK_TO_DIG: u64 = 20;
/// A trial starts to fill a layout this often, divided by its cells, before it gives up.
const TRIAL_STARTS: usize = 50_000;
/// A trial makes this many puzzles, where it makes any.
const TRIAL_TRIES: usize = 3000;
/// With the modern rules, where each takes longer, it makes this many divided by the cells.
const MODERN_TRIAL_WORK: usize = 16_200;
/// Up to this size the solver is quick however few the givens.
const SOLVABLE: usize = 9;
/// Boards up to this size lack puzzles of some levels.
const SMALL: usize = 6;

/// Makes puzzles that meet one request.
#[derive(Clone, Debug)]
pub struct Generator {
    goal: Goal,
}

impl Generator {
    /// Refuses a request that is known to be impossible, or that fails a short trial within the
    /// limits. Most requests for the classic board need no trial.
    pub fn new(request: &Request, limits: &Limits) -> Result<Self, GenerateError> {
        let meter = &mut Meter::new(limits);
        if let Some((goal, work)) = recent::find(request) {
            // It is paid for again, so that a budget does not depend on what was asked before.
            meter.spend(work)?;
            return Ok(Self { goal });
        }
        let mut generator = Self { goal: Goal::of(request)? };
        generator.trial(request, meter)?;
        if let work @ 1.. = limits.budget - meter.left().budget {
            recent::add(request, &generator.goal, work);
        }
        Ok(generator)
    }

    /// Only trying tells whether further rules leave any grid, whether a small board has any puzzle
    /// of a level, and whether a grade goes with other demands. The seed is fixed, so the answer is too.
    fn trial(&mut self, request: &Request, meter: &mut Meter) -> Result<(), GenerateError> {
        let (layout, random) = (&self.goal.layout.clone(), &mut Random::new(0, Purpose::Trial));
        let cells = layout.cell_count();
        let has_own_rules = self.goal.jigsaw || self.goal.killer || !self.goal.quotas.is_empty();
        let mut sample = layout.clone();
        if self.goal.is_modern() {
            clash::check(request, &self.goal, meter)?;
        }
        if !layout.is_plain() || has_own_rules && self.goal.technique.is_some() {
            match variant::full_grid(&self.goal, TRIAL_STARTS / cells, random, meter)? {
                Ok(_) if self.goal.is_modern() && self.goal.technique.is_none() => {}
                Ok(grid) => {
                    sample = variant::furnish(grid, &self.goal, random, meter)?.layout().clone()
                }
                // Cages can be a hard puzzle by themselves. If it is a proper one, there is no choice.
                Err(Obstacle::NoGridFound) if !self.goal.jigsaw && layout.size() <= SOLVABLE => {
                    match solve::search(&Grid::empty(layout), 2, meter)? {
                        Solutions { count: 0, .. } => return Err(Obstacle::NoSolution.into()),
                        Solutions { count: 1, first } => self.goal.only_grid = first,
                        _ => return Err(Obstacle::NoGridFound.into()),
                    }
                }
                Err(reason) => return Err(reason.into()),
            }
        }
        if let Some(technique) = self.goal.technique.filter(|it| !it.applies_to(&sample)) {
            return Err(Obstacle::NotOnLayout(technique).into());
        }
        if !layout.cages().is_empty() && !self.goal.jigsaw {
            self.try_own_cages(meter)?;
        }
        let has_more_than_a_grade =
            request.grade.is_some() && (request.level.is_some() || request.has_special_demand());
        let is_doubtful = layout.size() <= SMALL
            || has_more_than_a_grade && layout.size() <= SOLVABLE && !self.goal.killer;
        let tries = match self.goal.is_modern() {
            true if is_doubtful || !request.is_of_one_variant() => MODERN_TRIAL_WORK / cells,
            false if is_doubtful => TRIAL_TRIES,
            _ => return Ok(()),
        };
        match self.closest(tries, random, meter)?.distance {
            0 => Ok(()),
            _ => Err(Obstacle::NoPuzzleFound { tries }.into()),
        }
    }

    /// Givens only make a puzzle easier, so the host's cages must be hard enough with none.
    fn try_own_cages(&self, meter: &mut Meter) -> Result<(), GenerateError> {
        let (blank, lowest) = (Grid::empty(&self.goal.layout), *self.goal.reach.start());
        let Some(climb) = rate_up_to(&blank, LAST_SOUND_RUNG, meter)? else { return Ok(()) };
        if let Some(wanted) = self.goal.grade {
            let found = Walk::new(&blank).grade_up_to(wanted, meter)?;
            if found < wanted {
                return Err(Obstacle::CagesBelowGrade { found, wanted }.into());
            }
        }
        if climb.rating < lowest {
            return Err(Obstacle::CagesTooEasy { rating: climb.rating, lowest }.into());
        }
        Ok(())
    }

    /// Puzzle number `index` of a seed, without making those before it. The limits decide only
    /// whether it is found, never which puzzle it is.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        limits: &Limits,
    ) -> Result<Generated, GenerateError> {
        let meter = &mut Meter::new(limits);
        let random = &mut Random::new(seed, Purpose::Puzzle { goal: self.goal.digest(), index });
        loop {
            if let Attempt { puzzle, distance: 0, .. } = self.closest(usize::MAX, random, meter)? {
                return Ok(puzzle);
            }
        }
    }

    /// Tries fresh puzzles, and then changes the closest of them a little at a time: a rare kind of
    /// puzzle is far more common near one that is almost right.
    fn closest(
        &self,
        most_tries: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Attempt, Interrupted> {
        // A killer or a modern puzzle has too few givens to change, and the solver is slow on a large, sparse grid.
        let Goal { killer, layout, floors, .. } = &self.goal;
        let has_neighbours =
            !killer && !self.goal.is_modern() && (layout.size() <= SOLVABLE || *floors.start() > 0);
        let mut closest = self.fresh(usize::MAX, random, meter)?;
        let (mut tries, mut since_closer) = (1, 0);
        while closest.distance > 0 && since_closer < PATIENCE && tries < most_tries {
            let next = if tries < FRESH_TRIES || !has_neighbours {
                self.fresh(closest.distance, random, meter)?
            } else {
                let Generated { givens, solution, .. } = &closest.puzzle;
                let givens = dig::neighbour(givens, solution, &self.goal.orbits, random, meter)?;
                self.dig_and_judge(givens, solution.clone(), closest.distance, random, meter)?
            };
            tries += 1;
            since_closer = if next.distance < closest.distance { 0 } else { since_closer + 1 };
            // Moving to one that is just as close lets the search wander off a plateau.
            if next.distance <= closest.distance {
                closest = next;
            }
        }
        Ok(closest)
    }

    /// See [`Goal::judge`] for `of_interest`.
    fn fresh(
        &self,
        of_interest: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Attempt, Interrupted> {
        let solution = if self.goal.is_classic() {
            fill::full_grid(&self.goal.layout, random)
        } else {
            // The trial has found a grid, so only the budget can end this search without one.
            let grid = variant::full_grid(&self.goal, usize::MAX, random, meter)?;
            variant::furnish(
                grid.map_err(|_| Interrupted::OutOfBudget)?,
                &self.goal,
                random,
                meter,
            )?
        };
        if !self.goal.has_enough(solution.layout().clues()) {
            let puzzle = Generated { givens: solution.clone(), solution, practice: None };
            return Ok(Attempt { puzzle, distance: usize::MAX, verdict: Verdict::TooEasy });
        }
        let mut attempt =
            self.dig_and_judge(solution.clone(), solution, of_interest, random, meter)?;
        if attempt.distance == 0 && !self.goal.variants_matter(&attempt.puzzle, meter)? {
            attempt.distance = 1;
        }
        Ok(attempt)
    }

    fn dig_and_judge(
        &self,
        mut givens: Grid,
        solution: Grid,
        of_interest: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Attempt, Interrupted> {
        meter.spend(WORK_TO_DIG)?;
        let goal = &self.goal;
        let (fewest, most) = (*goal.floors.start(), *goal.floors.end());
        let floor = if goal.minimal { 0 } else { fewest + random.below(most - fewest + 1) };
        if goal.is_classic() || goal.minimal && !goal.is_modern() {
            dig::down_to(floor, &mut givens, &goal.orbits, random, meter)?;
            goal.judge(givens, solution, of_interest, meter)
        } else {
            variant::dig(floor, givens, solution, goal, random, meter)
        }
    }
}
