//! Bytes to UTF-8.

use std::io::{self, BufRead};

/// UTF-16 is turned into UTF-8 this many bytes at a time.
const PIECE: usize = 1 << 16;

/// A stream with any UTF-16 turned into UTF-8. Other bytes pass straight through.
pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Taken from the source, but not yet a whole character.
    undecoded: Vec<u8>,
    decoded: Vec<u8>,
    consumed: usize,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Self {
        let (undecoded, decoded) = Default::default();
        Self { source, encoding: Encoding::Unknown, undecoded, decoded, consumed: 0 }
    }

    /// As [`BufRead::fill_buf`].
    pub fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.decoded.len() {
            let wanted = match self.encoding {
                Encoding::Bytes => return self.source.fill_buf(),
                Encoding::Unknown => 2 - self.undecoded.len(),
                Encoding::Utf16(_) => PIECE,
            };
            let available = self.source.fill_buf()?;
            let taken = available.len().min(wanted);
            self.undecoded.extend_from_slice(&available[..taken]);
            self.source.consume(taken);
            self.decode(taken == 0);
        }
        Ok(&self.decoded[self.consumed..])
    }

    /// As [`BufRead::consume`].
    pub fn consume(&mut self, bytes: usize) {
        if self.consumed < self.decoded.len() {
            self.consumed += bytes;
        } else {
            self.source.consume(bytes);
        }
    }

    fn decode(&mut self, is_at_end: bool) {
        self.encoding = match (self.encoding, &self.undecoded[..]) {
            _ if is_at_end => Encoding::Bytes,
            (Encoding::Unknown, [0xff, 0xfe] | [1..=255, 0]) => Encoding::Utf16(u16::from_le_bytes),
            (Encoding::Unknown, [0xfe, 0xff] | [0, 1..=255]) => Encoding::Utf16(u16::from_be_bytes),
            (Encoding::Unknown, [_, _]) => Encoding::Bytes,
            (known, _) => known,
        };
        self.consumed = 0;
        self.decoded = match self.encoding {
            Encoding::Unknown => Vec::new(),
            Encoding::Bytes => std::mem::take(&mut self.undecoded),
            Encoding::Utf16(unit) => {
                let mut units: Vec<u16> =
                    self.undecoded.as_chunks().0.iter().map(|&it| unit(it)).collect();
                // The first half of a surrogate pair waits for the second.
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                self.undecoded.drain(..units.len() * 2);
                String::from_utf16_lossy(&units).into_bytes()
            }
        };
    }
}

/// A line that is not UTF-8 is taken for Windows-1252, in which any bytes are text.
pub fn to_text(bytes: Vec<u8>) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = |byte: u8| FROM_0X80.chars().nth(byte.checked_sub(0x80)?.into());
    String::from_utf8(bytes).unwrap_or_else(|error| {
        error.as_bytes().iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
    })
}

/// What a file is, if its first line shows that it is not text.
pub fn binary_kind(first_line: &[u8]) -> Option<&'static str> {
    Some(match first_line {
        [b'P', b'K', 3, 4, ..] => "a zip archive, or a spreadsheet that needs saving as CSV",
        [0x1f, 0x8b, ..] => "a gzip archive",
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        _ if first_line.contains(&0) => "binary data",
        _ => return None,
    })
}
