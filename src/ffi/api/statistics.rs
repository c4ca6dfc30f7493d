//! Player statistics.

use std::mem::MaybeUninit;

use super::clock::milliseconds_of;
use super::options::{SUDOKIT_LEVEL_NONE, level_from};
use super::{SudokitGame, SudokitStatus};
use crate::ffi::failure::guard;
use crate::ffi::growable::{self, Growable};
use crate::ffi::handles::{GAMES, STATISTICS};
use crate::ffi::pointers::{self, Buffer, required};
use crate::game::Statistics;

/// A player's results over many games.
pub type SudokitStatistics = u64;

/// A player's results at one level, or at all of them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitRecord {
    pub struct_size: u32,
    /// 1 if there is a best time, else 0.
    pub has_best_time: u32,
    /// The shortest win, or 0 if there is none.
    pub best_milliseconds: u64,
    /// Games started, finished or not.
    pub played: u64,
    /// Games won.
    pub solved: u64,
    /// Games ended by Show Solution.
    pub revealed: u64,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitRecord {}

/// Makes statistics with no game in them. You own them.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_statistics_create(
    statistics: Option<&mut MaybeUninit<SudokitStatistics>>,
) -> SudokitStatus {
    guard(|| {
        required(statistics, "statistics")?.write(STATISTICS.insert(Statistics::new())?);
        Ok(())
    })
}

/// Counts a game as played, and its ending once it has one. Call it when a game starts and when it
/// ends, or as often as is handy: each counts once. `new_best` is optional, and gets 1 if this call
/// set a best time for the game's level (in all, if it has none), else 0. Manual input counts only
/// once it is locked or solved. Neither it nor a game with a hint sets a best time.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_statistics_record(
    statistics: SudokitStatistics,
    game: SudokitGame,
    new_best: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    guard(|| {
        let outcome = GAMES.with(game, |game| Ok(game.outcome()))?;
        let is_best = STATISTICS.with(statistics, |statistics| Ok(statistics.record(outcome)))?;
        if let Some(new_best) = new_best {
            new_best.write(is_best.into());
        }
        Ok(())
    })
}

/// Gives the results at a level, or of all games for SUDOKIT_LEVEL_NONE. Set
/// `record->struct_size` first.
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_statistics_get(
    statistics: SudokitStatistics,
    level: u32,
    record: *mut SudokitRecord,
) -> SudokitStatus {
    guard(|| {
        let results = STATISTICS.with(statistics, |statistics| match level {
            SUDOKIT_LEVEL_NONE => Ok(statistics.total()),
            _ => Ok(statistics.at_level(level_from(level)?)),
        })?;
        let value = SudokitRecord {
            struct_size: 0,
            has_best_time: results.best_time.is_some().into(),
            best_milliseconds: results.best_time.map_or(0, milliseconds_of),
            played: results.played,
            solved: results.solved,
            revealed: results.revealed,
        };
        // SAFETY: the host's pointer is NULL or valid.
        unsafe { growable::write(record, value, "record") }
    })
}

/// Writes the statistics as bytes for you to store. They are the same on every platform.
/// Errors: BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_statistics_save(
    statistics: SudokitStatistics,
    buffer: *mut u8,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    guard(|| STATISTICS.with(statistics, |statistics| buffer.fill(statistics.to_bytes())))
}

/// Makes statistics from what sudokit_statistics_save wrote. You own them.
/// Errors: BAD_DATA, NEWER_DATA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_statistics_load(
    bytes: *const u8,
    length: usize,
    statistics: Option<&mut MaybeUninit<SudokitStatistics>>,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointer is NULL or valid.
        let bytes = unsafe { pointers::bytes(bytes, length, "bytes")? };
        required(statistics, "statistics")?
            .write(STATISTICS.insert(Statistics::from_bytes(bytes)?)?);
        Ok(())
    })
}

/// Frees statistics. Their handle is stale from then on.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_statistics_destroy(statistics: SudokitStatistics) -> SudokitStatus {
    guard(|| STATISTICS.remove(statistics))
}
