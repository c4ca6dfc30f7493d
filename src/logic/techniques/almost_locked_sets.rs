//! ALS-XZ. An almost locked set is n cells of a house with n + 1 digits, so it lacks just one of
//! them. A digit links two sets if all its places in one see all those in the other: then one of
//! the sets lacks it, and holds all its other digits.

use super::cell_groups::{self, Group};
use crate::grid::{CellSet, Digit, DigitSet, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique};
use crate::solve::{Interrupted, Meter};
use crate::sort::Arrange;

struct Set<'a, const W: usize> {
    house: &'a House,
    group: Group<W>,
    /// By digit, the candidates that are false if the set holds it.
    victims: Vec<CellSet<W>>,
    /// The digits that have a victim, and the cells that are one.
    active: DigitSet,
    reach: CellSet<W>,
}

impl<'a, const W: usize> Set<'a, W> {
    fn new(position: &Position<W>, house: &'a House, group: Group<W>) -> Self {
        let mut victims = vec![CellSet::EMPTY; position.layout.size()];
        let (mut active, mut reach) = (DigitSet::EMPTY, CellSet::EMPTY);
        for digit in group.digits.iter() {
            let places = position.places(digit);
            let seen = places & position.common_peers(places & group.cells);
            if !seen.is_empty() {
                victims[digit.index()] = seen;
                active |= digit.into();
                reach |= seen;
            }
        }
        Self { house, group, victims, active, reach }
    }

    fn victims(&self, digit: Digit) -> CellSet<W> {
        self.victims[digit.index()]
    }
}

/// Every set that could be linked to another, smallest first.
fn all_sets<'a, const W: usize>(
    position: &Position<'a, W>,
    meter: &mut Meter,
) -> Result<Vec<Set<'a, W>>, Interrupted> {
    let mut sets = Vec::new();
    for house in position.layout.houses() {
        for group in cell_groups::of(position, house, meter)? {
            // A set that lies in two houses belongs to the first.
            if group.digits.len() == group.size + 1
                && position.houses_holding(group.cells).next().map(House::id) == Some(house.id())
            {
                meter.spend(1)?;
                sets.push(Set::new(position, house, group));
            }
        }
    }
    sets.retain(|set| set.active.len() >= 2);
    sets.arrange_by_key(|set| set.group.size);
    Ok(sets)
}

struct Pair<'a, const W: usize> {
    sets: [&'a Set<'a, W>; 2],
    links: DigitSet,
}

impl<'a, const W: usize> Pair<'a, W> {
    fn linking(position: &Position<W>, a: &'a Set<W>, b: &'a Set<W>) -> Option<Self> {
        let shared = a.active & b.active;
        if shared.single().is_some() || (a.reach & b.group.cells).is_empty() {
            return None;
        }
        let is_link = |&digit: &Digit| {
            ((position.places(digit) & b.group.cells) - a.victims(digit)).is_empty()
        };
        // A third link would be a contradiction.
        let links: DigitSet = shared.iter().filter(is_link).take(2).collect();
        (!links.is_empty()).then_some(Self { sets: [a, b], links })
    }

    fn is_doubly_linked(&self) -> bool {
        self.links.single().is_none()
    }

    fn eliminations(&self) -> impl Iterator<Item = Elimination<W>> {
        let [a, b] = self.sets;
        let (in_one_set, in_each_set) = if self.is_doubly_linked() {
            (self.links, (a.active | b.active) - self.links)
        } else {
            ((a.active & b.active) - self.links, DigitSet::EMPTY)
        };
        (in_one_set | in_each_set).iter().map(move |digit| {
            let (of_a, of_b) = (a.victims(digit), b.victims(digit));
            let cells = if in_one_set.contains(digit) { of_a & of_b } else { of_a | of_b };
            Elimination { cells, digits: digit.into() }
        })
    }

    fn step(&self, position: &Position<W>) -> Step {
        let [a, b] = self.sets.map(|set| set.group);
        let template = if self.is_doubly_linked() { ALS_XZ_DOUBLY_LINKED } else { ALS_XZ };
        let step = Step::new(Technique::AlsXz, template)
            .with("first", a.cells)
            .with("first_digits", a.digits)
            .with("second", b.cells)
            .with("second_digits", b.digits)
            .with("links", self.links)
            .highlighting_candidates(
                Role::Extra,
                position.candidates_among(a.cells | b.cells, self.links),
            );
        let mut step =
            self.eliminations().fold(step, |step, gone| step.eliminating(position, gone));

        // Where a digit lies within a set matters only if it is a link or is removed.
        let located = step.eliminations.iter().fold(self.links, |all, c| all | c.digit.into());
        for (set, role) in self.sets.into_iter().zip([Role::Base, Role::Cover]) {
            let Group { cells, digits, .. } = set.group;
            step = step.highlighting_house(role, set.house).highlighting_cells(role, cells);
            for cell in cells.iter() {
                let allowed = (digits - located) | position.candidates(cell);
                step = step.given_candidates(CellSet::<W>::from(cell), allowed);
            }
        }
        for digit in self.links.iter() {
            let place = |cells| position.candidates_among(cells, digit.into()).next();
            if let (Some(from), Some(to)) = (place(a.cells), place(b.cells)) {
                step = step.linking(from, to, false);
            }
        }
        step
    }
}

/// Offers the pairs with the smallest sets first, and only those that remove something new.
pub(in crate::logic) fn steps<const W: usize>(position: &Position<W>, sink: &mut Sink) -> Search {
    let sets = all_sets(position, sink.meter)?;
    let mut remaining = position.clone();
    for (index, larger) in sets.iter().enumerate() {
        sink.meter.spend(1 + index as u64 / 128)?;
        let pairs = sets[..index].iter().filter_map(|other| Pair::linking(position, other, larger));
        for pair in pairs {
            if pair.eliminations().any(|elimination| remaining.is_narrowed_by(elimination)) {
                let step = pair.step(position);
                remaining.apply(&step);
                sink.offer(step)?;
            }
        }
    }
    Ok(())
}
