//! Skyscrapers, two-string kites, other turbot fish and empty rectangles. In each, two houses have
//! a digit at one of two ends. Their near ends see each other, so one of their far ends holds it.

use super::finder::{Finder, Search};
use super::pattern::{Ends, Pattern, Turbot};
use crate::grid::{Cell, CellSet, Digit, GroupKind, House, Layout};
use crate::logic::frozen::{Elimination, Position};

/// A house in which a digit has two places, taken one way round.
#[derive(Clone, Copy)]
struct Strand<'a> {
    house: &'a House,
    near: Cell,
    far: Cell,
}

impl<'a> Strand<'a> {
    /// Those of some houses, each both ways round.
    fn all<const W: usize>(
        position: &Position<'a, W>,
        digit: Digit,
        houses: &'a [House],
    ) -> Vec<Self> {
        let mut strands = Vec::new();
        for house in houses {
            let places = position.places_in(house, digit);
            if let Some(last) = places.without_first().single()
                && let Some(first) = places.first()
            {
                let ways = [(first, last), (last, first)];
                strands.extend(ways.map(|(near, far)| Self { house, near, far }));
            }
        }
        strands
    }

    fn ends(self) -> Ends<'a> {
        Ends { house: self.house, near: self.near.into(), far: self.far.into() }
    }
}

/// The columns, then the rows.
fn lines(layout: &Layout) -> &[House] {
    &layout.all_houses()[layout.size()..3 * layout.size()]
}

fn is_line(house: &House) -> bool {
    matches!(house.kind(), GroupKind::Row | GroupKind::Column)
}

pub(super) fn skyscrapers<const W: usize>(finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    in_two_houses(finder, lines, &|[a, b], bridge| {
        // With the far ends in line too, it would be an X-wing.
        a.house.kind() == b.house.kind()
            && is_line(bridge)
            && !position.houses_holding(CellSet::from_iter([a.far, b.far])).any(is_line)
    })
}

pub(super) fn kites<const W: usize>(finder: &mut Finder<W>) -> Search {
    in_two_houses(finder, lines, &|[a, b], bridge| {
        a.house.kind() != b.house.kind() && !is_line(bridge)
    })
}

/// Skyscrapers and kites are among them.
pub(super) fn of_any_shape<const W: usize>(finder: &mut Finder<W>) -> Search {
    in_two_houses(finder, Layout::all_houses, &|_, _| true)
}

/// `has_shape` gets two houses and a third that joins their near ends.
fn in_two_houses<const W: usize>(
    finder: &mut Finder<W>,
    houses: fn(&Layout) -> &[House],
    has_shape: &dyn Fn([Strand; 2], &House) -> bool,
) -> Search {
    let position = finder.position;
    for digit in finder.digits().iter() {
        let strands = Strand::all(position, digit, houses(position.layout));
        for (index, &a) in strands.iter().enumerate() {
            finder.meter.spend(1)?;
            let seen = position.peers(a.near) - a.far.into();
            let in_reach = (position.places(digit) & position.peers(a.far)) - a.near.into();
            for &b in strands[index + 1..].iter().filter(|b| seen.contains(b.near)) {
                let cells = (in_reach & position.peers(b.far)) - b.near.into();
                if cells.is_empty() || b.far == a.far || b.far == a.near {
                    continue;
                }
                let near = CellSet::from_iter([a.near, b.near]);
                let mut bridges = position.houses_holding(near);
                let Some(bridge) = bridges.find(|bridge| has_shape([a, b], bridge)) else {
                    continue;
                };
                let elimination = Elimination { cells, digits: digit.into() };
                let turbot = Turbot { digit, sides: [a.ends(), b.ends()], bridge, arm: None };
                finder.offer_eliminations(&[elimination], Pattern::Turbot(turbot))?;
            }
        }
    }
    Ok(())
}

pub(super) fn empty_rectangles<const W: usize>(finder: &mut Finder<W>) -> Search {
    let (position, layout) = (finder.position, finder.position.layout);
    for digit in finder.digits().iter() {
        for strand in Strand::all(position, digit, lines(layout)) {
            finder.meter.spend(1)?;
            let crosses = |line: &&House| is_line(line) && line.kind() != strand.house.kind();
            let Some(bridge) = layout.houses_of(strand.near).find(crosses) else { continue };
            let ends = CellSet::from_iter([strand.near, strand.far]);
            for house in layout.houses_of_kind(GroupKind::Box) {
                let places = position.places_in(house, digit);
                let near = places & position.cells_of(bridge);
                if near.is_empty() || !(places & ends).is_empty() {
                    continue;
                }
                let far = places - near;
                let mut arms = position.houses_holding(far);
                let Some(arm) = arms.find(|arm| arm.kind() == strand.house.kind()) else {
                    continue;
                };
                let cells = (position.places_in(arm, digit) - places) & position.peers(strand.far);
                // With all its places in the arm, the box would simply be pointing.
                if cells.is_empty() || (places - position.cells_of(arm)).is_empty() {
                    continue;
                }
                let elimination = Elimination { cells, digits: digit.into() };
                let corner = Ends { house, near: near.widened(), far: far.widened() };
                let turbot =
                    Turbot { digit, sides: [strand.ends(), corner], bridge, arm: Some(arm) };
                finder.offer_eliminations(&[elimination], Pattern::Turbot(turbot))?;
            }
        }
    }
    Ok(())
}
