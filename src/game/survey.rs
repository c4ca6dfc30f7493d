//! The rules applied to a whole board, in a few passes. Only clues make it allocate.

use super::clue_check::ClueCheck;
use super::{Board, CellState, Content};
use crate::grid::{Cell, DigitSet, GroupCheck, Layout};

/// The candidates and states of every cell.
pub(super) struct Survey<'a> {
    board: &'a Board,
    cells: [Findings; Layout::MAX_CELLS],
}

#[derive(Clone, Copy, Default)]
struct Findings {
    digit: DigitSet,
    candidates: DigitSet,
    /// For a filled cell, the digits that break a rule around it. For an empty one, those that have
    /// no other home in the first of its houses where there are any.
    notable: DigitSet,
}

impl<'a> Survey<'a> {
    #[inline]
    pub fn of(board: &'a Board) -> Self {
        let mut survey = Self { board, cells: [Findings::default(); Layout::MAX_CELLS] };
        survey.fill();
        survey
    }

    fn fill(&mut self) {
        let (layout, cells) = (self.board.layout(), &mut self.cells);
        let all = layout.digits();
        for (cell, findings) in layout.cells().zip(cells.iter_mut()) {
            let content = self.board.content(cell);
            findings.digit = content.digit().map_or(DigitSet::EMPTY, DigitSet::from);
            findings.candidates = if content == Content::Empty { all } else { DigitSet::EMPTY };
        }
        for group in layout.groups() {
            let check = GroupCheck::of(group, all, |cell| cells[cell.index()].digit);
            let offending = check.offending();
            for cell in group.cells() {
                let findings = &mut cells[cell.index()];
                findings.candidates &= check.allowed;
                findings.notable |= findings.digit & offending;
            }
        }
        let mut check = ClueCheck::of(self.board);
        for condition in layout.conditions() {
            for (cell, allowed) in check.allowed(condition) {
                let findings = &mut cells[cell.index()];
                findings.candidates &= allowed;
                findings.notable |= findings.digit - allowed;
            }
        }
        if self.board.is_exercise {
            layout.cells().for_each(|it| cells[it.index()].candidates = self.board.candidates(it));
        }
        for house in layout.all_houses() {
            let candidates = house.cells().iter().map(|cell| cells[cell.index()].candidates);
            let with_one_home = DigitSet::in_exactly_one(candidates);
            if with_one_home.is_empty() {
                continue;
            }
            for cell in house.cells() {
                let Findings { candidates, notable, .. } = &mut cells[cell.index()];
                *notable = if notable.is_empty() { *candidates & with_one_home } else { *notable };
            }
        }
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()].candidates
    }

    #[inline]
    pub fn state(&self, cell: Cell) -> CellState {
        let Findings { candidates, notable, .. } = self.cells[cell.index()];
        match (self.board.content(cell), candidates.single()) {
            (Content::InvalidInput, _) => CellState::InvalidInput,
            (Content::Empty, Some(digit)) => CellState::SingleValue(digit),
            (Content::Empty, None) if candidates.is_empty() => CellState::NoCandidates,
            (Content::Empty, None) => {
                notable.iter().next().map_or(CellState::Empty, CellState::UniqueValue)
            }
            _ if notable.is_empty() => CellState::Valid,
            _ => CellState::Collision,
        }
    }
}
