//! Cells and digits with one choice left.

use super::position::{Elimination, Placement, Position};
use crate::grid::{DigitSet, House};

/// The last open cell of a house.
pub(super) fn full_house<const W: usize>(
    position: &Position<W>,
    house: &House,
) -> Option<Placement> {
    let cell = position.open_in(house).single()?;
    Some(Placement { cell, digit: position.candidates(cell).single()? })
}

/// A digit with one place left in a house.
pub(super) fn hidden_single<const W: usize>(
    position: &Position<W>,
    house: &House,
) -> Option<Placement> {
    let candidates = house.cells().iter().map(|&cell| position.candidates(cell));
    let digit = DigitSet::in_exactly_one(candidates).iter().next()?;
    Some(Placement { cell: position.places_in(house, digit).first()?, digit })
}

/// A cell with one candidate left.
pub(super) fn naked_single<const W: usize>(position: &Position<W>) -> Option<Placement> {
    let mut open = position.open().iter();
    open.find_map(|cell| Some(Placement { cell, digit: position.candidates(cell).single()? }))
}

/// The hidden single that an elimination would uncover in a house. A pattern that has one is
/// called direct: a player can use it without keeping notes.
pub(super) fn uncovered_by<const W: usize>(
    position: &Position<W>,
    elimination: Elimination<W>,
    house: &House,
) -> Option<Placement> {
    elimination.digits.iter().find_map(|digit| {
        let places = position.places_in(house, digit);
        let cell = (places - elimination.cells).single()?;
        (places != cell.into()).then_some(Placement { cell, digit })
    })
}
