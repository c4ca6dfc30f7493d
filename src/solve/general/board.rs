//! The candidates, the trail of changes to them, and the rules that keep digits apart.

use crate::grid::{Cell, Digit, DigitSet, Grid, Layout, set_bits};

/// Why a cell lost candidates.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// A guess, or the opposite of one that has been searched to the end.
    Guess,
    /// This peer holds the digit.
    Peer(Cell),
    /// The digit has no other place in this house.
    OnlyPlace(u16),
    /// This sum.
    Sum(u16),
}

/// A cell may hold only the digits in `allowed`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    pub cell: Cell,
    pub allowed: u32,
    pub reason: Reason,
}

/// A deduction that would leave its cell empty.
pub(super) type Conflict = Deduction;

/// A deduction that took effect.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub deduction: Deduction,
    pub before: u32,
}

/// A cell's place in a house.
#[derive(Clone, Copy)]
struct Seat {
    house: u16,
    position: u16,
}

pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    /// The candidates of each cell; then, for each house and digit, the positions that it may take.
    sets: Vec<u32>,
    /// The sets as they were before each guess.
    saved_sets: Vec<u32>,
    pub trail: Vec<Change>,
    /// Where each guess is on the trail.
    pub guesses: Vec<usize>,
    /// How much of the trail has had its consequences drawn.
    settled: usize,
    seats: Vec<Seat>,
    seat_starts: Vec<u16>,
}

#[inline]
pub(super) fn is_single(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}

impl<'a> Board<'a> {
    /// `None` if the givens plainly have no solution.
    pub fn new(givens: &'a Grid, inverted: Option<Cell>) -> Option<Self> {
        let layout = &**givens.layout();
        let (size, cells, houses) = (layout.size(), layout.cell_count(), layout.houses());
        let mut sets = vec![0; cells + houses.len() * size];
        let (candidates, places) = sets.split_at_mut(cells);

        let given = |cell: Cell| (1u32 << givens.values()[cell.index()]) >> 1;
        let held = |cell: Cell| if Some(cell) == inverted { 0 } else { given(cell) };
        for group in layout.groups() {
            let (mut once, mut twice) = (0, 0);
            for &cell in group.cells() {
                twice |= once & held(cell);
                once |= held(cell);
            }
            if twice != 0 {
                return None;
            }
            group.cells().iter().for_each(|cell| candidates[cell.index()] |= once);
        }

        let mut seats = Vec::with_capacity(houses.len() * size);
        let mut seat_starts = Vec::with_capacity(cells + 1);
        let mut taken = vec![0; houses.len()];
        let mut trail = Vec::with_capacity(2 * cells);
        for cell in layout.cells() {
            let free = layout.digits().bits() & !(candidates[cell.index()] | given(cell));
            let digits = if held(cell) == 0 { free } else { held(cell) };
            if digits == 0 {
                return None;
            }
            candidates[cell.index()] = digits;
            if held(cell) == 0 && is_single(digits) {
                let deduction = Deduction { cell, allowed: digits, reason: Reason::Guess };
                trail.push(Change { deduction, before: digits });
            }
            seat_starts.push(seats.len() as u16);
            for &house in layout.house_ids(cell) {
                let position = taken[house];
                taken[house] += 1;
                seats.push(Seat { house: house as u16, position });
                set_bits(digits).for_each(|digit| places[house * size + digit] |= 1 << position);
            }
        }
        seat_starts.push(seats.len() as u16);

        let (saved_sets, guesses) = (Vec::new(), Vec::new());
        let mut board =
            Self { layout, sets, saved_sets, trail, guesses, settled: 0, seats, seat_starts };
        for house in 0..houses.len() {
            for digit in 0..size {
                let places = board.sets[board.places_at(house, digit)];
                if places == 0 {
                    return None;
                }
                board.look_at_places(house, digit, places).ok()?;
            }
        }
        Some(board)
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> u32 {
        self.sets[cell.index()]
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        DigitSet::from_bits(self.candidates(cell)).single()
    }

    #[inline]
    fn places_at(&self, house: usize, digit: usize) -> usize {
        self.layout.cell_count() + house * self.layout.size() + digit
    }

    #[inline]
    pub fn narrow(&mut self, cell: Cell, allowed: u32, reason: Reason) -> Result<(), Conflict> {
        let (before, deduction) = (self.candidates(cell), Deduction { cell, allowed, reason });
        if before & !allowed != 0 {
            if before & allowed == 0 {
                return Err(deduction);
            }
            self.sets[cell.index()] = before & allowed;
            self.trail.push(Change { deduction, before });
        }
        Ok(())
    }

    /// How many guesses are in force.
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    pub fn guess(&mut self, cell: Cell, allowed: u32) -> Result<(), Conflict> {
        self.saved_sets.extend_from_slice(&self.sets);
        self.guesses.push(self.trail.len());
        self.narrow(cell, allowed, Reason::Guess)
    }

    /// Keeps only the first `level` guesses, which must be fewer than there are.
    pub fn return_to(&mut self, level: usize) {
        let length = self.sets.len();
        self.sets.copy_from_slice(&self.saved_sets[level * length..][..length]);
        self.saved_sets.truncate(level * length);
        self.settled = self.guesses[level];
        self.trail.truncate(self.settled);
        self.guesses.truncate(level);
    }

    /// Draws the consequences for houses and peers of the oldest change not yet seen to, if any.
    #[inline]
    pub fn settle_next(&mut self) -> Result<Option<Change>, Conflict> {
        let Some(&change) = self.trail.get(self.settled) else { return Ok(None) };
        self.settled += 1;
        let Change { deduction: Deduction { cell, allowed, .. }, before } = change;
        let seats = usize::from(self.seat_starts[cell.index()])
            ..usize::from(self.seat_starts[cell.index() + 1]);

        for digit in set_bits(before & !allowed) {
            for seat in seats.clone() {
                let Seat { house, position } = self.seats[seat];
                let at = self.places_at(house.into(), digit);
                self.sets[at] &= !(1 << position);
                self.look_at_places(house.into(), digit, self.sets[at])?;
            }
        }

        let left = before & allowed;
        if is_single(left) {
            let layout = self.layout;
            for seat in seats {
                let Seat { house, position } = self.seats[seat];
                let places = self.sets[self.places_at(house.into(), left.ilog2() as usize)];
                let cells = layout.groups()[usize::from(house)].cells();
                for other in set_bits(places & !(1 << position)) {
                    self.narrow(cells[other], !left, Reason::Peer(cell))?;
                }
            }
            for &peer in layout.cage_of(cell).map_or(&[][..], |cage| cage.cells()) {
                if peer != cell {
                    self.narrow(peer, !left, Reason::Peer(cell))?;
                }
            }
        }
        Ok(Some(change))
    }

    /// A digit never loses its last place: by then that cell has no other candidate.
    #[inline]
    fn look_at_places(&mut self, house: usize, digit: usize, places: u32) -> Result<(), Conflict> {
        if is_single(places) {
            let cell = self.layout.groups()[house].cells()[places.trailing_zeros() as usize];
            self.narrow(cell, 1 << digit, Reason::OnlyPlace(house as u16))?;
        }
        Ok(())
    }
}
