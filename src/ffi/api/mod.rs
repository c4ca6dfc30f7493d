//! The exported functions. build.rs lists these modules in the header's order.

mod cells;
mod classic;
mod clock;
mod clues;
mod coach;
mod create;
mod cursor;
mod editor;
mod ending;
mod events;
mod figures;
mod files;
mod generate;
mod help;
mod hints;
mod history;
mod info;
mod layout;
mod library;
mod limits;
mod moves;
mod objects;
mod options;
mod puzzle_list;
mod rating;
mod review;
mod settings;
mod statistics;
pub(super) mod status;
mod text;
mod variants;
mod view;

use super::failure::{Result, guard};
use super::handles::GAMES;
use crate::game::Game;
use crate::grid::Cell;
use objects::*;
use status::SudokitStatus;

/// The flags that are set, or-ed together.
#[inline]
fn flags<const N: usize>(flags: [(u32, bool); N]) -> u32 {
    flags.iter().fold(0, |all, &(flag, is_set)| all | (flag * u32::from(is_set)))
}

/// The body of a call on one game. All such calls share one copy of the guard and the lock.
fn on_game(game: SudokitGame, action: impl FnOnce(&mut Game) -> Result) -> SudokitStatus {
    #[inline(never)]
    fn run(game: SudokitGame, action: &mut dyn FnMut(&mut Game) -> Result) -> SudokitStatus {
        guard(|| GAMES.with(game, action))
    }
    let mut action = Some(action);
    run(game, &mut |game| action.take().map_or(Ok(()), |action| action(game)))
}

/// For a call that does not hold the game throughout.
fn cell_at(game: SudokitGame, row: u32, column: u32) -> Result<Cell> {
    GAMES.with(game, |game| Ok(game.layout().cell(row as usize, column as usize)?))
}

/// The body of a call on one cell of a game.
fn on_cell(
    game: SudokitGame,
    row: u32,
    column: u32,
    action: impl FnOnce(&mut Game, Cell) -> Result,
) -> SudokitStatus {
    on_game(game, |game| {
        let cell = game.layout().cell(row as usize, column as usize)?;
        action(game, cell)
    })
}
