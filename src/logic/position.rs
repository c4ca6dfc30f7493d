use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, Layout, Masks};

/// A digit that must go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub cell: Cell,
    pub digit: Digit,
}

/// None of these digits can go in any of these cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Elimination<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

/// The candidates of a puzzle part of the way through, indexed both by cell and by digit.
pub(super) struct Position<'a, const W: usize> {
    pub layout: &'a Layout,
    masks: &'a Masks<W>,
    candidates: Vec<DigitSet>,
    places: [CellSet<W>; Layout::MAX_SIZE],
    open: CellSet<W>,
}

impl<'a, const W: usize> Position<'a, W> {
    /// Every candidate that the givens allow.
    pub fn new(givens: &'a Grid, masks: &'a Masks<W>) -> Self {
        let layout = givens.layout();
        let mut open: CellSet<W> = layout.cells().collect();
        let mut ruled_out = [CellSet::EMPTY; Layout::MAX_SIZE];
        for (cell, digit) in givens.filled() {
            open -= cell.into();
            ruled_out[digit.index()] |= masks.peers(cell);
        }

        let mut places = [CellSet::EMPTY; Layout::MAX_SIZE];
        let mut candidates = vec![DigitSet::EMPTY; layout.cell_count()];
        for digit in layout.digits().iter() {
            places[digit.index()] = open - ruled_out[digit.index()];
            for cell in places[digit.index()].iter() {
                candidates[cell.index()] |= digit.into();
            }
        }
        Self { layout, masks, candidates, places, open }
    }

    /// The cells that hold no digit yet.
    #[inline]
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    /// The open cells of a house.
    #[inline]
    pub fn open_in(&self, house: &House) -> CellSet<W> {
        self.open & self.masks.house(house)
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The open cells that may hold a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: &House, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.masks.house(house)
    }

    pub fn place(&mut self, Placement { cell, digit }: Placement) {
        self.open -= cell.into();
        self.eliminate(Elimination { cells: cell.into(), digits: self.candidates(cell) });
        self.eliminate(Elimination { cells: self.masks.peers(cell), digits: digit.into() });
    }

    /// Whether an elimination would remove any candidate.
    pub fn is_narrowed_by(&self, Elimination { cells, digits }: Elimination<W>) -> bool {
        digits.iter().any(|digit| !(self.places(digit) & cells).is_empty())
    }

    #[inline]
    pub fn eliminate(&mut self, Elimination { cells, digits }: Elimination<W>) {
        for digit in digits.iter() {
            for cell in (self.places(digit) & cells).iter() {
                self.candidates[cell.index()] -= digit.into();
            }
            self.places[digit.index()] -= cells;
        }
    }
}
