//! The 9x9 solver, on plain bytes and with no allocation. docs/solver.md explains the method.

mod batch;
mod kernel;
mod portable;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod vector;

pub use batch::{Batch, BatchError};
pub use kernel::Kernel;

/// The number of cells of a classic grid.
pub const CELLS: usize = 81;
const DIGITS: u8 = 9;

/// A byte for each cell, row by row, with 0 for a blank.
pub type Values = [u8; CELLS];

/// Where a search starts.
#[derive(Clone, Copy)]
struct Start<'a> {
    givens: &'a Values,
    /// A cell whose given is the one digit that it may not hold, or `CELLS` for none.
    inverted: usize,
}

impl<'a> Start<'a> {
    #[inline]
    fn of(givens: &'a Values) -> Self {
        Self { givens, inverted: CELLS }
    }
}

/// A byte that is neither a blank nor a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("byte {cell} is {value}, but a cell is 0 for a blank or 1 to 9")]
#[non_exhaustive]
pub struct InvalidValue {
    /// Its place in the grid, from 0.
    pub cell: usize,
    /// What it held.
    pub value: u8,
}

/// Counts the solutions of `givens` up to `limit`, on the [current kernel](Kernel::current).
/// Writes one of them to `solution`, which is left alone if there is none.
#[inline]
pub fn solve(givens: &Values, limit: u64, solution: &mut Values) -> Result<u64, InvalidValue> {
    Kernel::current().solve(givens, limit, solution)
}

#[inline]
fn check_values(values: &[u8]) -> Result<(), InvalidValue> {
    // A maximum has no early exit, so it compiles to a few vector instructions.
    if values.iter().fold(0, |highest, &value| highest.max(value)) <= DIGITS {
        return Ok(());
    }
    let cell = values.iter().take_while(|&&value| value <= DIGITS).count();
    Err(InvalidValue { cell, value: values[cell] })
}
