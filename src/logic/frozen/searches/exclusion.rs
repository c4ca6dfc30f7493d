//! Aligned pair and triple exclusion: try every way to fill a few cells, and drop the ways that
//! leave nothing for a cell that sees them all. A candidate that no way uses can go.
//!
//! Cells are tried in Sudoku Explainer's order, since the rating goes on from the first finding.

use super::finder::{Finder, Search};
use super::pattern::Pattern;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::frozen::{Elimination, Position};

pub fn pairs<const W: usize>(finder: &mut Finder<W>) -> Search {
    let small = finder.position.cells_by_candidate_count()[2];
    let (position, changed) = (finder.position, finder.known.changes.cells);
    for_each_pair(small, finder, |cells, witnesses, finder| {
        let is_new = !((CellSet::from_iter(cells) | witnesses) & changed).is_empty();
        // A candidate goes only if each of the other cell's would empty a witness, or repeat it.
        let theirs =
            witnesses.iter().fold(DigitSet::EMPTY, |all, it| all | position.candidates(it));
        let [first, second] = cells.map(|cell| (position.candidates(cell) - theirs).is_empty());
        if is_new & (first | second) { offer(cells, witnesses, finder) } else { Ok(()) }
    })
}

/// The third cell has at most three candidates, and sees one of the other two.
pub fn triples<const W: usize>(finder: &mut Finder<W>) -> Search {
    let position = finder.position;
    let [_, _, two, three] = position.cells_by_candidate_count();
    let (small, changed) = (two | three, finder.known.changes.cells);
    for_each_pair(small, finder, |[first, second], witnesses, finder| {
        let pair = CellSet::from_iter([first, second]);
        let mut thirds = (small & seeing_two_of(position, witnesses)) - pair;
        if (pair & changed).is_empty() {
            let new_witnesses = (witnesses & changed).iter();
            thirds = thirds & new_witnesses.fold(changed, |cells, it| cells | position.peers(it));
        }
        if thirds.is_empty() {
            return Ok(());
        }
        for house in position.houses_around(first).chain(position.houses_around(second)) {
            let near = thirds & position.cells_of(house);
            thirds -= near;
            for third in near.iter() {
                let came_third_before = |cell: Cell, other: Cell| {
                    let seen = position.peers(other) | position.peers(third);
                    cell > third && (small & seen).contains(cell)
                };
                if !came_third_before(first, second) && !came_third_before(second, first) {
                    finder.meter.spend(1)?;
                    let (cells, witnesses) =
                        ([first, second, third], witnesses & position.peers(third));
                    offer(cells, witnesses, finder)?;
                }
            }
        }
        Ok(())
    })
}

/// Visits the pairs of cells that both see two or more of `small`, with the ones that they see.
fn for_each_pair<const W: usize>(
    small: CellSet<W>,
    finder: &mut Finder<W>,
    mut visit: impl FnMut([Cell; 2], CellSet<W>, &mut Finder<W>) -> Search,
) -> Search {
    let position = finder.position;
    let mut earlier = CellSet::EMPTY;
    for second in position.open().iter().filter(|&cell| position.candidates(cell).len() >= 2) {
        let seen = small & position.peers(second);
        for first in (earlier & seeing_two_of(position, seen)).iter() {
            finder.meter.spend(1)?;
            visit([first, second], seen & position.peers(first), finder)?;
        }
        earlier |= second.into();
    }
    Ok(())
}

fn seeing_two_of<const W: usize>(position: &Position<W>, cells: CellSet<W>) -> CellSet<W> {
    CellSet::in_one_and_two(cells.iter().map(|cell| position.peers(cell)))[1]
}

fn offer<const W: usize, const N: usize>(
    cells: [Cell; N],
    witnesses: CellSet<W>,
    finder: &mut Finder<W>,
) -> Search {
    let position = finder.position;
    let candidates = cells.map(|cell| position.candidates(cell));
    let digits = candidates.into_iter().fold(DigitSet::EMPTY, |all, digits| all | digits);
    // Only those count that the cells could empty.
    let others = position.layout.digits() - digits;
    let witnesses = witnesses - position.holding_one_and_two_of(others)[0];
    // A triple with one witness is no more than a subset or a wing.
    if witnesses.len() < N - 1 {
        return Ok(());
    }

    let mut unused = candidates;
    Filling { position, cells, witnesses }.extend([DigitSet::EMPTY; N], 0, &mut unused);
    if unused == [DigitSet::EMPTY; N] {
        return Ok(());
    }

    let eliminations: [_; N] =
        std::array::from_fn(|at| Elimination { cells: cells[at].into(), digits: unused[at] });
    let pattern = Pattern::AlignedExclusion {
        cells: CellSet::from_iter(cells),
        witnesses: witnesses.widened(),
    };
    finder.offer_eliminations(&eliminations, pattern)
}

struct Filling<'a, const W: usize, const N: usize> {
    position: &'a Position<'a, W>,
    cells: [Cell; N],
    witnesses: CellSet<W>,
}

impl<const W: usize, const N: usize> Filling<'_, W, N> {
    /// Takes from `unused` the digits of every allowed way to fill the cells from `next` on.
    fn extend(&self, mut chosen: [DigitSet; N], next: usize, unused: &mut [DigitSet; N]) {
        let position = self.position;
        let mut allowed = position.candidates(self.cells[next]);
        let mut taken = DigitSet::EMPTY;
        for (&cell, &digit) in self.cells.iter().zip(&chosen).take(next) {
            taken |= digit;
            if position.peers(self.cells[next]).contains(cell) {
                allowed -= digit;
            }
        }
        if next > 0 {
            for left in self.witnesses.iter().map(|cell| position.candidates(cell) - taken) {
                allowed -= if left.single().is_some() { left } else { DigitSet::EMPTY };
            }
        }

        if next + 1 < N {
            for digit in allowed.iter() {
                chosen[next] = digit.into();
                self.extend(chosen, next + 1, unused);
            }
        } else if !allowed.is_empty() {
            chosen[next] = allowed;
            unused.iter_mut().zip(chosen).for_each(|(unused, digits)| *unused -= digits);
        }
    }
}
