//! Difficulty on the scale of Sudoku Explainer 1.2.1: always take the first rung of a fixed ladder
//! of techniques that makes progress, and report the highest value used.
//!
//! The ladder is apart from the hints' list of techniques, and never changes, because the levels
//! of seeded puzzles rest on it.

mod advance;
mod basic;
mod chains;
mod clues;
mod memo;
mod patterns;
mod sum_chains;
mod variants;

use advance::Advance;
use memo::SearchMemo;
pub use variants::value_of_trying;

use super::parts::Depth;
use super::{Position, Rating, with_position};
use crate::grid::Grid;
use crate::logic::Technique;
use crate::solve::{Interrupted, Meter};

/// Up to here no rung of the rating assumes that there is one solution, so finishing proves it.
pub(crate) const LAST_SOUND_RUNG: Rating = Rating::from_tenths(44);

/// How a puzzle was solved.
pub(crate) struct Climb {
    pub rating: Rating,
    /// Each once, simplest first.
    pub techniques: Vec<Technique>,
}

/// How far to climb.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Height {
    /// As far as the ceiling, by the rungs that seeds rest on. The ratings up to the floor may come out
    /// as any of those, with any techniques, which lets the quickest searches go first from the outset.
    Between { floor: Rating, ceiling: Rating },
    /// To the end, with the chains that use the sums of cages.
    Full,
}

impl Height {
    /// With no floor, so that every rating is exact.
    pub fn up_to(ceiling: Rating) -> Self {
        Self::Between { floor: Rating(0), ceiling }
    }
}

/// As [`rate`], and `None` as soon as the rating is known to be above `ceiling`. A killer that needs
/// chains through its sums counts as beyond the scale.
pub(crate) fn rate_up_to(
    givens: &Grid,
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Option<Climb>, Interrupted> {
    rate(givens, Height::up_to(ceiling), meter)
}

/// Rates a puzzle that is known to have exactly one solution.
pub(crate) fn rate(
    givens: &Grid,
    height: Height,
    meter: &mut Meter,
) -> Result<Option<Climb>, Interrupted> {
    with_position!(givens, true, |position| climb(&mut position, height, None, meter))
}

/// `uniqueness_stops` gets each position in which a uniqueness technique made the next step.
pub fn climb<'a, const W: usize>(
    position: &mut Position<'a, W>,
    height: Height,
    mut uniqueness_stops: Option<&mut Vec<(Technique, Position<'a>)>>,
    meter: &mut Meter,
) -> Result<Option<Climb>, Interrupted> {
    let (floor, ceiling) = match height {
        Height::Between { floor, ceiling } => (floor.min(basic::HIGHEST), ceiling),
        Height::Full => (Rating(0), Rating::BEYOND_THE_SCALE),
    };
    let mut climb = Climb { rating: floor, techniques: Vec::new() };
    // The last digit of all is a full house, whichever rung comes across it.
    climb.techniques.extend(position.open().first().map(|_| Technique::FullHouse));
    let (mut memo, ladder) = (SearchMemo::new(), basic::ladder(position.layout));
    let first_ceiling = ceiling.min(patterns::LOWEST);
    let layout = position.layout;
    let of_clues = position.pieces().iter().map(|piece| piece.work(Depth::Candidates)).sum::<u64>();
    let work = position.work_of_a_scan() + (layout.cages().len() as u64 + of_clues) / 4;
    while !position.open().is_empty() {
        meter.spend(work)?;
        let mut advance = basic::advance(position, &mut memo, &ladder, climb.rating, first_ceiling);
        if advance.is_none() && ceiling >= patterns::LOWEST {
            let watched = uniqueness_stops.as_mut().map(|stops| (stops, position.clone()));
            advance = patterns::advance(position, &mut memo, &ladder, ceiling, meter)?;
            if let (Some((stops, before)), Some(Advance { technique, .. })) = (watched, advance)
                && technique.needs_uniqueness()
            {
                stops.push((technique, before.widened()));
            }
        }
        // Once chains use sums, the slow search for those that do not adds nothing.
        let lowest_with_sums = sum_chains::lowest(layout);
        let uses_sums = lowest_with_sums.is_some_and(|lowest| climb.rating >= lowest);
        if advance.is_none() && ceiling >= chains::LOWEST && !uses_sums {
            advance = chains::advance(position, &mut memo, meter)?;
        }
        let may_use_sums = height == Height::Full
            || !layout.clues().is_empty() && lowest_with_sums.is_some_and(|it| ceiling >= it);
        if advance.is_none() && may_use_sums {
            advance = sum_chains::advance(position, climb.rating, meter)?;
        }
        let Advance { value, technique } = advance.unwrap_or(Advance {
            value: Rating::BEYOND_THE_SCALE,
            technique: Technique::TrialAndError,
        });
        if value > ceiling {
            return Ok(None);
        }
        climb.rating = climb.rating.max(value);
        if let Err(place) = climb.techniques.binary_search(&technique) {
            climb.techniques.insert(place, technique);
        }
        if advance.is_none() {
            break;
        }
    }
    Ok(Some(climb))
}
