//! What can be asked for, and what cannot be had.

use std::ops::RangeInclusive;

use super::Symmetry;
use super::goal::{LARGEST_EXTREME_KILLER, LARGEST_MINIMAL, MOST_MINIMAL_GIVENS};
use crate::grid::{Layout, LayoutBuilder, LayoutError};
use crate::logic::{Level, Rating, Technique};

/// The kind of puzzle wanted. Every part of it must hold. The default is a medium classic one;
/// change its fields, or start from [`Request::of_level`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The size, and the rules that every puzzle shares. The classic board by default.
    pub rules: LayoutBuilder,
    /// Each puzzle gets regions of its own in place of the boxes.
    pub jigsaw: bool,
    /// Each puzzle gets cages of its own.
    pub killer: bool,
    /// A band of ratings, which also sets the default number of givens. `None` means any level if
    /// ratings, givens, a technique or a minimal puzzle are asked for; else medium, or easy at size 4.
    pub level: Option<Level>,
    /// A band of ratings.
    pub ratings: Option<RangeInclusive<Rating>>,
    /// How many givens, in place of the default.
    pub givens: Option<RangeInclusive<usize>>,
    /// The symmetry of the pattern of givens.
    pub symmetry: Symmetry,
    /// No given can be spared.
    pub minimal: bool,
    /// A practice puzzle, which needs this technique and nothing harder.
    pub technique: Option<Technique>,
    /// The method. A later one may be added, but the default stays 1, so that seeds keep.
    pub version: u32,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            rules: Layout::classic().to_builder(),
            jigsaw: false,
            killer: false,
            level: None,
            ratings: None,
            givens: None,
            symmetry: Symmetry::None,
            minimal: false,
            technique: None,
            version: 1,
        }
    }
}

/// Why no puzzle can meet a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum Impossible {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("there is no generator version {0}: this library has version 1")]
    Version(u32),
    #[error(
        "no puzzle has {} givens: one solution takes from {fewest} to {cells}",
        span(lowest, highest)
    )]
    Givens { lowest: usize, highest: usize, fewest: usize, cells: usize },
    #[error("no pattern of {} givens has {symmetry} symmetry", span(lowest, highest))]
    Symmetry { lowest: usize, highest: usize, symmetry: Symmetry },
    #[error("no minimal puzzle with more than {MOST_MINIMAL_GIVENS} givens is known")]
    Minimal,
    #[error("a puzzle with {givens} givens is too nearly full to be rated {rating}")]
    TooFull { givens: usize, rating: Rating },
    #[error("no puzzle is rated {}: the scale has no value there", span(lowest, highest))]
    Ratings { lowest: Rating, highest: Rating },
    #[error("no {level} puzzle is rated {}", span(lowest, highest))]
    Level { level: Level, lowest: Rating, highest: Rating },
    #[error(
        "a puzzle whose hardest technique is {technique} is never rated {}: ask for no level or rating",
        span(lowest, highest)
    )]
    Technique { technique: Technique, lowest: Rating, highest: Rating },
    #[error("there are no practice puzzles for {0}")]
    NotPractised(Technique),
    #[error("these cages are rated {rating} with no givens, so no puzzle on them reaches {lowest}")]
    CagesTooEasy { rating: Rating, lowest: Rating },
    #[error("{0} has no use on this layout: ask for the variant that it belongs to")]
    NotOnLayout(Technique),
    #[error(
        "minimal puzzles take too long to prove on boards larger than {LARGEST_MINIMAL}x{LARGEST_MINIMAL}"
    )]
    TooLargeForMinimal,
    #[error(
        "extreme killers take too long to prove on boards larger than {LARGEST_EXTREME_KILLER}x{LARGEST_EXTREME_KILLER}"
    )]
    TooLargeForExtremeKiller,
    #[error("a plain 4x4 is always easy: ask for that level, or add a variant")]
    AlwaysEasy,
    #[error("no grid meets all the rules of this layout")]
    NoSolution,
    #[error("a long search found no grid that meets all the rules of this layout")]
    NoGridFound,
    #[error(
        "this layout has no such puzzle, or too few to find one in {tries} tries: ask for an easier level, or drop another demand"
    )]
    NoPuzzleFound { tries: usize },
}

impl Request {
    /// A puzzle of this level, with its usual number of givens.
    pub fn of_level(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// The level that every puzzle will have, if there is one.
    pub(crate) fn level_in_effect(&self) -> Option<Level> {
        let has_other_aim = self.ratings.is_some()
            || self.givens.is_some()
            || self.technique.is_some()
            || self.minimal;
        let usual =
            if self.rules.size() == Layout::MIN_SIZE { Level::Easy } else { Level::default() };
        self.level.or((!has_other_aim).then_some(usual))
    }
}

fn span<T: PartialEq + ToString>(lowest: T, highest: T) -> String {
    if lowest == highest {
        lowest.to_string()
    } else {
        lowest.to_string() + " to " + &highest.to_string()
    }
}
