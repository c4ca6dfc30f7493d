//! Puzzles on every layout but the classic one. There the solver can take very long to say whether
//! a given is needed, so a puzzle is dug by deductions that prove it as they go.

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
use super::judge::Attempt;
use crate::grid::{Cell, Grid, LayoutBuilder};
use crate::solve::{Interrupted, Meter};
use deduce::{Cage, Deducer, Power};
pub(super) use implied::with_implied_houses;
pub(super) use regions::stepped_boxes;
pub(super) use solution::full_grid;

/// Digs a puzzle with one solution towards the goal.
pub(super) fn dig(
    floor: usize,
    mut givens: Grid,
    solution: Grid,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Interrupted> {
    let deducer = &mut Deducer::new(givens.layout(), power(goal));
    thin::down_to(floor, &mut givens, &goal.orbits, deducer, random, meter)?;
    let attempt = goal.judge(givens, solution, meter)?;
    if attempt.distance == 0 || power(goal) < Power::Full {
        return Ok(attempt);
    }
    let uncaged = goal.killer.then(|| {
        let mut rules = attempt.puzzle.givens.layout().to_builder();
        rules.keep_cages(goal.layout.cages().len());
        rules
    });
    harden::harden(attempt, goal, uncaged.as_ref(), random, meter)
}

/// The most that can be deduced without making a puzzle too hard for the goal.
fn power(goal: &Goal) -> Power {
    match goal.ceiling().tenths() {
        ..15 => Power::Boxes,
        15..23 => Power::Houses,
        _ => Power::Full,
    }
}

/// The same digits, under these rules and cages. The cages are numbered in reading order.
fn with_cages<const N: usize>(
    rules: &LayoutBuilder,
    cages: &[Cage],
    grids: [&Grid; N],
) -> [Grid; N] {
    let (mut rules, mut cages) = (rules.clone(), Vec::from_iter(cages));
    cages.sort_by_cached_key(|cage| cage.cells.iter().min());
    for Cage { cells, sum } in cages {
        let cells: Vec<_> = cells.iter().map(|cell| cell.index()).collect();
        rules.cage(*sum, &cells).expect("the cages lie apart, and a solution gave their sums");
    }
    let layout = rules.build().expect("cages leave the regions as they were");
    grids.map(|grid| grid.on(&layout))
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
