//! Text.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::{SudokitGame, SudokitStatus, on_game};
use crate::ffi::pointers::Buffer;
use crate::game::rules_text;

/// Writes the rules of this game for a help screen: paragraphs of English, each on one line for
/// you to wrap, with an empty line between them.
/// Errors: BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_rules(
    game: SudokitGame,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| buffer.fill_text(&rules_text(game.layout())))
}
