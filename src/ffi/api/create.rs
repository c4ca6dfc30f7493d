//! Starting a game.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::status::SudokitStatus;
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::growable::{self, Growable};
use crate::ffi::handles::GAMES;
use crate::ffi::pointers::{bytes, required};
use crate::game::{Game, Options};
use crate::logic::Level;

/// A game.
pub type SudokitGame = u64;

/// No level: of a puzzle that has none, or for the statistics of all games together.
pub const SUDOKIT_LEVEL_NONE: u32 = 0;
/// Sudoku Explainer rating up to 1.2. Generated with 41 to 46 givens.
pub const SUDOKIT_LEVEL_EASY: u32 = 1;
/// Rated 1.5 to 2.3. Generated with 27 to 32 givens.
pub const SUDOKIT_LEVEL_MEDIUM: u32 = 2;
/// Rated 2.5 to 4.0. Generated with at most 26 givens.
pub const SUDOKIT_LEVEL_HARD: u32 = 3;
/// Rated 4.2 to 6.2. Generated with at most 26 givens.
pub const SUDOKIT_LEVEL_EXPERT: u32 = 4;
/// Rated 6.5 and up. Generated with at most 26 givens.
pub const SUDOKIT_LEVEL_EXTREME: u32 = 5;

/// Take every random choice from `seed`, and not from a fresh seed.
pub const SUDOKIT_OPTION_SEEDED: u64 = 1;
/// Start by editing the givens, on an empty board unless a puzzle is supplied.
pub const SUDOKIT_OPTION_MANUAL_INPUT: u64 = 2;
/// Play a random equivalent of the puzzle: lines and digits permuted, and perhaps transposed.
pub const SUDOKIT_OPTION_SHUFFLE: u64 = 4;
/// A solved board wins only at sudokit_validate, and not at once.
pub const SUDOKIT_OPTION_WIN_ON_VALIDATE: u64 = 8;
/// Time passes only through sudokit_advance_clock.
pub const SUDOKIT_OPTION_HOST_CLOCK: u64 = 16;

/// How a game starts. Begin with sudokit_options_init.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitOptions {
    pub struct_size: u32,
    /// The SUDOKIT_LEVEL to generate or to draw from a list. Medium by default.
    pub level: u32,
    /// SUDOKIT_OPTION constants, or-ed together. None by default.
    pub flags: u64,
    /// Any value. Used with SUDOKIT_OPTION_SEEDED.
    pub seed: u64,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitOptions {}

const DEFAULTS: SudokitOptions = SudokitOptions {
    struct_size: size_of::<SudokitOptions>() as u32,
    level: SUDOKIT_LEVEL_MEDIUM,
    flags: 0,
    seed: 0,
};

/// Fills in the default options. `struct_size` is sizeof(SudokitOptions).
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_options_init(
    options: *mut SudokitOptions,
    struct_size: usize,
) -> SudokitStatus {
    guard(|| {
        let options = required(NonNull::new(options), "options")?;
        // SAFETY: the host's struct is `struct_size` bytes long.
        unsafe {
            growable::initialize(options.as_ptr(), growable::check_size(struct_size)?, DEFAULTS)
        };
        Ok(())
    })
}

/// Starts a game on a generated puzzle, which has exactly one solution. `options` is optional:
/// the default is a fresh medium 9x9. The clock starts at once. You own the game.
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_create(
    options: *const SudokitOptions,
    game: Option<&mut MaybeUninit<SudokitGame>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    unsafe { start_game(options, game, |options| Ok(Game::new(options))) }
}

/// Starts a game on the one puzzle in a text: 81 characters with 0 or . for a blank, nine rows of
/// the same, or a JSON array of 81 strings with " " for a blank. It may have several solutions.
/// `options` is optional, and its level is not used. You own the game.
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
        let options = match options.is_null() {
            true => DEFAULTS,
            // SAFETY: by the contract above.
            false => unsafe { growable::read(options, DEFAULTS, "options")? },
        };
        handle.write(GAMES.insert(start(&options.check()?)?)?);
        Ok(())
    })
}

impl SudokitOptions {
    fn check(self) -> Result<Options> {
        let mut unknown = self.flags;
        let mut has = |flag: u64| {
            unknown &= !flag;
            self.flags & flag != 0
        };
        let options = Options {
            level: level_from(self.level)?,
            seed: has(SUDOKIT_OPTION_SEEDED).then_some(self.seed),
            manual_input: has(SUDOKIT_OPTION_MANUAL_INPUT),
            shuffle: has(SUDOKIT_OPTION_SHUFFLE),
            win_on_validate: has(SUDOKIT_OPTION_WIN_ON_VALIDATE),
            host_clock: has(SUDOKIT_OPTION_HOST_CLOCK),
        };
        if unknown == 0 { Ok(options) } else { Err(Failure::unknown("option flag", unknown)) }
    }
}

pub(super) fn level_from(number: u32) -> Result<Level> {
    let level = Level::ALL.into_iter().find(|&level| level_number(Some(level)) == number);
    level.ok_or_else(|| Failure::unknown("level", number))
}

pub(super) fn level_number(level: Option<Level>) -> u32 {
    match level {
        None => SUDOKIT_LEVEL_NONE,
        Some(Level::Easy) => SUDOKIT_LEVEL_EASY,
        Some(Level::Medium) => SUDOKIT_LEVEL_MEDIUM,
        Some(Level::Hard) => SUDOKIT_LEVEL_HARD,
        Some(Level::Expert) => SUDOKIT_LEVEL_EXPERT,
        Some(Level::Extreme) => SUDOKIT_LEVEL_EXTREME,
    }
}
