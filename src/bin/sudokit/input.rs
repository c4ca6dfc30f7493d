//! Reads puzzles a chunk at a time, and answers them in order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use sudokit::Grid;
use sudokit::format::{ReadError, Reader};

use crate::answer::{self, Answer};
use crate::{Fatal, report};

const CHUNK: usize = 4096;

#[derive(clap::Args)]
pub struct Source {
    /// Puzzles as lines of 81 cells, grids of nine rows or JSON arrays [default: standard input]
    file: Option<PathBuf>,
}

impl Source {
    /// Returns how many puzzles had something wrong with them.
    pub fn answer_each(
        &self,
        json: bool,
        out: &mut impl Write,
        answer: impl Fn(&Grid) -> Answer + Sync,
    ) -> Result<u64, Fatal> {
        let file = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let name = file.map_or("standard input".into(), |path| path.display().to_string());
        let unreadable = |error| Fatal::Read { name: name.clone(), error };
        let source: Box<dyn BufRead> = match file {
            Some(path) => Box::new(BufReader::new(File::open(path).map_err(unreadable)?)),
            None => Box::new(io::stdin().lock()),
        };
        let chunk_size = if file.is_none() && io::stdin().is_terminal() { 1 } else { CHUNK };

        let mut reader = Reader::new(source);
        let mut faults = 0;
        loop {
            let chunk: Vec<_> = reader.by_ref().take(chunk_size).collect();
            if chunk.is_empty() {
                return Ok(faults);
            }
            let answers = chunk.into_par_iter().map(|entry| match entry {
                Ok(entry) => {
                    let Answer { text, fault } = answer(&entry.grid);
                    Ok(Answer {
                        text,
                        fault: fault.map(|fault| format!("line {}: {fault}", entry.line)),
                    })
                }
                Err(ReadError::Parse(error)) => {
                    let fault = error.to_string();
                    Ok(Answer { text: answer::unreadable(&fault, json), fault: Some(fault) })
                }
                Err(ReadError::Io(error)) => Err(unreadable(error)),
            });
            for answer in answers.collect::<Vec<_>>() {
                let Answer { text, fault } = answer?;
                writeln!(out, "{text}")?;
                if let Some(fault) = fault {
                    faults += 1;
                    report(format_args!("{name}: {fault}"));
                }
            }
            out.flush()?;
        }
    }
}
