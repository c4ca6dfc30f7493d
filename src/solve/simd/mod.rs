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
type Baseline = Bundle<neon::Neon, 2>;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
type Baseline = Bundle<simd128::Simd128, 2>;
#[cfg(not(any(
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
type Baseline = plain::Plain;

/// Work that any vector of sixteen lanes can do.
pub(super) trait Job {
    type Output;
    fn run<V: SixteenLanes>(self) -> Self::Output;
}

/// Runs a job on the best vectors that this CPU has.
pub(super) fn run<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn run_with_avx2<J: Job>(job: J) -> J::Output {
            job.run::<avx2::Ymm>()
        }
        // SAFETY: the CPU has the feature.
        return unsafe { run_with_avx2(job) };
    }
    job.run::<Baseline>()
}
