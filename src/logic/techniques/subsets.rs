//! Naked and hidden pairs, triples and quads.

use super::locked_sets;
use crate::grid::{CellSet, DigitSet, House, Layout, Role, set_bits};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique};

/// `size` cells of a house that have only `size` digits: no other cell there can hold those.
/// Offers `accept` each that removes a candidate, until it takes one.
pub(in crate::logic) fn find_naked<const W: usize, T>(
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
pub(in crate::logic) fn find_hidden<const W: usize, T>(
    position: &Position<W>,
    house: &House,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    let digits = position.layout.digits();
    let mut cells_by_digit = [0; Layout::MAX_SIZE];
    for (offset, &cell) in house.cells().iter().enumerate() {
        set_bits(position.candidates(cell).bits()).for_each(|at| cells_by_digit[at] |= 1 << offset);
    }
    locked_sets::find(cells_by_digit[..house.cells().len()].iter().copied(), size, |set| {
        let elimination = Elimination {
            cells: cells_at(house, set.options),
            digits: digits - DigitSet::from_bits(set.members),
        };
        position.is_narrowed_by(elimination).then(|| accept(elimination))?
    })
}

pub(super) fn cells_at<const W: usize>(house: &House, offsets: u32) -> CellSet<W> {
    set_bits(offsets).map(|offset| house.cells()[offset]).collect()
}

pub(in crate::logic) fn naked_steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    size: usize,
    sink: &mut Sink,
) -> Search {
    let stop = position.layout.houses().iter().find_map(|house| {
        find_naked(position, house, size, |found| {
            let cells = position.open_in(house) - found.cells;
            let step =
                describe(Step::new(technique, NAKED_SUBSET), position, house, cells, found.digits);
            sink.offer(step.eliminating(position, found).given_candidates(cells, found.digits))
                .err()
        })
    });
    stop.map_or(Ok(()), Err)
}

pub(in crate::logic) fn hidden_steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    size: usize,
    sink: &mut Sink,
) -> Search {
    let stop = position.layout.houses().iter().find_map(|house| {
        find_hidden(position, house, size, |found| {
            let digits = position.layout.digits() - found.digits;
            let step =
                describe(Step::new(technique, HIDDEN_SUBSET), position, house, found.cells, digits);
            let step = digits
                .iter()
                .fold(step, |step, digit| step.given_places(house, digit, found.cells));
            sink.offer(step.eliminating(position, found)).err()
        })
    });
    stop.map_or(Ok(()), Err)
}

fn describe<const W: usize>(
    step: Step,
    position: &Position<W>,
    house: &House,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Step {
    step.with("house", house)
        .with("cells", cells)
        .with("digits", digits)
        .highlighting_house(Role::Base, house)
        .highlighting_cells(Role::Base, cells)
        .highlighting_candidates(Role::Base, position.candidates_among(cells, digits))
}
