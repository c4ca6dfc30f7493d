use super::Phase;
use crate::format::ParseError;
use crate::generate::Impossible;
use crate::grid::{Clash, Coordinates, RangeError};
use crate::logic::{Level, LogicError};
use crate::solve::Interrupted;

/// Why a game refused a call. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum GameError {
    #[error(transparent)]
    Range(#[from] RangeError),
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error("{0} is a given and cannot change")]
    Given(Coordinates),
    #[error("the givens clash: {0}")]
    Clash(#[from] Clash),
    #[error("the givens have no solution")]
    NoSolution,
    #[error("the givens have more than one solution")]
    SeveralSolutions,
    #[error("{0} holds invalid input: erase it or type a digit")]
    InvalidInput(Coordinates),
    #[error("cannot {action}: {}", phase.description())]
    WrongPhase { action: &'static str, phase: Phase },
    #[error("the player has paused the game")]
    Paused,
    #[error("no hint is shown for this position: ask for one first")]
    NoHint,
    #[error("the board is solved: all that is left is to validate it")]
    AlreadySolved,
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error(
        "this game reads the system clock: the host can feed the time only if it says so at the start"
    )]
    SystemClock,
    #[error("the list has no {0} puzzle")]
    EmptyList(Level),
    #[error("line {line}: {error}")]
    InList { line: usize, error: Box<GameError> },
}

impl From<LogicError> for GameError {
    fn from(error: LogicError) -> Self {
        match error {
            LogicError::Clash(clash) => clash.into(),
            LogicError::NoSolution => Self::NoSolution,
            LogicError::SeveralSolutions => Self::SeveralSolutions,
            LogicError::Interrupted(interrupted) => interrupted.into(),
        }
    }
}
