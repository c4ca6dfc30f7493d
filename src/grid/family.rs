use super::{Form, Rule};

/// A rule that the generator sets puzzles with, or two that go together, as white and black dots
/// do in `kropki`. Parse its name as a [`Variant`](super::Variant).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family(&'static str);

/// The families that a kind of puzzle tells apart, in the order of their flags in stored data and in
/// the C ABI. There is room for two more.
const FLAGGED: [&str; 24] = [
    "thermometer",
    "arrow",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "region-sum",
    "entropic",
    "modular",
    "zipper",
    "kropki",
    "xv",
    "greater-than",
    "anti-knight",
    "anti-king",
    "non-consecutive",
    "odd-even",
    "min-max",
    "quadruple",
    "clone",
    "little-killer",
    "sandwich",
    "x-sum",
    "skyscraper",
];
const FIRST_FLAG: u32 = 64;

impl Family {
    /// Every family, in the order of [`Rule::ALL`].
    pub fn all() -> impl Iterator<Item = Self> {
        let firsts = Rule::ALL.chunk_by(|a, b| Self::of(a) == Self::of(b)).map(|rules| rules[0]);
        firsts.filter_map(Self::of)
    }

    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        rule.setting.as_ref().map(|_| Self(rule.family.unwrap_or(rule.id)))
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Its flag, or 0 if it has none.
    pub(super) fn bit(self) -> u32 {
        FLAGGED.iter().position(|&name| name == self.0).map_or(0, |place| FIRST_FLAG << place)
    }

    /// Its rules.
    pub fn rules(self) -> impl Iterator<Item = &'static Rule> {
        Rule::ALL.iter().copied().filter(move |rule| Self::of(rule) == Some(self))
    }

    /// Whether it holds on the whole board, as anti-knight does, and so has no clues to lay.
    pub fn is_whole_board(self) -> bool {
        self.rules().all(|rule| rule.form == Form::Board)
    }
}
