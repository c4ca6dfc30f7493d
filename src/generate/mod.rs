//! New puzzles. A seed gives the same puzzle on every CPU, because the generator draws from its
//! own stream and asks the solver only whether a solution is unique.
//!
//! ```
//! use sudokit::{Level, Rating, generate};
//!
//! let puzzle = generate::puzzle(Level::Hard, 7);
//! assert_eq!(Rating::of(&puzzle).and_then(Rating::level), Some(Level::Hard));
//! ```

mod dig;
mod fill;
mod random;
mod shuffle;

use std::ops::RangeInclusive;

use crate::grid::{Grid, Layout};
use crate::logic::{Level, rate_up_to};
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
    let (givens, ratings) = (givens_of(level), level.ratings());
    // About one try in ten succeeds at the rarest level.
    loop {
        let target = givens.start() + random.below(givens.end() - givens.start() + 1);
        let solution = fill::full_grid(Layout::classic(), &mut random);
        let puzzle = dig::down_to(target, solution, &mut random);
        if givens.contains(&puzzle.filled().count())
            && rate_up_to(&puzzle, *ratings.end()).is_some_and(|rating| ratings.contains(&rating))
        {
            return puzzle;
        }
    }
}

fn givens_of(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 41..=46,
        Level::Medium => 27..=32,
        Level::Hard => 20..=26,
    }
}
