//! Pointing and claiming: where a digit's places in one house all lie in a second house, the rest
//! of the second cannot hold it.

use std::ops::BitOr;

use super::finder::{Finder, Search};
use super::pattern::Pattern;
use crate::grid::{CellSet, Digit, DigitSet, GroupKind, House, Layout};
use crate::logic::frozen::{Elimination, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From a box, a window or another extra house.
    Pointing,
    /// From a row, a column or a diagonal.
    Claiming,
}

impl Direction {
    /// The houses in which a digit may be confined.
    #[inline]
    pub fn bases(self, layout: &Layout) -> impl Iterator<Item = &House> {
        let (boxes, rest) = layout.all_houses().split_at(layout.size());
        let diagonals = layout.houses_of_kind(GroupKind::Diagonal).len();
        let (lines, like_boxes) = rest.split_at(2 * layout.size() + diagonals);
        let [first, second] =
            if self == Self::Pointing { [boxes, like_boxes] } else { [lines, &[]] };
        first.iter().chain(second)
    }
}

pub struct Intersection<'a, const W: usize> {
    pub cover: &'a House,
    pub elimination: Elimination<W>,
}

/// Offers `accept` each intersection that confines a digit in `base` and removes a candidate,
/// until it takes one.
#[inline(always)]
pub fn find<'a, const W: usize, T>(
    position: &Position<'a, W>,
    base: &House,
    digit: Digit,
    accept: impl FnMut(Intersection<'a, W>) -> Option<T>,
) -> Option<T> {
    let places = position.places_in(base, digit);
    let (first, last) = (places.first()?, places.last()?);
    let in_reach = (position.places(digit) - places) & position.peers(first) & position.peers(last);
    if in_reach.is_empty() { None } else { find_cover(position, places, digit, accept) }
}

/// Few bases get this far, so it stays out of its callers' loops.
#[inline(never)]
fn find_cover<'a, const W: usize, T>(
    position: &Position<'a, W>,
    places: CellSet<W>,
    digit: Digit,
    mut accept: impl FnMut(Intersection<'a, W>) -> Option<T>,
) -> Option<T> {
    position.layout.houses_of(places.first()?).find_map(|cover| {
        let covered = position.places_in(cover, digit);
        if covered == places || !(places - covered).is_empty() {
            return None;
        }
        let elimination = Elimination { cells: covered - places, digits: digit.into() };
        accept(Intersection { cover, elimination })
    })
}

/// The candidates that see every place for a digit in a house, each by whatever house or cage.
pub fn common_peers<const W: usize>(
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

pub(super) fn search<const W: usize>(direction: Direction, finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    for base in direction.bases(position.layout) {
        let candidates = base.cells().iter().map(|&cell| position.candidates(cell));
        for digit in (candidates.fold(DigitSet::EMPTY, BitOr::bitor) & finder.digits()).iter() {
            let stop = find(position, base, digit, |Intersection { cover, elimination }| {
                let pattern = Pattern::Intersection { base, cover, digit };
                finder.offer_eliminations(&[elimination], pattern).err()
            });
            stop.map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}

pub(super) fn search_common_peers<const W: usize>(finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    for house in position.layout.all_houses() {
        for digit in position.layout.digits().iter() {
            if let Some(elimination) = common_peers(position, house, digit)
                && position.places_in(house, digit).single().is_none()
            {
                finder.offer_eliminations(&[elimination], Pattern::CommonPeer(house, digit))?;
            }
        }
    }
    Ok(())
}
