//! Making a puzzle harder than simple deductions can finish, one orbit of givens at a time.

use super::deduce::{Deducer, Power};
use super::guess::{self, Outcome};
use crate::generate::Random;
use crate::generate::goal::Goal;
use crate::generate::judge::{Attempt, Verdict};
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::{Rating, rate_up_to};
use crate::solve::{Interrupted, Meter};

/// A proof that a given can go may meet this many dead ends. That keeps every step short, and
/// keeps out puzzles that are beyond any player.
const DEAD_ENDS: usize = 40;
/// Up to here no rung of the rating assumes that there is one solution, so finishing proves it.
const LAST_SOUND_RUNG: Rating = Rating::from_tenths(44);

/// Takes givens away until the goal is met. One is put back if the puzzle may then have two
/// solutions, or is too hard.
pub(super) fn harden(
    mut attempt: Attempt,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let layout = attempt.puzzle.givens.layout().clone();
    let mut deducer = Deducer::new(&layout, Power::Full);
    for orbit in random.shuffled(&goal.orbits) {
        let (givens, solution) = (&attempt.puzzle.givens, &attempt.puzzle.solution);
        if attempt.verdict != Verdict::TooEasy {
            break;
        }
        if givens.get(orbit[0]).is_none()
            || givens.filled().count() < goal.givens.start() + orbit.len()
        {
            continue;
        }
        let mut fewer = givens.clone();
        orbit.iter().for_each(|&cell| fewer.set(cell, None));
        // The rule of 45 proves in a step what can take the search thousands.
        let is_unique = are_forced(orbit, &fewer, solution, &mut deducer, random, meter)?
            || !layout.cages().is_empty()
                && rate_up_to(&fewer, LAST_SOUND_RUNG.min(*goal.reach.end()), meter)?.is_some();
        if is_unique {
            let next = goal.judge(fewer, solution.clone(), meter)?;
            if next.verdict != Verdict::TooHard {
                attempt = next;
            }
        }
    }
    Ok(attempt)
}

/// Whether a short search proves that these cells can hold nothing but their digits in `solution`.
fn are_forced(
    cells: &[Cell],
    givens: &Grid,
    solution: &Grid,
    deducer: &mut Deducer,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<bool, Interrupted> {
    meter.spend(givens.values().len() as u64 / 8)?;
    let mut board = deducer.blank();
    givens.filled().for_each(|(cell, digit)| deducer.place(&mut board, Candidate { cell, digit }));
    for (cell, digit) in solution.filled().filter(|(cell, _)| cells.contains(cell)) {
        deducer.settle(&mut board);
        if board.digits[cell.index()].is_none() {
            let mut other = board.clone();
            deducer.cross_out(&mut other, Candidate { cell, digit });
            let outcome = guess::search(deducer, other, DEAD_ENDS, random, meter)?;
            if !matches!(outcome, Outcome::NoSolution) {
                return Ok(false);
            }
            deducer.place(&mut board, Candidate { cell, digit });
        }
    }
    deducer.settle(&mut board);
    Ok(true)
}
