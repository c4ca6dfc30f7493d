//! Moves.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::{SudokitGame, SudokitStatus, on_cell, on_game};
use crate::ffi::pointers::{bytes, required};
use crate::game::Verdict;
use crate::grid::set_bits;
use crate::solve::Solvability;

/// Nothing is wrong so far, and some cells are empty.
pub const SUDOKIT_VERDICT_INCOMPLETE: u32 = 0;
/// There is a clash or invalid input, whether or not the board is full.
pub const SUDOKIT_VERDICT_BREAKS_RULE: u32 = 1;
/// The board is full, with no clash.
pub const SUDOKIT_VERDICT_SOLVED: u32 = 2;

/// The givens break no rule, but have no solution.
pub const SUDOKIT_SOLVABILITY_NONE: u32 = 0;
/// The givens have exactly one solution.
pub const SUDOKIT_SOLVABILITY_UNIQUE: u32 = 1;
/// The givens have several solutions.
pub const SUDOKIT_SOLVABILITY_MULTIPLE: u32 = 2;
/// The givens break a rule.
pub const SUDOKIT_SOLVABILITY_CLASH: u32 = 3;

/// Enters a digit from 1 to the board's size; during manual input it is a given. A digit that
/// clashes is accepted, and flagged. One that solves the board wins the game.
/// Errors: BAD_ROW, BAD_COLUMN, BAD_DIGIT, GIVEN, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_set_cell(
    game: SudokitGame,
    row: u32,
    column: u32,
    digit: u32,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        let digit = game.layout().digit(digit as usize)?;
        Ok(game.set_cell(cell, digit)?)
    })
}

/// Empties a cell.
/// Errors: BAD_ROW, BAD_COLUMN, GIVEN, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_clear_cell(game: SudokitGame, row: u32, column: u32) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| Ok(game.clear_cell(cell)?))
}

/// Takes what the player typed. A digit's symbol is entered, a length of 0 empties the cell, and
/// anything else marks it as invalid input until it is erased or overwritten.
/// Errors: BAD_ROW, BAD_COLUMN, GIVEN, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_type_cell(
    game: SudokitGame,
    row: u32,
    column: u32,
    text: *const c_char,
    length: usize,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        // SAFETY: the host's pointer is NULL or valid.
        let typed = unsafe { bytes(text.cast(), length, "text")? };
        Ok(game.type_cell(cell, &String::from_utf8_lossy(typed))?)
    })
}

/// Replaces a cell's notes with a set of the board's digits: those that the player thinks possible
/// there. Hints reason from them.
/// Errors: BAD_ROW, BAD_COLUMN, BAD_DIGIT, GIVEN, WRONG_PHASE unless playing, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_set_notes(
    game: SudokitGame,
    row: u32,
    column: u32,
    digits: u32,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        let notes = set_bits(digits).map(|bit| game.layout().digit(bit + 1));
        Ok(game.set_notes(cell, notes.collect::<Result<_, _>>()?)?)
    })
}

/// Takes back the last move, as far as the first.
/// Errors: END_OF_HISTORY, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_undo(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.undo()?))
}

/// Makes the last undone move again. A new move forgets those that were undone.
/// Errors: END_OF_HISTORY, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_redo(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.redo()?))
}

/// Judges the board by the rules, and gives a SUDOKIT_VERDICT. A solved board wins, if it has not
/// already; otherwise the clock runs on.
/// Errors: WRONG_PHASE after Show Solution, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_validate(
    game: SudokitGame,
    verdict: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_game(game, |game| {
        required(verdict, "verdict")?.write(match game.validate()? {
            Verdict::Incomplete => SUDOKIT_VERDICT_INCOMPLETE,
            Verdict::BreaksRule => SUDOKIT_VERDICT_BREAKS_RULE,
            Verdict::Solved => SUDOKIT_VERDICT_SOLVED,
        });
        Ok(())
    })
}

/// Show Solution: fills the board with the puzzle's solution, stops the clock and ends the game.
/// During manual input, sudokit_restart returns from there to editing.
/// Errors: WRONG_PHASE, PAUSED; during manual input CLASH, NO_SOLUTION, INVALID_INPUT.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_solve(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.show_solution()?))
}

/// Removes the player's entries, notes and history, and zeroes the clock. During manual input it
/// keeps the givens, and removes only a solution that is shown.
/// Errors: WRONG_PHASE after a win or after Show Solution in play, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_restart(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.restart()?))
}

/// Gives the SUDOKIT_SOLVABILITY of the givens alone, in any phase.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_solvability(
    game: SudokitGame,
    solvability: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_game(game, |game| {
        required(solvability, "solvability")?.write(match game.solvability() {
            Solvability::None => SUDOKIT_SOLVABILITY_NONE,
            Solvability::Unique(_) => SUDOKIT_SOLVABILITY_UNIQUE,
            Solvability::Multiple(_) => SUDOKIT_SOLVABILITY_MULTIPLE,
            Solvability::Clash(_) => SUDOKIT_SOLVABILITY_CLASH,
        });
        Ok(())
    })
}

/// Ends manual input and starts to play the givens, with a new clock and no history.
/// Errors: WRONG_PHASE unless editing, PAUSED, CLASH, NO_SOLUTION, INVALID_INPUT.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_lock_givens(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.lock_givens()?))
}
