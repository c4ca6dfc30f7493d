//! Walks a document, a puzzle at a time. No entity but XML's own is expanded.

use std::io::Cursor;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::game;
use crate::format::Fault;
use crate::format::error::excerpt;
use crate::format::read::{Found, Item, Items, MAX_DEPTH, check_length, json};
use crate::grid::Puzzle;

/// As attributes of a game, these would be rules.
const RULES: [&str; 6] = ["areas", "regions", "cages", "extra", "variant", "type"];
/// Every puzzle of a collection gets a copy of its name.
const MAX_NAME: usize = 256;

pub fn read(text: String, start: usize) -> Items {
    let mut reader = Reader::from_reader(Cursor::new(text.into_bytes()));
    reader.config_mut().expand_empty_elements = true;
    let (title, source, text) = Default::default();
    Box::new(Document {
        reader,
        line: start,
        counted: 0,
        depth: 0,
        title,
        source,
        text,
        has_answered: false,
        has_ended: false,
    })
}

struct Document {
    reader: Reader<Cursor<Vec<u8>>>,
    line: usize,
    /// How many bytes `line` takes account of.
    counted: usize,
    depth: usize,
    title: Option<String>,
    source: Option<String>,
    /// What has come since the last tag.
    text: String,
    has_answered: bool,
    has_ended: bool,
}

fn bad(reason: impl ToString) -> Fault {
    Fault::malformed("XML", excerpt(&reason.to_string()))
}

fn name_from(text: &str) -> Option<String> {
    Some(text.trim().chars().take(MAX_NAME).collect::<String>()).filter(|it| !it.is_empty())
}

impl Iterator for Document {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while !self.has_ended {
            let item = self.step().unwrap_or_else(|fault| {
                self.has_ended = true;
                Some(Err(fault.at(self.line)))
            });
            if item.is_some() {
                self.has_answered = true;
                return item;
            }
        }
        None
    }
}

impl Document {
    /// Takes one tag or text. After a fault here, nothing more can be read.
    fn step(&mut self) -> Result<Option<Item>, Fault> {
        let bytes = &self.reader.get_ref().get_ref()[self.counted..];
        let passed =
            &bytes[..(self.reader.buffer_position() as usize - self.counted).min(bytes.len())];
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.counted += passed.len();

        let mut buffer = Vec::new();
        match self.reader.read_event_into(&mut buffer).map_err(bad)? {
            Event::Start(_) if self.depth == MAX_DEPTH => {
                return Err(Fault::TooDeep { limit: MAX_DEPTH });
            }
            Event::Start(tag) => {
                self.depth += 1;
                self.text.clear();
                return self.open(&tag);
            }
            Event::End(tag) => {
                self.depth = self.depth.saturating_sub(1);
                let text = std::mem::take(&mut self.text);
                return Ok(self.close(tag.name().0, &text));
            }
            Event::Text(text) => self.text += &text,
            Event::CData(text) => self.text += &text,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                self.text += &unescape(&reference).unwrap_or(reference.as_str().into());
            }
            Event::Eof if self.depth > 0 => return Err(bad("it is cut short")),
            Event::Eof if !self.has_answered => {
                return Err(Fault::UnsupportedFormat("XML or HTML without OpenSudoku games"));
            }
            Event::Eof => self.has_ended = true,
            _ => {}
        }
        Ok(None)
    }

    fn open(&mut self, tag: &BytesStart) -> Result<Option<Item>, Fault> {
        let attribute = |key: &str| -> Result<Option<String>, Fault> {
            let Some(found) = tag.try_get_attribute(key).map_err(bad)? else { return Ok(None) };
            Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(bad)?.into_owned()))
        };
        match tag.name().0 {
            // We give this name to a folder for want of another.
            "folder" => {
                self.title =
                    attribute("name")?.and_then(|it| name_from(&it)).filter(|it| it != "sudokit")
            }
            "game" | "sudoku" => {
                let puzzle = || {
                    check_length(tag)?;
                    if let Some(rule) =
                        RULES.into_iter().find(|it| attribute(it).is_ok_and(|it| it.is_some()))
                    {
                        return Err(Fault::UnsupportedRule(rule.into()));
                    }
                    let puzzle =
                        game::read(&attribute("data")?.ok_or_else(|| bad("a game has no data"))?)?;
                    let title =
                        attribute("note")?.filter(|it| !it.is_empty()).or(self.title.clone());
                    Ok(Puzzle { title, source: self.source.clone(), ..puzzle })
                };
                let line = self.line;
                return Ok(Some(
                    puzzle().map(|puzzle| Found { puzzle, line }).map_err(|it| it.at(line)),
                ));
            }
            _ => {}
        }
        Ok(None)
    }

    fn close(&mut self, name: &str, text: &str) -> Option<Item> {
        match name {
            "name" => self.title = name_from(text),
            "author" => self.source = name_from(text),
            "source" => self.source = self.source.take().or(name_from(text)),
            "metadata" if text.trim_start().starts_with('{') => {
                return Some(json::read_one(text, self.line));
            }
            _ => {}
        }
        None
    }
}
