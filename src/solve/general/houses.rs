//! Each digit once in each house.

use super::board::{Board, Conflict, Reason};
use super::is_single;
use crate::grid::{Cell, House, Layout, set_bits};

/// Places each digit that has one place left in a house.
#[inline]
pub(super) fn place_hidden_singles(board: &mut Board, house: &House) -> Result<(), Conflict> {
    let (mut once, mut twice, mut solved) = (0, 0, 0);
    for &cell in house.cells() {
        let digits = board.candidates(cell);
        (once, twice) = (once | digits, twice | once & digits);
        solved |= if is_single(digits) { digits } else { 0 };
    }
    for digit in set_bits(board.layout.digits().bits() & !twice & !solved) {
        let home = house.cells().iter().find(|&&cell| board.candidates(cell) >> digit & 1 == 1);
        // With no place left, any cell serves to raise the conflict.
        let home = *home.unwrap_or(&house.cells()[0]);
        board.narrow(home, 1 << digit, Reason::OnlyPlace(house.id() as u16))?;
    }
    Ok(())
}

/// What is left of two houses without their overlap. Both sides hold the same digits, which is the
/// rule of pointing and claiming.
pub(super) struct Leftovers {
    pub sides: [Vec<Cell>; 2],
}

impl Leftovers {
    /// Of every two houses that share more than a cell.
    pub fn all(layout: &Layout) -> Vec<Self> {
        let beyond = |(house, other): (&House, &House)| {
            house.cells().iter().copied().filter(|&cell| !other.contains(cell)).collect()
        };
        let mut all = Vec::new();
        for house in layout.houses() {
            let mut shared = vec![0; layout.houses().len()];
            let others = house.cells().iter().flat_map(|&cell| layout.house_ids(cell));
            others.for_each(|&other| shared[other] += 1);
            for other in layout.houses()[..house.id()].iter().filter(|it| shared[it.id()] > 1) {
                all.push(Self { sides: [(house, other), (other, house)].map(beyond) });
            }
        }
        all
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.sides.iter().flatten().copied()
    }

    #[inline]
    pub fn apply(&self, id: u16, board: &mut Board) -> Result<(), Conflict> {
        let digits = [board.candidates_in(&self.sides[0]), board.candidates_in(&self.sides[1])];
        for (side, other) in [(0, 1), (1, 0)] {
            let reason = Reason::Leftovers { id, side: other as u8 };
            board.remove_from(&self.sides[side], digits[side] & !digits[other], reason)?;
        }
        Ok(())
    }
}
