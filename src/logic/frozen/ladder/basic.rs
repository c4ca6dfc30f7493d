//! Singles, intersections, pairs, triples and small fish: up to 4.0.
//!
//! What one of these finds stays within reach, at its value or less, whatever else is found first.
//! So the rating does not depend on their order among rungs that it has already reached.

use std::borrow::Cow;

use super::advance::Advance;
use super::memo::{Found, SearchMemo, in_digit, in_each_digit, in_first_house};
use super::variants;
use crate::grid::{Candidate, Digit, GroupKind, House, Layout};
use crate::logic::Technique;
use crate::logic::frozen::searches::intersections::{self, Direction};
use crate::logic::frozen::searches::{fish, singles, subsets};
use crate::logic::frozen::{Elimination, Position, Rating};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    FullHouse,
    HiddenSingleInBox,
    HiddenSingle,
    NakedSingle,
    DirectIntersection(Direction),
    DirectHiddenSubset(usize),
    Intersection(Direction),
    NakedSubset(usize),
    HiddenSubset(usize),
    Fish(usize),
    Variant(variants::Rung),
}

pub(super) type Row = (Rung, Rating, Technique);

const HIDDEN_SINGLE: Row = (Rung::HiddenSingle, Rating(15), Technique::HiddenSingle);
const NAKED_SINGLE: Row = (Rung::NakedSingle, Rating(23), Technique::NakedSingle);
const POINTING: Row = (Rung::Intersection(Direction::Pointing), Rating(26), Technique::Pointing);
const CLAIMING: Row = (Rung::Intersection(Direction::Claiming), Rating(28), Technique::Claiming);

pub(super) const HIGHEST: Rating = LADDER[LADDER.len() - 1].1;

const LADDER: [Row; 16] = [
    (Rung::FullHouse, Rating(10), Technique::FullHouse),
    (Rung::HiddenSingleInBox, Rating(12), Technique::HiddenSingle),
    HIDDEN_SINGLE,
    (Rung::DirectIntersection(Direction::Pointing), Rating(17), Technique::Pointing),
    (Rung::DirectIntersection(Direction::Claiming), Rating(19), Technique::Claiming),
    (Rung::DirectHiddenSubset(2), Rating(20), Technique::HiddenPair),
    NAKED_SINGLE,
    (Rung::DirectHiddenSubset(3), Rating(25), Technique::HiddenTriple),
    POINTING,
    CLAIMING,
    (Rung::NakedSubset(2), Rating(30), Technique::NakedPair),
    (Rung::Fish(2), Rating(32), Technique::XWing),
    (Rung::HiddenSubset(2), Rating(34), Technique::HiddenPair),
    (Rung::NakedSubset(3), Rating(36), Technique::NakedTriple),
    (Rung::Fish(3), Rating(38), Technique::Swordfish),
    (Rung::HiddenSubset(3), Rating(40), Technique::HiddenTriple),
];

/// The quickest searches. Each goes ahead of the ladder once the rating has reached it.
const SHORTCUTS: [Row; 4] = [NAKED_SINGLE, HIDDEN_SINGLE, POINTING, CLAIMING];

/// The rungs of a layout, lowest first, but for those of `patterns` and `chains`.
pub(super) fn ladder(layout: &Layout) -> Cow<'static, [Row]> {
    let mut ladder = Cow::Borrowed(&LADDER[..]);
    if !layout.is_plain() {
        for (rung, value, technique) in variants::LADDER {
            if technique.applies_to(layout) {
                let at = ladder.partition_point(|lower| lower.1 <= value);
                ladder.to_mut().insert(at, (Rung::Variant(rung), value, technique));
            }
        }
    }
    ladder
}

/// Applies the first rung, up to `ceiling`, that finds anything.
pub(super) fn advance<'a, const W: usize>(
    position: &mut Position<'a, W>,
    memo: &mut SearchMemo<'a, W>,
    ladder: &[Row],
    reached: Rating,
    ceiling: Rating,
) -> Option<Advance> {
    let shortcuts = SHORTCUTS.iter().filter(|row| row.1 <= reached);
    let covered = if reached >= HIDDEN_SINGLE.1 { HIDDEN_SINGLE.1 } else { Rating(0) };
    let ladder = ladder.iter().filter(|row| row.1 > covered || matches!(row.0, Rung::Variant(_)));
    let mut rows = shortcuts.chain(ladder.take_while(|row| row.1 <= ceiling));
    let &(_, value, technique) = rows.find(|row| row.0.advance(position, memo))?;
    Some(Advance { value, technique })
}

/// The numbers of the searches that look at one digit.
mod search {
    pub const SINGLE_IN_BOX: usize = 0;
    pub const SINGLE: usize = 1;
    /// Plus the direction.
    pub const INTERSECTION: usize = 2;
    /// Plus the size.
    pub const FISH: usize = 4;
}

