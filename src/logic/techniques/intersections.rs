//! Pointing and claiming: where a digit's places in one house all lie in a second house, the rest
//! of the second cannot hold it.

use crate::grid::{Digit, GroupKind, House, Layout, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Direction {
    /// From a box, a window or another extra house.
    Pointing,
    /// From a row, a column or a diagonal.
    Claiming,
}

impl Direction {
    /// The houses in which a digit may be confined.
    #[inline]
    pub fn bases(self, layout: &Layout) -> impl Iterator<Item = &House> {
        let (boxes, rest) = layout.houses().split_at(layout.size());
        let diagonals = layout.groups_of_kind(GroupKind::Diagonal).len();
        let (lines, like_boxes) = rest.split_at(2 * layout.size() + diagonals);
        let [first, second] =
            if self == Self::Pointing { [boxes, like_boxes] } else { [lines, &[]] };
        first.iter().chain(second)
    }
}

pub(in crate::logic) struct Intersection<'a, const W: usize> {
    pub cover: &'a House,
    pub elimination: Elimination<W>,
}

/// Offers `accept` each intersection that confines a digit in `base` and removes a candidate,
/// until it takes one.
#[inline]
pub(in crate::logic) fn find<'a, const W: usize, T>(
    position: &Position<'a, W>,
    base: &House,
    digit: Digit,
    mut accept: impl FnMut(Intersection<'a, W>) -> Option<T>,
) -> Option<T> {
    let places = position.places_in(base, digit);
    let (first, last) = (places.first()?, places.last()?);
    let in_reach = (position.places(digit) - places) & position.peers(first) & position.peers(last);
    if in_reach.is_empty() {
        return None;
    }
    position.layout.houses_of(first).find_map(|cover| {
        let covered = position.places_in(cover, digit);
        if covered == places || !(places - covered).is_empty() {
            return None;
        }
        let elimination = Elimination { cells: covered - places, digits: digit.into() };
        accept(Intersection { cover, elimination })
    })
}

/// The candidates that see every place for a digit in a house, each by whatever house or cage.
pub(in crate::logic) fn common_peers<const W: usize>(
    position: &Position<W>,
    house: &House,
    digit: Digit,
) -> Option<Elimination<W>> {
    let places = position.places_in(house, digit);
    let mut cells = position.places(digit) & position.peers(places.first()?);
    for place in places.iter() {
        cells = Some(cells & position.peers(place)).filter(|cells| !cells.is_empty())?;
    }
    Some(Elimination { cells, digits: digit.into() })
}

pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    direction: Direction,
    sink: &mut Sink,
) -> Search {
    let technique = match direction {
        Direction::Pointing => Technique::Pointing,
        Direction::Claiming => Technique::Claiming,
    };
    let layout = position.layout;
    let bases = direction.bases(layout);
    let mut tries = bases.flat_map(|base| layout.digits().iter().map(move |digit| (base, digit)));
    let stop = tries.find_map(|(base, digit)| {
        find(position, base, digit, |Intersection { cover, elimination }| {
            let step = Step::new(technique, INTERSECTION)
                .with("base", base)
                .with("cover", cover)
                .with("digit", digit)
                .eliminating(position, elimination)
                .highlighting_house(Role::Base, base)
                .highlighting_house(Role::Cover, cover)
                .highlighting_candidates(
                    Role::Base,
                    position.candidates_among(position.cells_of(base), digit.into()),
                )
                .given_places(base, digit, position.cells_of(cover));
            sink.offer(step).err()
        })
    });
    stop.map_or(Ok(()), Err)
}

pub(in crate::logic) fn common_peer_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    for house in position.layout.houses() {
        for digit in position.layout.digits().iter() {
            let places = position.places_in(house, digit);
            let found = common_peers(position, house, digit).filter(|_| places.single().is_none());
            let Some(elimination) = found else { continue };
            let step = Step::new(Technique::CommonPeer, COMMON_PEER)
                .with("house", house)
                .with("digit", digit)
                .with("cells", places)
                .eliminating(position, elimination)
                .highlighting_house(Role::Base, house)
                .highlighting_candidates(
                    Role::Base,
                    position.candidates_among(places, digit.into()),
                )
                .given_places(house, digit, places);
            sink.offer(step)?;
        }
    }
    Ok(())
}
