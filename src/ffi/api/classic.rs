//! The 9x9 solver alone.

use std::mem::MaybeUninit;

use super::SudokitStatus;
use crate::ffi::failure::guard;
use crate::ffi::pointers::required;
use crate::solve::classic::{self, CELLS, Values};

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
        let mut first = [0; CELLS];
        let found = *count.write(classic::solve(givens, limit, &mut first)?);
        if found > 0 && !solution.is_null() {
            // SAFETY: the host's pointer is valid for a grid, and `givens` is no longer in use.
            unsafe { solution.cast::<Values>().write(first) };
        }
        Ok(())
    })
}
