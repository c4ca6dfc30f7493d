//! Rectangles and longer loops: deadly patterns of two digits.

use super::{Core, Pattern};
use crate::grid::{Cell, CellSet, DigitSet, House};
use crate::logic::position::Position;
use crate::solve::{Interrupted, Meter};

pub(super) const CORNERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Shape {
    /// Four cells, of which three may have extras, or have had one of the two digits crossed out.
    Rectangle,
    /// Any number of cells with both digits. Two may have extras, or more if it is the same one.
    Loop,
}

/// Every pattern of a shape, in the order in which Sudoku Explainer meets them.
pub(in crate::logic) fn find_loops<const W: usize>(
    position: &Position<W>,
    shape: Shape,
    meter: &mut Meter,
) -> Result<Vec<Pattern<'static, W>>, Interrupted> {
    let mut found = Vec::new();
    let bivalue = position.cells_by_candidate_count()[2];
    let (mut starts, mut finished) = (bivalue, CellSet::EMPTY);
    for start in bivalue.iter() {
        if !starts.contains(start) {
            continue;
        }
        let pair = position.candidates(start);
        let [either, both] = position.holding_one_and_two_of(pair);
        let eligible = match shape {
            Shape::Rectangle => {
                pair.iter().fold(either, |cells, digit| cells - position.seeing_placed(digit))
            }
            Shape::Loop => both,
        };
        let viable = with_partners(position, eligible - (finished & both));
        starts -= both - viable;
        if viable.contains(start) && !is_overfull(position, pair, viable) {
            let mut search = Search {
                position,
                shape,
                start,
                pair,
                eligible,
                viable,
                found: &mut found,
                has_missed: false,
                meter,
            };
            search.extend(Path::EMPTY, start, None)?;
            if !search.has_missed {
                finished |= start.into();
            }
        }
    }
    Ok(found)
}

/// The largest part of `cells` in which no cell is alone in a house or a cage.
fn with_partners<const W: usize>(position: &Position<W>, mut cells: CellSet<W>) -> CellSet<W> {
    loop {
        let before = cells;
        for cell in before.iter() {
            let others = cells - cell.into();
            let mut groups = position.layout.groups_of(cell);
            if groups.any(|group| (others & position.cells_of(group)).is_empty()) {
                cells = others;
            }
        }
        if cells == before {
            return cells;
        }
    }
}

/// Whether more cells are down to the pair and one other digit than three digits can fill. Such a
/// position has no solution, and more loops than could ever be listed.
fn is_overfull<const W: usize>(position: &Position<W>, pair: DigitSet, cells: CellSet<W>) -> bool {
    let room = 3 * position.layout.size();
    cells.len() > room
        && position.layout.digits().iter().any(|third| {
            let fits = |&cell: &Cell| (position.candidates(cell) - pair - third.into()).is_empty();
            cells.iter().filter(fits).count() > room
        })
}

#[derive(Clone, Copy)]
struct Path<const W: usize> {
    cells: CellSet<W>,
    length: usize,
    roof: CellSet<W>,
    /// The digits alternate, so a cell may not see another an even number of steps away. These are
    /// the cells shut out of the next step, and of the one after.
    shut_out: [CellSet<W>; 2],
    extras: DigitSet,
    /// The extras of every cell looked at on the way, taken or not. Sudoku Explainer counts them
    /// so, and misses a few loops with three extras for it; the rating has to miss them too.
    extras_met: DigitSet,
}

impl<const W: usize> Path<W> {
    const EMPTY: Self = Self {
        cells: CellSet::EMPTY,
        length: 0,
        roof: CellSet::EMPTY,
        shut_out: [CellSet::EMPTY; 2],
        extras: DigitSet::EMPTY,
        extras_met: DigitSet::EMPTY,
    };
}

struct Search<'a, const W: usize> {
    position: &'a Position<'a, W>,
    shape: Shape,
    start: Cell,
    pair: DigitSet,
    eligible: CellSet<W>,
    viable: CellSet<W>,
    found: &'a mut Vec<Pattern<'static, W>>,
    /// Whether `extras_met` has barred a way, so that another route may yet find more.
    has_missed: bool,
    meter: &'a mut Meter,
}

impl<const W: usize> Search<'_, W> {
    /// Steps to `cell` along a house, and tries every way on. A loop has at most two cells a row, which
    /// bounds the depth.
    fn extend(
        &mut self,
        mut path: Path<W>,
        cell: Cell,
        along: Option<&House>,
    ) -> Result<(), Interrupted> {
        let position = self.position;
        path.cells |= cell.into();
        path.length += 1;
        path.shut_out = [path.shut_out[1], path.shut_out[0] | position.peers(cell)];
        if !self.extras_of(cell).is_empty() {
            path.roof |= cell.into();
            path.extras |= self.extras_of(cell);
        }
        if path.length >= CORNERS && path.length.is_multiple_of(2) {
            self.meter.spend(1)?;
            if position.peers(cell).contains(self.start) && self.is_closed(path.cells) {
                self.record(&path);
                return Ok(());
            }
            if self.shape == Shape::Rectangle {
                return Ok(());
            }
        }

        let has_room = self.shape == Shape::Rectangle || path.roof.first() == path.roof.last();
        let mut onward = self.viable - path.shut_out[0];
        for house in position.houses_around(cell) {
            if along.is_some_and(|along| along.id() == house.id()) {
                continue;
            }
            for next in ((self.eligible & position.cells_of(house)) - path.cells).iter() {
                let extras = self.extras_of(next);
                path.extras_met |= extras;
                if !onward.contains(next) {
                    continue;
                }
                if has_room || extras.is_empty() || path.extras_met.single().is_some() {
                    self.extend(path, next, Some(house))?;
                } else {
                    self.has_missed |= (path.extras | extras).single().is_some();
                }
                if !self.has_missed {
                    onward -= next.into();
                }
            }
        }
        Ok(())
    }

    fn extras_of(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell) - self.pair
    }

    /// Whether each cell has a partner in each of its houses, and in its cage, whose sum a swap
    /// would otherwise change.
    fn is_closed(&self, cells: CellSet<W>) -> bool {
        cells.iter().all(|cell| {
            let mut groups = self.position.layout.groups_of(cell);
            groups.all(|group| cells & self.position.cells_of(group) != cell.into())
        })
    }

    fn record(&mut self, &Path { cells, roof, .. }: &Path<W>) {
        let is_new =
            |known: &Pattern<W>| known.cells != cells || known.core_of(self.start) != self.pair;
        if !roof.is_empty() && self.found.iter().all(is_new) {
            self.found.push(Pattern { cells, roof, core: Core::Pair(self.pair) });
        }
    }
}
