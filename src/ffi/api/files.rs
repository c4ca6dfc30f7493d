//! Reading and writing puzzles.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::{SudokitGame, SudokitStatus, on_game};
use crate::ffi::failure::Failure;
use crate::ffi::pointers::Buffer;
use crate::format;

/// The givens alone.
pub const SUDOKIT_EXPORT_GIVENS: u32 = 0;
/// Every digit on the board.
pub const SUDOKIT_EXPORT_BOARD: u32 = 1;

/// Writes what a SUDOKIT_EXPORT constant names: a line for each row, with . for a blank.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_export(
    game: SudokitGame,
    what: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let grid = match what {
            SUDOKIT_EXPORT_GIVENS => game.board().givens(),
            SUDOKIT_EXPORT_BOARD => game.board().digits(),
            _ => return Err(Failure::unknown("thing to export", what)),
        };
        buffer.fill_text(&format::to_rows(&grid))
    })
}
