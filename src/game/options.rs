use crate::generate::Request;
use crate::logic::Level;
use crate::solve::Budget;

/// How a game starts. Change the fields of `Options::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The puzzle to generate: a medium one by default. A list uses its level alone.
    pub request: Request,
    /// Fixes every random choice. `None` takes a fresh seed.
    pub seed: Option<u64>,
    /// Which of the seed's puzzles, from 0.
    pub index: u64,
    /// Limits the search for it.
    pub budget: Budget,
    /// Start by editing the givens, on an empty board unless a puzzle is supplied.
    pub manual_input: bool,
    /// Play a random equivalent of the puzzle, unless it was generated with symmetry or for practice.
    pub shuffle: bool,
    /// A solved board wins only when it is validated, and not at once.
    pub win_on_validate: bool,
    /// Time passes only through [`Game::advance_clock`](super::Game::advance_clock).
    pub host_clock: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            request: Request::of_level(Level::default()),
            seed: None,
            index: 0,
            budget: Budget::default(),
            manual_input: false,
            shuffle: false,
            win_on_validate: false,
            host_clock: false,
        }
    }
}
