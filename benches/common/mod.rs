//! What the benchmarks share.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use libloading::Library;
use sudokit::generate::{Generator, Request};
use sudokit::{Grid, Level};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The first classic puzzles of a level, which are the same in every run.
#[allow(dead_code, reason = "not every benchmark needs them")]
pub fn series(level: Level, count: u64) -> Result<Vec<Grid>> {
    let limits = &Default::default();
    let generator = Generator::new(&Request::of_level(level), limits)?;
    (0..count).map(|index| Ok(generator.generate(0, index, limits)?.givens)).collect()
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The name and the path in the value of `--peer`.
pub fn split_peer(peer: &str) -> Result<(&str, &str)> {
    Ok(peer.split_once('=').ok_or("a peer is NAME=PATH")?)
}

/// A library that stays loaded for the rest of the run.
pub fn open(path: &Path) -> Result<&'static Library> {
    // SAFETY: the user has asked for this library's code to be run.
    let library =
        unsafe { Library::new(path) }.map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(Box::leak(library.into()))
}
