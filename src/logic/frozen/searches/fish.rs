//! X-wings, swordfish and jellyfish: where a digit's places in n lines lie in only n crossing
//! lines, the rest of the crossing lines cannot hold it. A finned fish has further places, all in
//! one box, and so acts only there.

use super::finder::{Finder, Search};
use super::locked_sets::{self, LockedSet, mask_of};
use super::pattern::{Fish, Pattern};
use crate::grid::{CellSet, Digit, DigitSet, GroupKind, House, Layout, set_bits};
use crate::logic::frozen::{Elimination, Position};

/// One digit, seen along the rows or along the columns.
#[derive(Clone, Copy)]
struct View<'a> {
    digit: Digit,
    bases: &'a [House],
    covers: &'a [House],
}

impl<'a> View<'a> {
    fn both(layout: &'a Layout, digit: Digit) -> impl Iterator<Item = Self> {
        let [columns, rows] =
            [GroupKind::Column, GroupKind::Row].map(|kind| layout.houses_of_kind(kind));
        [Self { digit, bases: columns, covers: rows }, Self { digit, bases: rows, covers: columns }]
            .into_iter()
    }

    fn all(layout: &'a Layout, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().flat_map(|digit| Self::both(layout, digit))
    }

    /// For each base line, the crossing lines in which it has one of these cells.
    fn crossings<const W: usize>(
        self,
        position: &Position<W>,
        cells: CellSet<W>,
    ) -> [u32; Layout::MAX_SIZE] {
        let (mut crossings, base) =
            ([0; Layout::MAX_SIZE], usize::from(self.bases[0].kind() == GroupKind::Column));
        for lines in cells.iter().map(|cell| position.lines_of(cell)) {
            crossings[lines[base]] |= 1 << lines[1 - base];
        }
        crossings
    }
}

/// Some base lines, and as many crossing lines.
struct Lines<'a, const W: usize> {
    view: View<'a>,
    set: LockedSet,
    /// The digit's places in the base lines.
    base: CellSet<W>,
    /// Its places in the crossing lines.
    cover: CellSet<W>,
}

impl<'a, const W: usize> Lines<'a, W> {
    fn new(position: &Position<W>, view: View<'a>, set: LockedSet) -> Self {
        let places_in = |houses, mask| {
            let sets = chosen(houses, mask).map(|line| position.places_in(line, view.digit));
            sets.fold(CellSet::EMPTY, |all, set| all | set)
        };
        let base = places_in(view.bases, set.members);
        Self { view, set, base, cover: places_in(view.covers, set.options) }
    }

    fn fins(&self) -> CellSet<W> {
        self.base - self.cover
    }

    /// What it would remove if it had no fin.
    fn elimination(&self) -> Elimination<W> {
        Elimination { cells: self.cover - self.base, digits: self.view.digit.into() }
    }

    fn pattern(&self, fin_box: Option<&'a House>) -> Pattern<'a> {
        Pattern::Fish(Fish {
            digit: self.view.digit,
            bases: chosen(self.view.bases, self.set.members).collect(),
            covers: chosen(self.view.covers, self.set.options).collect(),
            body: (self.base & self.cover).widened(),
            fins: self.fins().widened(),
            fin_box,
        })
    }
}

fn chosen(houses: &[House], mask: u32) -> impl Iterator<Item = &House> {
    set_bits(mask).map(|line| &houses[line])
}

/// Among fewer lines, a fish is the complement of a smaller one.
pub fn has_room<const W: usize>(position: &Position<W>, digit: Digit, size: usize) -> bool {
    position.left_to_place(digit) >= 2 * size
}

/// Offers `accept` each fish of `size` lines that removes a candidate, until it takes one.
pub fn find<const W: usize, T>(
    position: &Position<W>,
    digit: Digit,
    size: usize,
    mut accept: impl FnMut(Elimination<W>) -> Option<T>,
) -> Option<T> {
    View::both(position.layout, digit)
        .find_map(|view| find_in(position, view, size, |fish| accept(fish.elimination())))
}

fn find_in<'a, const W: usize, T>(
    position: &Position<W>,
    view: View<'a>,
    size: usize,
    mut accept: impl FnMut(Lines<'a, W>) -> Option<T>,
) -> Option<T> {
    let crossings = view.crossings(position, position.places(view.digit));
    locked_sets::find(crossings[..view.bases.len()].iter().copied(), size, |lines| {
        let fish = Lines::new(position, view, lines);
        (!fish.elimination().cells.is_empty()).then(|| accept(fish))?
    })
}

pub(super) fn plain<const W: usize>(size: usize, finder: &mut Finder<W>) -> Search {
    let (position, known) = (finder.position, finder.known);
    let digits =
        finder.digits().iter().filter(|&it| !known.has_no_simpler || has_room(position, it, size));
    for view in View::all(position.layout, digits.collect()) {
        finder.meter.spend(1)?;
        let stop = find_in(position, view, size, |fish| {
            finder.offer_eliminations(&[fish.elimination()], fish.pattern(None)).err()
        });
        stop.map_or(Ok(()), Err)?;
    }
    Ok(())
}

/// Includes the sashimi forms, in which a base line would have one place left without its fin.
pub(super) fn finned<const W: usize>(size: usize, finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    for view in View::all(position.layout, finder.digits()) {
        for fin_box in position.layout.houses_of_kind(GroupKind::Box) {
            finder.meter.spend(1)?;
            let stop = find_finned(position, view, fin_box, size, |fish, elimination| {
                finder.offer_eliminations(&[elimination], fish.pattern(Some(fin_box))).err()
            });
            stop.map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}

/// A fish that removes something from a box has a crossing line through it. Given that line, the
/// fish is a plain one among the places outside the box.
fn find_finned<'a, const W: usize, T>(
    position: &Position<W>,
    view: View<'a>,
    fin_box: &House,
    size: usize,
    mut accept: impl FnMut(Lines<'a, W>, Elimination<W>) -> Option<T>,
) -> Option<T> {
    let inside = position.places_in(fin_box, view.digit);
    if inside.without_first().is_empty() {
        return None;
    }
    let outside = view.crossings(position, position.places(view.digit) - inside);
    let through_box = mask_of(view.covers, |line| !(position.cells_of(line) & inside).is_empty());
    set_bits(through_box).find_map(|number| {
        let line = position.cells_of(&view.covers[number]);
        let crossings = outside[..view.bases.len()].iter().map(|crossings| crossings | 1 << number);
        locked_sets::find(crossings, size, |lines| {
            let fish = Lines::new(position, view, lines);
            let cells = fish.elimination().cells & inside;
            let in_line = fish.base & line;
            // A fish comes up for each of its lines through the box, unless one of them has
            // base cells only there: then it comes up for that one alone.
            let is_new = line.contains(cells.first()?) || (in_line - inside).is_empty();
            let is_finned_fish = lines.options.count_ones() == lines.members.count_ones()
                && !in_line.is_empty()
                && !fish.fins().is_empty();
            let elimination = Elimination { cells, digits: view.digit.into() };
            (is_new && is_finned_fish).then(|| accept(fish, elimination))?
        })
    })
}
