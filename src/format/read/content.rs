//! Which format a line belongs to.

use super::csv::Columns;
use super::{MAX_LINE, heading, hodoku, json, line, link, sdk, solo, table, typography, xml};
use crate::format::Fault;
use crate::grid::Puzzle;

pub enum Content {
    Gap,
    Comment,
    Words,
    /// Some cells of a grid, or its border.
    Row(String),
    /// Whole puzzles, in a format with no room for rules.
    Plain(Result<Vec<Puzzle>, Fault>),
    /// A whole puzzle with its rules.
    Id(Result<Puzzle, Fault>),
    /// The start of SadMan's sections.
    Sections,
    /// The start of JSON, at this offset.
    Json(usize),
    /// The start of XML.
    Xml,
}

impl Content {
    /// The formats that are surest of what they see come first.
    pub fn of(raw: &str, columns: Option<&Columns>) -> Self {
        let trimmed = raw.trim();
        if raw.len() <= MAX_LINE {
            if let Some(puzzle) = columns.and_then(|columns| columns.read(raw)) {
                return Self::Plain(puzzle.map(|it| vec![it]));
            } else if heading::is_gnome_share(trimmed) {
                return Self::Id(Err(Fault::UnsupportedFormat("a GNOME Sudoku share string")));
            } else if heading::is_comment(trimmed) {
                return Self::Comment;
            } else if sdk::starts(trimmed) {
                return Self::Sections;
            }
        }
        if xml::starts(trimmed) {
            return Self::Xml;
        } else if let Some(offset) = json::start(raw) {
            return Self::Json(offset);
        } else if raw.len() > MAX_LINE {
            return Self::Id(Err(Fault::TooLong { part: "line", limit: MAX_LINE }));
        }

        let text = typography::plain(raw);
        if let Some(puzzle) = hodoku::read(&text, None) {
            Self::Plain(puzzle.map(|it| vec![it]))
        } else if let Some(puzzle) = solo::read(&text).or_else(|| link::read(&text)) {
            Self::Id(puzzle)
        } else if let Some(puzzles) = line::read(&text) {
            Self::Plain(puzzles)
        } else if let Some(row) = table::row_text(&text) {
            Self::Row(row.into())
        } else if text.trim().is_empty() {
            Self::Gap
        } else {
            Self::Words
        }
    }
}
