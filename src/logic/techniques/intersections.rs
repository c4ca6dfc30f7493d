//! Pointing and claiming: where a digit's places in one house all lie in a second house, the rest
//! of the second cannot hold it.

use crate::grid::{Digit, House, HouseKind};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::{Role, Step, Technique, Template};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Direction {
    /// From a box to a line.
    Pointing,
    /// From a line to a box.
    Claiming,
}

pub(in crate::logic) struct Intersection<'a, const W: usize> {
    /// The house in which the digit is confined.
    pub base: &'a House,
    pub cover: &'a House,
    pub digit: Digit,
    pub elimination: Elimination<W>,
}

/// Offers `accept` each intersection that removes a candidate, until it takes one.
pub(in crate::logic) fn find<'a, const W: usize, T>(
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
                accept(Intersection { base, cover, digit, elimination })
            })
        })
    })
}

const CONFINED: Template = Template {
    id: "intersection",
    english: "In {base}, every place for {digit} lies in {cover}. So the rest of {cover} cannot hold it: remove {eliminations}.",
};

pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    direction: Direction,
    sink: &mut Sink,
) -> Search {
    let technique = match direction {
        Direction::Pointing => Technique::Pointing,
        Direction::Claiming => Technique::Claiming,
    };
    let stop = find(position, direction, |Intersection { base, cover, digit, elimination }| {
        let step = Step::new(technique, CONFINED)
            .with("base", base)
            .with("cover", cover)
            .with("digit", digit)
            .eliminating(position, elimination)
            .marking_house(Role::Base, base)
            .marking_house(Role::Cover, cover)
            .marking_candidates(
                Role::Base,
                position.candidates_among(position.cells_of(base), digit.into()),
            )
            .given_places(base, digit, position.cells_of(cover));
        sink.offer(step).err()
    });
    stop.map_or(Ok(()), Err)
}
