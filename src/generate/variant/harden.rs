//! Making a puzzle harder than simple deductions can finish, one clue at a time.

use std::ops::ControlFlow;

use super::adjacency::neighbours;
use super::cages::{self, with_cages};
use super::clues;
use super::deduce::{Deducer, Deductions};
use super::guess::{self, Outcome};
use super::partial_grid::{DraftCage, PartialGrid};
use super::thin::{self, Decision, Digger, Tools};
use crate::generate::goal::Goal;
use crate::generate::judge::{Attempt, Verdict, judge_grade};
use crate::grid::{Candidate, Cell, DigitSet, Grid};
use crate::logic::frozen::{LAST_SOUND_RUNG, Walk, rate_up_to};
use crate::solve::Interrupted;
use crate::sort::StableSort;

/// A proof that a clue can go may meet this many dead ends. That keeps every step short, and keeps
/// out puzzles that are beyond any player.
const DEAD_ENDS: usize = 30;
/// The search lacks the rule of 45, so among cages it needs more.
const DEAD_ENDS_AMONG_CAGES: usize = 1000;
/// Joining makes no larger cage.
const LARGEST_JOINED: usize = 6;

/// Takes givens away, then joins a killer's cages, and then drops clues, for as long as the puzzle is
/// too easy. If the goal wants the fewest givens, those go on for as long as it is not too hard.
pub(super) fn harden(
    attempt: Attempt,
    goal: &Goal,
    tools: &mut Tools,
) -> Result<Attempt, Interrupted> {
    let mut hardener = Hardener { attempt, goal };
    tools.deducer.deductions = Deductions::Full;
    thin::dig(&mut hardener, &goal.orbits, tools)?;
    if goal.killer {
        hardener.join_cages(tools)?;
    }
    hardener.drop_clues(tools)?;
    Ok(hardener.attempt)
}

struct Hardener<'a> {
    attempt: Attempt,
    goal: &'a Goal,
}

impl Digger for Hardener<'_> {
    fn givens(&self) -> &Grid {
        &self.attempt.puzzle.givens
    }

    fn decide(&mut self, orbit: &[Cell], partial: PartialGrid, tools: &mut Tools) -> Decision {
        let mut fewer = self.givens().clone();
        orbit.iter().for_each(|&cell| fewer.set(cell, None));
        if fewer.filled().count() >= *self.goal.givens.start() {
            self.consider(fewer, orbit, partial, tools)?;
        }
        let is_done = self.attempt.verdict != Verdict::TooEasy && !self.goal.wants_fewest_givens();
        Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }
}

