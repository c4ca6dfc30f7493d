use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use super::lines::{Lines, MAX_BYTES};
use super::{Fault, ParseError, ReadError, hodoku, json, rows};
use crate::grid::{Grid, Layout, Puzzle};

/// A puzzle, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its givens may clash.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: usize,
}

/// The puzzles in a stream, in order, each in whichever form it has. A malformed puzzle gives one
/// error, and reading goes on after it. A stream with no puzzle gives one error.
pub struct Reader<R> {
    lines: Lines<R>,
    layout: &'static Arc<Layout>,
    has_answered: bool,
    has_failed: bool,
}

/// What one line holds.
enum Line {
    Blank,
    Comment,
    JsonStart,
    Puzzle(Puzzle),
    /// A row of a grid, or something that looks meant as one.
    Row(Result<Vec<u8>, Fault>),
    Unreadable(Fault),
}

impl<R: BufRead> Reader<R> {
    /// Reads from `source` only as far as each puzzle needs.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            layout: Layout::classic(),
            has_answered: false,
            has_failed: false,
        }
    }

    /// The quick way through a large file. Appends to `values` the cells of up to `limit` puzzles,
    /// for as long as they come one to a line in the plainest form and have already been buffered.
    /// Returns their lines. Call `next` for whatever comes after, and then this again.
    pub fn read_plain_lines(&mut self, values: &mut Vec<u8>, limit: usize) -> Range<usize> {
        let (first, mut left) = (self.lines.number() + 1, limit);
        self.lines.take_buffered(|bytes| {
            left = left.checked_sub(1)?;
            rows::read_plain_line(bytes, self.layout, values)
        });
        first..self.lines.number() + 1
    }

    /// Whether input is waiting. If not, `next` may block, so a program that answers as it goes
    /// should answer what it has.
    pub fn has_buffered(&self) -> bool {
        self.lines.has_buffered()
    }

    fn next_entry(&mut self) -> Result<Option<Found>, ReadError> {
        while let Some(content) = self.next_line()? {
            let line = self.lines.number();
            let puzzle = match content {
                Line::Blank | Line::Comment => continue,
                Line::Puzzle(puzzle) => puzzle,
                Line::JsonStart => self.read_json()?.into(),
                Line::Row(first) => {
                    let values = self.read_rows(first)?;
                    Grid::from_values(self.layout, &values).expect("rows are checked").into()
                }
                Line::Unreadable(fault) => return Err(fault.at(line).into()),
            };
            return Ok(Some(Found { puzzle, line }));
        }
        if self.has_answered { Ok(None) } else { Err(Fault::NoPuzzle.at(1).into()) }
    }

    fn next_line(&mut self) -> Result<Option<Line>, ReadError> {
        if !self.lines.advance()? {
            return Ok(None);
        }
        let text = match self.lines.text() {
            Ok(text) => text,
            Err(fault) => return Ok(Some(Line::Unreadable(fault))),
        };
        let (size, other_size) = (self.layout.size(), rows::read_any_size(text.trim()));
        Ok(Some(match text.trim_start().chars().next() {
            None => Line::Blank,
            Some('#') => Line::Comment,
            Some(':') if text.matches(':').count() >= 4 => {
                match hodoku::read_line(text, self.layout) {
                    Ok(puzzle) => Line::Puzzle(puzzle),
                    Err(fault) => Line::Unreadable(fault),
                }
            }
            Some('[' | '{') => Line::JsonStart,
            Some(_) if other_size.is_some() => Line::Puzzle(other_size.expect("just seen").into()),
            Some(_) => match rows::read_line(text, self.layout) {
                Ok(values) if values.len() > size => Line::Puzzle(
                    Grid::from_values(self.layout, &values).expect("rows are checked").into(),
                ),
                Ok(values) => Line::Row(Ok(values)),
                Err(fault) => {
                    let cells =
                        text.chars().filter_map(|symbol| rows::value_of(symbol, self.layout));
                    let is_row_sized = cells.count().abs_diff(size) <= size / 2;
                    if is_row_sized { Line::Row(Err(fault)) } else { Line::Unreadable(fault) }
                }
            },
        }))
    }

    /// Reads on to the end of a grid even past a bad row, so that its other rows cannot be taken
    /// for the start of the next puzzle.
    fn read_rows(&mut self, first: Result<Vec<u8>, Fault>) -> Result<Vec<u8>, ReadError> {
        let (start, size) = (self.lines.number(), self.layout.size());
        let band_height = self.layout.box_shape().map_or(size, |(height, _)| height);
        let mut rows = vec![first.map_err(|fault| fault.at(start))];
        while rows.len() < size {
            match self.next_line()? {
                Some(Line::Row(row)) => {
                    rows.push(row.map_err(|fault| fault.at(self.lines.number())))
                }
                Some(Line::Comment) => {}
                Some(Line::Blank) if rows.len().is_multiple_of(band_height) => {}
                Some(Line::Unreadable(fault)) => {
                    rows.push(Err(fault.at(self.lines.number())));
                }
                Some(_) => {
                    self.lines.put_back();
                    break;
                }
                None => break,
            }
        }
        let rows: Vec<Vec<u8>> = rows.into_iter().collect::<Result<_, ParseError>>()?;
        if rows.len() < size {
            return Err(Fault::RowCount { found: rows.len(), size }.at(start).into());
        }
        Ok(rows.concat())
    }

    fn read_json(&mut self) -> Result<Grid, ReadError> {
        let start = self.lines.number();
        let mut text = String::new();
        let mut depth = 0;
        loop {
            let line = self.lines.text().map_err(|fault| fault.at(self.lines.number()))?;
            depth = json::depth_after(line, depth);
            text.push_str(line);
            if text.len() > MAX_BYTES {
                return Err(Fault::TooLong { limit: MAX_BYTES }.at(start).into());
            }
            if depth == 0 || !self.lines.advance()? {
                return Ok(json::read(&text, start, self.layout)?);
            }
            text.push('\n');
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let entry = self.next_entry();
        self.has_answered = true;
        self.has_failed = matches!(entry, Err(ReadError::Io(_)));
        entry.transpose()
    }
}
