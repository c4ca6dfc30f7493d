//! Killer cages. They are laid one at a time while the puzzle is solved alongside, each where it
//! tells much, so that few givens are needed. Splitting a few then does away with those.

use super::adjacency::{is_connected, neighbours};
use super::deduce::{Deducer, Deductions};
use super::partial_grid::{DraftCage, PartialGrid};
use crate::generate::Random;
use crate::generate::goal::Goal;
use crate::grid::{Cell, DigitSet, Grid, Layout, set_bits};
use crate::solve::{Interrupted, Meter};
use crate::sort::StableSort;

/// The size that a cage aims for is drawn from these.
const SIZES: [usize; 10] = [2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
/// A cage grows past its aim, up to this, to take in a cell that would be alone.
const LARGEST: usize = 5;
/// Each cage is the best of this many.
const PROPOSALS: usize = 6;
/// Each split is the best of those in this many cages.
const CAGES_TO_TRY: usize = 8;
/// A split that leaves a cell alone must tell this many times as much as one that does not.
const PRICE_OF_A_LONER: usize = 30;

/// The full grid with a cage for every cell that has none.
pub(super) fn cover(
    solution: &Grid,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Grid, Interrupted> {
    let layout = solution.layout();
    let deducer = &mut Deducer::new(layout, Deductions::of(goal));
    let (fixed, mut partial) = (layout.cages().len(), deducer.blank());
    deducer.settle(&mut partial);

    let mut free: Vec<Cell> = layout.cells().filter(|&cell| !deducer.is_caged(cell)).collect();
    while !free.is_empty() {
        meter.spend(2 * PROPOSALS as u64)?;
        let cage = best_cage(&free, &partial, deducer, solution, random);
        deducer.add_cage(cage);
        deducer.settle(&mut partial);
        free.retain(|&cell| !deducer.is_caged(cell));
    }
    while *goal.floors.start() == 0
        && let Some((number, [rest, part])) = best_split(fixed, &partial, deducer, solution, random)
    {
        meter.spend(4 * CAGES_TO_TRY as u64)?;
        deducer.replace_cage(number, rest);
        deducer.add_cage(part);
        deducer.settle(&mut partial);
    }
    Ok(with_cages(solution, deducer.cages()[fixed..].iter().cloned(), goal))
}

/// The cages of a puzzle that are not the host's.
pub(super) fn added(layout: &Layout, goal: &Goal) -> impl Iterator<Item = DraftCage> {
    layout.all_cages()[goal.layout.cages().len()..].iter().map(DraftCage::from)
}

/// The same digits, regions and clues, with the host's cages and these.
pub(super) fn with_cages(grid: &Grid, cages: impl Iterator<Item = DraftCage>, goal: &Goal) -> Grid {
    let regions: Vec<_> = grid.layout().cells().map(|cell| grid.layout().box_of(cell)).collect();
    let mut cages: Vec<_> = cages.collect();
    // Hints name cages by number, so they go in reading order.
    cages.stable_sort_by_key(|cage| cage.cells.iter().min().copied());
    let build = || {
        let mut rules = goal.layout.to_builder();
        for DraftCage { cells, sum } in &cages {
            rules.cage(*sum, &Vec::from_iter(cells.iter().map(|cell| cell.index())))?;
        }
        rules.set_clues(grid.layout().clues().to_vec()).region_map(&regions)?.build()
    };
    let layout = build().expect("the cages lie apart, and a solution gave their sums");
    Grid::from_fn(&layout, |cell| grid.get(cell))
}

/// Of some cages of one size, the one that leaves fewest cells alone, and then fewest candidates.
fn best_cage(
    free: &[Cell],
    partial: &PartialGrid,
    deducer: &mut Deducer,
    solution: &Grid,
    random: &mut Random,
) -> DraftCage {
    let aim = SIZES[random.below(SIZES.len())];
    let mut propose = || {
        let (cage, loners) = grow(free[random.below(free.len())], aim, deducer, solution, random);
        ((loners, candidate_count_with(cage.clone(), partial, deducer)), cage)
    };
    let mut best = propose();
    for _ in 1..PROPOSALS {
        if best.0 != (0, 0) {
            best = std::cmp::min_by_key(best, propose(), |proposal| proposal.0);
        }
    }
    best.1
}

/// How many candidates one more cage would leave.
fn candidate_count_with(cage: DraftCage, partial: &PartialGrid, deducer: &mut Deducer) -> usize {
    let mut partial = partial.clone();
    deducer.add_cage(cage);
    deducer.settle(&mut partial);
    deducer.remove_cage();
    partial.candidate_count
}

/// A connected cage, and how many cells it dooms to be cages by themselves.
fn grow(
    start: Cell,
    aim: usize,
    deducer: &Deducer,
    solution: &Grid,
    random: &mut Random,
) -> (DraftCage, usize) {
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
            return (DraftCage { cells, sum: held.sum() }, loners);
        };
        cells.push(next);
        held |= digit_of(next);
    }
}

/// The number of an unsolved cage, after the `fixed` ones, and two connected parts of it.
fn best_split(
    fixed: usize,
    partial: &PartialGrid,
    deducer: &mut Deducer,
    solution: &Grid,
    random: &mut Random,
) -> Option<(usize, [DraftCage; 2])> {
    let is_open =
        |cage: &DraftCage| cage.cells.iter().any(|cell| partial.digits[cell.index()].is_none());
    let unsolved = (fixed..deducer.cages().len()).filter(|&it| is_open(&deducer.cages()[it]));
    let mut best = None;
    for number in random.shuffled(unsolved).into_iter().take(CAGES_TO_TRY) {
        let whole = deducer.cages()[number].clone();
        let all = (1u32 << whole.cells.len()) - 1;
        // Each choice of cells that has the first, so that no split comes twice.
        for choice in (1..all).step_by(2) {
            let parts = [choice, all - choice].map(|choice| {
                let cells: Vec<_> = set_bits(choice).map(|at| whole.cells[at]).collect();
                DraftCage {
                    sum: cells.iter().map(|it| usize::from(solution.values()[it.index()])).sum(),
                    cells,
                }
            });
            if parts
                .iter()
                .all(|part| is_open(part) && is_connected(&part.cells, solution.layout().size()))
            {
                deducer.replace_cage(number, parts[0].clone());
                let gain = partial.candidate_count
                    - candidate_count_with(parts[1].clone(), partial, deducer);
                let loners = parts.iter().filter(|part| part.cells.len() == 1).count();
                let worth = 1000 * gain / (1 + PRICE_OF_A_LONER * loners * loners);
                if best.as_ref().is_none_or(|&(most, _)| worth > most) {
                    best = Some((worth, (number, parts)));
                }
            }
        }
        deducer.replace_cage(number, whole);
    }
    best.map(|(_, split)| split)
}
