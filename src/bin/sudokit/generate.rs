use std::ops::Range;

use sudokit::{Level, format, generate};

use crate::console::{Console, Page};
use crate::{Fatal, pipeline};

/// A puzzle takes far longer to make than to solve, so jobs stay small.
const MAX_JOB: usize = 64;

#[derive(clap::Args)]
pub struct Request {
    /// easy, medium, hard, expert or extreme
    #[arg(long, default_value_t)]
    level: Level,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Default)]
struct Job {
    indices: Range<u64>,
    page: Page,
}

impl Request {
    pub fn print(&self, json: bool, threads: usize) -> Result<u64, Fatal> {
        let seed = self.seed.unwrap_or_else(generate::fresh_seed);
        let mut console = Console::new(Some(self.count));
        let mut start = 0;
        let refill = |Job { indices, page }: &mut Job, size: usize| {
            *indices = start..start + (self.count - start).min(size.min(MAX_JOB) as u64);
            (start, page.position) = (indices.end, indices.end);
            Ok(!indices.is_empty())
        };
        let make = |Job { indices, page }: &mut Job| {
            for puzzle in indices.map(|index| generate::nth_puzzle(self.level, seed, index)) {
                let line = if json { format::to_json(&puzzle) } else { puzzle.to_string() };
                page.add_line(&line);
            }
        };
        pipeline::run(threads, refill, make, |job| console.print(&mut job.page))?;
        Ok(console.close())
    }
}