impl Rung {
    /// Applies this technique. Returns whether it found anything.
    pub fn advance<'a, const W: usize>(
        self,
        position: &mut Position<'a, W>,
        memo: &mut SearchMemo<'a, W>,
    ) -> bool {
        let layout = position.layout;
        let before = position.open();
        match self {
            Self::Variant(rung) => rung.advance(position, &mut memo.variants),
            Self::FullHouse => {
                for house in layout.all_houses() {
                    place(singles::full_house(position, house), position);
                }
                position.open() != before
            }
            Self::NakedSingle => {
                for cell in position.cells_with_one_candidate().iter() {
                    let digit = position.candidates(cell).single();
                    place(digit.map(|digit| Candidate { cell, digit }), position);
                }
                position.open() != before
            }
            Self::HiddenSingleInBox => {
                in_each_digit(position, memo, search::SINGLE_IN_BOX, |position, digit| {
                    hidden_singles(position, layout.houses_of_kind(GroupKind::Box), digit)
                })
            }
            Self::HiddenSingle => {
                in_each_digit(position, memo, search::SINGLE, |position, digit| {
                    hidden_singles(position, layout.all_houses(), digit)
                })
            }
            Self::DirectIntersection(direction) => {
                let search = search::INTERSECTION + direction as usize;
                in_each_digit(position, memo, search, |position, digit| {
                    direct_intersection(position, direction, digit)
                })
            }
            Self::Intersection(direction) => {
                let search = search::INTERSECTION + direction as usize;
                in_each_digit(position, memo, search, |position, digit| {
                    direction.bases(layout).fold(Found::Nothing, |so_far, base| {
                        let found = intersections::find(position, base, digit, Some);
                        so_far.max(eliminate(found.map(|found| found.elimination), position))
                    })
                })
            }
            // One at a time, because a uniqueness step may come between two jellyfish.
            Self::Fish(size) => layout.digits().iter().any(|digit| {
                in_digit(position, memo, search::FISH + size, digit, |position, digit| {
                    let has_room = fish::has_room(position, digit, size);
                    let found = has_room.then(|| fish::find(position, digit, size, Some));
                    eliminate(found.flatten(), position)
                })
            }),
            Self::DirectHiddenSubset(size) => {
                // With one cell left over, that cell is a naked single.
                let has_singles = !position.cells_with_one_candidate().is_empty();
                let left_over = if has_singles { 1 } else { 2 };
                let hidden = |open| (open >= size + left_over).then_some(size);
                in_first_house(position, memo, hidden, |position, house, open| {
                    let mut found = Found::Nothing;
                    let uncovered = |elimination| {
                        found = Found::Indirect;
                        singles::uncovered_by(position, elimination, house)
                    };
                    // The naked complement is quicker to find, where it is no larger.
                    let single = if has_singles || open > 2 * size {
                        subsets::find_hidden(position, house, size, uncovered)
                    } else {
                        subsets::find_naked(position, house, open - size, uncovered)
                    };
                    found.max(place(single, position))
                })
            }
            // In a house with fewer open cells, a subset is the complement of a simpler one.
            Self::NakedSubset(size) => {
                let hidden = |open| (open >= 2 * size).then(|| open - size);
                in_first_house(position, memo, hidden, |position, house, _| {
                    eliminate(subsets::find_naked(position, house, size, Some), position)
                })
            }
            Self::HiddenSubset(size) => {
                let hidden = |open| (open > 2 * size).then_some(size);
                in_first_house(position, memo, hidden, |position, house, _| {
                    eliminate(subsets::find_hidden(position, house, size, Some), position)
                })
            }
        }
    }
}

fn hidden_singles<const W: usize>(
    position: &mut Position<W>,
    houses: &[House],
    digit: Digit,
) -> Found {
    let mut found = Found::Nothing;
    let mut places = position.places(digit);
    for &house in position.cells_of_each(houses) {
        if let Some(cell) = (places & house).single() {
            found = place(Some(Candidate { cell, digit }), position);
            places = position.places(digit);
            if places.is_empty() {
                break;
            }
        }
    }
    found
}

/// An intersection that leaves one place in another house of the same kind as its base.
fn direct_intersection<const W: usize>(
    position: &mut Position<W>,
    direction: Direction,
    digit: Digit,
) -> Found {
    let mut found = Found::Nothing;
    let single = direction.bases(position.layout).find_map(|base| {
        intersections::find(position, base, digit, |intersection| {
            found = Found::Indirect;
            let elimination = intersection.elimination;
            let houses = position.layout.houses_of_kind(base.kind()).iter();
            houses
                .filter(|house| !(position.cells_of(house) & elimination.cells).is_empty())
                .find_map(|house| singles::uncovered_by(position, elimination, house))
        })
    });
    found.max(place(single, position))
}

fn place<const W: usize>(found: Option<Candidate>, position: &mut Position<W>) -> Found {
    found.map(|placement| position.place(placement)).map_or(Found::Nothing, |()| Found::Progress)
}

fn eliminate<const W: usize>(found: Option<Elimination<W>>, position: &mut Position<W>) -> Found {
    found.map(|found| position.eliminate(found)).map_or(Found::Nothing, |()| Found::Progress)
}
