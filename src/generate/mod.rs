//! New puzzles. A request, a seed and an index fix the puzzle on every CPU and in every release;
//! docs/generator.md says how.
//!
//! ```
//! use sudokit::generate::{Generator, Request, Symmetry};
//! use sudokit::solve::Budget;
//! use sudokit::Level;
//!
//! let mut request = Request::of_level(Level::Hard);
//! request.symmetry = Symmetry::HalfTurn;
//! let puzzle = Generator::new(&request)?.generate(7, 0, &Budget::default())?;
//! assert!(puzzle.givens.filled().count() <= 26);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily;
mod dig;
mod fill;
mod goal;
mod judge;
mod random;
mod request;
mod search;
mod shuffle;
mod symmetry;
mod variant;

pub use daily::{Date, InvalidDate, daily_seed};
pub use random::fresh_seed;
pub(crate) use random::{Purpose, Random};
pub use request::{Impossible, Request};
pub use search::{Generated, Generator};
pub use shuffle::shuffle;
pub use symmetry::{Symmetry, UnknownSymmetry};

use crate::grid::Grid;
use crate::logic::Level;
use crate::solve::{Budget, Meter};

/// The first classic puzzle of this level and seed.
pub fn puzzle(level: Level, seed: u64) -> Grid {
    nth_puzzle(level, seed, 0)
}

/// Puzzle number `index` of this level and seed, without making those before it.
pub fn nth_puzzle(level: Level, seed: u64, index: u64) -> Grid {
    let generator = Generator::new(&Request::of_level(level)).expect("a level alone can be met");
    let generated = generator.search(seed, index, &mut Meter::new(&Budget::UNLIMITED));
    generated.expect("nothing interrupts an unlimited budget").givens
}
