//! Full grids. The search is the generator's own and not the solver's, so that making the solver
//! faster can never change what a seed gives.

use std::sync::Arc;

use super::Random;
use crate::grid::{Grid, Layout};

pub(super) fn full_grid(layout: &Arc<Layout>, random: &mut Random) -> Grid {
    loop {
        if let Some(grid) = try_to_fill(layout, random) {
            return grid;
        }
    }
}

/// Keeps putting a random candidate in the cell that has the fewest. That seldom meets a dead
/// end, and starting again then is cheaper than backing up.
fn try_to_fill(layout: &Arc<Layout>, random: &mut Random) -> Option<Grid> {
    let mut grid = Grid::empty(layout);
    let mut candidates = vec![layout.digits(); layout.cell_count()];
    let mut open: Vec<_> = layout.cells().collect();
    while let Some(at) = (0..open.len()).min_by_key(|&at| candidates[open[at].index()].len()) {
        let cell = open.remove(at);
        let choices = candidates[cell.index()];
        let digit = choices.iter().nth(random.below(choices.len()))?;
        grid.set(cell, Some(digit));
        for peer in layout.peers(cell) {
            candidates[peer.index()] -= digit.into();
        }
    }
    Some(grid)
}
