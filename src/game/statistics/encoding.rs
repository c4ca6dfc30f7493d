//! Statistics as bytes. docs/formats.md gives the layout.

use std::time::Duration;

use super::{CountedGame, REMEMBERED_GAMES, Record, Statistics};
use crate::logic::Level;

const MAGIC: [u8; 8] = *b"SUDOSTAT";
const VERSION: u16 = 1;
const NO_TIME: u64 = u64::MAX;

/// Why stored bytes cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum DataError {
    #[error("these bytes are not sudokit statistics")]
    Foreign,
    #[error("the statistics are damaged: they end too soon")]
    Truncated,
    #[error("the statistics are damaged: their checksum does not match")]
    Checksum,
    #[error("the statistics are damaged: they hold impossible values")]
    Inconsistent,
    #[error(
        "the statistics have format version {0}, and need a newer sudokit than this one, which reads up to {VERSION}"
    )]
    Newer(u16),
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().min(u128::from(NO_TIME - 1)) as u64
}

impl Statistics {
    /// Bytes for the host to store. They are the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.push(self.records.len() as u8);
        for (level, record) in &self.records {
            bytes.push(level.map_or(0, Level::number));
            let best = record.best_time.map_or(NO_TIME, milliseconds);
            for number in [record.played, record.solved, record.revealed, best] {
                bytes.extend(number.to_le_bytes());
            }
        }
        bytes.extend((self.recent.len() as u16).to_le_bytes());
        for game in &self.recent {
            bytes.extend(game.id.to_le_bytes());
            bytes.push(game.has_ended.into());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Statistics::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DataError> {
        if bytes.iter().zip(MAGIC).any(|(&found, expected)| found != expected) {
            return Err(DataError::Foreign);
        }
        let (body, &checksum) = bytes.split_last_chunk().ok_or(DataError::Truncated)?;
        let decoded = decode(Fields(body));
        let is_intact = crc32fast::hash(body) == u32::from_le_bytes(checksum);
        if is_intact || decoded == Err(DataError::Truncated) {
            decoded
        } else {
            Err(DataError::Checksum)
        }
    }
}

fn decode(mut fields: Fields) -> Result<Statistics, DataError> {
    fields.take::<{ MAGIC.len() }>()?;
    match u16::from_le_bytes(fields.take()?) {
        VERSION => {}
        0 => return Err(DataError::Inconsistent),
        newer => return Err(DataError::Newer(newer)),
    }

    let mut statistics = Statistics::new();
    for _ in 0..fields.byte()? {
        let level = match fields.byte()? {
            0 => None,
            number => Some(Level::from_number(number).ok_or(DataError::Inconsistent)?),
        };
        let record = Record {
            played: fields.number()?,
            solved: fields.number()?,
            revealed: fields.number()?,
            best_time: Some(fields.number()?)
                .filter(|&time| time != NO_TIME)
                .map(Duration::from_millis),
        };
        if statistics.records.insert(level, record).is_some() {
            return Err(DataError::Inconsistent);
        }
    }
    for _ in 0..u16::from_le_bytes(fields.take()?) {
        let game = CountedGame { id: fields.number()?, has_ended: fields.byte()? != 0 };
        statistics.recent.push_back(game);
    }
    if fields.0.is_empty() && statistics.recent.len() <= REMEMBERED_GAMES {
        Ok(statistics)
    } else {
        Err(DataError::Inconsistent)
    }
}

struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], DataError> {
        let (&field, rest) = self.0.split_first_chunk().ok_or(DataError::Truncated)?;
        self.0 = rest;
        Ok(field)
    }

    fn byte(&mut self) -> Result<u8, DataError> {
        self.take().map(u8::from_le_bytes)
    }

    fn number(&mut self) -> Result<u64, DataError> {
        self.take().map(u64::from_le_bytes)
    }
}
