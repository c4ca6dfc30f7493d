//! Solving as a person does, by named techniques, and the difficulty that follows from it.
//!
//! ```
//! use sudokit::solve::Budget;
//! use sudokit::{Level, generate, logic};
//!
//! let puzzle = generate::puzzle(Level::Hard, 7);
//! assert_eq!(logic::rate(&puzzle, &Budget::UNLIMITED)?.rating.level(), Level::Hard);
//! for step in logic::explain(&puzzle, &Budget::UNLIMITED)? {
//!     println!("{}: {}", step.technique.name(), step.text(puzzle.layout()));
//! }
//! # Ok::<(), logic::LogicError>(())
//! ```

mod difficulty;
mod level;
mod message;
mod path;
mod player_time;
mod position;
pub(crate) mod practice;
mod rating;
mod sink;
mod step;
mod technique;
mod techniques;

pub(crate) use difficulty::level_of;
pub use difficulty::{Difficulty, rate};
pub use level::{Level, UnknownLevel};
pub use message::{Argument, Message, Template};
pub use path::{explain, next_digit, steps};
pub(crate) use rating::rate_up_to;
pub use rating::{InvalidRating, Rating};
pub use step::Step;
pub use technique::{Technique, UnknownTechnique};

use crate::grid::{Clash, Grid};
pub use crate::grid::{Link, Mark, Role, Target};
use crate::solve::{Interrupted, Meter, Solvability};

/// Why there is no rating, explanation or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum LogicError {
    #[error("the givens clash: {0}")]
    Clash(#[from] Clash),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// The solution of a puzzle that has exactly one.
pub(crate) fn only_solution(givens: &Grid, meter: &mut Meter) -> Result<Grid, LogicError> {
    match Solvability::of(givens, meter)? {
        Solvability::Unique(solution) => Ok(solution),
        Solvability::Multiple(_) => Err(LogicError::SeveralSolutions),
        Solvability::None => Err(LogicError::NoSolution),
        Solvability::Clash(clash) => Err(clash.into()),
    }
}
