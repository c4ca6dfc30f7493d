//! The candidates, and the trail of changes that led to them.

use super::is_single;
use super::span::Span;
use crate::grid::{Cell, DigitSet, Grid, Layout, set_bits};

/// Why a cell lost candidates.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A guess, the opposite of one that has been searched to the end, or the givens.
    Assumed,
    /// This peer holds the digit.
    Peer(Cell),
    /// The digit has no other place in this house.
    OnlyPlace(u16),
    /// This side of this pair of overlapping houses lacks the digit.
    HousePair { id: u16, side: u8 },
    /// The other cells of this sum.
    Sum(u16),
    /// The sets of digits that can make this sum.
    Combinations(u16),
    /// This other cell of a pair lacks these digits, which are the partners of those that went.
    Partner { cell: Cell, lacks: u32 },
    /// All the cells of this task of the clues.
    Task(u32),
    /// The other literals of this nogood are false.
    Nogood(u32),
}

/// A cell may hold only the digits in `allowed`.
#[derive(Clone, Copy)]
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
    /// How many guesses were in force.
    pub level: u16,
    /// The length of the trail after the last change to the same cell, or 0.
    previous: u16,
}

impl Change {
    pub fn after(self) -> u32 {
        self.before & self.deduction.allowed
    }

    pub fn removed(self) -> u32 {
        self.before & !self.deduction.allowed
    }
}

#[derive(Clone, Copy)]
struct CellState {
    candidates: u32,
    span: Span,
    /// The length of the trail after its last change, or 0.
    latest: u16,
}

impl CellState {
    #[inline]
    fn new(candidates: u32, latest: u16) -> Self {
        Self { candidates, span: Span::of(candidates), latest }
    }
}

/// Where a search stands.
pub(super) struct State<'a> {
    pub layout: &'a Layout,
    cells: Vec<CellState>,
    /// The cells as they were before each guess. Copying them whole is quicker than undoing.
    saved: Vec<CellState>,
    pub trail: Vec<Change>,
    /// Where each guess is on the trail.
    pub guesses: Vec<usize>,
}

impl<'a> State<'a> {
    /// `None` if the givens clash or leave a cell no digit.
    pub fn new(givens: &'a Grid, inverted: Option<Cell>) -> Option<Self> {
        let layout = &**givens.layout();
        let given = |cell: Cell| (1 << givens.values()[cell.index()]) >> 1;
        let held = |cell: Cell| if Some(cell) == inverted { 0 } else { given(cell) };
        let blank = CellState::new(layout.digits().bits(), 0);
        let mut cells = vec![blank; layout.cell_count()];
        for group in layout.groups() {
            let sets = group.cells().iter().map(|&cell| held(cell));
            let (once, twice) =
                sets.fold((0, 0), |(once, twice), it| (once | it, twice | once & it));
            if twice != 0 {
                return None;
            }
            group.cells().iter().for_each(|cell| cells[cell.index()].candidates &= !once);
        }

        let mut trail = Vec::with_capacity(2 * cells.len());
        for (cell, entry) in layout.cells().zip(&mut cells) {
            let digits = entry.candidates & !given(cell) | held(cell);
            if digits == 0 {
                return None;
            }
            *entry = CellState::new(digits, 0);
            if is_single(digits) && (held(cell) == 0 || !layout.clues().is_empty()) {
                // It removes nothing, but has the rules look at the cell.
                let deduction = Deduction { cell, allowed: digits, reason: Reason::Assumed };
                trail.push(Change { deduction, before: digits, level: 0, previous: 0 });
            }
        }
        Some(Self { layout, cells, saved: Vec::new(), trail, guesses: Vec::new() })
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> u32 {
        self.cells[cell.index()].candidates
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.candidates(cell))
    }

    /// Fills `sets` with the candidates of some cells.
    #[inline]
    pub fn gather(&self, cells: &[Cell], sets: &mut Vec<DigitSet>) {
        sets.clear();
        sets.extend(cells.iter().map(|&cell| self.digits(cell)));
    }

    #[inline]
    pub fn span(&self, cell: Cell) -> Span {
        self.cells[cell.index()].span
    }

