//! The library.

use std::ffi::c_char;

use crate::solve::classic::Kernel;

/// The library's version, as "major.minor.patch". Never fails. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The 9x9 solver in use: "avx512", "avx2", "neon", "simd128" or "portable". It is the fastest that
/// the CPU can run, unless the environment variable SUDOKIT_KERNEL names another that it can run.
/// Never fails. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_kernel() -> *const c_char {
    Kernel::current().c_name().as_ptr()
}
