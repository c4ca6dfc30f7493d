//! Pointing and claiming: where a digit's places in one house all lie in a second house, the rest
//! of the second cannot hold it.

use crate::grid::{Digit, GroupKind, House, Layout};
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

impl Direction {
    /// The houses in which a digit may be confined.
    pub fn bases(self, layout: &Layout) -> &[House] {
        let (boxes, lines) = layout.houses().split_at(layout.groups_of_kind(GroupKind::Box).len());
        if self == Self::Pointing { boxes } else { lines }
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
    let layout = position.layout;
    let bases = direction.bases(layout).iter();
    let mut tries = bases.flat_map(|base| layout.digits().iter().map(move |digit| (base, digit)));
    let stop = tries.find_map(|(base, digit)| {
        find(position, base, digit, |Intersection { cover, elimination }| {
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
        })
    });
    stop.map_or(Ok(()), Err)
}
