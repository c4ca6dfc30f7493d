//! Making a puzzle harder than simple deductions can finish, one clue at a time.

use super::cages::LARGEST;
use super::deduce::{Cage, Deducer, Power};
use super::guess::{self, Outcome};
use super::{neighbours, with_cages};
use crate::generate::Random;
use crate::generate::goal::Goal;
use crate::generate::judge::{Attempt, Verdict};
use crate::grid::{Candidate, Cell, DigitSet, Grid, Group, LayoutBuilder};
use crate::solve::{Interrupted, Meter};

/// A proof that a clue can go may meet this many dead ends. That keeps every step short, and keeps
/// out puzzles that are beyond any player.
const DEAD_ENDS: usize = 40;

/// Takes away givens, and then joins the cages that were added to `uncaged`, until the goal is met.
/// A step is taken back if the puzzle may then have two solutions, or is too hard.
pub(super) fn harden(
    mut attempt: Attempt,
    goal: &Goal,
    uncaged: Option<&LayoutBuilder>,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let mut deducer = Deducer::new(attempt.puzzle.givens.layout(), Power::Full);
    for orbit in random.shuffled(&goal.orbits) {
        let (givens, solution) = (&attempt.puzzle.givens, &attempt.puzzle.solution);
        if attempt.verdict != Verdict::TooEasy {
            return Ok(attempt);
        }
        if givens.get(orbit[0]).is_none()
            || givens.filled().count() < goal.givens.start() + orbit.len()
        {
            continue;
        }
        let mut fewer = givens.clone();
        orbit.iter().for_each(|&cell| fewer.set(cell, None));
        if are_forced(orbit, &fewer, solution, &mut deducer, random, meter)? {
            attempt.advance(goal.judge(fewer, solution.clone(), meter)?);
        }
    }

    let Some(uncaged) = uncaged else { return Ok(attempt) };
    let size = uncaged.size();
    let cells = attempt.puzzle.givens.layout().cells();
    let borders =
        cells.flat_map(|a| neighbours(a, size).filter(move |&b| a < b).map(move |b| [a, b]));
    for border in random.shuffled(borders) {
        if attempt.verdict != Verdict::TooEasy {
            break;
        }
        let (givens, solution) = (&attempt.puzzle.givens, &attempt.puzzle.solution);
        let Some((cages, part)) = joined_across(border, solution, uncaged) else { continue };
        let [givens, solution] = with_cages(uncaged, &cages, [givens, solution]);
        let mut deducer = Deducer::new(givens.layout(), Power::Full);
        if are_forced(part.cells(), &givens, &solution, &mut deducer, random, meter)? {
            attempt.advance(goal.judge(givens, solution, meter)?);
        }
    }
    Ok(attempt)
}

/// The added cages with the two on either side of a border made one, and the smaller of those two.
fn joined_across<'a>(
    border: [Cell; 2],
    solution: &'a Grid,
    uncaged: &LayoutBuilder,
) -> Option<(Vec<Cage>, &'a Group)> {
    let layout = solution.layout();
    let (a, b) = (layout.cage_of(border[0])?, layout.cage_of(border[1])?);
    let cells = [a.cells(), b.cells()].concat();
    let digits: DigitSet = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
    let fixed = uncaged.cage_count();
    if cells.len() > LARGEST || digits.len() < cells.len() || a.number().min(b.number()) < fixed {
        return None;
    }
    let others = layout.cages()[fixed..].iter().filter(|&cage| cage != a && cage != b);
    let others = others.map(|cage| Cage { cells: cage.cells().to_vec(), sum: cage.sum() });
    let cages = others.chain([Cage { cells, sum: digits.sum() }]).collect();
    Some((cages, std::cmp::min_by_key(a, b, |cage| cage.cells().len())))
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
