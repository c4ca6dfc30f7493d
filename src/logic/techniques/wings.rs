//! Wings: two cells of two candidates, the tips, of which one must hold the digit that they share.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique};

/// The number of candidates in the cell that joins the tips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Pivot {
    Xy = 2,
    Xyz = 3,
}

pub(in crate::logic) struct Wing<const W: usize> {
    pivot: Cell,
    tips: [Cell; 2],
    digit: Digit,
    pub elimination: Elimination<W>,
}

/// Offers `accept` each XY-wing or XYZ-wing that removes a candidate, until it takes one.
pub(in crate::logic) fn find<const W: usize, T>(
    position: &Position<W>,
    kind: Pivot,
    mut accept: impl FnMut(Wing<W>) -> Option<T>,
) -> Option<T> {
    let by_count = position.cells_by_candidate_count();
    by_count[kind as usize].iter().find_map(|pivot| {
        let digits = position.candidates(pivot);
        let [one, two] = position.holding_one_and_two_of(digits);
        let overlapping = if kind == Pivot::Xy { one - two } else { two };
        let mut tips = by_count[2] & position.peers(pivot) & overlapping;
        tips.iter().find_map(|first| {
            tips -= first.into();
            tips.iter().find_map(|second| {
                let (one, other) = (position.candidates(first), position.candidates(second));
                let digit = (one & other).single()?;
                if one | other != digits | digit.into() {
                    return None;
                }
                let mut cells =
                    position.places(digit) & position.peers(first) & position.peers(second);
                if kind == Pivot::Xyz {
                    cells = cells & position.peers(pivot);
                }
                let elimination = Elimination { cells, digits: digit.into() };
                let wing = Wing { pivot, tips: [first, second], digit, elimination };
                (!cells.is_empty()).then(|| accept(wing))?
            })
        })
    })
}

pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    kind: Pivot,
    sink: &mut Sink,
) -> Search {
    let (technique, template) = match kind {
        Pivot::Xy => (Technique::XyWing, XY_WING),
        Pivot::Xyz => (Technique::XyzWing, XYZ_WING),
    };
    let stop = find(position, kind, |Wing { pivot, tips, digit, elimination }| {
        let mut step = Step::new(technique, template)
            .with("pivot", pivot)
            .with("digit", digit)
            .eliminating(position, elimination)
            .highlighting_cells(Role::Base, CellSet::<W>::from(pivot))
            .given_candidates(CellSet::<W>::from(pivot), position.candidates(pivot));
        let names = [("first_tip", "first_digit"), ("second_tip", "second_digit")];
        for (tip, (tip_name, digit_name)) in tips.into_iter().zip(names) {
            let link = (position.candidates(tip) - digit.into()).single()?;
            let from = Candidate { cell: pivot, digit: link };
            step = with_tip(step, position, from, tip, digit);
            step = step.with(tip_name, tip).with(digit_name, link);
        }
        sink.offer(step).err()
    });
    stop.map_or(Ok(()), Err)
}

/// Draws how `from` would make a tip hold `digit`.
fn with_tip<const W: usize>(
    step: Step,
    position: &Position<W>,
    from: Candidate,
    tip: Cell,
    digit: Digit,
) -> Step {
    let (lost, left) = (Candidate { cell: tip, ..from }, Candidate { cell: tip, digit });
    step.highlighting_cells(Role::Cover, CellSet::<W>::from(tip))
        .highlighting_candidates(Role::Base, [from, lost])
        .highlighting_candidates(Role::Cover, [left])
        .linking(from, lost, false)
        .linking(lost, left, true)
        .given_candidates(CellSet::<W>::from(tip), position.candidates(tip))
}

/// Two tips with the same candidates, which between them see both places of one in some house.
pub(in crate::logic) fn w_wing_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    let mut tips = position.cells_by_candidate_count()[2];
    for first in tips.iter() {
        tips -= first.into();
        let digits = position.candidates(first);
        let [_, alike] = position.holding_one_and_two_of(digits);
        for second in ((tips & alike) - position.peers(first)).iter() {
            sink.meter.spend(1)?;
            for digit in digits.iter() {
                if let Some(step) = w_wing(position, [first, second], digits, digit) {
                    sink.offer(step)?;
                }
            }
        }
    }
    Ok(())
}

fn w_wing<const W: usize>(
    position: &Position<W>,
    tips: [Cell; 2],
    digits: DigitSet,
    digit: Digit,
) -> Option<Step> {
    let both = CellSet::from_iter(tips);
    let elimination = Elimination { cells: position.common_peers(both), digits: digit.into() };
    let link = (digits - digit.into()).single().filter(|_| position.is_narrowed_by(elimination))?;
    let ends_in = |house: &House| {
        let places = position.places_in(house, link);
        let first = (places & position.peers(tips[0])).iter().find(|&end| {
            (places - end.into()).single().is_some_and(|end| position.peers(tips[1]).contains(end))
        })?;
        Some([first, (places - first.into()).first()?].map(|cell| Candidate { cell, digit: link }))
    };
    let mut houses = position.layout.houses().iter();
    let (house, ends) = houses.find_map(|house| Some((house, ends_in(house)?)))?;

    let step = Step::new(Technique::WWing, W_WING)
        .with("tips", both)
        .with("digits", digits)
        .with("link", link)
        .with("house", house)
        .with("digit", digit)
        .eliminating(position, elimination)
        .highlighting_house(Role::Base, house)
        .linking(ends[0], ends[1], true)
        .given_places(house, link, position.places(link));
    let sides = ends.into_iter().zip(tips);
    Some(sides.fold(step, |step, (end, tip)| with_tip(step, position, end, tip, digit)))
}
