//! Singles and cage combinations, as fast as they go. Whatever they finish has one solution. They
//! are the generator's own and never change, since seeded puzzles rest on exactly what they find.

use std::ops::Range;

use super::board::{Board, Cage, HELD};
use super::combinations;
use crate::generate::goal::Goal;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Layout, set_bits};

/// What may be deduced. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Power {
    /// A digit with one place in a box, and the digits of a cage with one combination.
    Boxes,
    /// A digit with one place in any house.
    Houses,
    /// A cell with one candidate, the digits that a cage's sum allows, and a cage's last pair.
    Full,
}

impl Power {
    /// The most that does not make a puzzle too hard for the goal.
    pub fn of(goal: &Goal) -> Self {
        match goal.reach.end().tenths() {
            ..15 => Self::Boxes,
            15..23 => Self::Houses,
            _ => Self::Full,
        }
    }
}

/// Where a cell is in one of its houses.
#[derive(Clone, Copy)]
struct Seat {
    /// The house's number times the size.
    base: u32,
    bit: u32,
}

/// The rules of a layout, to which cages can be added, and the deductions that are waiting.
pub(super) struct Deducer {
    pub power: Power,
    size: usize,
    /// The cells of each house in turn.
    members: Vec<Cell>,
    /// The seats of each cell in turn, and where each cell's begin.
    seats: Vec<Seat>,
    seat_starts: Vec<usize>,
    cages: Vec<Cage>,
    cage_of: Vec<Option<usize>>,
    singles: Vec<Candidate>,
    changed_cages: Vec<usize>,
    is_waiting: Vec<bool>,
    is_broken: bool,
}

impl Deducer {
    pub fn new(layout: &Layout, power: Power) -> Self {
        let (size, houses) = (layout.size(), layout.houses());
        let (mut seats, mut seat_starts) = (Vec::new(), vec![0]);
        for cell in layout.cells() {
            seats.extend(layout.houses_of(cell).map(|house| Seat {
                base: (house.id() * size) as u32,
                bit: 1 << house.cells().partition_point(|&other| other < cell),
            }));
            seat_starts.push(seats.len());
        }
        let mut deducer = Self {
            power,
            size,
            members: houses.iter().flat_map(|house| house.cells()).copied().collect(),
            seats,
            seat_starts,
            cages: Vec::new(),
            cage_of: vec![None; layout.cell_count()],
            singles: Vec::new(),
            changed_cages: Vec::new(),
            is_waiting: vec![false; layout.cell_count()],
            is_broken: false,
        };
        layout.cages().iter().for_each(|cage| deducer.add_cage(cage.into()));
        deducer
    }

    /// A board with no digit, which has yet to be settled.
    pub fn blank(&mut self) -> Board {
        let (cells, all) = (self.cage_of.len(), (1 << self.size) - 1);
        (0..self.cages.len()).for_each(|cage| self.review(cage));
        Board {
            digits: vec![None; cells],
            candidates: vec![DigitSet::from_bits(all); cells],
            places: vec![all; self.members.len()],
            doubt: cells * self.size,
        }
    }

    /// Adds a cage on cells that have none. The next board to be settled takes it in.
    pub fn add_cage(&mut self, cage: Cage) {
        cage.cells.iter().for_each(|cell| self.cage_of[cell.index()] = Some(self.cages.len()));
        self.cages.push(cage);
        self.review(self.cages.len() - 1);
    }

    /// Takes back the cage that was added last, once a board has been settled.
    pub fn remove_cage(&mut self) {
        let cells = self.cages.pop().into_iter().flat_map(|cage| cage.cells);
        cells.for_each(|cell| self.cage_of[cell.index()] = None);
    }

    /// Changes a cage's cells, among its own and those that have none.
    pub fn replace_cage(&mut self, number: usize, cage: Cage) {
        self.cages[number].cells.iter().for_each(|cell| self.cage_of[cell.index()] = None);
        cage.cells.iter().for_each(|cell| self.cage_of[cell.index()] = Some(number));
        self.cages[number] = cage;
        self.review(number);
    }

    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub fn is_caged(&self, cell: Cell) -> bool {
        self.cage_of[cell.index()].is_some()
    }

    /// The candidates that an entry of [`Board::places`] stands for.
    pub fn candidates_at(&self, at: usize, places: u32) -> impl Iterator<Item = Candidate> {
        let (house, digit) = (&self.members[at - at % self.size..], at % self.size);
        set_bits(places)
            .map(move |seat| Candidate { cell: house[seat], digit: Digit::from_index(digit) })
    }

    /// The product of how many places a digit has in each house of a cell.
    pub fn rivalry(&self, board: &Board, Candidate { cell, digit }: Candidate) -> u64 {
        let seats = self.seats[self.seats_of(cell)].iter();
        let places = seats.map(|seat| board.places[seat.base as usize + digit.index()]);
        places.fold(1, |product, places| product.saturating_mul(places.count_ones().into()))
    }

