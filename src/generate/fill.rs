//! Full grids. The search is the generator's own and not the solver's, so that making the solver
//! faster can never change what a seed gives.

use std::sync::Arc;

use super::Random;
use crate::grid::{Cell, Digit, DigitSet, Grid, Layout};

/// Which digits each house holds.
pub(super) struct Tally<'a> {
    layout: &'a Layout,
    by_house: Vec<DigitSet>,
}

impl<'a> Tally<'a> {
    pub fn of(layout: &'a Layout, filled: impl IntoIterator<Item = (Cell, Digit)>) -> Self {
        let mut tally = Self { layout, by_house: vec![DigitSet::EMPTY; layout.houses().len()] };
        filled.into_iter().for_each(|(cell, digit)| tally.add(cell, digit));
        tally
    }

    #[inline]
    pub fn add(&mut self, cell: Cell, digit: Digit) {
        self.layout.house_ids(cell).iter().for_each(|&house| self.by_house[house] |= digit.into());
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.layout.house_ids(cell).iter().for_each(|&house| self.by_house[house] -= digit.into());
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let houses = self.layout.house_ids(cell).iter();
        houses.fold(self.layout.digits(), |candidates, &house| candidates - self.by_house[house])
    }
}

pub(super) fn full_grid(layout: &Arc<Layout>, random: &mut Random) -> Grid {
    loop {
        if let Some(grid) = try_to_fill(layout, random) {
            return grid;
        }
    }
}

/// Puts a random candidate in each cell in turn, backing up at a dead end. It gives up on a start
/// that keeps leading to dead ends, as a fresh one is then quicker.
fn try_to_fill(layout: &Arc<Layout>, random: &mut Random) -> Option<Grid> {
    let (mut grid, mut tally) = (Grid::empty(layout), Tally::of(layout, []));
    let mut untried = vec![layout.digits(); layout.cell_count()];
    let (mut at, mut retreats) = (0, 0);
    loop {
        let cell = Cell::new(at);
        if let Some(digit) = random.digit(untried[at]) {
            untried[at] -= digit.into();
            grid.set(cell, Some(digit));
            tally.add(cell, digit);
            at += 1;
            let Some(next) = untried.get_mut(at) else { return Some(grid) };
            *next = tally.candidates(Cell::new(at));
        } else {
            retreats += 1;
            at = at.checked_sub(1).filter(|_| retreats < 2 * layout.cell_count())?;
            tally.remove(Cell::new(at), grid.get(Cell::new(at))?);
        }
    }
}
