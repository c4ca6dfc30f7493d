//! Naked and hidden pairs, triples and quads.

use super::finder::{Finder, Known, Search};
use super::locked_sets::{self, cells_at};
use super::pattern::{Pattern, Subset};
use crate::grid::{CellSet, DigitSet, House, Layout};
use crate::logic::frozen::{Elimination, Position};

/// `size` cells of a house that have only `size` digits: no other cell there can hold those.
/// Offers `accept` each that removes a candidate, until it takes one.
pub fn find_naked<const W: usize, T>(
    position: &Position<W>,
    house: &House,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    let digits_by_cell = house.cells().iter().map(|&cell| position.candidates(cell).bits());
    locked_sets::find(digits_by_cell, size, |set| {
        let elimination = Elimination {
            cells: position.open_in(house) - cells_at(house, set.members),
            digits: DigitSet::from_bits(set.options),
        };
        position.is_narrowed_by(elimination).then(|| accept(elimination))?
    })
}

/// `size` digits that have only `size` cells in a house: those cells can hold no other digit.
/// Offers `accept` each that removes a candidate, until it takes one.
pub fn find_hidden<const W: usize, T>(
    position: &Position<W>,
    house: &House,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    // This has no branch, and a constant length, so it compiles to vector code.
    let mut cells_by_digit = [0; Layout::MAX_SIZE.next_multiple_of(4)];
    let most_digits = const { CellSet::<W>::CAPACITY.isqrt().next_multiple_of(4) };
    for (offset, &cell) in house.cells().iter().enumerate() {
        let candidates = position.candidates(cell).bits();
        for (digit, cells) in cells_by_digit[..most_digits].iter_mut().enumerate() {
            *cells |= u32::from(candidates & 1 << digit != 0).wrapping_neg() & 1 << offset;
        }
    }
    let digits = position.layout.digits();
    locked_sets::find(cells_by_digit[..house.cells().len()].iter().copied(), size, |set| {
        let elimination = Elimination {
            cells: cells_at(house, set.options),
            digits: digits - DigitSet::from_bits(set.members),
        };
        position.is_narrowed_by(elimination).then(|| accept(elimination))?
    })
}

/// The houses that may have a new subset. If there is no simpler one, that takes so many open cells:
/// among fewer, a subset is the complement of a simpler one.
fn houses<'a, 'b, const W: usize>(
    finder: &Finder<'a, 'b, W>,
    room: usize,
) -> impl Iterator<Item = &'a House> + use<'a, 'b, W> {
    let (position, Known { changes, has_no_simpler }) = (finder.position, finder.known);
    let houses = position.layout.all_houses().iter();
    let changed =
        houses.filter(move |house| !(position.cells_of(house) & changes.cells).is_empty());
    changed.filter(move |house| !has_no_simpler || position.open_in(house).len() >= room)
}

pub(super) fn naked<const W: usize>(size: usize, finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    let stop = houses(finder, 2 * size).find_map(|house| {
        find_naked(position, house, size, |elimination| {
            let cells = (position.open_in(house) - elimination.cells).widened();
            let subset = Subset { house, cells, digits: elimination.digits };
            finder.offer_eliminations(&[elimination], Pattern::NakedSubset(subset)).err()
        })
    });
    stop.map_or(Ok(()), Err)
}

pub(super) fn hidden<const W: usize>(size: usize, finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    let stop = houses(finder, 2 * size + 1).find_map(|house| {
        find_hidden(position, house, size, |elimination| {
            let digits = position.layout.digits() - elimination.digits;
            let subset = Subset { house, cells: elimination.cells.widened(), digits };
            finder.offer_eliminations(&[elimination], Pattern::HiddenSubset(subset)).err()
        })
    });
    stop.map_or(Ok(()), Err)
}
