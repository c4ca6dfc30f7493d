//! The choice among the kernels that this CPU can run.
#![allow(unsafe_code)]

use std::ffi::CStr;

use once_cell::sync::Lazy;

use super::{CELLS, InvalidValue, Start, Values, check_values};

/// One implementation of the solver. Only those that this CPU can run are ever handed out.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub(super) name: &'static CStr,
    pub(super) is_supported: fn() -> bool,
    // These two are sound to call if `is_supported`. They take values of at most 9, a limit of at
    // least 1, and slices of one length.
    pub(super) solve: unsafe fn(Start, u64, &mut Values) -> u64,
    /// `None` if it has nothing quicker than a `solve` for each.
    pub(super) solve_batch: Option<SolveBatch>,
}

type SolveBatch = unsafe fn(&[Values], u64, &mut [Values], &mut [u64]);

const FASTEST_FIRST: &[Kernel] = &[
    #[cfg(target_arch = "x86_64")]
    super::vector::avx512::KERNEL,
    #[cfg(target_arch = "x86_64")]
    super::vector::avx2::KERNEL,
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    super::vector::neon::KERNEL,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    super::vector::simd128::KERNEL,
    super::portable::KERNEL,
];

impl Kernel {
    /// The kernels that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = FASTEST_FIRST.iter().copied();
        kernels.filter(|kernel| (kernel.is_supported)())
    }

    /// The kernel in use: the one that the environment variable `SUDOKIT_KERNEL` names, if this
    /// CPU can run it, and otherwise the fastest. The choice is made once.
    #[inline]
    pub fn current() -> &'static Self {
        static CURRENT: Lazy<Kernel> = Lazy::new(|| {
            let wanted = std::env::var("SUDOKIT_KERNEL").unwrap_or_default();
            let named = Kernel::available().find(|kernel| kernel.name() == wanted);
            let fastest = Kernel::available().next();
            named.or(fastest).unwrap_or(super::portable::KERNEL)
        });
        &CURRENT
    }

    /// Its name, such as `avx512` or `portable`.
    pub fn name(&self) -> &'static str {
        self.name.to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(&self) -> &'static CStr {
        self.name
    }

    /// As [`solve`](super::solve), on this kernel.
    #[inline]
    pub fn solve(
        &self,
        givens: &Values,
        limit: u64,
        solution: &mut Values,
    ) -> Result<u64, InvalidValue> {
        check_values(givens)?;
        if limit == 0 {
            return Ok(0);
        }
        // SAFETY: a `Kernel` leaves this module only through `available`, which checks the CPU.
        Ok(unsafe { (self.solve)(Start::of(givens), limit, solution) })
    }

    /// As [`is_needed`](crate::solve::is_needed). The values are at most 9, and `cell` is given.
    #[inline]
    pub(crate) fn is_needed(&self, givens: &Values, cell: usize) -> bool {
        // SAFETY: as in `solve`.
        unsafe { (self.solve)(Start { givens, inverted: cell }, 1, &mut [0; CELLS]) > 0 }
    }

    /// The values are at most 9, the limit at least 1, and the slices equally long.
    pub(super) fn solve_checked_batch(
        &self,
        puzzles: &[Values],
        limit: u64,
        solutions: &mut [Values],
        counts: &mut [u64],
    ) {
        if let Some(solve_batch) = self.solve_batch {
            // SAFETY: as in `solve`.
            return unsafe { solve_batch(puzzles, limit, solutions, counts) };
        }
        for ((givens, solution), count) in puzzles.iter().zip(solutions).zip(counts) {
            // SAFETY: as in `solve`.
            *count = unsafe { (self.solve)(Start::of(givens), limit, solution) };
        }
    }
}
