//! Memory for a WebAssembly host, whose pointers must lie inside the module's. No other host needs
//! these calls, so the header leaves them out.

use std::alloc::{self, Layout};
use std::ptr;

/// Aligned for any type of the header.
fn layout_of(length: usize) -> Option<Layout> {
    Layout::from_size_align(length.max(1), align_of::<u64>()).ok()
}

/// Gives `length` zeroed bytes, or NULL if there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_wasm_allocate(length: usize) -> *mut u8 {
    // SAFETY: the layout's size is not 0.
    layout_of(length).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// # Safety
/// `start` came from `sudokit_wasm_allocate` with this `length`, and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_wasm_free(start: *mut u8, length: usize) {
    if let Some(layout) = layout_of(length) {
        // SAFETY: by the contract above.
        unsafe { alloc::dealloc(start, layout) }
    }
}
