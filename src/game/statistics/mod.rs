use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Game, Kind};
use crate::generate::Date;
use crate::logic::Level;

mod encoding;

/// What a game has come to so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(super) game: u64,
    pub(super) kind: Kind,
    pub(super) level: Option<Level>,
    pub(super) day_won: Option<Date>,
    /// The player typed the givens, or began part of the way through.
    pub(super) had_head_start: bool,
    pub(super) ending: Ending,
    /// The solution is shown, whether that or an earlier loss was the ending.
    pub(super) is_revealed: bool,
}

/// What is remembered of a game that has been counted as played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counted {
    has_ended: bool,
    was_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    NotStarted,
    Unfinished,
    /// With the time, if that may stand in the records.
    Won(Option<Duration>),
    Lost,
    Revealed,
}

/// A player's results in some of their games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// Games started, finished or not.
    pub played: u64,
    /// Games won.
    pub won: u64,
    /// Games lost by mistakes or given up.
    pub lost: u64,
    /// Games ended by Show Solution.
    pub revealed: u64,
    /// Wins since the last loss or reveal.
    pub streak: u64,
    /// The longest streak.
    pub best_streak: u64,
    /// The wins that the best and average times come from.
    pub timed: u64,
    best_milliseconds: u64,
    total_milliseconds: u64,
}

impl Results {
    /// The shortest timed win, in whole milliseconds.
    pub fn best_time(&self) -> Option<Duration> {
        (self.timed > 0).then(|| Duration::from_millis(self.best_milliseconds))
    }

    /// The mean of the timed wins, in whole milliseconds.
    pub fn average_time(&self) -> Option<Duration> {
        self.total_milliseconds.checked_div(self.timed).map(Duration::from_millis)
    }

    fn add_ending(&mut self, ending: Ending, affects_streak: bool) {
        let count = match ending {
            Ending::NotStarted | Ending::Unfinished => return,
            Ending::Won(_) => &mut self.won,
            Ending::Lost => &mut self.lost,
            Ending::Revealed => &mut self.revealed,
        };
        *count = count.saturating_add(1);
        if affects_streak {
            let is_won = matches!(ending, Ending::Won(_));
            self.streak = if is_won { self.streak.saturating_add(1) } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
    }

    fn add_time(&mut self, time: Duration) {
        let milliseconds = time.as_millis().try_into().unwrap_or(u64::MAX);
        if self.timed == 0 || milliseconds < self.best_milliseconds {
            self.best_milliseconds = milliseconds;
        }
        self.timed = self.timed.saturating_add(1);
        self.total_milliseconds = self.total_milliseconds.saturating_add(milliseconds);
    }
}

/// A player's daily puzzles, as of some day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// Whether a puzzle of that day is won.
    pub is_won: bool,
    /// The days won in a row up to that day, or up to the day before while it is still open.
    pub streak: usize,
    /// The longest run of days won.
    pub best_streak: usize,
    /// How many days are won in all.
    pub days_won: usize,
}

/// A player's results over many games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// `None` is every kind or level. Streaks do not add up, so each total is kept for itself.
    results: BTreeMap<(Option<Kind>, Option<Level>), Results>,
    games: BTreeMap<u64, Counted>,
    days_won: BTreeSet<Date>,
}

impl Statistics {
    /// Statistics with no game in them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a game as played, and its ending once it has one. Call it as often as is handy: each
    /// counts once. Returns whether this call set a new best time for the game's kind and level.
    pub fn record(&mut self, game: &Game) -> bool {
        self.record_outcome(game.outcome())
    }

    /// For a caller that must not hold the game and the statistics at once.
    pub(crate) fn record_outcome(&mut self, outcome: Outcome) -> bool {
        let Outcome { game, kind, level, day_won, had_head_start, ending, is_revealed } = outcome;
        if ending == Ending::NotStarted {
            return false;
        }
        let is_new = !self.games.contains_key(&game);
        let counted = self.games.entry(game).or_default();
        counted.was_revealed |= is_revealed;
        // A second try is not counted again, but it wins the day unless the solution has been seen.
        self.days_won.extend(day_won.filter(|_| !had_head_start && !counted.was_revealed));
        if counted.has_ended {
            return false;
        }
        counted.has_ended = ending != Ending::Unfinished;
        let best_before = self.results(Some(kind), level).best_time();
        let scopes = [(Some(kind), level), (Some(kind), None), (None, level), (None, None)];
        for scope in BTreeSet::from(scopes) {
            let results = self.results.entry(scope).or_default();
            results.played = results.played.saturating_add(is_new.into());
            results.add_ending(ending, !had_head_start);
            if let (Ending::Won(Some(time)), Some(_)) = (ending, scope.0) {
                results.add_time(time);
            }
        }
        self.results(Some(kind), level).best_time() != best_before
    }

    /// The results for a kind and a level, where `None` is all of them. Times are kept only within
    /// a kind.
    pub fn results(&self, kind: Option<Kind>, level: Option<Level>) -> Results {
        self.results.get(&(kind, level)).copied().unwrap_or_default()
    }

    /// The kinds of puzzle that have been played, smallest first.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.results.keys().filter_map(|&(kind, level)| kind.filter(|_| level.is_none()))
    }

    /// The daily puzzles as of a day. A puzzle counts for its own day, whenever it is won.
    pub fn daily(&self, today: Date) -> Daily {
        let is_won = self.days_won.contains(&today);
        let end = if is_won { Some(today) } else { today.previous() };
        let mut daily = Daily { is_won, days_won: self.days_won.len(), ..Default::default() };
        let (mut run, mut last) = (0, None);
        for &day in &self.days_won {
            run = if day.previous() == last { run + 1 } else { 1 };
            last = Some(day);
            daily.best_streak = daily.best_streak.max(run);
            if last == end {
                daily.streak = run;
            }
        }
        daily
    }
}
