//! Naked and hidden pairs and triples.

use super::locked_sets::{self, mask_of};
use super::position::{Elimination, Position};
use crate::grid::{CellSet, DigitSet, House, set_bits};

/// `size` cells of a house that have only `size` digits: no other cell there can hold those.
/// Offers `accept` each that removes a candidate, until it takes one.
pub(super) fn find_naked<const W: usize, T>(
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
pub(super) fn find_hidden<const W: usize, T>(
    position: &Position<W>,
    house: &House,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    let digits = position.layout.digits();
    let cells_by_digit = digits
        .iter()
        .map(|digit| mask_of(house.cells(), |&cell| position.candidates(cell).contains(digit)));
    locked_sets::find(cells_by_digit, size, |set| {
        let elimination = Elimination {
            cells: cells_at(house, set.options),
            digits: digits - DigitSet::from_bits(set.members),
        };
        position.is_narrowed_by(elimination).then(|| accept(elimination))?
    })
}

fn cells_at<const W: usize>(house: &House, offsets: u32) -> CellSet<W> {
    set_bits(offsets).map(|offset| house.cells()[offset]).collect()
}
