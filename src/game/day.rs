use crate::generate::{Date, InvalidDate, daily_seed};

/// The day of a daily puzzle, written as one number: 20270131. The host says what day it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    date: Date,
    number: u32,
}

impl Day {
    /// From `year * 10000 + month * 100 + day`.
    pub fn new(number: u32) -> Result<Self, InvalidDate> {
        Ok(Self { date: Date::new(number / 10_000, number / 100 % 100, number % 100)?, number })
    }

    /// The number that it was made from.
    pub fn number(self) -> u32 {
        self.number
    }

    pub(super) fn seed(self) -> u64 {
        daily_seed(self.date, "")
    }

    /// The day before, unless this is the calendar's first.
    pub(super) fn previous(self) -> Option<Self> {
        let number = self.number;
        let last_month = (number / 100 - 1) * 100;
        let last_of_month = (28..=31).rev().map(|day| last_month + day);
        let last_of_year = (number / 10_000 - 1) * 10_000 + 1231;
        let mut guesses = [number - 1].into_iter().chain(last_of_month).chain([last_of_year]);
        guesses.find_map(|guess| Self::new(guess).ok())
    }
}
