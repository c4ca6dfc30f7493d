//! Reads puzzles a chunk at a time, and prints their answers in order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use sudokit::format::{ParseError, ReadError, Reader};

use crate::console::{Console, Page};
use crate::{Fatal, pipeline};

const BUFFER_BYTES: usize = 1 << 18;

#[derive(clap::Args)]
pub struct Source {
    /// Puzzles as lines of 81 cells, grids of nine rows or JSON arrays [default: standard input]
    file: Option<PathBuf>,
}

/// Puzzles that follow each other in the input.
#[derive(Default)]
pub struct Chunk {
    /// The cells of each, one grid after another.
    pub values: Vec<u8>,
    /// The line on which each starts.
    pub lines: Vec<usize>,
    /// A malformed puzzle, which comes after the others.
    pub error: Option<ParseError>,
}

impl Source {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn name(&self) -> String {
        self.path().map_or("standard input".into(), |path| path.display().to_string())
    }

    /// Returns how many puzzles had something wrong with them.
    pub fn answer_each<Scratch: Default>(
        &self,
        threads: usize,
        answer: impl Fn(&Chunk, &mut Scratch, &mut Page) + Sync,
    ) -> Result<u64, Fatal> {
        let unreadable = |error| Fatal::Read { name: self.name(), error };
        let (source, length): (Box<dyn Read + Send>, _) = match self.path() {
            Some(path) => {
                let file = File::open(path).map_err(unreadable)?;
                let length =
                    file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
                (Box::new(file), length)
            }
            None => (Box::new(io::stdin()), None),
        };
        let is_typed = self.path().is_none() && io::stdin().is_terminal();

        let bytes_read = AtomicU64::new(0);
        let mut reader =
            Reader::new(BufReader::with_capacity(BUFFER_BYTES, Counted(source, &bytes_read)));
        let mut console = Console::new(length);
        pipeline::run(
            threads,
            |(chunk, _, page): &mut (Chunk, Scratch, Page), size| {
                chunk.refill(&mut reader, if is_typed { 1 } else { size }).map_err(unreadable)?;
                page.position = bytes_read.load(Ordering::Relaxed);
                Ok(!chunk.lines.is_empty() || chunk.error.is_some())
            },
            |(chunk, scratch, page)| answer(chunk, scratch, page),
            |(_, _, page)| console.print(page),
        )?;
        Ok(console.close())
    }
}

impl Chunk {
    /// Stops early rather than wait for input, so that a program can ask one puzzle at a time.
    fn refill(&mut self, reader: &mut Reader<impl BufRead>, size: usize) -> io::Result<()> {
        self.values.clear();
        self.lines.clear();
        self.error = None;
        while self.lines.is_empty() || self.lines.len() < size && reader.has_buffered() {
            match reader.next() {
                Some(Ok(entry)) => {
                    self.values.extend(entry.grid.values());
                    self.lines.push(entry.line);
                }
                Some(Err(ReadError::Parse(error))) => {
                    self.error = Some(error);
                    break;
                }
                Some(Err(ReadError::Io(error))) => return Err(error),
                None => break,
            }
            let room = size - self.lines.len();
            self.lines.extend(reader.read_plain_lines(&mut self.values, room));
        }
        Ok(())
    }
}

struct Counted<'a, R>(R, &'a AtomicU64);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| _ = self.1.fetch_add(bytes as u64, Ordering::Relaxed))
    }
}
