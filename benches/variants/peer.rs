//! Another solver, as a command that stays running so that it can warm up.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use sudokit::Grid;
use sudokit::format::{self, Format};

use crate::common::Result;

pub struct Peer {
    process: Child,
    output: BufReader<ChildStdout>,
}

pub struct Answer {
    /// Up to 2.
    pub count: u64,
    /// By the peer's own clock, so that the pipes cost it nothing.
    pub time: Duration,
    pub solution: String,
}

impl Peer {
    pub fn start(path: &str) -> Result<Self> {
        let spawned = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| format!("{path}: {error}"))?;
        let output = BufReader::new(process.stdout.take().ok_or("the peer has no output")?);
        Ok(Self { process, output })
    }

    /// `None` if it cannot take such a puzzle.
    pub fn solve(&mut self, givens: &Grid) -> Result<Option<Answer>> {
        let input = self.process.stdin.as_mut().ok_or("the peer has no input")?;
        writeln!(input, "{}", format::write(&givens.clone().into(), Format::Json)?.trim_end())?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["-"] => Ok(None),
            [count, time, ref solution @ ..] => {
                let time = Duration::from_micros(time.parse()?);
                Ok(Some(Answer { count: count.parse()?, time, solution: solution.concat() }))
            }
            _ => Err(format!("the peer answered {line:?}").into()),
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Waiting closes its input, which tells it to end.
        _ = self.process.wait();
    }
}
