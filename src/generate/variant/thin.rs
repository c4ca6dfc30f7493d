//! Taking givens away while simple deductions still finish the puzzle.
//!
//! An orbit can go if the other givens lead to its digits. Neighbours in the order of digging are
//! asked that of nearly the same givens, so the order is halved again and again, and what follows
//! from the givens outside a part is deduced once for all of it.

use super::deduce::{Board, Deducer};
use crate::generate::Random;
use crate::grid::{Candidate, Cell, Grid};
use crate::solve::{Interrupted, Meter};

/// Empties orbits in a random order, never going below `floor` givens.
pub(super) fn down_to(
    floor: usize,
    puzzle: &mut Grid,
    orbits: &[Vec<Cell>],
    deducer: &mut Deducer,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    let given = orbits.iter().map(Vec::as_slice).filter(|orbit| puzzle.get(orbit[0]).is_some());
    let order = random.shuffled(given);
    let spare = puzzle.filled().count().saturating_sub(floor);
    let board = deducer.blank();
    Digger { puzzle, deducer, meter, spare }.dig(&order, board, &[])
}

struct Digger<'a> {
    puzzle: &'a mut Grid,
    deducer: &'a mut Deducer,
    meter: &'a mut Meter,
    /// How many more givens may go.
    spare: usize,
}

impl Digger<'_> {
    /// The board holds the givens outside `part`, but for those that are left in `beside`.
    fn dig(
        &mut self,
        part: &[&[Cell]],
        mut board: Board,
        beside: &[&[Cell]],
    ) -> Result<(), Interrupted> {
        self.meter.spend(1 + board.digits.len() as u64 / 100)?;
        for &cell in beside.iter().copied().flatten() {
            if let Some(digit) = self.puzzle.get(cell) {
                self.deducer.place(&mut board, Candidate { cell, digit });
            }
        }
        self.deducer.settle(&mut board);

        let is_deduced =
            |orbit: &&[Cell]| orbit.iter().all(|it| board.digits[it.index()].is_some());
        if part.iter().all(is_deduced) {
            for orbit in part {
                if let Some(spare) = self.spare.checked_sub(orbit.len()) {
                    orbit.iter().for_each(|&cell| self.puzzle.set(cell, None));
                    self.spare = spare;
                }
            }
        } else if part.len() > 1 {
            let (first, second) = part.split_at(part.len() / 2);
            self.dig(first, board.clone(), second)?;
            if self.spare > 0 {
                self.dig(second, board, first)?;
            }
        }
        Ok(())
    }
}
