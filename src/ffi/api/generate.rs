//! Puzzles without a game.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::files::new_reader;
use super::options::{SudokitOptions, options_from};
use super::status::SUDOKIT_ERROR_BAD_ARGUMENT;
use super::{SudokitReader, SudokitStatus};
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::pointers::{Buffer, bytes, required};
use crate::format::Draft;
use crate::game::{GameError, Options};
use crate::generate::{Date, Generated, Generator, daily_seed, fresh_seed};

/// Generates `count` puzzles of a seed, starting with number `options->index`. Each takes size *
/// size bytes, row by row, with 0 for a blank. Each is the puzzle that sudokit_create gives for its
/// index, and gets the whole budget, so you can split the work among threads or machines in any
/// way. Of the flags, only SEEDED and MINIMAL are used.
/// The bytes cannot hold regions, cages or clues, so a variant that lays them is a BAD_ARGUMENT.
/// Make those with sudokit_reader_generate.
/// Errors: BAD_ARGUMENT, BAD_LAYOUT, BUFFER_TOO_SMALL, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_generate(
    options: *const SudokitOptions,
    count: usize,
    buffer: *mut u8,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointers are NULL or valid.
        let (options, buffer) =
            unsafe { (options_from(options)?, Buffer::new(buffer, capacity, needed)) };
        if options.request.variants.iter().any(|variant| variant.differs_by_puzzle()) {
            let message = "givens alone would lose each puzzle's regions, cages or clues: \
                           use sudokit_reader_generate";
            return Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message));
        }
        let puzzles = bank(&options, count)?;
        let length = count.checked_mul(options.request.size().pow(2));
        buffer.fill_with(length.ok_or_else(|| too_many(&options, count))?, || {
            let mut values = Vec::new();
            for puzzle in puzzles {
                values.extend(puzzle?.givens.values());
            }
            Ok(values)
        })
    })
}

/// Does what sudokit_generate does, for any variants, and gives a reader that starts before the
/// first of the puzzles. They keep all their rules, so sudokit_reader_export can write a bank of
/// them. `count` is at most 10,000.
/// Errors: BAD_ARGUMENT, BAD_LAYOUT, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_reader_generate(
    options: *const SudokitOptions,
    count: usize,
    reader: Option<&mut MaybeUninit<SudokitReader>>,
) -> SudokitStatus {
    const MOST_PUZZLES: usize = 10_000;
    guard(|| {
        let reader = required(reader, "reader")?;
        // SAFETY: the host's pointer is NULL or valid.
        let options = unsafe { options_from(options)? };
        if count > MOST_PUZZLES {
            let message = format!("a reader holds at most {MOST_PUZZLES} new puzzles, not {count}");
            return Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message));
        }
        let drafts = bank(&options, count)?.map(|made| Ok(Draft::from(made?.to_puzzle())));
        let drafts: Vec<Draft> = drafts.collect::<Result<_>>()?;
        reader.write(new_reader(drafts.into_iter().map(Ok))?);
        Ok(())
    })
}

/// Checks the options at once, and makes each puzzle when it is taken.
fn bank(options: &Options, count: usize) -> Result<impl Iterator<Item = Result<Generated>>> {
    let generator = Generator::new(&options.request, &options.limits).map_err(GameError::from)?;
    let last = options.index.checked_add((count as u64).saturating_sub(1));
    let last = last.ok_or_else(|| too_many(options, count))?;
    let seed = options.fixed_seed().unwrap_or_else(fresh_seed);
    Ok((options.index..=last).take(count).map(move |index| {
        Ok(generator.generate(seed, index, &options.limits).map_err(GameError::from)?)
    }))
}

fn too_many(options: &Options, count: usize) -> Failure {
    let message = format!("{count} puzzles from number {} are too many", options.index);
    Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message)
}

/// Gives the seed of a day's puzzles, for SudokitOptions. `salt` is any bytes of your own, such as
/// your app's name, so that your puzzles differ from those of other apps. It is optional if
/// `length` is 0. Each level or grade makes an unrelated puzzle from the same seed.
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_daily_seed(
    day: u32,
    salt: *const c_char,
    length: usize,
    seed: Option<&mut MaybeUninit<u64>>,
) -> SudokitStatus {
    guard(|| {
        let date = Date::from_number(day)?;
        // SAFETY: the host's pointer is NULL or valid.
        let salt = if length == 0 { &[] } else { unsafe { bytes(salt.cast(), length, "salt")? } };
        required(seed, "seed")?.write(daily_seed(date, salt));
        Ok(())
    })
}
