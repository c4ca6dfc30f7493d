//! The solver for every layout but the classic one: singles, then a guess in the cell with the
//! fewest candidates.

use super::{Interrupted, Meter, Solutions};
use crate::grid::{Cell, DigitSet, Grid, Layout};

/// The given in `inverted`, if any, is the one digit that its cell may not hold.
pub(super) fn solutions(
    givens: &Grid,
    inverted: Option<Cell>,
    limit: u64,
    meter: &mut Meter,
) -> Result<Solutions, Interrupted> {
    let layout = givens.layout();
    let mut found = Solutions { count: 0, first: None };
    let start = layout.cells().map(|cell| match givens.get(cell) {
        Some(digit) if inverted == Some(cell) => layout.digits() - digit.into(),
        given => given.map_or(layout.digits(), DigitSet::from),
    });
    // An explicit stack: a large board guesses too deeply for a small thread stack.
    let mut pending = vec![Candidates(start.collect())];

    while found.count < limit
        && let Some(mut board) = pending.pop()
    {
        meter.spend(5)?;
        let placed = Grid::from_fn(layout, |cell| board.of(cell).single());
        if board.propagate(layout).is_err() || placed.find_clash().is_some() {
            continue;
        }
        let open = layout.cells().filter(|&cell| board.of(cell).len() > 1);
        if let Some(cell) = open.min_by_key(|&cell| board.of(cell).len()) {
            pending.extend(board.of(cell).iter().map(|digit| {
                let mut guess = board.clone();
                guess.0[cell.index()] = digit.into();
                guess
            }));
        } else if Grid::from_fn(layout, |cell| board.of(cell).single()).find_clash().is_none() {
            found.count += 1;
            let solution = || Grid::from_fn(layout, |cell| board.of(cell).single());
            found.first.get_or_insert_with(solution);
        }
    }
    Ok(found)
}

struct Contradiction;

#[derive(Clone)]
struct Candidates(Box<[DigitSet]>);

impl Candidates {
    fn of(&self, cell: Cell) -> DigitSet {
        self.0[cell.index()]
    }

    fn propagate(&mut self, layout: &Layout) -> Result<(), Contradiction> {
        let mut changed = true;
        while changed {
            changed = false;
            for house in layout.houses() {
                changed |= self.narrow_house(house.cells(), layout.digits())?;
            }
        }
        Ok(())
    }

    /// Applies naked and hidden singles within one house. Returns whether anything changed.
    fn narrow_house(&mut self, cells: &[Cell], digits: DigitSet) -> Result<bool, Contradiction> {
        let (mut possible, mut solved) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            possible |= self.of(cell);
            if let Some(digit) = self.of(cell).single() {
                if solved.contains(digit) {
                    return Err(Contradiction);
                }
                solved |= digit.into();
            }
        }
        if possible != digits {
            return Err(Contradiction);
        }

        let with_one_home = DigitSet::in_exactly_one(cells.iter().map(|&cell| self.of(cell)));
        let mut changed = false;
        for &cell in cells {
            let before = self.of(cell);
            let forced = before & with_one_home;
            let after = match forced.len() {
                0 if before.len() == 1 => before,
                0 => before - solved,
                1 => forced,
                _ => DigitSet::EMPTY,
            };
            if after.is_empty() {
                return Err(Contradiction);
            }
            changed |= after != before;
            self.0[cell.index()] = after;
        }
        Ok(changed)
    }
}
