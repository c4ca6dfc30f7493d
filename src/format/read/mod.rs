//! Text to puzzles. Bytes become [`lines`]; the [`scanner`] hands each to the format that knows it;
//! and the [`Reader`] joins the grids that tell of one puzzle.

mod cells;
mod content;
mod csv;
mod encoding;
mod heading;
mod hodoku;
mod json;
mod line;
mod lines;
mod link;
mod scanner;
mod sdk;
mod solo;
mod table;
mod typography;
mod xml;

use std::io::BufRead;
use std::ops::Range;

use super::{Fault, ParseError, ReadError, progress};
use crate::grid::{Layout, Puzzle};
use scanner::{Scanner, Shape};

/// The most bytes in a line of plain text.
const MAX_LINE: usize = 1 << 16;
/// The most bytes in one JSON value or XML document, which may be all on one line.
const MAX_DOCUMENT: usize = 1 << 24;
/// The most bytes for one puzzle of a document or link. Taking it apart needs many times as much.
const MAX_PUZZLE: usize = 1 << 19;
/// The most brackets or elements open at once.
const MAX_DEPTH: usize = 32;

type Item = Result<Found, ParseError>;
/// The puzzles of one piece of text. A document makes them one at a time.
type Items = Box<dyn Iterator<Item = Item> + Send>;

fn check_length(puzzle: &str) -> Result<(), Fault> {
    let too_long = Fault::TooLong { part: "puzzle", limit: MAX_PUZZLE };
    if puzzle.len() <= MAX_PUZZLE { Ok(()) } else { Err(too_long) }
}

/// A puzzle, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its givens may clash.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: usize,
}

/// The puzzles in a stream, in order, each in whichever format it has. A malformed puzzle gives one
/// error, and reading goes on after it. A stream with no puzzle gives one error.
pub struct Reader<R> {
    scanner: Scanner<R>,
    /// A grid with borders, which the next may continue.
    held: Option<Found>,
    /// What came next, and did not.
    waiting: Option<Result<Found, ReadError>>,
    /// The givens of the puzzle before, whose solution may follow it.
    previous: Vec<u8>,
}

impl<R: BufRead> Reader<R> {
    /// Reads from `source` only as far as each puzzle needs: to the end of its line or document,
    /// or for a grid, to whatever shows that it has ended.
    pub fn new(source: R) -> Self {
        Self { scanner: Scanner::new(source), held: None, waiting: None, previous: Vec::new() }
    }

    /// The quick way through a large file. Appends to `values` the cells of up to `limit` classic
    /// puzzles, for as long as they come one to a line in the plainest form and have already been
    /// buffered. Returns their lines. Call `next` for whatever comes after, and then this again.
    pub fn read_plain_lines(&mut self, values: &mut Vec<u8>, limit: usize) -> Range<usize> {
        let is_free = self.held.is_none() && self.waiting.is_none();
        let lines = self.scanner.read_plain_lines(values, if is_free { limit } else { 0 });
        if !lines.is_empty() {
            values[values.len() - Layout::classic().cell_count()..].clone_into(&mut self.previous);
        }
        lines
    }

    /// Whether input is waiting. If not, `next` may block, so a program that answers as it goes
    /// should answer what it has.
    pub fn has_buffered(&self) -> bool {
        self.waiting.is_some() || self.scanner.has_buffered()
    }

    fn is_solution(&self, puzzle: &Puzzle) -> bool {
        let values = puzzle.givens.values();
        !values.contains(&0)
            && self.previous.contains(&0)
            && progress::extends(values, &self.previous)
            && puzzle.givens.find_clash().is_none()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.waiting.take().or_else(|| self.scanner.next());
            let shape = self.scanner.shape();
            if let Some(Ok(Found { puzzle, .. })) = &item {
                if self.is_solution(puzzle) {
                    self.previous.clear();
                    continue;
                }
                let may_be_progress = match shape {
                    Shape::Starred => true,
                    Shape::Bordered | Shape::Rows => !puzzle.notes.is_empty(),
                    Shape::Line | Shape::Document => false,
                };
                let held = self.held.as_mut().filter(|_| may_be_progress);
                if held.is_some_and(|held| progress::adopt(&mut held.puzzle, puzzle)) {
                    continue;
                }
            }
            if let Some(held) = self.held.take() {
                self.waiting = item;
                return Some(Ok(held));
            }
            self.previous.clear();
            let Some(Ok(found)) = item else { return item };
            self.previous.extend(found.puzzle.givens.values());
            match shape {
                Shape::Bordered | Shape::Starred => self.held = Some(found),
                _ => return Some(Ok(found)),
            }
        }
    }
}
