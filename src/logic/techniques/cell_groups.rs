//! The ways to choose some open cells of a house, from which almost locked sets and Sue de Coq
//! are put together.

use crate::grid::{CellSet, DigitSet, House};
use crate::logic::position::Position;
use crate::solve::{Interrupted, Meter};

/// A house of 12 open cells has fewer groups than this. One with more keeps its smallest.
const MOST_GROUPS: usize = 1 << 12;
/// Nobody keeps more digits in mind, however large the board.
const MOST_DIGITS: usize = 9;

/// Some cells of one house, and all their candidates.
#[derive(Clone, Copy)]
pub(super) struct Group<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    /// How many cells it has.
    pub size: usize,
}

/// The groups of a house, smallest first.
pub(super) fn of<const W: usize>(
    position: &Position<W>,
    house: &House,
    meter: &mut Meter,
) -> Result<Vec<Group<W>>, Interrupted> {
    let open = position.open_in(house);
    let mut groups = vec![Group { cells: CellSet::EMPTY, digits: DigitSet::EMPTY, size: 0 }];
    let mut next = 0;
    while let Some(&Group { cells, digits, size }) = groups.get(next)
        && groups.len() < MOST_GROUPS
    {
        // Growing only by cells before its first makes each group once.
        for cell in open.iter().take_while(|&cell| !cells.contains(cell)) {
            let digits = digits | position.candidates(cell);
            if digits.len() <= MOST_DIGITS {
                groups.push(Group { cells: cells | cell.into(), digits, size: size + 1 });
            }
        }
        next += 1;
    }
    meter.spend(1 + groups.len() as u64 / 64)?;
    groups.remove(0);
    Ok(groups)
}
