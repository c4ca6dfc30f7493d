use std::io::{self, Write};

use rayon::prelude::*;
use sudokit::{Level, format, generate};

const CHUNK: u64 = 1024;

#[derive(clap::Args)]
pub struct Request {
    /// easy, medium or hard
    #[arg(long, default_value_t)]
    level: Level,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Request {
    pub fn print(&self, json: bool, out: &mut impl Write) -> io::Result<()> {
        let seed = self.seed.unwrap_or_else(generate::fresh_seed);
        for start in (0..self.count).step_by(CHUNK as usize) {
            let indices = start..self.count.min(start.saturating_add(CHUNK));
            let lines = indices.into_par_iter().map(|index| {
                let puzzle = generate::nth_puzzle(self.level, seed, index);
                if json { format::to_json(&puzzle) } else { puzzle.to_string() }
            });
            lines.collect::<Vec<_>>().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        Ok(())
    }
}
