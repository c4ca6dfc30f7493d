//! Starting a game.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::options::{SudokitOptions, options_from};
use super::status::SudokitStatus;
use crate::ffi::failure::{Result, guard};
use crate::ffi::handles::GAMES;
use crate::ffi::pointers::{bytes, required};
use crate::game::{Game, Options};

/// A game.
pub type SudokitGame = u64;

/// Starts a game on a generated puzzle, which has exactly one solution. `options` is optional:
/// the default is a fresh medium 9x9. The clock starts at once. You own the game. A practice puzzle
/// starts where its technique applies, with the entries and notes that lead there as its first move.
/// Errors: BAD_ARGUMENT, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_create(
    options: *const SudokitOptions,
    game: Option<&mut MaybeUninit<SudokitGame>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    unsafe { start_game(options, game, |options| Ok(Game::new(options)?)) }
}

/// Starts a game on the one puzzle in a text: 81 characters with 0 or . for a blank, nine rows of
/// the same, or a JSON array of 81 strings with " " for a blank. It may have several solutions.
/// `options` is optional, and what it says of generating is only checked. You own the game.
/// Errors: BAD_ARGUMENT, BAD_TEXT; CLASH and NO_SOLUTION, unless the options ask for manual input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_create_from_text(
    text: *const c_char,
    length: usize,
    options: *const SudokitOptions,
    game: Option<&mut MaybeUninit<SudokitGame>>,
) -> SudokitStatus {
    // SAFETY: the host's pointers are NULL or valid.
    unsafe {
        start_game(options, game, |options| {
            Ok(Game::from_text(bytes(text.cast(), length, "text")?, options)?)
        })
    }
}

/// Frees a game. Its handle is stale from then on. A call that another thread is making on it
/// finishes first or fails.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_destroy(game: SudokitGame) -> SudokitStatus {
    guard(|| GAMES.remove(game))
}

/// # Safety
/// `options` is NULL, or points to a struct that starts with its own size.
pub(super) unsafe fn start_game(
    options: *const SudokitOptions,
    handle: Option<&mut MaybeUninit<SudokitGame>>,
    start: impl FnOnce(&Options) -> Result<Game>,
) -> SudokitStatus {
    guard(|| {
        let handle = required(handle, "game")?;
        // SAFETY: by the contract above.
        let options = unsafe { options_from(options)? };
        handle.write(GAMES.insert(start(&options)?)?);
        Ok(())
    })
}
