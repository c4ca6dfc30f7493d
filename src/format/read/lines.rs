//! Numbered lines from a stream, ended by LF, CRLF or CR.

use std::io::{self, BufRead};

use super::MAX_DOCUMENT;
use super::encoding::{self, Decoder};
use crate::format::{Fault, ReadError};

pub struct Lines<R> {
    source: Decoder<R>,
    text: String,
    number: usize,
    after_carriage_return: bool,
    /// The last line was cut off at the limit, and the rest of it is still to come.
    is_within_line: bool,
    repeat: bool,
    has_stopped: bool,
    /// How many bytes the source has ready.
    buffered: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: Decoder::new(source),
            text: String::new(),
            number: 0,
            after_carriage_return: false,
            is_within_line: false,
            repeat: false,
            has_stopped: false,
            buffered: 0,
        }
    }

    /// Moves to the next line. Returns whether there is one. A line that is too long even for a
    /// document is cut off just past the limit.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        if self.has_stopped || std::mem::take(&mut self.repeat) {
            return Ok(!self.has_stopped);
        }
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        let found = self.read_line(&mut bytes).inspect_err(|_| self.stop())?;
        self.number += 1;
        // A C string's end, or a DOS file's.
        bytes.pop_if(|last| matches!(last, 0 | 0x1a));
        if let Some(kind) = (self.number == 1).then(|| encoding::binary_kind(&bytes)).flatten() {
            self.stop();
            return Err(Fault::NotText(kind).at(1).into());
        }
        self.text = encoding::to_text(bytes);
        // A terminal can go on after its end of input, so the source is not asked again.
        self.has_stopped = !found;
        Ok(found)
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        loop {
            let available = match self.source.fill_buf() {
                Ok([]) => return Ok(!line.is_empty()),
                Ok(available) => available,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            self.buffered = available.len();
            if std::mem::take(&mut self.after_carriage_return) && available[0] == b'\n' {
                self.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', available);
            let length = end.unwrap_or(available.len());
            if !self.is_within_line {
                let room = MAX_DOCUMENT + 2 - line.len();
                line.extend_from_slice(&available[..length.min(room)]);
                if length >= room {
                    self.is_within_line = true;
                    return Ok(true);
                }
            }
            let Some(end) = end else {
                self.consume(length);
                continue;
            };
            let is_crlf = available[end..].starts_with(b"\r\n");
            self.after_carriage_return = available[end] == b'\r' && !is_crlf;
            self.consume(end + 1 + usize::from(is_crlf));
            if !std::mem::take(&mut self.is_within_line) {
                return Ok(true);
            }
        }
    }

    /// This line from `offset`, and those after it until `ends` says that one is the last. A
    /// document over the limit ends the stream, as its remains must not be taken for puzzles.
    pub fn gather(
        &mut self,
        offset: usize,
        mut ends: impl FnMut(&str) -> End,
    ) -> Result<String, ReadError> {
        let (start, mut document) = (self.number, String::new());
        let mut line = &self.text()[offset..];
        loop {
            if document.len() + line.len() > MAX_DOCUMENT {
                self.stop();
                return Err(Fault::TooLong { part: "document", limit: MAX_DOCUMENT }
                    .at(start)
                    .into());
            }
            let end = ends(line);
            if end == End::Before {
                self.put_back();
                break;
            }
            document.extend([line, "\n"]);
            if end == End::Here || !self.advance()? {
                break;
            }
            line = self.text();
        }
        document.pop();
        Ok(document)
    }

    /// Lets `take` have lines straight from the source's buffer, without waiting for more. It
    /// returns the length of the first line, with its end, or `None` to leave that and stop.
    pub fn take_buffered(&mut self, mut take: impl FnMut(&[u8]) -> Option<usize>) {
        let is_at_start = !(self.repeat || self.after_carriage_return || self.is_within_line);
        if !is_at_start || self.buffered == 0 {
            return;
        }
        // With bytes in the buffer this reads nothing, and so cannot fail.
        let available = self.source.fill_buf().unwrap_or_default();
        let mut taken = 0;
        while let Some(length) = take(&available[taken..]) {
            taken += length;
            self.number += 1;
        }
        self.consume(taken);
    }

    /// Whether some of the next line is here already.
    pub fn has_buffered(&self) -> bool {
        self.repeat || self.buffered > 0
    }

    fn consume(&mut self, bytes: usize) {
        self.source.consume(bytes);
        self.buffered = self.buffered.saturating_sub(bytes);
    }

    fn stop(&mut self) {
        (self.has_stopped, self.buffered) = (true, 0);
    }

    /// Makes the next `advance` stay on this line.
    pub fn put_back(&mut self) {
        self.repeat = true;
    }

    /// The number of this line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// This line, without a byte-order mark or its end.
    pub fn text(&self) -> &str {
        self.text.trim_start_matches(['\u{feff}', '\u{200b}'])
    }
}

/// Where a document ends, as seen from one of its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Before,
    Here,
    Later,
}
