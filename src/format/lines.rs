use std::io::{self, BufRead};

use super::Fault;

/// The most that one line or one JSON array may hold, so that memory stays flat on any input.
pub(super) const MAX_BYTES: usize = 1 << 16;

/// Numbered lines from a stream, ended by LF, CRLF or CR.
pub(super) struct Lines<R> {
    source: R,
    line: Vec<u8>,
    number: usize,
    after_carriage_return: bool,
    repeat: bool,
    /// How many bytes the source has ready.
    buffered: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            line: Vec::new(),
            number: 0,
            after_carriage_return: false,
            repeat: false,
            buffered: 0,
        }
    }

    /// Moves to the next line. Returns whether there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        if std::mem::take(&mut self.repeat) {
            return Ok(true);
        }
        self.line.clear();
        self.number += 1;
        loop {
            let available = match self.source.fill_buf() {
                Ok([]) => return Ok(!self.line.is_empty()),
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
            let room = MAX_BYTES + 1 - self.line.len();
            self.line.extend_from_slice(&available[..length.min(room)]);
            if let Some(end) = end {
                let is_crlf = available[end..].starts_with(b"\r\n");
                self.after_carriage_return = available[end] == b'\r' && !is_crlf;
                self.consume(end + 1 + usize::from(is_crlf));
                return Ok(true);
            }
            self.consume(length);
        }
    }

    /// Lets `take` have lines straight from the source's buffer, without waiting for more. It
    /// returns the length of the first line, with its end, or `None` to leave that and stop.
    pub fn take_buffered(&mut self, mut take: impl FnMut(&[u8]) -> Option<usize>) {
        if self.repeat || self.after_carriage_return || self.buffered == 0 {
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

    /// Makes the next `advance` stay on this line.
    pub fn put_back(&mut self) {
        self.repeat = true;
    }

    /// The number of this line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// This line, without a byte-order mark or its end.
    pub fn text(&self) -> Result<&str, Fault> {
        if self.line.len() > MAX_BYTES {
            return Err(Fault::TooLong { limit: MAX_BYTES });
        }
        let text = str::from_utf8(&self.line).map_err(|_| Fault::Encoding)?;
        Ok(text.trim_start_matches('\u{feff}'))
    }
}
