//! Puzzles on every layout but the classic one. There the solver can take very long to say whether
//! a given is needed, so a puzzle is dug by deductions that prove it as they go.

mod board;
mod cages;
mod combinations;
mod deduce;
mod guess;
mod harden;
mod implied;
mod regions;
mod solution;
mod thin;

use super::Random;
use super::goal::Goal;
use super::judge::{Attempt, Verdict};
use crate::grid::{Cell, Grid, Layout};
use crate::logic::Rating;
use crate::solve::{Interrupted, Meter};
use deduce::{Deducer, Power};
pub(super) use implied::with_implied_houses;
pub(super) use regions::stepped_boxes;
pub(super) use solution::full_grid;
use thin::{Thinner, Tools};

/// Up to here no rung of the rating assumes that there is one solution, so finishing proves it.
pub(super) const LAST_SOUND_RUNG: Rating = Rating::from_tenths(44);

/// Digs a puzzle with one solution towards the goal.
pub(super) fn dig(
    floor: usize,
    givens: Grid,
    solution: Grid,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let (deducer, spare) = (
        Deducer::new(givens.layout(), Power::of(goal)),
        givens.filled().count().saturating_sub(floor),
    );
    let (tools, mut thinner) = (&mut Tools { deducer, random, meter }, Thinner { givens, spare });
    thin::dig(&mut thinner, &goal.orbits, tools)?;
    let attempt = goal.judge(thinner.givens, solution, tools.meter)?;
    if attempt.verdict == Verdict::TooEasy {
        harden::harden(attempt, goal, tools)
    } else {
        Ok(attempt)
    }
}

/// The cells that share a side with this one.
fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> + Clone {
    let (at, column) = (cell.index(), cell.index() % size);
    let sides = [
        (at >= size, at.wrapping_sub(size)),
        (column > 0, at.wrapping_sub(1)),
        (column + 1 < size, at + 1),
        (at + size < size * size, at + size),
    ];
    sides.into_iter().filter(|side| side.0).map(|side| Cell::new(side.1))
}

/// Whether each of these cells can be reached from the first, side by side.
fn is_connected(cells: &[Cell], size: usize) -> bool {
    // A bit for each cell of each row, with an empty row above and below.
    let [mut rows, mut reached] = [[0u32; Layout::MAX_SIZE + 2]; 2];
    let bit = |cell: &Cell| (1 + cell.index() / size, 1 << (cell.index() % size));
    cells.iter().map(bit).for_each(|(row, bit)| rows[row] |= bit);
    cells.iter().take(1).map(bit).for_each(|(row, bit)| reached[row] = bit);
    loop {
        let before = reached;
        for row in (1..=size).filter(|&row| rows[row] != 0) {
            let sideways = reached[row] << 1 | reached[row] >> 1;
            reached[row] |= rows[row] & (sideways | reached[row - 1] | reached[row + 1]);
        }
        if reached == before {
            return reached == rows;
        }
    }
}
