//! The vector kernels: one algorithm, and a thin layer for each instruction set.
//!
//! A triad is the three cells that a line shares with a box; 27 run across and 27 down. Reasoning
//! on triads is Tom Dillon's idea, from tdoku. Three vectors of 27 lanes hold a whole board.
#![allow(unsafe_code)]

mod bands;
mod guess;
mod lanes;
mod pass;
mod rows;
mod search;
mod slots;

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(not(target_arch = "x86_64"))]
mod halves;
#[cfg(target_arch = "aarch64")]
pub(super) mod neon;
#[cfg(target_arch = "wasm32")]
pub(super) mod simd128;

/// Candidate sets: vector `i` has cell `i` of each triad across.
type Candidates<V> = [V; 3];
