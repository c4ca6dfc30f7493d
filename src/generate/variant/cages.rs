//! Killer cages. They are laid one at a time while the puzzle is solved alongside, each where it
//! tells much, so that few givens are needed or none.

use super::deduce::{Board, Cage, Deducer};
use super::neighbours;
use crate::generate::Random;
use crate::grid::{Cell, DigitSet, Grid};
use crate::solve::{Interrupted, Meter};

/// The size that a cage aims for is drawn from these.
const SIZES: [usize; 10] = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4];
/// A cage grows past its aim, up to this, to take in a cell that would be left alone.
pub(super) const LARGEST: usize = 5;
/// Each cage is the best of this many.
const PROPOSALS: usize = 8;

/// Cages for every cell that has none.
pub(super) fn lay(
    deducer: &mut Deducer,
    solution: &Grid,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Vec<Cage>, Interrupted> {
    let mut board = deducer.blank();
    deducer.settle(&mut board);
    let mut free: Vec<Cell> = solution.layout().cells().collect();
    let mut cages = Vec::new();
    loop {
        free.retain(|&cell| !deducer.is_caged(cell));
        if free.is_empty() {
            return Ok(cages);
        }
        meter.spend(PROPOSALS as u64)?;
        let aim = SIZES[random.below(SIZES.len())];
        let mut best: Option<((usize, usize), Cage, Board)> = None;
        for _ in 0..PROPOSALS {
            let start = free[random.below(free.len())];
            let (cage, loners) = grow(start, aim, deducer, solution, random);
            let mut after = board.clone();
            deducer.add_cage(cage);
            deducer.settle(&mut after);
            let Some(cage) = deducer.remove_cage() else { continue };
            let flaws = (loners, after.doubt);
            if best.as_ref().is_none_or(|best| flaws < best.0) {
                best = Some((flaws, cage, after));
            }
            if flaws == (0, 0) {
                break;
            }
        }
        if let Some((_, cage, after)) = best {
            cages.push(cage.clone());
            deducer.add_cage(cage);
            board = after;
            deducer.settle(&mut board);
        }
    }
}

/// A connected cage, and how many cells it dooms to be cages by themselves.
fn grow(
    start: Cell,
    aim: usize,
    deducer: &Deducer,
    solution: &Grid,
    random: &mut Random,
) -> (Cage, usize) {
    let size = solution.layout().size();
    let digit_of = |cell| solution.get(cell).map_or(DigitSet::EMPTY, DigitSet::from);
    let (mut cells, mut held) = (vec![start], digit_of(start));
    let mut beside = Vec::new();
    loop {
        let free_around = |cell| {
            neighbours(cell, size).filter(|&it| !deducer.is_caged(it) && !cells.contains(&it))
        };
        beside.clear();
        beside.extend(cells.iter().flat_map(|&cell| free_around(cell)));
        let is_loner = |&&cell: &&Cell| free_around(cell).next().is_none();
        let fits = |&&cell: &&Cell| cells.len() < LARGEST && (held & digit_of(cell)).is_empty();
        let next = beside.iter().filter(fits).find(is_loner).or_else(|| {
            let mut fitting = beside.iter().filter(fits).filter(|_| cells.len() < aim);
            fitting.nth(random.below(fitting.clone().count()))
        });
        let Some(&next) = next else {
            let loners = beside.iter().filter(is_loner).count() + usize::from(cells.len() == 1);
            return (Cage { cells, sum: held.sum() }, loners);
        };
        cells.push(next);
        held |= digit_of(next);
    }
}
