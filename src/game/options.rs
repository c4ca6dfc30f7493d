use crate::logic::Level;

/// How a game starts. Change the fields of `Options::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The level to generate, or to draw from a list.
    pub level: Level,
    /// Fixes every random choice. `None` takes a fresh seed.
    pub seed: Option<u64>,
    /// Start by editing the givens, on an empty board unless a puzzle is supplied.
    pub manual_input: bool,
    /// Play a random equivalent of the puzzle.
    pub shuffle: bool,
    /// A solved board wins only when it is validated, and not at once.
    pub win_on_validate: bool,
    /// Time passes only through [`Game::advance_clock`](super::Game::advance_clock).
    pub host_clock: bool,
}
