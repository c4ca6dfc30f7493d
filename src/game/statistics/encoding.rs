//! Statistics as bytes. docs/saves.md gives the layout.

use super::{Counted, Results, Statistics};
use crate::game::storage::{Envelope, Reader, Result, ensure};
use crate::game::{DataError, Kind};
use crate::grid::Layout;

const ENVELOPE: Envelope = Envelope { magic: *b"SUDOSTAT", version: 1 };

impl Statistics {
    /// Bytes for the host to store. They are the same on every platform.
    pub fn save(&self) -> Vec<u8> {
        ENVELOPE.seal(|out| {
            out.count(self.results.len());
            for (&(kind, level), &(mut results)) in &self.results {
                out.count(kind.map_or(0, Kind::size));
                out.number(kind.map_or(0, Kind::bits));
                out.level(level);
                results.fields().into_iter().for_each(|field| out.number(*field));
            }
            out.count(self.games.len());
            for (game, &Counted { has_ended, was_revealed }) in &self.games {
                out.bytes(game.to_le_bytes());
                out.flags([has_ended, was_revealed]);
            }
            out.count(self.days_won.len());
            self.days_won.iter().for_each(|&day| out.day(Some(day)));
        })
    }

    /// Reads what [`Statistics::save`] wrote.
    pub fn load(bytes: &[u8]) -> std::result::Result<Self, DataError> {
        ENVELOPE.open(bytes, |input| {
            let mut statistics = Self::new();
            for _ in 0..input.count()? {
                let (scope, mut results) =
                    ((read_kind(input)?, input.level()?), Results::default());
                for field in results.fields() {
                    *field = input.number()?;
                }
                ensure(statistics.results.insert(scope, results).is_none())?;
            }
            for _ in 0..input.count()? {
                let game = u64::from_le_bytes(input.array()?);
                let [has_ended, was_revealed] = input.flags()?;
                ensure(
                    statistics.games.insert(game, Counted { has_ended, was_revealed }).is_none(),
                )?;
            }
            for _ in 0..input.count()? {
                ensure(input.day()?.is_some_and(|day| statistics.days_won.insert(day)))?;
            }
            Ok(statistics)
        })
    }
}

fn read_kind(input: &mut Reader) -> Result<Option<Kind>> {
    match (input.count()?, input.number()?) {
        (0, 0) => Ok(None),
        (size, variants) => {
            ensure(size >= Layout::MIN_SIZE)?;
            Kind::from_bits(size, variants).map(Some).ok_or(DataError::NewerFeature)
        }
    }
}

impl Results {
    /// In their stored order.
    fn fields(&mut self) -> [&mut u64; 9] {
        [
            &mut self.played,
            &mut self.won,
            &mut self.lost,
            &mut self.revealed,
            &mut self.streak,
            &mut self.best_streak,
            &mut self.timed,
            &mut self.best_milliseconds,
            &mut self.total_milliseconds,
        ]
    }
}
