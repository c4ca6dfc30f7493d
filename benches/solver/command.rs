//! `sudokit solve` on a long file, against the batch call alone on the same puzzles.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use sudokit::solve::classic::{Batch, CELLS};

use crate::common::Result;
use crate::sets::Set;

/// For each round, the puzzles a second of the command and of the call, both on one thread. The
/// command's time includes starting it and reading its file; its output is discarded.
pub fn rates(set: &Set, at_least: usize, rounds: u64) -> Result<Vec<Vec<f64>>> {
    let puzzles = set.isomorphs(0, at_least);
    let lines = puzzles.len();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("lines.txt");
    fs::write(&path, puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>())?;
    let values: Vec<u8> = puzzles.iter().flat_map(|puzzle| puzzle.values()).copied().collect();
    let (mut solutions, mut counts) = (vec![[1; CELLS]; lines], vec![1; lines]);

    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokit"));
    command
        .args(["solve", "--threads", "1"])
        .arg(&path)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let round = |_| {
        let start = Instant::now();
        let status = command.status()?;
        let command_time = start.elapsed();
        Batch::new(2).solve(values.as_chunks().0, Some(&mut solutions), &mut counts)?;
        let call_time = start.elapsed() - command_time;
        if status.code() != Some(counts.iter().any(|&count| count != 1).into()) {
            return Err(format!("on {}, the command ended with {status}", set.name).into());
        }
        Ok([command_time, call_time].map(|time| lines as f64 / time.as_secs_f64()).into())
    };
    let rates = (0..rounds).map(round).collect();
    fs::remove_file(path)?;
    rates
}
