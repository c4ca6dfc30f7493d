//! What the player can do to the board.

use super::{Game, OPEN, Phase};
use crate::game::board::Square;
use crate::game::{Content, GameError, Verdict};
use crate::grid::{Cell, Digit, DigitSet};

impl Game {
    /// Enters a digit, which is a given during manual input. One that clashes is accepted.
    pub fn set_cell(&mut self, cell: Cell, digit: Digit) -> Result<(), GameError> {
        let digit = self.layout().digit(digit.get().into())?;
        let is_given = self.phase == Phase::Editing;
        self.change(cell, if is_given { Content::Given(digit) } else { Content::Entry(digit) })
    }

    /// Empties a cell.
    pub fn clear_cell(&mut self, cell: Cell) -> Result<(), GameError> {
        self.change(cell, Content::Empty)
    }

    /// Takes what the player typed: a digit's symbol is entered, no text at all empties the cell,
    /// and anything else marks it as invalid input.
    pub fn type_cell(&mut self, cell: Cell, typed: &str) -> Result<(), GameError> {
        match typed.parse().ok().and_then(|symbol| self.layout().digit_from_symbol(symbol)) {
            Some(digit) => self.set_cell(cell, digit),
            None if typed.is_empty() => self.clear_cell(cell),
            None => self.change(cell, Content::InvalidInput),
        }
    }

    /// Replaces a cell's notes: the digits that the player thinks possible there.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), GameError> {
        notes.iter().try_for_each(|digit| self.layout().digit(digit.get().into()).map(drop))?;
        self.permit("take notes", &[Phase::Playing])?;
        self.edit(cell, |square| square.notes = notes)
    }

    fn change(&mut self, cell: Cell, content: Content) -> Result<(), GameError> {
        self.edit(cell, |square| square.content = content)
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Square)) -> Result<(), GameError> {
        self.check_cell(cell)?;
        self.permit("change a cell", OPEN)?;
        if self.is_fixed(cell) {
            return Err(GameError::Given(self.layout().coordinates(cell)));
        }
        let mut square = self.board().square(cell);
        change(&mut square);
        self.history.apply([(cell, square)]);
        self.after_move();
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Result<(), GameError> {
        self.permit("undo", OPEN)?;
        self.history.undo().ok_or(GameError::NothingToUndo)
    }

    /// Makes the last undone move again. A new move forgets those that were undone.
    pub fn redo(&mut self) -> Result<(), GameError> {
        self.permit("redo", OPEN)?;
        self.history.redo().ok_or(GameError::NothingToRedo)
    }

    /// Judges the board by the rules. A solved board wins, if it has not already.
    pub fn validate(&mut self) -> Result<Verdict, GameError> {
        self.permit("validate", &[Phase::Playing, Phase::Editing, Phase::Won])?;
        self.win_if_solved();
        Ok(self.board().verdict())
    }

    /// Fills the board with a solution, stops the clock and closes the board. If there are several
    /// solutions, it takes one that agrees with the player's entries where it can.
    pub fn show_solution(&mut self) -> Result<(), GameError> {
        self.permit("show the solution", OPEN)?;
        let solution = self.solution()?;
        let differing = solution.filled().filter(|&(cell, d)| self.board().digit(cell) != Some(d));
        let changes: Vec<_> = differing
            .map(|(cell, d)| {
                (cell, Square { content: Content::Revealed(d), ..self.board().square(cell) })
            })
            .collect();
        self.history.apply(changes);
        self.phase = if self.phase == Phase::Editing { Phase::Previewing } else { Phase::Revealed };
        self.clock.stop();
        Ok(())
    }

    /// Removes the player's entries, notes and history, and zeroes the clock. In manual input it
    /// keeps the givens, removes a solution that is shown and returns to editing.
    pub fn restart(&mut self) -> Result<(), GameError> {
        self.permit("restart", &[Phase::Playing, Phase::Editing, Phase::Previewing])?;
        if self.phase == Phase::Playing {
            self.history.discard_all();
        } else {
            let is_revealed = |cell| matches!(self.board().content(cell), Content::Revealed(_));
            if self.layout().cells().any(is_revealed) {
                self.history.discard_last();
            }
            self.phase = Phase::Editing;
        }
        self.clock.reset();
        Ok(())
    }
}
