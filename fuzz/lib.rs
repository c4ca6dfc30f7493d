//! Joins libFuzzer to the targets in `checks/`, which are C so that they call what hosts call.

use sudokit as _;

/// `Input` in `checks/common.h`.
#[repr(C)]
pub struct Input(pub *const u8, pub usize);

/// Makes a fuzzer of a C function. A panic stops it even though the C ABI would catch one.
#[macro_export]
macro_rules! fuzz {
    ($target:ident) => {
        unsafe extern "C" {
            fn $target(input: $crate::Input);
        }
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
            // SAFETY: a target only reads its input, and keeps no pointer to it.
            unsafe { $target($crate::Input(bytes.as_ptr(), bytes.len())) }
        });
    };
}
