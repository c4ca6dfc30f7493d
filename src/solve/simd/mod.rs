//! Vectors of 16-bit lanes: two narrow traits, and a thin layer for each instruction set.
//!
//! Code that is generic over them is `#[inline(always)]` and keeps vectors out of closures, so that
//! all of it is compiled inside an entry point, with that function's target features.
#![allow(unsafe_code)]
#![cfg_attr(not(target_arch = "x86_64"), allow(unused, reason = "a CPU uses only some of it"))]

#[macro_use]
mod lanes;
#[macro_use]
mod bundle;

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
pub(super) mod neon;
pub(super) mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) mod simd128;

pub(super) use bundle::Bundle;
pub(super) use lanes::{Lanes, SixteenLanes};

/// The best that every CPU of the target has.
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
pub(super) type Baseline = Bundle<neon::Neon, 2>;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) type Baseline = Bundle<simd128::Simd128, 2>;
#[cfg(not(any(
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
pub(super) type Baseline = plain::Plain;
