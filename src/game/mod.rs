//! One game from start to finish, and what lasts between games. docs/game.md gives the rules.
//!
//! ```
//! use sudokit::game::{CellState, Game, Options, Phase};
//!
//! let mut game = Game::new(&Options::default())?;
//! let cell = game.cursor();
//! let digit = game.board().candidates(cell).iter().next().unwrap();
//! game.set_cell(cell, digit)?;
//! assert_eq!(game.board().state(cell), CellState::Valid);
//!
//! game.show_solution()?;
//! assert_eq!(game.phase(), Phase::Revealed);
//! # Ok::<(), sudokit::game::GameError>(())
//! ```

mod board;
mod clock;
mod cursor;
mod error;
mod feedback;
mod hint;
mod history;
mod options;
mod play;
mod puzzle_list;
mod rules_text;
mod statistics;
mod system_clock;

pub use board::{Board, Content};
pub use clock::{PauseReason, format_time};
pub use cursor::{CursorRules, Direction};
pub use error::GameError;
pub use feedback::{CellFeedback, CellState, Progress, Verdict};
pub use hint::{Hint, HintPage, HintStage};
pub use options::Options;
pub use play::{Game, HelpUsed, Phase};
pub use puzzle_list::PuzzleList;
pub use rules_text::rules_text;
pub use statistics::{DataError, Outcome, Record, Statistics};
