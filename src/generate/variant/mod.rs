//! Puzzles on every layout but the classic one. There the solver can take very long to say whether
//! a given is needed, so a puzzle is dug by deductions that prove it as they go.

mod adjacency;
mod cages;
mod clues;
mod combinations;
mod deduce;
mod guess;
mod harden;
mod implied;
mod partial_grid;
mod regions;
mod solution;
mod sparse;
mod thin;
mod watch;

use super::goal::Goal;
use super::judge::{Attempt, Verdict};
use super::{Generated, Random};
use crate::grid::Grid;
use crate::solve::{Interrupted, Meter};
use deduce::{Deducer, Deductions};
pub(super) use implied::with_implied_houses;
pub(super) use regions::stepped_boxes;
pub(super) use solution::{full_grid, furnish};
use thin::{Thinner, Tools};

/// Digs a puzzle with one solution towards the goal.
pub(super) fn dig(
    floor: usize,
    mut givens: Grid,
    solution: Grid,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let deducer = Deducer::new(givens.layout(), Deductions::of(goal));
    let tools = &mut Tools { deducer, random, meter };
    if goal.is_modern() && floor < solution.layout().size() {
        let few = sparse::telling_givens(&solution, &goal.orbits, tools)?;
        if few.filled().count() >= floor {
            givens = few;
        }
    }
    let mut thinner = Thinner { spare: givens.filled().count().saturating_sub(floor), givens };
    thin::dig(&mut thinner, &goal.orbits, tools)?;
    let mut attempt = goal.judge(thinner.givens, solution, usize::MAX, tools.meter)?;
    if goal.grade.is_some() {
        attempt = ease(attempt, goal, tools)?;
    }
    if attempt.verdict == Verdict::TooEasy
        || attempt.verdict == Verdict::Right && goal.wants_fewest_givens()
    {
        harden::harden(attempt, goal, tools)
    } else {
        Ok(attempt)
    }
}

/// Puts givens back for as long as the puzzle is too hard. Digging can keep to a rating by the
/// deductions that it allows, but a grade also counts how scarce they are.
fn ease(mut attempt: Attempt, goal: &Goal, tools: &mut Tools) -> Result<Attempt, Interrupted> {
    let blank = goal.orbits.iter().filter(|orbit| attempt.puzzle.givens.get(orbit[0]).is_none());
    for orbit in tools.random.shuffled(blank) {
        let count = attempt.puzzle.givens.filled().count() + orbit.len();
        if attempt.verdict != Verdict::TooHard || count > *goal.givens.end() {
            break;
        }
        let Generated { mut givens, solution, .. } = attempt.puzzle;
        orbit.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));
        attempt = goal.judge(givens, solution, usize::MAX, tools.meter)?;
    }
    Ok(attempt)
}