    /// The digits that any of some cells may hold.
    #[inline]
    pub fn candidates_in(&self, cells: &[Cell]) -> u32 {
        cells.iter().fold(0, |digits, &cell| digits | self.candidates(cell))
    }

    /// A cell's candidates when only `level` guesses had been made.
    #[inline]
    pub fn candidates_at(&self, level: usize, cell: Cell) -> u32 {
        let saved = self.saved.get(level * self.cells.len() + cell.index());
        saved.map_or(self.candidates(cell), |entry| entry.candidates)
    }

    /// The boards that are still to be searched, as each cell's candidates: the opposite of each guess,
    /// and last the present one.
    pub fn open_branches(&self) -> impl Iterator<Item = impl Fn(Cell) -> u32> {
        (0..=self.level()).map(move |level| {
            let guess = self.guesses.get(level).map(|&at| self.trail[at].deduction);
            move |cell| {
                let guessed = guess.filter(|guess| guess.cell == cell);
                self.candidates_at(level, cell) & !guessed.map_or(0, |guess| guess.allowed)
            }
        })
    }

    /// The places on the trail of the changes to a cell, latest first.
    pub fn history(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let place = |length: u16| usize::from(length).checked_sub(1);
        let latest = place(self.cells[cell.index()].latest);
        std::iter::successors(latest, move |&at| place(self.trail[at].previous))
    }

    /// How many guesses are in force.
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    #[inline(always)]
    pub fn narrow(&mut self, cell: Cell, allowed: u32, reason: Reason) -> Result<(), Conflict> {
        let (level, entry) = (self.level() as u16, &mut self.cells[cell.index()]);
        let CellState { candidates: before, latest: previous, .. } = *entry;
        if before & !allowed != 0 {
            let deduction = Deduction { cell, allowed, reason };
            if before & allowed == 0 {
                return Err(deduction);
            }
            self.trail.push(Change { deduction, before, level, previous });
            *entry = CellState::new(before & allowed, self.trail.len() as u16);
        }
        Ok(())
    }

    /// Leaves each cell the digits of its set. It claims nothing about digits that are gone already,
    /// as the reason may not cover them.
    #[inline]
    pub fn keep(
        &mut self,
        cells: &[Cell],
        sets: &[DigitSet],
        reason: Reason,
    ) -> Result<(), Conflict> {
        for (&cell, kept) in cells.iter().zip(sets) {
            self.narrow(cell, kept.bits() | !self.candidates(cell), reason)?;
        }
        Ok(())
    }

    /// Takes digits from those of some cells that have them, in a deduction for each digit.
    #[inline]
    pub fn remove_from(
        &mut self,
        cells: &[Cell],
        digits: u32,
        reason: Reason,
    ) -> Result<(), Conflict> {
        for digit in set_bits(digits) {
            for cells in cells.chunks(u32::BITS as usize) {
                // Finding them first saves a branch for each, which could not be predicted.
                let has = |&cell| self.candidates(cell) >> digit & 1;
                for at in set_bits(cells.iter().rfold(0, |holders, cell| 2 * holders + has(cell))) {
                    self.narrow(cells[at], !(1 << digit), reason)?;
                }
            }
        }
        Ok(())
    }

    pub fn guess(&mut self, cell: Cell, digits: u32) -> Result<(), Conflict> {
        self.saved.extend_from_slice(&self.cells);
        self.guesses.push(self.trail.len());
        self.narrow(cell, digits, Reason::Assumed)
    }

    /// Takes back the last change, if it came with the last guess.
    pub fn undo(&mut self) -> Option<Change> {
        let level = self.level() as u16;
        let change = self.trail.pop_if(|change| change.level == level)?;
        self.cells[change.deduction.cell.index()] = CellState::new(change.before, change.previous);
        Some(change)
    }

    /// Keeps only the first `level` guesses, which must be fewer than there are.
    pub fn return_to(&mut self, level: usize) {
        let length = self.cells.len();
        self.cells.copy_from_slice(&self.saved[level * length..][..length]);
        self.saved.truncate(level * length);
        self.trail.truncate(self.guesses[level]);
        self.guesses.truncate(level);
    }
}