    /// Puts a digit in a cell. [`Deducer::settle`] draws the conclusions.
    pub fn place(&mut self, board: &mut Board, Candidate { cell, digit }: Candidate) {
        let candidates = board.candidates[cell.index()];
        if !candidates.contains(digit) {
            self.is_broken |= board.digits[cell.index()] != Some(digit);
            return;
        }
        board.digits[cell.index()] = Some(digit);
        board.candidates[cell.index()] = DigitSet::EMPTY;
        board.doubt -= candidates.len();
        for other in (candidates - digit.into()).iter() {
            self.leave_houses(board, Candidate { cell, digit: other });
        }
        for seat in self.seats_of(cell) {
            let (base, bit) = (self.seats[seat].base as usize, self.seats[seat].bit);
            let others = std::mem::replace(&mut board.places[base + digit.index()], HELD) & !bit;
            for other in set_bits(others) {
                self.cross_out(board, Candidate { cell: self.members[base + other], digit });
            }
        }
        if let Some(cage) = self.cage_of[cell.index()] {
            self.review(cage);
        }
    }

    /// Removes a candidate that the board has.
    #[inline(always)]
    pub fn cross_out(&mut self, board: &mut Board, Candidate { cell, digit }: Candidate) {
        let left = board.candidates[cell.index()] - digit.into();
        board.candidates[cell.index()] = left;
        board.doubt -= 1;
        self.is_broken |= left.is_empty();
        if self.power == Power::Full {
            self.singles.extend(left.single().map(|digit| Candidate { cell, digit }));
        }
        if let Some(cage) = self.cage_of[cell.index()] {
            self.review(cage);
        }
        self.leave_houses(board, Candidate { cell, digit });
    }

    /// Deduces all that follows. Returns false if the board turns out to have no solution.
    pub fn settle(&mut self, board: &mut Board) -> bool {
        while !self.is_broken {
            if let Some(single) = self.singles.pop() {
                self.place(board, single);
            } else if let Some(cage) = self.changed_cages.pop() {
                self.is_waiting[cage] = false;
                self.narrow_cage(board, cage);
            } else {
                return true;
            }
        }
        self.singles.clear();
        self.changed_cages.drain(..).for_each(|cage| self.is_waiting[cage] = false);
        self.is_broken = false;
        false
    }

    #[inline(always)]
    fn leave_houses(&mut self, board: &mut Board, Candidate { cell, digit }: Candidate) {
        for &Seat { base, bit } in &self.seats[self.seats_of(cell)] {
            let places = &mut board.places[base as usize + digit.index()];
            *places &= !bit;
            if *places & places.wrapping_sub(1) != 0 {
                continue;
            }
            // Boxes are the first houses.
            if *places == 0 {
                self.is_broken = true;
            } else if self.power > Power::Boxes || (base as usize) < self.cage_of.len() {
                let cell = self.members[(base + places.trailing_zeros()) as usize];
                self.singles.push(Candidate { cell, digit });
            }
        }
    }

    #[inline]
    fn seats_of(&self, cell: Cell) -> Range<usize> {
        self.seat_starts[cell.index()]..self.seat_starts[cell.index() + 1]
    }

    #[inline]
    fn review(&mut self, cage: usize) {
        if !std::mem::replace(&mut self.is_waiting[cage], true) {
            self.changed_cages.push(cage);
        }
    }

    fn narrow_cage(&mut self, board: &mut Board, cage: usize) {
        let Cage { cells, sum } = &self.cages[cage];
        let (mut held, mut offered, mut open) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
        let mut last_two = [DigitSet::EMPTY; 2];
        for cell in cells {
            let candidates = board.candidates[cell.index()];
            match board.digits[cell.index()] {
                Some(digit) => held |= digit.into(),
                None => (last_two, open) = ([last_two[1], candidates], open + 1),
            }
            offered |= candidates;
        }
        let Some(rest) = sum.checked_sub(held.sum()).filter(|&rest| open > 0 || rest == 0) else {
            self.is_broken = true;
            return;
        };
        self.is_broken |= held.len() + open < cells.len();
        let mut allowed = combinations::digits_that_make(rest, open, offered - held);
        if self.power < Power::Full && allowed.len() > open {
            allowed = offered - held;
        }
        for at in 0..cells.len() {
            let cell = self.cages[cage].cells[at];
            let (candidates, mut allowed) = (board.candidates[cell.index()], allowed);
            if self.power == Power::Full && open == 2 {
                let other = last_two[usize::from(last_two[0] == candidates)];
                allowed = allowed & combinations::complements(rest, other);
            }
            for digit in (candidates - allowed).iter() {
                self.cross_out(board, Candidate { cell, digit });
            }
            if open == 1 {
                let last = board.candidates[cell.index()].single();
                self.singles.extend(last.map(|digit| Candidate { cell, digit }));
            }
        }
    }
}
