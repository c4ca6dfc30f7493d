//! Ending, restarting and manual input.

use std::mem::MaybeUninit;

use super::limits::{SudokitLimits, on_game_within};
use super::{SudokitGame, SudokitStatus, on_game};
use crate::ffi::pointers::required;
use crate::game::{Game, Solvability, Verdict};
use crate::solve::Limits;

/// Nothing is wrong so far, and some cells are empty.
pub const SUDOKIT_VERDICT_INCOMPLETE: u32 = 0;
/// There is a clash or invalid input, whether or not every cell is filled.
pub const SUDOKIT_VERDICT_BREAKS_RULE: u32 = 1;
/// Every cell is filled, with no clash.
pub const SUDOKIT_VERDICT_SOLVED: u32 = 2;

/// The givens break no rule, but have no solution.
pub const SUDOKIT_SOLVABILITY_NONE: u32 = 0;
/// The givens have exactly one solution.
pub const SUDOKIT_SOLVABILITY_UNIQUE: u32 = 1;
/// The givens have several solutions.
pub const SUDOKIT_SOLVABILITY_MULTIPLE: u32 = 2;
/// The givens break a rule.
pub const SUDOKIT_SOLVABILITY_CLASH: u32 = 3;

/// Judges the board by the rules, and gives a SUDOKIT_VERDICT. A solved board wins, if it has not
/// already; otherwise the clock runs on.
/// Errors: WRONG_PHASE after a loss or Show Solution, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_validate(
    game: SudokitGame,
    verdict: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_game(game, |game| {
        required(verdict, "verdict")?.write(verdict_number(game.validate()?));
        Ok(())
    })
}

/// Show Solution: fills the board with the puzzle's solution, stops the clock and ends the game.
/// During manual input, sudokit_restart returns from there to editing. Only then, or with several
/// solutions, does it search, under the default limits; if sudokit_solvability answered within
/// limits of your own, the search is about as short.
/// Errors: WRONG_PHASE, PAUSED, OUT_OF_BUDGET; during manual input CLASH, NO_SOLUTION,
/// INVALID_INPUT.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_solve(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.solve(&Limits::default())?))
}

/// Loses the game. Call it when the player leaves a game for good, so that it ends their streak.
/// Errors: WRONG_PHASE unless playing, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_give_up(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.give_up()?))
}

/// Removes the player's entries, notes and history, and zeroes the clock. Mistakes stand, except
/// after a loss, which stands in the statistics instead. During manual input it keeps the givens,
/// and removes only a solution that is shown.
/// Errors: WRONG_PHASE after a win or after Show Solution in play, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_restart(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.restart()?))
}

/// Gives the SUDOKIT_SOLVABILITY of the givens alone, in any phase. It searches only during manual
/// input.
/// Errors: BAD_ARGUMENT, INVALID_INPUT, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_solvability(
    game: SudokitGame,
    limits: *const SudokitLimits,
    solvability: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    let answer = |game: &mut Game, limits: &Limits| {
        required(solvability, "solvability")?.write(match game.solvability(limits)? {
            Solvability::None => SUDOKIT_SOLVABILITY_NONE,
            Solvability::Unique => SUDOKIT_SOLVABILITY_UNIQUE,
            Solvability::Multiple => SUDOKIT_SOLVABILITY_MULTIPLE,
            Solvability::Clash => SUDOKIT_SOLVABILITY_CLASH,
        });
        Ok(())
    };
    // SAFETY: the host's pointer is NULL or valid.
    unsafe { on_game_within(game, limits, answer) }
}

/// Ends manual input and starts to play the givens, with a new clock and no history.
/// Errors: BAD_ARGUMENT, WRONG_PHASE unless editing, PAUSED, CLASH, NO_SOLUTION, INVALID_INPUT,
/// OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_lock_givens(
    game: SudokitGame,
    limits: *const SudokitLimits,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    unsafe { on_game_within(game, limits, |game, limits| Ok(game.lock_givens(limits)?)) }
}

pub(super) fn verdict_number(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Incomplete => SUDOKIT_VERDICT_INCOMPLETE,
        Verdict::BreaksRule => SUDOKIT_VERDICT_BREAKS_RULE,
        Verdict::Solved => SUDOKIT_VERDICT_SOLVED,
    }
}
