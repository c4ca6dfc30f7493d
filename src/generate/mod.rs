//! New puzzles. A seed gives the same puzzle on every CPU, because the generator draws from its
//! own stream and asks the solver only whether a solution is unique.
//!
//! ```
//! use sudokit::{Level, generate};
//!
//! let puzzle = generate::puzzle(Level::Hard, 7);
//! assert!(puzzle.filled().count() <= 26);
//! ```

mod dig;
mod fill;
mod random;
mod shuffle;

use std::ops::RangeInclusive;

use crate::grid::{Grid, Layout};
use crate::logic::{Level, rate_up_to};
use crate::solve::{Budget, Meter};
pub use random::fresh_seed;
pub(crate) use random::{Purpose, Random};
pub use shuffle::shuffle;

/// The classic puzzle of this level and seed. It has exactly one solution.
pub fn puzzle(level: Level, seed: u64) -> Grid {
    nth_puzzle(level, seed, 0)
}

/// Puzzle number `index` in the endless series of a seed, without making those before it.
pub fn nth_puzzle(level: Level, seed: u64, index: u64) -> Grid {
    let mut random = Random::new(seed, Purpose::Puzzle(level, index));
    let givens = givens_of(level);
    // About one try in ten succeeds at the rarest level.
    loop {
        let target = givens.start() + random.below(givens.end() - givens.start() + 1);
        let solution = fill::full_grid(Layout::classic(), &mut random);
        let puzzle = dig::down_to(target, solution, &mut random);
        if givens.contains(&puzzle.filled().count()) && is_of_level(&puzzle, level) {
            return puzzle;
        }
    }
}

/// Rates no further than it must: whatever is harder than expert is extreme.
fn is_of_level(puzzle: &Grid, level: Level) -> bool {
    let ceiling = *level.min(Level::Expert).ratings().end();
    let climb = rate_up_to(puzzle, ceiling, &mut Meter::new(&Budget::UNLIMITED));
    climb.is_ok_and(|climb| climb.map_or(Level::Extreme, |climb| climb.rating.level()) == level)
}

fn givens_of(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 41..=46,
        Level::Medium => 27..=32,
        Level::Hard | Level::Expert | Level::Extreme => 20..=26,
    }
}
