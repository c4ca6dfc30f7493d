use std::sync::atomic::{AtomicU64, Ordering};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::grid::{Digit, DigitSet};

/// A seed from the operating system, different on every call.
pub fn fresh_seed() -> u64 {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    if let Ok(seed) = rand::TryRng::try_next_u64(&mut rand::rngs::SysRng) {
        return seed;
    }
    // Where the system has no randomness to give, games still differ within a run.
    static FALLBACK: AtomicU64 = AtomicU64::new(0);
    FALLBACK.fetch_add(1, Ordering::Relaxed)
}

/// Each use of a seed has a stream of its own, so that the easy puzzle of a seed does not give away
/// the hard one.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Shuffle,
    PickFromList,
    Trial,
    Puzzle { goal: u64, index: u64 },
}

/// A random stream whose values never change. PCG is a fixed algorithm, but rand's ranges and
/// shuffles differ between its versions, so those are written here.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let (tag, index) = match purpose {
            Purpose::Shuffle => (0, 0),
            Purpose::PickFromList => (0, 1),
            Purpose::Trial => (0, 2),
            Purpose::Puzzle { goal, index } => (goal, index),
        };
        // Streams of PCG that start from similar states are correlated, so both halves are mixed.
        let high = mix(mix(seed) ^ tag);
        let low = mix(high ^ index);
        Self(Pcg64::new(u128::from(high) << 64 | u128::from(low), low.into()))
    }

    /// A number from 0 to `bound - 1`. Its bias, `bound` in 2^64, is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of some digits, or `None` if there is none.
    #[inline]
    pub fn digit(&mut self, digits: DigitSet) -> Option<Digit> {
        if digits.single().is_some() || digits.is_empty() {
            return digits.single();
        }
        digits.iter().nth(self.below(digits.len()))
    }

    /// The items in a random order, by Fisher and Yates.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

/// A hash that never changes.
pub(super) fn digest(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |hash, number| mix(hash ^ number))
}

/// One step of SplitMix64.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
