//! The 9x9 solver alone.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::SudokitStatus;
use super::limits::{SudokitLimits, limits_from};
use super::status::SUDOKIT_ERROR_BAD_ARGUMENT;
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::pointers::{overlap, required, span};
use crate::solve::Limits;
use crate::solve::classic::{self, Batch, CELLS, Values};

/// Counts the solutions of a grid, stopping at `limit`: 2 proves that one is unique. A grid is 81
/// bytes, row by row, each 0 to 9. Clashing givens count 0. `solution` is optional, may be the same
/// memory as `givens`, and gets one of the solutions if there is any. Allocates nothing.
/// Errors: BAD_DIGIT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_classic_solve(
    givens: *const u8,
    limit: u64,
    solution: *mut u8,
    count: Option<&mut MaybeUninit<u64>>,
) -> SudokitStatus {
    guard(|| {
        let count = required(count, "count")?;
        // SAFETY: the host's pointer is NULL or valid for a grid.
        let givens = required(unsafe { givens.cast::<Values>().as_ref() }, "givens")?;
        let found = match NonNull::new(solution.cast::<Values>()) {
            Some(mut solution)
                if solution.addr().get().abs_diff(givens.as_ptr().addr()) >= CELLS =>
            {
                // SAFETY: the host's pointer is valid for a grid, and apart from `givens`.
                classic::solve(givens, limit, unsafe { solution.as_mut() })
            }
            Some(mut solution) => {
                let copy = *givens;
                // SAFETY: the host's pointer is valid for a grid, and `givens` is no longer in use.
                classic::solve(&copy, limit, unsafe { solution.as_mut() })
            }
            None => classic::solve(givens, limit, &mut [0; CELLS]),
        };
        count.write(found?);
        Ok(())
    })
}

/// The same for `puzzles` grids, one after another in memory; on a vector kernel that is up to twice
/// as quick as a call for each. `solutions` is optional. No two of the three arrays may overlap.
/// `threads` 1 stays on the caller's thread and allocates nothing; 0 uses every core.
/// Errors: BAD_DIGIT, whose message names the puzzle; BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_classic_solve_batch(
    givens: *const u8,
    puzzles: usize,
    limit: u64,
    threads: u32,
    solutions: *mut u8,
    counts: *mut u64,
) -> SudokitStatus {
    let batch = Batch::new(limit).threads(threads as usize);
    // SAFETY: the host's arrays are NULL or valid for `puzzles` items.
    guard(|| unsafe { solve_batch(batch, givens, puzzles, &Limits::NONE, solutions, counts) })
}

/// The same within `limits`, for one grid or many: use it for a count that may be long. Each grid
/// has the whole budget to itself, and one that runs out does not stop the others. Unlike other
/// calls, this one writes its outputs even if the limits make it fail: a grid that was not finished
/// gets the count UINT64_MAX and perhaps a solution, and the others get their answers.
/// Errors: BAD_DIGIT, whose message names the puzzle; BAD_ARGUMENT, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_classic_solve_within(
    givens: *const u8,
    puzzles: usize,
    limit: u64,
    threads: u32,
    limits: *const SudokitLimits,
    solutions: *mut u8,
    counts: *mut u64,
) -> SudokitStatus {
    let batch = Batch::new(limit).threads(threads as usize);
    // SAFETY: the host's pointers are NULL or valid, the arrays for `puzzles` items.
    guard(|| unsafe {
        solve_batch(batch, givens, puzzles, &limits_from(limits)?, solutions, counts)
    })
}

/// # Safety
/// Each array is NULL, or valid for `puzzles` items.
unsafe fn solve_batch(
    batch: Batch,
    givens: *const u8,
    puzzles: usize,
    limits: &Limits,
    solutions: *mut u8,
    counts: *mut u64,
) -> Result {
    if puzzles == 0 {
        return Ok(());
    }
    let givens = span(givens.cast::<Values>(), puzzles, "givens")?;
    let counts = span(counts, puzzles, "counts")?;
    let solutions = (!solutions.is_null())
        .then(|| span(solutions.cast::<Values>(), puzzles, "solutions"))
        .transpose()?;
    if overlap(givens, counts)
        || solutions
            .is_some_and(|solutions| overlap(solutions, givens) || overlap(solutions, counts))
    {
        let message = "one of `givens`, `solutions` and `counts` overlaps another";
        return Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message));
    }
    // SAFETY: the arrays are valid for `puzzles` items, and apart.
    let (givens, solutions, counts) =
        unsafe { (givens.as_ref(), solutions.map(|mut s| s.as_mut()), { counts }.as_mut()) };
    Ok(batch.solve_within(givens, solutions, counts, limits)?)
}
