//! A monotonic clock that stands still while the machine sleeps, so that a closed laptop does not
//! ruin a player's time. `Instant` promises neither behaviour.
#![allow(unsafe_code)]

use std::time::Duration;

pub(super) const EXISTS: bool = cfg!(any(unix, windows));

/// The time since an arbitrary moment.
#[cfg(unix)]
pub(super) fn now() -> Duration {
    #[cfg(target_vendor = "apple")]
    const CLOCK: libc::clockid_t = libc::CLOCK_UPTIME_RAW;
    #[cfg(not(target_vendor = "apple"))]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;

    let mut time = std::mem::MaybeUninit::<libc::timespec>::zeroed();
    // SAFETY: the pointer is valid for a write, and all zeros is a `timespec` if the call fails.
    let time = unsafe {
        libc::clock_gettime(CLOCK, time.as_mut_ptr());
        time.assume_init()
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// The time since an arbitrary moment.
#[cfg(windows)]
pub(super) fn now() -> Duration {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn QueryUnbiasedInterruptTime(hundreds_of_nanoseconds: *mut u64) -> i32;
    }
    let mut ticks = 0;
    // SAFETY: the pointer is valid for a write.
    unsafe { QueryUnbiasedInterruptTime(&mut ticks) };
    Duration::from_micros(ticks / 10)
}

/// There is no system clock here, so time passes only if the host feeds it.
#[cfg(not(any(unix, windows)))]
pub(super) fn now() -> Duration {
    Duration::ZERO
}
