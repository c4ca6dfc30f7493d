//! The steps that read clues. Each begins with the rule's own idea, and the rest is the same for all.

mod conflict;
mod grounds;

pub(super) use conflict::describe as conflict;
use grounds::Grounds;

use super::killer::rule_of_45::written_equation;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, GroupKind, Layout, Role, Target};
use crate::logic::frozen::Position;
use crate::logic::frozen::parts::{Depth, Part, Sets, range_of_sum};
use crate::logic::frozen::searches::clues::Reading;
use crate::logic::frozen::searches::pattern::ClueReason;
use crate::logic::hints::templates::*;
use crate::logic::{Argument, Step, Technique};
use crate::sort::StableSort;

/// A sentence lists the ways to fill some cells if there are no more than this.
const MOST_WAYS: usize = 6;

pub(super) fn describe(
    position: &Position,
    technique: Technique,
    reading: &Reading,
    reason: ClueReason,
    eliminations: &[Candidate],
) -> Step {
    let (part, depth) = (&*reading.part, reading.depth);
    let begin = |template| {
        let step = introducing(Step::new(technique, template), position.layout, part);
        highlighting_part(step, position.layout, part, Role::Base)
    };
    match reason {
        ClueReason::Single(single) => {
            let others = position.layout.digits() - single.digit.into();
            let lost =
                by_cell(part, |cell| if cell == single.cell { others } else { DigitSet::EMPTY });
            let grounds = Grounds::of(position, reading, &|sets| loses(reading, sets, &lost));
            grounds.add_to(begin(CLUE_SINGLE).with_single(single))
        }
        ClueReason::LockedDigit { digit, cells } => {
            // An earlier step of the way may have taken a place.
            let cells = cells & position.places(digit);
            let is_needed = |mut sets: Sets| {
                let inside = sets.iter_mut().zip(&part.cells).filter(|it| cells.contains(*it.1));
                inside.for_each(|(set, _)| *set -= digit.into());
                !part.is_possible(depth, sets)
            };
            let step = begin(CLUE_LOCKED_DIGIT)
                .with("digit", digit)
                .with("cells", Argument::AnyCell(cells.iter().collect()))
                .highlighting_candidates(
                    Role::Base,
                    position.candidates_among(cells, digit.into()),
                );
            Grounds::of(position, reading, &is_needed).add_to(step)
        }
        ClueReason::Misfits => {
            let template = match technique {
                Technique::ClueRuleOf45 => CLUE_RULE_OF_45,
                Technique::ClueArrangement => CLUE_ARRANGEMENT,
                _ => CLUE_NARROWS,
            };
            misfits(begin(template), position, reading, eliminations)
        }
    }
}

/// Fills the holes that say what a part is: the idea of its rule, or where its sum comes from.
pub(super) fn introducing(step: Step, layout: &Layout, part: &Part) -> Step {
    match part.groups.is_empty() {
        true => step.with("idea", Argument::Ideas(part.clues.clone())),
        false => with_total(step, layout, part),
    }
}

/// The clue by which one candidate rules out another. `None` if they share a cell, or a digit and a group.
pub(super) fn linking(position: &Position, on: Candidate, off: Candidate) -> Option<usize> {
    let mut groups = position.layout.groups_of(on.cell);
    let is_plain = on.cell == off.cell
        || on.digit == off.digit && groups.any(|it| it.cells().contains(&off.cell));
    let clue =
        || position.clue_against(off, Some(on)).or_else(|| position.clue_against(on, Some(off)));
    (!is_plain).then(clue)?
}

/// The clue that keeps a digit out of a cell, if no group of that cell has the digit.
pub(super) fn barring(position: &Position, gone: Candidate) -> Option<usize> {
    let mut seen = position.layout.groups_of(gone.cell).flat_map(|group| group.cells());
    position
        .clue_against(gone, None)
        .filter(|_| seen.all(|&it| position.digit(it) != Some(gone.digit)))
}

/// Some clues, each once.
pub(super) fn named(clues: impl Iterator<Item = usize>) -> Argument {
    Argument::Clues(each_once(clues.collect()))
}

fn each_once(mut clues: Vec<usize>) -> Vec<usize> {
    clues.stable_sort();
    clues.dedup();
    clues
}

/// Marks its clues and its cells, and any houses and cages whose sums it draws on.
pub(super) fn highlighting_part(step: Step, layout: &Layout, part: &Part, role: Role) -> Step {
    let groups = part.groups.iter().map(|&group| &layout.groups()[group]);
    let step = groups.fold(step, |step, group| step.highlighting_group(Role::Cover, group));
    let step = step.highlighting(role, part.clues.iter().copied().map(Target::Clue));
    step.highlighting_cells(role, part.cells.iter().copied().collect())
}

/// Says where a sum comes from that the rule of 45 gives.
fn with_total(step: Step, layout: &Layout, total: &Part) -> Step {
    let groups = total.groups.iter().map(|&group| &layout.groups()[group]);
    let (cages, houses): (Vec<_>, Vec<_>) = groups.partition(|it| it.kind() == GroupKind::Cage);
    let (weights, sum) = total.as_sum().unwrap_or_default();
    let terms = total.cells.iter().zip(weights).map(|(&cell, &weight)| {
        let name = layout.coordinates(cell);
        (
            if weight.abs() == 1 { name.to_string() } else { format!("{}×{name}", weight.abs()) },
            weight > 0,
        )
    });
    let (added, subtracted): (Vec<_>, Vec<_>) = terms.partition(|term| term.1);
    let sides = [added, subtracted].map(|side| side.into_iter().map(|term| term.0).collect());
    step.with("houses", Argument::from_iter(houses.iter()))
        .with("total", Argument::Number(houses.iter().map(|house| house.sum()).sum()))
        .with("clues", Argument::Clues(total.clues.clone()))
        .with_any("cages", Argument::from_iter(cages.iter()))
        .with("equation", Argument::Notation(written_equation(sides, sum as isize)))
}

