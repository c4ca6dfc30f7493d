use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::logic::Level;

mod encoding;

pub use encoding::DataError;

/// How many games are remembered, so that recording one of them again does not count it twice.
const REMEMBERED_GAMES: usize = 256;

/// What a game has come to so far, from [`Game::outcome`](super::Game::outcome).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) game: u64,
    pub(super) level: Option<Level>,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    NotStarted,
    Unfinished,
    /// With the time, if that may stand as a best.
    Won(Option<Duration>),
    Revealed,
}

/// A player's results at one level, or at all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Games started, finished or not.
    pub played: u64,
    /// Games won.
    pub solved: u64,
    /// Games ended by Show Solution.
    pub revealed: u64,
    /// The shortest win, in whole milliseconds.
    pub best_time: Option<Duration>,
}

/// A player's results over many games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// `None` has the games without a level.
    records: BTreeMap<Option<Level>, Record>,
    recent: VecDeque<CountedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CountedGame {
    id: u64,
    has_ended: bool,
}

impl Statistics {
    /// Statistics with no game in them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a game as played, and its ending once it has one. Call it as often as is handy: each
    /// counts once. Returns whether this call set a new best time for the game's level, or in all
    /// if it has none.
    pub fn record(&mut self, outcome: Outcome) -> bool {
        let Outcome { game: id, level, ending } = outcome;
        let counted = self.recent.iter().position(|game| game.id == id);
        if ending == Ending::NotStarted || counted.is_some_and(|at| self.recent[at].has_ended) {
            return false;
        }
        let best_before =
            level.map_or_else(|| self.total(), |level| self.at_level(level)).best_time;
        let record = self.records.entry(level).or_default();

        match counted {
            Some(at) => drop(self.recent.remove(at)),
            None => record.played = record.played.saturating_add(1),
        }
        self.recent.push_front(CountedGame { id, has_ended: ending != Ending::Unfinished });
        self.recent.truncate(REMEMBERED_GAMES);

        match ending {
            Ending::Won(time) => {
                let time = time.map(|time| Duration::from_millis(encoding::milliseconds(time)));
                record.solved = record.solved.saturating_add(1);
                record.best_time = shorter(record.best_time, time);
                return shorter(best_before, time) != best_before;
            }
            Ending::Revealed => record.revealed = record.revealed.saturating_add(1),
            Ending::NotStarted | Ending::Unfinished => {}
        }
        false
    }

    /// The results at one level.
    pub fn at_level(&self, level: Level) -> Record {
        self.records.get(&Some(level)).copied().unwrap_or_default()
    }

    /// The results of every game, those without a level too.
    pub fn total(&self) -> Record {
        self.records.values().fold(Record::default(), |sum, record| Record {
            played: sum.played.saturating_add(record.played),
            solved: sum.solved.saturating_add(record.solved),
            revealed: sum.revealed.saturating_add(record.revealed),
            best_time: shorter(sum.best_time, record.best_time),
        })
    }
}

fn shorter(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.into_iter().chain(b).min()
}
