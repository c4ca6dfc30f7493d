//! Hands the lines of a stream to their formats, and keeps track of what is said between puzzles.

use std::io::BufRead;
use std::iter::{self, Peekable};
use std::ops::Range;

use super::content::Content;
use super::csv::Columns;
use super::heading::{self, Heading};
use super::lines::Lines;
use super::table::{self, Block, Table};
use super::{Found, Item, Items, json, line, sdk, xml};
use crate::format::error::excerpt;
use crate::format::{Fault, ReadError};
use crate::grid::Puzzle;

/// How a puzzle was laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Line,
    Rows,
    Bordered,
    /// With stars at the corners, as Simple Sudoku shows the givens and then the progress.
    Starred,
    Document,
}

pub struct Scanner<R> {
    lines: Lines<R>,
    ready: Peekable<Items>,
    has_ready: bool,
    shape: Shape,
    /// Rows that were read to learn that they are not part of the grid before them.
    next_block: Block,
    heading: Heading,
    columns: Option<Columns>,
    /// The last thing read was a puzzle on one line, with no words of its own above it.
    is_in_list: bool,
    /// The line and number of a count at the top.
    announced: Option<(usize, usize)>,
    count: usize,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            ready: (Box::new(iter::empty()) as Items).peekable(),
            has_ready: false,
            shape: Shape::Line,
            next_block: Block::new(),
            heading: Heading::default(),
            columns: None,
            is_in_list: false,
            announced: None,
            count: 0,
        }
    }

    /// That of the last puzzle.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn has_buffered(&self) -> bool {
        self.has_ready || self.lines.has_buffered()
    }

    pub fn read_plain_lines(&mut self, values: &mut Vec<u8>, limit: usize) -> Range<usize> {
        let (first, mut left) = (self.lines.number() + 1, limit);
        if self.is_in_list
            && !self.has_ready
            && self.next_block.is_empty()
            && !self.heading.names_variant()
            && self.columns.as_ref().is_none_or(Columns::start_with_puzzle)
        {
            self.lines.take_buffered(|bytes| {
                left = left.checked_sub(1)?;
                line::read_plain(bytes, values)
            });
        }
        self.count += self.lines.number() + 1 - first;
        first..self.lines.number() + 1
    }

    pub fn next(&mut self) -> Option<Result<Found, ReadError>> {
        let mut item = loop {
            if let Some(item) = self.ready.next() {
                break item.map_err(ReadError::from);
            }
            match self.scan() {
                Ok(Some(items)) => self.ready = items.peekable(),
                Ok(None) => break Err(self.fault_at_end()?),
                Err(error) => break Err(error),
            }
        };
        self.has_ready = self.ready.peek().is_some();
        self.count += 1;
        self.is_in_list = self.shape == Shape::Line && !self.heading.has_words;
        self.heading.close(item.as_mut().ok().map(|found| &mut found.puzzle));
        Some(item)
    }

    fn fault_at_end(&mut self) -> Option<ReadError> {
        let error = match (self.count, self.announced.take(), self.heading.link) {
            (0, _, Some(line)) => Fault::NeedsServer.at(line),
            (0, ..) => Fault::NoPuzzle.at(1),
            // Above one puzzle, a number is likelier to be its name.
            (found @ 2.., Some((line, announced)), _) if found < announced => {
                Fault::CutShort { announced, found }.at(line)
            }
            _ => return None,
        };
        Some(error.into())
    }

    /// Reads on until some puzzles or faults have been found.
    fn scan(&mut self) -> Result<Option<Items>, ReadError> {
        if !self.next_block.is_empty() {
            return self.scan_table().map(Some);
        }
        while self.lines.advance()? {
            let (line, text) = (self.lines.number(), self.lines.text());
            let at = move |puzzle: Result<Puzzle, Fault>| match puzzle {
                Ok(puzzle) => Ok(Found { puzzle, line }),
                Err(fault) => Err(fault.at(line)),
            };
            let (shape, items): (_, Items) = match Content::of(text, self.columns.as_ref()) {
                Content::Gap => {
                    self.heading.add_gap();
                    self.is_in_list = false;
                    continue;
                }
                Content::Comment => {
                    self.heading.add_comment(text.trim(), line);
                    continue;
                }
                Content::Words => {
                    if let Some(columns) = Columns::from_header(text) {
                        self.columns = Some(columns);
                    } else if self.is_in_list && !heading::is_label(text) {
                        return Err(Fault::Stray(excerpt(text)).at(line).into());
                    } else {
                        self.heading.add_words(text, line);
                    }
                    self.is_in_list = false;
                    continue;
                }
                Content::Row(_) => {
                    self.lines.put_back();
                    return self.scan_table().map(Some);
                }
                Content::Plain(puzzles) => match self.heading.check_rules().and(puzzles) {
                    Ok(puzzles) => (Shape::Line, Box::new(puzzles.into_iter().map(Ok).map(at))),
                    Err(fault) => (Shape::Line, one(at(Err(fault)))),
                },
                Content::Id(puzzle) => (Shape::Line, one(at(puzzle))),
                Content::Sections => {
                    (Shape::Document, one(sdk::read(&self.lines.gather(0, sdk::ending())?, line)))
                }
                Content::Json(offset) => {
                    (Shape::Document, json::read(self.lines.gather(offset, json::ending())?, line))
                }
                Content::Xml => {
                    (Shape::Document, xml::read(self.lines.gather(0, xml::ending())?, line))
                }
            };
            self.shape = shape;
            return Ok(Some(items));
        }
        Ok(None)
    }

    fn scan_table(&mut self) -> Result<Items, ReadError> {
        let block = table::gather(&mut self.lines, &mut self.next_block)?;
        if let ([(line, text)], 0) = (&block[..], self.count)
            && let Some(number) = table::bare_number(text)
        {
            self.announced = Some((*line, number));
            return Ok(Box::new(iter::empty()));
        }
        self.shape = match &block[..] {
            [_] => Shape::Line,
            [(_, border), ..] if border.trim_start().starts_with("*-") => Shape::Starred,
            _ if block.iter().any(|(_, row)| row.contains('|')) => Shape::Bordered,
            _ => Shape::Rows,
        };
        let check = |item: Item| {
            let found = item?;
            self.heading.check_rules().map_err(|fault| fault.at(found.line))?;
            Ok(found)
        };
        let items: Vec<Item> = Table::of(&block).read().into_iter().map(check).collect();
        Ok(Box::new(items.into_iter()))
    }
}

fn one(item: Item) -> Items {
    Box::new(iter::once(item))
}
