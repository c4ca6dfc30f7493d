//! What the rules say about a board as it stands. None of it looks at the solution.

use super::{Board, Content};
use crate::grid::{Cell, Digit, DigitSet, GroupKind, House};

/// The one state that a cell is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellState {
    /// Empty, with nothing more to say.
    Empty,
    /// Holds a digit that clashes with none.
    Valid,
    /// Holds something typed that is not a digit.
    InvalidInput,
    /// Holds the same digit as a peer.
    Collision,
    /// Empty, and its peers hold every digit.
    NoCandidates,
    /// Empty, with this one candidate.
    SingleValue(Digit),
    /// Empty, and the only home for this digit in one of its houses.
    UniqueValue(Digit),
}

/// A cell's state and candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellFeedback {
    /// Its state.
    pub state: CellState,
    /// The digits that no peer holds; none if it is filled.
    pub candidates: DigitSet,
}

/// How a board stands against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing is wrong so far, and some cells are empty.
    Incomplete,
    /// There is a clash or invalid input, whether or not the board is full.
    BreaksRule,
    /// Full, with no clash.
    Solved,
}

/// Counts over a whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a count of cells for each `CellState`, then of complete houses")]
pub struct Progress {
    pub empty: usize,
    pub valid: usize,
    pub invalid_input: usize,
    pub collision: usize,
    pub no_candidates: usize,
    pub single_value: usize,
    pub unique_value: usize,
    pub complete_rows: usize,
    pub complete_columns: usize,
    pub complete_boxes: usize,
}

impl Progress {
    /// The share of cells that are filled, rightly or not, from 0 to 1.
    pub fn filled_share(&self) -> f64 {
        let filled = self.valid + self.invalid_input + self.collision;
        let unfilled = self.empty + self.no_candidates + self.single_value + self.unique_value;
        filled as f64 / (filled + unfilled) as f64
    }
}

impl Board {
    /// The digits that no peer holds; none for a filled cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.content(cell) != Content::Empty {
            return DigitSet::EMPTY;
        }
        self.layout().digits() - self.digits_in(self.layout().peers(cell))
    }

    /// The peers that hold the same digit as a cell.
    pub fn conflicts(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let digit = self.digit(cell);
        let peers = self.layout().peers(cell).iter().copied();
        peers.filter(move |&peer| digit.is_some() && self.digit(peer) == digit)
    }

    /// The state of one cell.
    pub fn state(&self, cell: Cell) -> CellState {
        self.state_given(cell, |cell| self.candidates(cell))
    }

    /// The state and candidates of every cell, row by row. It is cheaper than asking for each.
    pub fn feedback(&self) -> impl ExactSizeIterator<Item = CellFeedback> {
        let cells = self.layout().cells();
        let candidates: Vec<_> = cells.clone().map(|cell| self.candidates(cell)).collect();
        cells.map(move |cell| CellFeedback {
            state: self.state_given(cell, |cell| candidates[cell.index()]),
            candidates: candidates[cell.index()],
        })
    }

    fn state_given(&self, cell: Cell, candidates: impl Fn(Cell) -> DigitSet) -> CellState {
        match self.content(cell) {
            Content::Empty => {}
            Content::InvalidInput => return CellState::InvalidInput,
            _ if self.conflicts(cell).next().is_some() => return CellState::Collision,
            _ => return CellState::Valid,
        }
        let own = candidates(cell);
        if own.is_empty() {
            return CellState::NoCandidates;
        }
        if let Some(digit) = own.single() {
            return CellState::SingleValue(digit);
        }
        let with_one_home =
            |house: &House| DigitSet::in_exactly_one(house.cells().iter().map(|&c| candidates(c)));
        let mut houses = self.layout().houses_of(cell);
        let unique = houses.find_map(|house| (own & with_one_home(house)).iter().next());
        unique.map_or(CellState::Empty, CellState::UniqueValue)
    }

    /// How the board stands against the rules.
    pub fn verdict(&self) -> Verdict {
        let breaks_rule = |cell| {
            self.content(cell) == Content::InvalidInput || self.conflicts(cell).next().is_some()
        };
        if self.is_solved() {
            Verdict::Solved
        } else if self.layout().cells().any(breaks_rule) {
            Verdict::BreaksRule
        } else {
            Verdict::Incomplete
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.layout().houses().iter().all(|house| self.is_complete(house))
    }

    /// Cells in each state, and the houses that hold every digit.
    pub fn progress(&self) -> Progress {
        let complete = |kind| {
            let houses = self.layout().groups_of_kind(kind).iter();
            houses.filter(|house| self.is_complete(house)).count()
        };
        let mut progress = Progress {
            complete_rows: complete(GroupKind::Row),
            complete_columns: complete(GroupKind::Column),
            complete_boxes: complete(GroupKind::Box),
            ..Progress::default()
        };
        for CellFeedback { state, .. } in self.feedback() {
            *match state {
                CellState::Empty => &mut progress.empty,
                CellState::Valid => &mut progress.valid,
                CellState::InvalidInput => &mut progress.invalid_input,
                CellState::Collision => &mut progress.collision,
                CellState::NoCandidates => &mut progress.no_candidates,
                CellState::SingleValue(_) => &mut progress.single_value,
                CellState::UniqueValue(_) => &mut progress.unique_value,
            } += 1;
        }
        progress
    }

    fn is_complete(&self, house: &House) -> bool {
        self.digits_in(house.cells()) == self.layout().digits()
    }

    fn digits_in(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().filter_map(|&cell| self.digit(cell)).collect()
    }
}