fn by_cell(part: &Part, digits: impl Fn(Cell) -> DigitSet) -> Sets {
    part.cells.iter().map(|&cell| digits(cell)).collect()
}

fn loses(reading: &Reading, mut sets: Sets, lost: &Sets) -> bool {
    let Reading { part, depth, .. } = reading;
    if *depth < Depth::Arrangements {
        let is_gone = |(&kept, &lost): (&DigitSet, &DigitSet)| (kept & lost).is_empty();
        return !part.narrow(*depth, &mut sets) || sets.iter().zip(lost).all(is_gone);
    }
    lost.iter().enumerate().filter(|(_, digits)| !digits.is_empty()).all(|(at, &digits)| {
        let mut case = sets.clone();
        case[at] &= digits;
        !part.is_possible(*depth, case)
    })
}

fn misfits(step: Step, position: &Position, reading: &Reading, gone: &[Candidate]) -> Step {
    let part = &*reading.part;
    let lost =
        by_cell(part, |cell| gone.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect());
    let grounds = Grounds::of(position, reading, &|sets| loses(reading, sets, &lost));

    let mut kept = grounds.sets.clone();
    part.narrow(reading.depth, &mut kept);
    let losers = (0..lost.len()).filter(|&at| !lost[at].is_empty());
    let choices = losers.clone().flat_map(|at| {
        let cell = part.cells[at];
        kept[at].iter().map(move |digit| Candidate { cell, digit })
    });
    let mut step = step.with("kept", Argument::Choices(choices.collect()));
    if reading.depth == Depth::Arrangements || reading.cells.len() == 2 {
        step = with_ways(step, reading, &grounds.sets);
    } else if let Some(at) = losers.min().filter(|_| reading.depth == Depth::Candidates) {
        step = with_bounds(step, position.layout, part, &grounds.sets, at, [kept[at], lost[at]]);
    }
    grounds.add_to(step)
}

/// Lists the ways to fill the empty cells, if they are few. Two that may swap their digits are a pair.
fn with_ways(step: Step, reading: &Reading, sets: &Sets) -> Step {
    let (part, step) = (&reading.part, step.with("cells", Argument::Cells(reading.cells.clone())));
    let is_open = |at: &usize| reading.cells.contains(&part.cells[*at]);
    // The grounds may have left a filled cell out of account.
    let mut sets = sets.clone();
    let placed = reading.with(&[]);
    (0..sets.len()).filter(|at| !is_open(at)).for_each(|at| sets[at] = placed[at]);

    let ways = part.ways(sets, 2 * MOST_WAYS).unwrap_or_default().into_iter();
    let values =
        |way: Sets| Vec::from_iter((0..way.len()).filter(is_open).map(|at| way[at].least()));
    let mut ways = Vec::from_iter(ways.map(values));
    ways.stable_sort();
    let may_swap = |way: &Vec<usize>| matches!(way[..], [a, b] if ways.contains(&vec![b, a]));
    let are_pairs = ways.iter().all(may_swap);
    ways.retain(|way| !are_pairs || way.is_sorted());
    if ways.is_empty() || ways.len() > MOST_WAYS {
        return step;
    }
    let written = |way: &Vec<usize>| Vec::from_iter(way.iter().map(usize::to_string)).join("-");
    let listed = Vec::from_iter(ways.iter().map(written)).join(", ");
    step.with(if are_pairs { "pairs" } else { "ways" }, Argument::Notation(listed))
}

/// Gives the least or the most of the longer side of a sum, where that is why cell number `at` loses
/// its highest or its lowest digits. For the circle of an arrow, that side is the arrow.
fn with_bounds(
    mut step: Step,
    layout: &Layout,
    part: &Part,
    sets: &Sets,
    at: usize,
    [kept, lost]: [DigitSet; 2],
) -> Step {
    let Some((weights, _)) = part.as_sum() else { return step };
    let side =
        |sign: i32| Vec::from_iter((0..sets.len()).filter(|&it| it != at && weights[it] == sign));
    let others = std::cmp::max_by_key(side(-1), side(1), Vec::len);
    let cells = Vec::from_iter(others.iter().map(|&it| part.cells[it]));
    let sets = Vec::from_iter(others.iter().map(|&it| sets[it]));
    let Some([least, most]) = range_of_sum(layout, &cells, &sets).filter(|_| cells.len() > 1)
    else {
        return step;
    };
    let (too_high, too_low) = (lost.most() > kept.most(), lost.least() < kept.least());
    let is_same_side = (weights[at] > 0) == (weights[others[0]] > 0);
    let shows = if is_same_side { [too_high, too_low] } else { [too_low, too_high] };
    for ((name, bound), is_shown) in [("least", least), ("most", most)].into_iter().zip(shows) {
        if is_shown {
            step = step.with(name, Argument::Number(bound as usize));
        }
    }
    step.with("others", CellSet::from_iter(cells))
}
