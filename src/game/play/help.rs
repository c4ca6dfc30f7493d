//! Finding, showing and applying hints.

use super::{Game, Phase};
use crate::game::board::Square;
use crate::game::{Content, GameError, Hint, HintPage, HintStage};
use crate::grid::{Candidate, Cell, Pencilmarks};
use crate::logic;
use crate::solve::{Budget, Solvability};

/// How much help a game has had. Neither undo nor restart takes any back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HelpUsed {
    /// Hints asked for. The stages of one count once.
    pub hints: u32,
    /// Those that went as far as the explanation.
    pub explained: u32,
    /// Those that were applied.
    pub applied: u32,
}

#[derive(Clone, Debug)]
pub(super) struct ShownHint {
    hint: Hint,
    stage: HintStage,
    /// It holds only until the board changes.
    revision: u64,
}

impl Game {
    /// Shows the hint for this position at a stage, or with `None` at the stage after the one
    /// shown. It stays the same hint until the board changes.
    pub fn hint(
        &mut self,
        stage: Option<HintStage>,
        budget: &Budget,
    ) -> Result<Vec<HintPage>, GameError> {
        self.permit("give a hint", &[Phase::Playing])?;
        let (hint, before) = match self.shown_hint() {
            Some((hint, stage)) => (hint.clone(), Some(stage)),
            None => (self.find_hint(budget)?, None),
        };
        let stage = stage.unwrap_or(match before {
            None => HintStage::Location,
            Some(HintStage::Location) => HintStage::Technique,
            Some(_) => HintStage::Explanation,
        });
        let is_newly_explained = stage == HintStage::Explanation && before != Some(stage);
        self.help.hints = self.help.hints.saturating_add(before.is_none().into());
        self.help.explained = self.help.explained.saturating_add(is_newly_explained.into());

        // What has been given away cannot be hidden again.
        let stage = before.map_or(stage, |before| before.max(stage));
        let pages = hint.pages(stage, self.layout());
        self.hint = Some(ShownHint { hint, stage, revision: self.history.revision() });
        Ok(pages)
    }

    /// The hint for this position and its stage, if one has been asked for.
    pub fn shown_hint(&self) -> Option<(&Hint, HintStage)> {
        let is_current = |shown: &&ShownHint| {
            shown.revision == self.history.revision() && self.phase == Phase::Playing
        };
        self.hint.as_ref().filter(is_current).map(|shown| (&shown.hint, shown.stage))
    }

    /// The pages of the hint that is shown; none if there is none.
    pub fn hint_pages(&self) -> Vec<HintPage> {
        self.shown_hint().map_or(Vec::new(), |(hint, stage)| hint.pages(stage, self.layout()))
    }

    /// Does what the shown hint says, as one undo step: mends the mistake, or enters the digit and
    /// takes the eliminations out of any notes.
    pub fn apply_hint(&mut self) -> Result<(), GameError> {
        self.permit("apply a hint", &[Phase::Playing])?;
        let (hint, _) = self.shown_hint().ok_or(GameError::NoHint)?;
        let mut squares: Vec<Square> =
            self.layout().cells().map(|cell| self.board().square(cell)).collect();
        match *hint {
            Hint::WrongEntry(Candidate { cell, .. }) | Hint::InvalidInput(cell) => {
                squares[cell.index()].content = Content::Empty
            }
            Hint::LostNote(Candidate { cell, digit }) => {
                squares[cell.index()].notes |= digit.into()
            }
            Hint::Steps(ref steps) => {
                for Candidate { cell, digit } in steps.iter().flat_map(|step| &step.eliminations) {
                    squares[cell.index()].notes -= (*digit).into();
                }
                for Candidate { cell, digit } in steps.iter().flat_map(|step| &step.placements) {
                    squares[cell.index()].content = Content::Entry(*digit);
                }
            }
        }
        self.history.apply(self.layout().cells().zip(squares));
        self.help.applied = self.help.applied.saturating_add(1);
        self.after_move();
        Ok(())
    }

    /// How much help this game has had.
    pub fn help_used(&self) -> HelpUsed {
        self.help
    }

    fn find_hint(&self, budget: &Budget) -> Result<Hint, GameError> {
        let board = self.board();
        if let Some(cell) = board.first_invalid_input() {
            return Ok(Hint::InvalidInput(cell));
        }
        let entry_at = |cell| Some(Candidate { cell, digit: board.digit(cell)? });
        if let Some(entry) = self.wrong_entries().into_iter().find_map(entry_at) {
            return Ok(Hint::WrongEntry(entry));
        }

        // With several solutions no note is provably right, so the reasoning leaves notes aside.
        let mut position = Pencilmarks::new(board.digits());
        if let Solvability::Unique(solution) = self.solvability() {
            let is_noted =
                |cell: Cell| board.content(cell) == Content::Empty && !board.notes(cell).is_empty();
            for (cell, digit) in solution.filled().filter(|&(cell, _)| is_noted(cell)) {
                if !board.notes(cell).contains(digit) {
                    return Ok(Hint::LostNote(Candidate { cell, digit }));
                }
                position.cross_out(cell, board.candidates(cell) - board.notes(cell));
            }
        }
        match logic::next_digit(&position, budget)? {
            steps if steps.is_empty() => Err(GameError::AlreadySolved),
            steps => Ok(Hint::Steps(steps)),
        }
    }
}
