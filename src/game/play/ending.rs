//! How a game ends, and what that counts for.

use super::{Action, Game, Phase};
use crate::game::answer::{self, Answer, BRIEF};
use crate::game::statistics::{Ending, Outcome};
use crate::game::{Content, GameError, Verdict};
use crate::grid::Grid;
use crate::solve::Limits;

/// What some givens come to. It does not give the solution away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// They break a rule.
    Clash,
    /// They break no rule, but cannot be completed.
    None,
    /// They make a proper puzzle.
    Unique,
    /// They have several solutions.
    Multiple,
}

impl Game {
    /// Judges the board by the rules. A solved board wins, if it has not already.
    pub fn validate(&mut self) -> Result<Verdict, GameError> {
        self.permit(Action::Validate)?;
        self.win_if_solved();
        Ok(self.board().verdict())
    }

    /// Loses the game, so that leaving it ends a streak.
    pub fn give_up(&mut self) -> Result<(), GameError> {
        self.permit(Action::GiveUp).map(|()| self.enter_phase(Phase::Lost))
    }

    /// Show Solution: fills the board, stops the clock and closes the board. If there are several
    /// solutions, it takes one that agrees with the player's entries where it can. Unless the game
    /// knows of exactly one, it searches, within the limits.
    pub fn solve(&mut self, limits: &Limits) -> Result<(), GameError> {
        self.permit(Action::Solve)?;
        let solution = match &self.answer {
            Answer::Unique(solution) => solution.clone(),
            Answer::Open => answer::complete(&self.checked_givens()?, limits)?,
            Answer::Several { .. } => answer::complete(&self.board().digits(), &BRIEF)
                .or_else(|_| answer::complete(&self.board().givens(), limits))?,
        };
        let is_manual = self.phase == Phase::Editing;
        self.enter_phase(if is_manual { Phase::Previewing } else { Phase::Revealed });
        for (cell, digit) in solution.filled() {
            if self.board().digit(cell) != Some(digit) {
                self.history.change(cell, |square| square.content = Content::Revealed(digit));
            }
        }
        self.commit();
        Ok(())
    }

    /// Whether the givens clash, or have no solution, one or several. It searches only during manual
    /// input, and then refuses a board with invalid input.
    pub fn solvability(&self, limits: &Limits) -> Result<Solvability, GameError> {
        let count = |answer: &Answer| match answer {
            Answer::Unique(_) => Solvability::Unique,
            _ => Solvability::Multiple,
        };
        if self.answer != Answer::Open {
            return Ok(count(&self.answer));
        }
        match Answer::find(&self.checked_givens()?, limits) {
            Err(GameError::Clash(_)) => Ok(Solvability::Clash),
            Err(GameError::NoSolution) => Ok(Solvability::None),
            found => found.map(|answer| count(&answer)),
        }
    }

    /// Whether a win would set a time in the records: there has been no hint, head start or loss,
    /// and no restart after a move.
    pub fn is_timed(&self) -> bool {
        let had_help = self.origin.had_head_start || self.help.hints > 0;
        !(had_help || self.was_lost || self.was_restarted || self.phase == Phase::Revealed)
    }

    /// What [`Statistics::record`](crate::game::Statistics::record) needs to know.
    pub(crate) fn outcome(&self) -> Outcome {
        // A board that was full from the start was not solved by the player.
        let givens = self.board().givens();
        let was_full = givens.filled().count() == self.layout().cell_count();
        let ending = match self.phase {
            Phase::Editing => Ending::NotStarted,
            _ if self.was_lost => Ending::Lost,
            Phase::Playing => Ending::Unfinished,
            Phase::Won => Ending::Won((self.is_timed() && !was_full).then(|| self.elapsed())),
            Phase::Lost => Ending::Lost,
            Phase::Revealed | Phase::Previewing => Ending::Revealed,
        };
        Outcome {
            game: self.id(&givens),
            kind: self.kind(),
            level: self.origin.level,
            day_won: self.origin.daily.filter(|_| self.phase == Phase::Won),
            had_head_start: self.origin.had_head_start || was_full,
            ending,
            is_revealed: self.phase == Phase::Revealed,
        }
    }

    /// The givens of manual input, once every cell holds a digit or nothing.
    pub(super) fn checked_givens(&self) -> Result<Grid, GameError> {
        match self.board().first_invalid_input() {
            Some(cell) => Err(GameError::InvalidInput(self.layout().coordinates(cell))),
            None => Ok(self.board().givens()),
        }
    }
}
