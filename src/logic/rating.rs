//! Difficulty on the scale of Sudoku Explainer 1.2.1: always take the first rung of a fixed ladder
//! of techniques that makes progress, and report the highest value used.

use std::fmt;

use super::intersections::{self, Direction};
use super::position::{Elimination, Placement, Position};
use super::{Level, fish, singles, subsets};
use crate::grid::{AnyMasks, Grid, House, HouseKind};

/// A Sudoku Explainer rating, such as 2.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// The rating of a puzzle with one solution, or `None` if it is above 4.0. Nothing that these
    /// techniques can finish has a second solution.
    pub fn of(givens: &Grid) -> Option<Self> {
        rate_up_to(givens, *Level::Hard.ratings().end())
    }

    /// The rating times ten: 23 for 2.3.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The level whose band holds this rating.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.ratings().contains(&self))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy)]
enum Rung {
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

const LADDER: [(Rung, Rating); 16] = [
    (Rung::FullHouse, Rating(10)),
    (Rung::HiddenSingleInBox, Rating(12)),
    (Rung::HiddenSingleInLine, Rating(15)),
    (Rung::DirectIntersection(Direction::Pointing), Rating(17)),
    (Rung::DirectIntersection(Direction::Claiming), Rating(19)),
    (Rung::DirectHiddenSubset(2), Rating(20)),
    (Rung::NakedSingle, Rating(23)),
    (Rung::DirectHiddenSubset(3), Rating(25)),
    (Rung::Intersection(Direction::Pointing), Rating(26)),
    (Rung::Intersection(Direction::Claiming), Rating(28)),
    (Rung::NakedSubset(2), Rating(30)),
    (Rung::Fish(2), Rating(32)),
    (Rung::HiddenSubset(2), Rating(34)),
    (Rung::NakedSubset(3), Rating(36)),
    (Rung::Fish(3), Rating(38)),
    (Rung::HiddenSubset(3), Rating(40)),
];

/// The rating of a puzzle, or `None` as soon as it is known to be above `ceiling`.
pub(crate) fn rate_up_to(givens: &Grid, ceiling: Rating) -> Option<Rating> {
    if givens.find_clash().is_some() {
        return None;
    }
    match givens.layout().masks() {
        AnyMasks::Narrow(masks) => climb(Position::new(givens, masks), ceiling),
        AnyMasks::Wide(masks) => climb(Position::new(givens, masks), ceiling),
    }
}

fn climb<const W: usize>(mut position: Position<W>, ceiling: Rating) -> Option<Rating> {
    let mut highest = Rating(0);
    while !position.open().is_empty() {
        let mut allowed = LADDER.into_iter().take_while(|&(_, value)| value <= ceiling);
        let (_, value) = allowed.find(|(rung, _)| rung.advance(&mut position))?;
        highest = highest.max(value);
    }
    Some(highest)
}

impl Rung {
    /// Applies this technique. Returns whether it found anything.
    fn advance<const W: usize>(self, position: &mut Position<W>) -> bool {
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
) -> Option<Placement> {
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
    find: impl Fn(&Position<W>, &House) -> Option<Placement>,
) -> bool {
    let before = position.open();
    for house in houses {
        while place(find(position, house), position) {}
    }
    position.open() != before
}

fn place<const W: usize>(found: Option<Placement>, position: &mut Position<W>) -> bool {
    found.map(|placement| position.place(placement)).is_some()
}

fn eliminate<const W: usize>(found: Option<Elimination<W>>, position: &mut Position<W>) -> bool {
    found.map(|elimination| position.eliminate(elimination)).is_some()
}
