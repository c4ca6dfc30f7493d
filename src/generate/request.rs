//! What can be asked for, and what cannot be had.

use std::ops::RangeInclusive;

use super::Symmetry;
use super::random::digest;
use crate::grid::{Layout, LayoutBuilder, LayoutError};
use crate::logic::{Level, Rating, Technique, practice};

/// No classic puzzle has fewer (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;
/// No minimal classic puzzle is known with more.
const MOST_MINIMAL_GIVENS: usize = 40;
/// With no more empty cells than this, one of them is always the last of a house.
const TRIVIAL_BLANKS: usize = 3;

/// The kind of puzzle wanted. Every part of it must hold. The default is any puzzle at all; change
/// its fields, or start from [`Request::of_level`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The size, and the rules that every puzzle shares. The classic board by default.
    pub rules: LayoutBuilder,
    /// Each puzzle gets regions of its own in place of the boxes.
    pub jigsaw: bool,
    /// Each puzzle gets cages of its own.
    pub killer: bool,
    /// A band of ratings, which also sets the default number of givens.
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
        "no puzzle has {} givens: one solution takes from {FEWEST_GIVENS} to {cells}",
        span(lowest, highest)
    )]
    Givens { lowest: usize, highest: usize, cells: usize },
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
}

/// A request with its defaults filled in, that is not known to be impossible.
#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub ratings: Option<RangeInclusive<Rating>>,
    pub givens: RangeInclusive<usize>,
    pub symmetry: Symmetry,
    pub minimal: bool,
    pub technique: Option<Technique>,
}

impl Request {
    /// A puzzle of this level, with its usual number of givens.
    pub fn of_level(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    pub(super) fn goal(&self, layout: &Layout) -> Result<Goal, Impossible> {
        if self.version != 1 {
            return Err(Impossible::Version(self.version));
        }
        let (ratings, givens) = (self.checked_ratings()?, self.checked_givens(layout)?);
        let mut lowest =
            ratings.as_ref().map_or(Rating::from_tenths(0), |ratings| *ratings.start());
        if let Some(technique) = self.technique {
            let usual =
                practice::ratings_of(technique).ok_or(Impossible::NotPractised(technique))?;
            if let Some(asked) = ratings.clone().filter(|asked| overlap(asked, &usual).is_empty()) {
                return Err(Impossible::Technique {
                    technique,
                    lowest: *asked.start(),
                    highest: *asked.end(),
                });
            }
            lowest = lowest.max(*usual.start());
        }
        if lowest.tenths() > 10 && *givens.start() >= layout.cell_count() - TRIVIAL_BLANKS {
            return Err(Impossible::TooFull { givens: *givens.start(), rating: lowest });
        }
        Ok(Goal {
            ratings,
            givens,
            symmetry: self.symmetry,
            minimal: self.minimal,
            technique: self.technique,
        })
    }

    fn checked_ratings(&self) -> Result<Option<RangeInclusive<Rating>>, Impossible> {
        let Some(asked) = &self.ratings else { return Ok(self.level.map(Level::ratings)) };
        let (lowest, highest) = (*asked.start(), *asked.end());
        let has_value = |ratings: &RangeInclusive<Rating>| {
            Rating::values().any(|value| ratings.contains(&value))
        };
        let ratings = self.level.map_or(asked.clone(), |level| overlap(asked, &level.ratings()));
        match self.level {
            _ if has_value(&ratings) => Ok(Some(ratings)),
            Some(level) if has_value(asked) => Err(Impossible::Level { level, lowest, highest }),
            _ => Err(Impossible::Ratings { lowest, highest }),
        }
    }

    fn checked_givens(&self, layout: &Layout) -> Result<RangeInclusive<usize>, Impossible> {
        let (asked, cells) =
            (self.givens.clone().unwrap_or_else(|| self.usual_givens()), layout.cell_count());
        let (lowest, highest) = (*asked.start(), *asked.end());
        let givens = overlap(&asked, &(FEWEST_GIVENS..=cells));
        // A quarter turn moves the cells in fours, but for the one in the middle.
        let suits_symmetry =
            |count| self.symmetry != Symmetry::QuarterTurn || count % 4 <= cells % 2;
        if givens.is_empty() {
            Err(Impossible::Givens { lowest, highest, cells })
        } else if !givens.clone().any(suits_symmetry) {
            Err(Impossible::Symmetry { lowest, highest, symmetry: self.symmetry })
        } else if self.minimal && lowest > MOST_MINIMAL_GIVENS {
            Err(Impossible::Minimal)
        } else {
            Ok(givens)
        }
    }

    fn usual_givens(&self) -> RangeInclusive<usize> {
        let by_rating = self.ratings.as_ref().map(|ratings| *ratings.end());
        match (self.technique, self.level) {
            _ if self.minimal => FEWEST_GIVENS..=MOST_MINIMAL_GIVENS,
            _ if by_rating.is_some_and(|highest| highest.tenths() < 12) => 60..=66,
            (Some(Technique::FullHouse), _) => 60..=66,
            (_, Some(Level::Easy)) => 41..=46,
            (_, Some(Level::Medium)) => 27..=32,
            (_, Some(Level::Hard | Level::Expert | Level::Extreme)) => FEWEST_GIVENS..=26,
            (_, None) => FEWEST_GIVENS..=32,
        }
    }
}

impl Goal {
    /// Keeps the puzzles of one seed unrelated from one goal to another.
    pub fn digest(&self) -> u64 {
        let ratings = self.ratings.iter().flat_map(|ratings| [ratings.start(), ratings.end()]);
        let numbers = [*self.givens.start() as u64, *self.givens.end() as u64, self.minimal.into()];
        let names =
            self.symmetry.name().bytes().chain(self.technique.map_or("", Technique::id).bytes());
        digest(
            numbers
                .into_iter()
                .chain(ratings.map(|rating| rating.tenths()).chain(names).map(u64::from)),
        )
    }
}

fn overlap<T: Ord + Copy>(a: &RangeInclusive<T>, b: &RangeInclusive<T>) -> RangeInclusive<T> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

fn span<T: PartialEq + ToString>(lowest: T, highest: T) -> String {
    if lowest == highest {
        lowest.to_string()
    } else {
        lowest.to_string() + " to " + &highest.to_string()
    }
}
