//! Singles, intersections, pairs, triples and small fish: up to 4.0.

use super::{Advance, Rating};
use crate::grid::{Candidate, House, HouseKind};
use crate::logic::Technique;
use crate::logic::position::{Elimination, Position};
use crate::logic::techniques::intersections::{self, Direction};
use crate::logic::techniques::{fish, singles, subsets};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    FullHouse,
    HiddenSingleInBox,
    HiddenSingleInLine,
    NakedSingle,
    DirectIntersection(Direction),
    DirectHiddenSubset(usize),
    Intersection(Direction),
    NakedSubset(usize),
    HiddenSubset(usize),
    Fish(usize),
}

const LADDER: [(Rung, Rating, Technique); 16] = [
    (Rung::FullHouse, Rating(10), Technique::FullHouse),
    (Rung::HiddenSingleInBox, Rating(12), Technique::HiddenSingle),
    (Rung::HiddenSingleInLine, Rating(15), Technique::HiddenSingle),
    (Rung::DirectIntersection(Direction::Pointing), Rating(17), Technique::Pointing),
    (Rung::DirectIntersection(Direction::Claiming), Rating(19), Technique::Claiming),
    (Rung::DirectHiddenSubset(2), Rating(20), Technique::HiddenPair),
    (Rung::NakedSingle, Rating(23), Technique::NakedSingle),
    (Rung::DirectHiddenSubset(3), Rating(25), Technique::HiddenTriple),
    (Rung::Intersection(Direction::Pointing), Rating(26), Technique::Pointing),
    (Rung::Intersection(Direction::Claiming), Rating(28), Technique::Claiming),
    (Rung::NakedSubset(2), Rating(30), Technique::NakedPair),
    (Rung::Fish(2), Rating(32), Technique::XWing),
    (Rung::HiddenSubset(2), Rating(34), Technique::HiddenPair),
    (Rung::NakedSubset(3), Rating(36), Technique::NakedTriple),
    (Rung::Fish(3), Rating(38), Technique::Swordfish),
    (Rung::HiddenSubset(3), Rating(40), Technique::HiddenTriple),
];

/// Applies the first rung, up to `ceiling`, that finds anything.
pub(super) fn advance<const W: usize>(
    position: &mut Position<W>,
    ceiling: Rating,
) -> Option<Advance> {
    let mut allowed = LADDER.into_iter().take_while(|&(_, value, _)| value <= ceiling);
    let (_, value, technique) = allowed.find(|(rung, ..)| rung.advance(position))?;
    Some(Advance { value, technique })
}

impl Rung {
    /// Applies this technique. Returns whether it found anything.
    pub fn advance<const W: usize>(self, position: &mut Position<W>) -> bool {
        let layout = position.layout;
        let all = layout.houses();
        let (boxes, lines) = all.split_at(layout.houses_of_kind(HouseKind::Box).len());
        match self {
            Self::FullHouse => place_in_each(position, all, singles::full_house),
            Self::HiddenSingleInBox => place_in_each(position, boxes, singles::hidden_single),
            Self::HiddenSingleInLine => place_in_each(position, lines, singles::hidden_single),
            Self::NakedSingle => place(singles::naked_single(position), position),
            Self::DirectIntersection(direction) => {
                place(direct_intersection(position, direction), position)
            }
            Self::DirectHiddenSubset(size) => {
                let found = houses_with_open(position, size + 1).find_map(|house| {
                    let uncovered = |found| singles::uncovered_by(position, found, house);
                    subsets::find_hidden(position, house, size, uncovered)
                });
                place(found, position)
            }
            Self::Intersection(direction) => {
                let found =
                    intersections::find(position, direction, |found| Some(found.elimination));
                eliminate(found, position)
            }
            // In a house with fewer open cells, a subset is the complement of a simpler one.
            Self::NakedSubset(size) => {
                let found = houses_with_open(position, 2 * size)
                    .find_map(|house| subsets::find_naked(position, house, size, Some));
                eliminate(found, position)
            }
            Self::HiddenSubset(size) => {
                let found = houses_with_open(position, 2 * size + 1)
                    .find_map(|house| subsets::find_hidden(position, house, size, Some));
                eliminate(found, position)
            }
            Self::Fish(size) => {
                let found = layout
                    .digits()
                    .iter()
                    .find_map(|digit| fish::find(position, digit, size, Some));
                eliminate(found, position)
            }
        }
    }
}

/// An intersection that leaves one place in another house of the same kind as its base.
fn direct_intersection<const W: usize>(
    position: &Position<W>,
    direction: Direction,
) -> Option<Candidate> {
    intersections::find(position, direction, |found| {
        let mut houses = position.layout.houses_of_kind(found.base.kind()).iter();
        houses.find_map(|house| singles::uncovered_by(position, found.elimination, house))
    })
}

fn houses_with_open<'a, const W: usize>(
    position: &'a Position<W>,
    at_least: usize,
) -> impl Iterator<Item = &'a House> {
    let houses = position.layout.houses().iter();
    houses.filter(move |house| position.open_in(house).len() >= at_least)
}

/// Takes every single of one kind at once. A single stays true whatever else is placed, so this
/// gives the same rating as going back to the foot of the ladder after each.
fn place_in_each<const W: usize>(
    position: &mut Position<W>,
    houses: &[House],
    find: impl Fn(&Position<W>, &House) -> Option<Candidate>,
) -> bool {
    let before = position.open();
    for house in houses {
        while place(find(position, house), position) {}
    }
    position.open() != before
}

fn place<const W: usize>(found: Option<Candidate>, position: &mut Position<W>) -> bool {
    found.map(|placement| position.place(placement)).is_some()
}

fn eliminate<const W: usize>(found: Option<Elimination<W>>, position: &mut Position<W>) -> bool {
    found.map(|elimination| position.eliminate(elimination)).is_some()
}
