//! Full grids, with the regions and the cages that are made for them.

use super::deduce::{Cage, Deducer, Power};
use super::guess::{self, Outcome};
use super::regions::Regions;
use super::{cage_style, cages, power};
use crate::generate::goal::Goal;
use crate::generate::{Impossible, Random};
use crate::grid::Grid;
use crate::solve::{Interrupted, Meter};

/// A jigsaw's trades may fix this percentage of the digits before the rest are searched for. It
/// falls by one with each start that fails.
const TRADED_PERCENT: usize = 30;

/// A random full grid, or why this many starts have found none.
///
/// Most starts need hardly any backing up and a few need very much, so it starts again often, and
/// only now and then goes on for longer, much as Luby, Sinclair and Zuckerman (1993) advise.
pub(in crate::generate) fn full_grid(
    goal: &Goal,
    starts: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Result<Grid, Impossible>, Interrupted> {
    let (size, cells) = (goal.layout.size(), goal.layout.cell_count());
    let deducer = &mut Deducer::new(&goal.scaffold, Power::Full);
    for start in 1..=starts {
        let mut board = deducer.blank();
        let mut regions = goal.jigsaw.then(|| Regions::new(&goal.layout));
        if !deducer.settle(&mut board) {
            return Ok(Err(Impossible::NoSolution));
        }
        if let Some(regions) = &mut regions {
            meter.spend(2 * cells as u64)?;
            regions.trade(
                &mut board,
                cells * TRADED_PERCENT.saturating_sub(start) / 100,
                deducer,
                random,
            );
        }
        let dead_ends = (4 * size) << (start.trailing_zeros() / 2);
        let mut board = match guess::search(deducer, board, dead_ends, random, meter)? {
            Outcome::Solved(board) => board,
            Outcome::NoSolution if !goal.jigsaw => return Ok(Err(Impossible::NoSolution)),
            _ => continue,
        };
        let mut layout = goal.layout.clone();
        if let Some(regions) = &mut regions {
            regions.trade(&mut board, cells, deducer, random);
            let jigsaw = layout.to_builder().region_map(&regions.map).and_then(|it| it.build());
            layout = jigsaw.expect("trades keep the size of each region");
        }
        let grid = Grid::from_fn(&layout, |cell| board.digits[cell.index()]);
        return Ok(Ok(if goal.killer { with_cages(&grid, goal, random, meter)? } else { grid }));
    }
    Ok(Err(Impossible::NoGridFound))
}

fn with_cages(
    grid: &Grid,
    goal: &Goal,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Grid, Interrupted> {
    let (layout, mut rules) = (grid.layout(), grid.layout().to_builder());
    let deducer = &mut Deducer::new(layout, power(goal));
    cages::lay(cage_style(goal), deducer, grid, random, meter)?;
    let mut added = Vec::from_iter(&deducer.cages()[layout.cages().len()..]);
    // Hints name cages by number, so they go in reading order.
    added.sort_by_key(|cage| cage.cells.iter().min());
    for Cage { cells, sum } in added {
        let cells: Vec<_> = cells.iter().map(|cell| cell.index()).collect();
        rules.cage(*sum, &cells).expect("the cages lie apart, and a solution gave their sums");
    }
    let layout = rules.build().expect("cages leave the regions as they were");
    Ok(Grid::from_fn(&layout, |cell| grid.get(cell)))
}
