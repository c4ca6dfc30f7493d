//! The choice among the kernels that this CPU can run.
#![allow(unsafe_code)]

use std::ffi::CStr;

use once_cell::sync::Lazy;

use super::{InvalidValue, Values, check_values};

/// One implementation of the solver. Only those that this CPU can run are ever handed out.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub(super) name: &'static CStr,
    pub(super) is_supported: fn() -> bool,
    /// Sound to call if `is_supported`. The values are at most 9, and the limit at least 1.
    pub(super) search: unsafe fn(&Values, u64, &mut Values) -> u64,
}

const FASTEST_FIRST: &[Kernel] = &[
    #[cfg(target_arch = "x86_64")]
    super::avx512::KERNEL,
    super::bands::KERNEL,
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
            named.or(fastest).unwrap_or(super::bands::KERNEL)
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
        Ok(unsafe { (self.search)(givens, limit, solution) })
    }
}
