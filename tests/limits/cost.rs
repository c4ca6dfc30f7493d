#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

pub const KB: isize = 1 << 10;
pub const MB: isize = 1 << 20;

/// The bytes that some work allocates on its thread.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// All of them, which stands for its time.
    pub total: isize,
    /// The most at once.
    pub peak: isize,
    /// Those that it has not freed.
    pub kept: isize,
}

const NOTHING: Cost = Cost { total: 0, peak: 0, kept: 0 };

thread_local! {
    static SO_FAR: Cell<Cost> = const { Cell::new(NOTHING) };
}

pub fn cost(work: impl FnOnce()) -> Cost {
    SO_FAR.set(NOTHING);
    work();
    SO_FAR.get()
}

/// Lists grow by doubling, so ten times the input may cost twenty times as much. A square law
/// would cost a hundred times.
#[track_caller]
pub fn assert_linear(name: &str, usual: Cost, tenfold: Cost) {
    let is_linear = tenfold.total <= 20 * usual.total && tenfold.peak <= 20 * usual.peak;
    assert!(usual.total > 0 && is_linear, "{name}: {usual:?}, and then {tenfold:?}");
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(bytes: isize) {
    let Cost { total, peak, kept } = SO_FAR.get();
    let kept = kept + bytes;
    SO_FAR.set(Cost { total: total + bytes.max(0), peak: peak.max(kept), kept });
}

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}
