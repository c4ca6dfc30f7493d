//! Making a puzzle harder than simple deductions can finish, one clue at a time.

use super::cages::{self, with_cages};
use super::deduce::{Cage, Deducer, Power};
use super::guess::{self, Outcome};
use super::neighbours;
use crate::generate::Random;
use crate::generate::goal::Goal;
use crate::generate::judge::{Attempt, Verdict};
use crate::grid::{Candidate, Cell, DigitSet, Grid};
use crate::logic::{Rating, rate_up_to};
use crate::solve::{Interrupted, Meter};

/// A proof that a clue can go may meet this many dead ends. That keeps every step short, and keeps
/// out puzzles that are beyond any player.
const DEAD_ENDS: usize = 40;
/// The search lacks the rule of 45, so among cages it needs more.
const DEAD_ENDS_AMONG_CAGES: usize = 400;
/// Up to here no rung of the rating assumes that there is one solution, so finishing proves it.
const LAST_SOUND_RUNG: Rating = Rating::from_tenths(44);
/// Joining makes no larger cage.
const LARGEST_JOINED: usize = 6;

/// Takes givens away, and then joins a killer's cages, for as long as the puzzle is too easy.
pub(super) fn harden(
    attempt: Attempt,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let mut hardener = Hardener { attempt, goal, random, meter };
    hardener.take_givens()?;
    if goal.killer {
        hardener.join_cages()?;
    }
    Ok(hardener.attempt)
}

struct Hardener<'a> {
    attempt: Attempt,
    goal: &'a Goal,
    random: &'a mut Random,
    meter: &'a mut Meter,
}

impl Hardener<'_> {
    fn take_givens(&mut self) -> Result<(), Interrupted> {
        let mut deducer = Deducer::new(self.attempt.puzzle.givens.layout(), Power::Full);
        for orbit in self.random.shuffled(&self.goal.orbits) {
            let puzzle = &self.attempt.puzzle;
            if self.attempt.verdict == Verdict::TooEasy
                && puzzle.givens.get(orbit[0]).is_some()
                && puzzle.givens.filled().count() >= self.goal.givens.start() + orbit.len()
            {
                let mut fewer = puzzle.givens.clone();
                orbit.iter().for_each(|&cell| fewer.set(cell, None));
                self.consider(fewer, orbit, &mut deducer)?;
            }
        }
        Ok(())
    }

    fn join_cages(&mut self) -> Result<(), Interrupted> {
        let layout = self.attempt.puzzle.givens.layout().clone();
        let borders = layout.cells().flat_map(|cell| {
            neighbours(cell, layout.size()).filter(move |&it| cell < it).map(move |it| [cell, it])
        });
        let mut borders = self.random.shuffled(borders);
        let is_alone = |&cell: &Cell| layout.cage_of(cell).is_some_and(|it| it.cells().len() == 1);
        borders.sort_by_key(|border| !border.iter().any(is_alone));

        let mut tried = Vec::new();
        for border in borders {
            if self.attempt.verdict == Verdict::TooEasy
                && let Some(joined) = self.joined_across(border).filter(|it| !tried.contains(it))
            {
                let givens = &self.attempt.puzzle.givens;
                let others = cages::added(givens.layout(), self.goal);
                let others = others.filter(|cage| !joined.cells.contains(&cage.cells[0]));
                let looser = with_cages(givens, others.chain([joined.clone()]), self.goal);
                self.meter.spend(looser.values().len() as u64)?;
                let deducer = &mut Deducer::new(looser.layout(), Power::Full);
                self.consider(looser, &joined.cells, deducer)?;
                tried.push(joined);
            }
        }
        Ok(())
    }

    /// The cages on either side of a border as one, unless the host made either.
    fn joined_across(&self, border: [Cell; 2]) -> Option<Cage> {
        let solution = &self.attempt.puzzle.solution;
        let [a, b] = border.map(|cell| solution.layout().cage_of(cell));
        let mut cells = [a?.cells(), b?.cells()].concat();
        cells.sort();
        let digits: DigitSet = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        let is_added = border.iter().all(|&cell| self.goal.layout.cage_of(cell).is_none());
        (is_added && digits.len() == cells.len() && cells.len() <= LARGEST_JOINED)
            .then(|| Cage { cells, sum: digits.sum() })
    }

    /// Moves on to a puzzle that says less of some cells, unless it may have two solutions or is
    /// too hard.
    fn consider(
        &mut self,
        looser: Grid,
        cells: &[Cell],
        deducer: &mut Deducer,
    ) -> Result<(), Interrupted> {
        let (reach, has_cages) = (&self.goal.reach, !deducer.cages().is_empty());
        let ceiling = LAST_SOUND_RUNG.min(*reach.end());
        let climb = if has_cages { rate_up_to(&looser, ceiling, self.meter)? } else { None };
        let is_too_hard = has_cages && climb.is_none() && ceiling == *reach.end();
        if is_too_hard || climb.is_none() && !self.are_forced(cells, &looser, deducer)? {
            return Ok(());
        }
        let solution = Grid::from_fn(looser.layout(), |it| self.attempt.puzzle.solution.get(it));
        if climb.is_some_and(|climb| climb.rating < *reach.start()) {
            (self.attempt.puzzle.givens, self.attempt.puzzle.solution) = (looser, solution);
            return Ok(());
        }
        let next = self.goal.judge(looser, solution, self.meter)?;
        if next.verdict != Verdict::TooHard {
            self.attempt = next;
        }
        Ok(())
    }

    /// Whether a short search proves that these cells can hold nothing but the solution's digits.
    fn are_forced(
        &mut self,
        cells: &[Cell],
        givens: &Grid,
        deducer: &mut Deducer,
    ) -> Result<bool, Interrupted> {
        self.meter.spend(givens.values().len() as u64 / 8)?;
        let dead_ends = if deducer.cages().is_empty() { DEAD_ENDS } else { DEAD_ENDS_AMONG_CAGES };
        let mut board = deducer.blank();
        for (cell, digit) in givens.filled() {
            deducer.place(&mut board, Candidate { cell, digit });
        }
        deducer.settle(&mut board);
        for (cell, digit) in self.attempt.puzzle.solution.filled() {
            if cells.contains(&cell) && board.digits[cell.index()].is_none() {
                let mut other = board.clone();
                deducer.cross_out(&mut other, Candidate { cell, digit });
                let outcome = guess::search(deducer, other, dead_ends, self.random, self.meter)?;
                if !matches!(outcome, Outcome::NoSolution) {
                    return Ok(false);
                }
                deducer.place(&mut board, Candidate { cell, digit });
                deducer.settle(&mut board);
            }
        }
        Ok(true)
    }
}
