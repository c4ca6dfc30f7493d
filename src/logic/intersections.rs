//! Pointing and claiming: where a digit's places in one house all lie in a second house, the rest
//! of the second cannot hold it.

use super::position::{Elimination, Position};
use crate::grid::{House, HouseKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// From a box to a line.
    Pointing,
    /// From a line to a box.
    Claiming,
}

pub(super) struct Intersection<'a, const W: usize> {
    /// The house in which the digit is confined.
    pub base: &'a House,
    pub elimination: Elimination<W>,
}

/// Offers `accept` each intersection that removes a candidate, until it takes one.
pub(super) fn find<'a, const W: usize, T>(
    position: &Position<'a, W>,
    direction: Direction,
    mut accept: impl FnMut(Intersection<'a, W>) -> Option<T>,
) -> Option<T> {
    let layout = position.layout;
    let points = direction == Direction::Pointing;
    let bases = layout.houses().iter();
    bases.filter(|base| (base.kind() == HouseKind::Box) == points).find_map(|base| {
        layout.digits().iter().find_map(|digit| {
            let places = position.places_in(base, digit);
            layout.houses_of(places.first()?).find_map(|cover| {
                let covered = position.places_in(cover, digit);
                if covered == places || !(places - covered).is_empty() {
                    return None;
                }
                let elimination = Elimination { cells: covered - places, digits: digit.into() };
                accept(Intersection { base, elimination })
            })
        })
    })
}
