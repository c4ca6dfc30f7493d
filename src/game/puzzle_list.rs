use std::collections::{HashMap, HashSet};

use super::{Game, GameError, Options};
use crate::format;
use crate::generate::{Purpose, Random, fresh_seed};
use crate::grid::Grid;
use crate::logic::{Level, only_solution};

/// The host's own puzzles, by the level that the host gives them.
#[derive(Clone, Debug, Default)]
pub struct PuzzleList {
    by_level: HashMap<Level, Vec<Grid>>,
    known: HashSet<(Level, Grid)>,
    last_played: Option<Grid>,
}

impl PuzzleList {
    /// A list with no puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds every puzzle in a text, or none if any is malformed or lacks exactly one solution.
    /// A puzzle that the level already has is not added again.
    pub fn add(&mut self, level: Level, text: impl AsRef<[u8]>) -> Result<(), GameError> {
        let checked = format::parse_all(text.as_ref()).map(|entry| {
            let entry = entry?;
            let in_list = |error| GameError::InList {
                line: entry.line,
                error: Box::new(GameError::from(error)),
            };
            only_solution(&entry.grid, &mut crate::solve::Meter::new(&Default::default()))
                .map(|_| entry.grid)
                .map_err(in_list)
        });
        for puzzle in checked.collect::<Result<Vec<_>, _>>()? {
            if self.known.insert((level, puzzle.clone())) {
                self.by_level.entry(level).or_default().push(puzzle);
            }
        }
        Ok(())
    }

    /// Starts a game on a random puzzle of the level of `options.request`. It is never the one just played,
    /// unless the level has no other.
    pub fn start_game(&mut self, options: &Options) -> Result<Game, GameError> {
        let level = options.request.level.unwrap_or_default();
        let puzzles = self.by_level.get(&level).ok_or(GameError::EmptyList(level))?;
        let is_repeat = |puzzle| puzzles.len() > 1 && self.last_played.as_ref() == Some(puzzle);
        let choices: Vec<&Grid> = puzzles.iter().filter(|&puzzle| !is_repeat(puzzle)).collect();

        let seed = options.seed.unwrap_or_else(fresh_seed);
        let puzzle = choices[Random::new(seed, Purpose::PickFromList).below(choices.len())];
        let game = Game::start(puzzle, Some(level), options, seed);
        self.last_played = Some(puzzle.clone());
        Ok(game)
    }
}
