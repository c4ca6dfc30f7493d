//! X-wings and swordfish: where a digit's places in n lines lie in only n crossing lines, the rest
//! of the crossing lines cannot hold it.

use super::locked_sets::{self, mask_of};
use crate::grid::{CellSet, Digit, HouseKind, set_bits};
use crate::logic::position::{Elimination, Position};

/// Offers `accept` each fish of `size` lines that removes a candidate, until it takes one.
pub(in crate::logic) fn find<const W: usize, T>(
    position: &Position<W>,
    digit: Digit,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    let places = position.places(digit);
    let places_in = |kind, lines| {
        let houses = position.layout.houses_of_kind(kind);
        let sets = set_bits(lines).map(|line| position.places_in(&houses[line], digit));
        sets.fold(CellSet::EMPTY, |all, set| all | set)
    };
    let orientations = [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)];
    orientations.into_iter().find_map(|(base, cover)| {
        // The nth cell of a line lies in the nth crossing line.
        let lines = position.layout.houses_of_kind(base).iter();
        let crossings = lines.map(|line| mask_of(line.cells(), |&cell| places.contains(cell)));
        locked_sets::find(crossings, size, |set| {
            let cells = places_in(cover, set.options) - places_in(base, set.members);
            (!cells.is_empty()).then(|| accept(Elimination { cells, digits: digit.into() }))?
        })
    })
}