impl Hardener<'_> {
    fn join_cages(&mut self, tools: &mut Tools) -> Result<(), Interrupted> {
        let layout = self.givens().layout().clone();
        let borders = layout.cells().flat_map(|cell| {
            neighbours(cell, layout.size()).filter(move |&it| cell < it).map(move |it| [cell, it])
        });
        let mut borders = tools.random.shuffled(borders);
        let is_alone = |&cell: &Cell| layout.cage_of(cell).is_some_and(|it| it.cells().len() == 1);
        borders.stable_sort_by_key(|border| !border.iter().any(is_alone));

        let mut tried = Vec::new();
        for border in borders {
            if self.attempt.verdict == Verdict::TooEasy
                && let Some(joined) = self.joined_across(border).filter(|it| !tried.contains(it))
            {
                tools.meter.spend(layout.cell_count() as u64)?;
                let others = cages::added(self.givens().layout(), self.goal);
                let others = others.filter(|cage| !joined.cells.contains(&cage.cells[0]));
                let looser = with_cages(self.givens(), others.chain([joined.clone()]), self.goal);
                self.consider_layout(looser, &joined.cells, tools)?;
                tried.push(joined);
            }
        }
        Ok(())
    }

    fn drop_clues(&mut self, tools: &mut Tools) -> Result<(), Interrupted> {
        let first = self.givens().layout().clone();
        let all_cells = Vec::from_iter(first.cells());
        for orbit in tools.random.shuffled(clues::laid_orbits(&first, self.goal)) {
            let layout = self.givens().layout();
            let kept =
                Vec::from_iter(layout.clues().iter().filter(|it| !orbit.contains(it)).cloned());
            if self.attempt.verdict == Verdict::TooEasy && self.goal.has_enough(&kept) {
                tools.meter.spend(layout.cell_count() as u64)?;
                let looser =
                    Grid::from_fn(&clues::with_clues(layout, kept), |it| self.givens().get(it));
                self.consider_layout(looser, &all_cells, tools)?;
            }
        }
        Ok(())
    }

    /// As [`Hardener::consider`], for a puzzle whose cages or clues have changed.
    fn consider_layout(
        &mut self,
        looser: Grid,
        cells: &[Cell],
        tools: &mut Tools,
    ) -> Result<(), Interrupted> {
        tools.deducer = Deducer::new(looser.layout(), Deductions::Full);
        let mut partial = tools.deducer.blank();
        for (cell, digit) in looser.filled() {
            tools.deducer.place(&mut partial, Candidate { cell, digit });
        }
        tools.deducer.settle(&mut partial);
        self.consider(looser, cells, partial, tools)
    }

    /// The cages on either side of a border as one, unless the host made either.
    fn joined_across(&self, border: [Cell; 2]) -> Option<DraftCage> {
        let solution = &self.attempt.puzzle.solution;
        let [a, b] = border.map(|cell| solution.layout().cage_of(cell));
        let mut cells = [a?.cells(), b?.cells()].concat();
        cells.stable_sort();
        let digits: DigitSet = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        let is_added = border.iter().all(|&cell| self.goal.layout.cage_of(cell).is_none());
        (is_added && digits.len() == cells.len() && cells.len() <= LARGEST_JOINED)
            .then(|| DraftCage { cells, sum: digits.sum() })
    }

    /// Moves on to a puzzle with one clue less, unless it may have two solutions or is too hard.
    /// `cells` are those that the lost clue spoke of, and `partial` has what follows without it.
    fn consider(
        &mut self,
        looser: Grid,
        cells: &[Cell],
        partial: PartialGrid,
        tools: &mut Tools,
    ) -> Result<(), Interrupted> {
        // There are two ways to prove that one solution is left: reasoning finishes the puzzle, or
        // a short search does. Among cages and clues reasoning goes first, since the rule of 45
        // proves at once what a search cannot. For a grade it must finish anyway, so no search follows.
        let (reasons_first, mut rating) = (!looser.layout().has_only_houses(), None);
        let has_one_solution = if reasons_first && let Some(grade) = self.goal.grade {
            judge_grade(Walk::without_uniqueness(&looser), grade, tools.meter)?.1
                != Verdict::TooHard
        } else if reasons_first {
            let hardest_allowed = *self.goal.reach.end();
            let climb = rate_up_to(&looser, hardest_allowed.min(LAST_SOUND_RUNG), tools.meter)?;
            rating = climb.map(|climb| climb.rating);
            let may_be_harder = hardest_allowed > LAST_SOUND_RUNG;
            rating.is_some() || may_be_harder && self.are_forced(cells, partial, tools)?
        } else {
            self.are_forced(cells, partial, tools)?
        };
        if !has_one_solution {
            return Ok(());
        }

        // The same digits, on a layout whose cages or clues may have changed.
        let solution = Grid::from_fn(looser.layout(), |it| self.attempt.puzzle.solution.get(it));
        let was_too_easy = self.attempt.verdict == Verdict::TooEasy;
        if let (Some(rating), Some(wanted)) = (rating, &self.goal.ratings)
            && rating < *wanted.start()
            && was_too_easy
        {
            // It is still too easy, so there is no need to judge it in full.
            (self.attempt.puzzle.givens, self.attempt.puzzle.solution) = (looser, solution);
            return Ok(());
        }
        let next = self.goal.judge(looser, solution, usize::MAX, tools.meter)?;
        if next.verdict == Verdict::Right || next.verdict == Verdict::TooEasy && was_too_easy {
            self.attempt = next;
        }
        Ok(())
    }

    /// Whether a short search proves that these cells can hold nothing but the solution's digits.
    fn are_forced(
        &self,
        cells: &[Cell],
        mut partial: PartialGrid,
        Tools { deducer, random, meter }: &mut Tools,
    ) -> Result<bool, Interrupted> {
        let dead_ends = if deducer.cages().is_empty() { DEAD_ENDS } else { DEAD_ENDS_AMONG_CAGES };
        for (cell, digit) in self.attempt.puzzle.solution.filled() {
            if cells.contains(&cell) && partial.digits[cell.index()].is_none() {
                let mut other = partial.clone();
                deducer.cross_out(&mut other, Candidate { cell, digit });
                let outcome = guess::search(deducer, other, dead_ends, random, meter)?;
                if !matches!(outcome, Outcome::NoSolution) {
                    return Ok(false);
                }
                deducer.place(&mut partial, Candidate { cell, digit });
                deducer.settle(&mut partial);
            }
        }
        Ok(true)
    }
}
