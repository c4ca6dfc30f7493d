use std::sync::Arc;

use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, Layout};

/// What a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Nothing.
    #[default]
    Empty,
    /// A digit of the puzzle.
    Given(Digit),
    /// A digit that the player entered.
    Entry(Digit),
    /// A digit that Show Solution or [`Game::reveal_cell`](super::Game::reveal_cell) put there.
    Revealed(Digit),
    /// Something typed that is not a digit.
    InvalidInput,
}

impl Content {
    /// Its digit, whoever put it there.
    #[inline]
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entry(digit) | Self::Revealed(digit) => Some(digit),
            Self::Empty | Self::InvalidInput => None,
        }
    }

    /// Its digit, if that is a given.
    pub(crate) fn given(self) -> Option<Digit> {
        self.digit().filter(|_| matches!(self, Self::Given(_)))
    }

    #[inline]
    pub(super) fn is_revealed(self) -> bool {
        matches!(self, Self::Revealed(_))
    }
}

/// What the player has jotted on a cell. The engine's own candidates are apart from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Centre marks: all the digits that the player thinks possible. Hints reason from them.
    pub center: DigitSet,
    /// Corner marks: digits that the player has an eye on, which rule out no other.
    pub corner: DigitSet,
    /// Bit `c - 1` stands for colour `c` of the host's palette.
    pub colors: u32,
    /// The automatic candidates that the player has struck out. They count only while
    /// [`Settings::auto_candidates`](super::Settings::auto_candidates) is on.
    pub struck: DigitSet,
}

impl Notes {
    /// Colours are numbered from 1 to this.
    pub const COLORS: usize = u32::BITS as usize;

    /// Takes digits out of the centre and corner marks.
    pub(super) fn remove(&mut self, digits: DigitSet) {
        self.center -= digits;
        self.corner -= digits;
    }

    /// The digits that the player has not eliminated. A cell with no centre marks keeps them all.
    pub(super) fn kept_digits(self, has_auto_candidates: bool) -> DigitSet {
        match has_auto_candidates {
            true => DigitSet::ALL - self.struck,
            false if self.center.is_empty() => DigitSet::ALL,
            false => self.center,
        }
    }
}

/// The marks that a cell lacks only because of entries, and gets back when those are erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SetAside {
    pub center: DigitSet,
    pub corner: DigitSet,
}

/// Everything that a move can change about a cell.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(super) struct Square {
    pub content: Content,
    pub notes: Notes,
    /// It changes only along with the notes, so it is neither compared nor saved.
    pub set_aside: SetAside,
}

impl Square {
    /// Whether hints and steps would make the same of both. Colours and corner marks are how a
    /// player follows those, and they rest on neither.
    pub fn reads_like(self, other: Self) -> bool {
        let basis = |it: Self| (it.content, it.notes.center, it.notes.struck);
        basis(self) == basis(other)
    }
}

impl PartialEq for Square {
    fn eq(&self, other: &Self) -> bool {
        (self.content, self.notes) == (other.content, other.notes)
    }
}

/// The contents of every cell. States, conflicts and counts are computed from it on request, so
/// they can never be stale.
///
/// Methods that take a [`Cell`] panic if it comes from a larger layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Arc<Layout>,
    squares: Vec<Square>,
    /// Whether its candidates go by peers alone, because what a cage or a clue rules out is for the
    /// player to find.
    pub(super) is_exercise: bool,
}

impl Board {
    pub(super) fn new(givens: &Grid) -> Self {
        let layout = givens.layout().clone();
        let content = |cell| givens.get(cell).map_or(Content::Empty, Content::Given);
        let square = |cell| Square { content: content(cell), ..Square::default() };
        Self { squares: layout.cells().map(square).collect(), layout, is_exercise: false }
    }

    /// Its geometry.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// What a cell shows.
    pub fn content(&self, cell: Cell) -> Content {
        self.square(cell).content
    }

    /// The player's notes. Marks stay under an entry, unseen.
    pub fn notes(&self, cell: Cell) -> Notes {
        self.square(cell).notes
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    /// Only `History` calls this, so that every change can be undone.
    pub(super) fn replace(&mut self, cell: Cell, square: Square) -> Square {
        std::mem::replace(&mut self.squares[cell.index()], square)
    }

    /// The same goes for this. The new layout is of the same size.
    pub(super) fn replace_layout(&mut self, layout: Arc<Layout>) -> Arc<Layout> {
        std::mem::replace(&mut self.layout, layout)
    }

    /// Takes the board as a prepared position. It is an exercise if the candidates lack some of its marks.
    pub(super) fn start_practice(&mut self) {
        let lacks_a_mark = |cell| {
            self.content(cell) == Content::Empty
                && !(self.notes(cell).center - self.candidates(cell)).is_empty()
        };
        self.is_exercise = self.layout.cells().any(lacks_a_mark);
    }

    pub(super) fn first_invalid_input(&self) -> Option<Cell> {
        self.layout.cells().find(|&cell| self.content(cell) == Content::InvalidInput)
    }

    /// The digit in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.content(cell).digit()
    }

    /// The digit that was entered or revealed in a cell.
    #[inline]
    pub(super) fn entry(&self, cell: Cell) -> Option<Candidate> {
        match self.content(cell) {
            Content::Entry(digit) | Content::Revealed(digit) => Some(Candidate { cell, digit }),
            Content::Empty | Content::Given(_) | Content::InvalidInput => None,
        }
    }

    /// The digits that were entered or revealed, in cell order.
    pub(super) fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.layout.cells().filter_map(|cell| self.entry(cell))
    }

    /// How many more times a digit must go in.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.squares.iter().filter(|square| square.content.digit() == Some(digit));
        self.layout.size().saturating_sub(placed.count())
    }

    /// The givens alone.
    pub fn givens(&self) -> Grid {
        Grid::from_fn(&self.layout, |cell| self.content(cell).given())
    }

    /// Every digit on the board.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(&self.layout, |cell| self.digit(cell))
    }
}
