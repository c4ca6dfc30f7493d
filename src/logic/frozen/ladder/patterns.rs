//! Wings, uniqueness, quads and aligned pairs: 4.2 to 6.2.
//!
//! A uniqueness step can be lost when a candidate goes, so from there on it matters which of
//! several steps is taken, and the choice is Sudoku Explainer's.

use super::advance::Advance;
use super::basic::{Row, Rung};
use super::memo::SearchMemo;
use crate::logic::Technique;
use crate::logic::frozen::searches::exclusion;
use crate::logic::frozen::searches::uniqueness::{
    DeadlyPattern, Deduction, Escape, Reason, Shape, find_grave, find_loops,
};
use crate::logic::frozen::searches::wings::{self, Pivot};
use crate::logic::frozen::{Position, Rating};
use crate::solve::{Interrupted, Meter};

pub(super) const LOWEST: Rating = Rating(42);

const WINGS: [(Pivot, Rating, Technique); 2] =
    [(Pivot::Xy, LOWEST, Technique::XyWing), (Pivot::Xyz, Rating(44), Technique::XyzWing)];
const QUADS: [Row; 3] = [
    (Rung::NakedSubset(4), Rating(50), Technique::NakedQuad),
    (Rung::Fish(4), Rating(52), Technique::Jellyfish),
    (Rung::HiddenSubset(4), Rating(54), Technique::HiddenQuad),
];
const LOWEST_LOOP: Rating = Rating(45);
const LARGEST_GRAVE_SUBSET: usize = 6;

/// Applies one step of the first rung that finds any. It may be above `ceiling`.
pub(super) fn advance<'a, const W: usize>(
    position: &mut Position<'a, W>,
    memo: &mut SearchMemo<'a, W>,
    ladder: &[Row],
    ceiling: Rating,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    for (pivot, value, technique) in WINGS {
        if let Some(elimination) = wings::find(position, pivot, |_, elimination| Some(elimination))
        {
            position.eliminate(elimination);
            return Ok(Some(Advance { value, technique }));
        }
    }
    if ceiling < LOWEST_LOOP {
        return Ok(None);
    }
    if let Some(advance) = unique_loop(position, meter)? {
        return Ok(Some(advance));
    }
    let of_variants = ladder.iter().filter(|row| row.1 > LOWEST);
    for &(rung, value, technique) in QUADS.iter().chain(of_variants) {
        if rung.advance(position, memo) {
            return Ok(Some(Advance { value, technique }));
        }
    }
    if let Some(value) = grave(position) {
        return Ok(Some(Advance { value, technique: Technique::Bug }));
    }
    let has_pair = memo.aligned_pairs.advance(position, exclusion::pairs, meter)?;
    Ok(has_pair
        .then_some(Advance { value: Rating(62), technique: Technique::AlignedPairExclusion }))
}

/// Of all rectangles and loops, the step of the lowest value, then of the lowest type.
fn unique_loop<const W: usize>(
    position: &mut Position<W>,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    let loops = find_loops(position, Shape::Loop, meter)?;
    let mut best: Option<(f64, usize, Deduction<W>)> = None;
    for escape in [Escape::OneCell, Escape::OneDigit, Escape::Subset, Escape::LockedDigit] {
        for pattern in &loops {
            let length = pattern.cells.len();
            if best.as_ref().is_some_and(|best| best.0 <= loop_value(length, 0)) {
                continue;
            }
            meter.spend(escape.work(position))?;
            escape.find(position, pattern, |deduction| {
                let value = loop_value(length, surcharge(position, pattern, &deduction.reason)?);
                if best.as_ref().is_none_or(|best| value < best.0) {
                    best = Some((value, length, deduction));
                }
                None::<()>
            });
        }
    }
    Ok(best.map(|(value, length, deduction)| {
        deduction.eliminations.into_iter().for_each(|it| position.eliminate(it));
        let technique =
            if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        Advance { value: Rating((10.0 * value).round() as u8), technique }
    }))
}

/// In floating point, as Sudoku Explainer has it, because its rounding breaks ties: 4.6 + 0.1 is
/// less than 4.5 + 0.2.
fn loop_value(length: usize, surcharge: usize) -> f64 {
    let for_length = match length {
        ..=4 => 0.0,
        5..=6 => 0.1,
        7..=8 => 0.2,
        _ => 0.5,
    };
    4.5 + for_length + 0.1 * surcharge as f64
}

/// The tenths that a subset adds to a loop, or `None` if the scale does not know the step.
fn surcharge<const W: usize>(
    position: &Position<W>,
    pattern: &DeadlyPattern<W>,
    reason: &Reason,
) -> Option<usize> {
    let &Reason::Subset { house, digits, .. } = reason else { return Some(0) };
    // A subset of more than half the house counts as the hidden subset of the other digits.
    let (naked, hidden) = (digits.len(), position.open_in(house).len().checked_sub(digits.len())?);
    if naked <= hidden {
        return Some(naked - 1);
    }
    let hides_the_core = (digits & pattern.shared_core()).is_empty();
    (hides_the_core && hidden >= pattern.extras(position).len()).then(|| hidden - 2)
}

fn grave<const W: usize>(position: &mut Position<W>) -> Option<Rating> {
    let grave = find_grave(position)?;
    let (value, eliminations) = Escape::OF_ANY_PATTERN.into_iter().find_map(|escape| {
        escape.find(position, &grave, |Deduction { reason, eliminations }| {
            let value = match reason {
                Reason::OneCell => 56,
                Reason::Subset { digits, .. } if digits.len() > LARGEST_GRAVE_SUBSET => {
                    return None;
                }
                Reason::Subset { digits, .. } => 56 + digits.len() as u8,
                _ => 57,
            };
            Some((Rating(value), eliminations))
        })
    })?;
    eliminations.into_iter().for_each(|elimination| position.eliminate(elimination));
    Some(value)
}
