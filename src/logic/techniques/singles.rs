//! Cells and digits with one choice left.

use crate::grid::{Candidate, CellSet, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique, Template};
use crate::solve;

/// The last open cell of a house.
pub(in crate::logic) fn full_house<const W: usize>(
    position: &Position<W>,
    house: &House,
) -> Option<Candidate> {
    let cell = position.open_in(house).single()?;
    Some(Candidate { cell, digit: position.candidates(cell).single()? })
}

/// The hidden single that an elimination would uncover in a house. A pattern that has one is
/// called direct: a player can use it without keeping notes.
pub(in crate::logic) fn uncovered_by<const W: usize>(
    position: &Position<W>,
    elimination: Elimination<W>,
    house: &House,
) -> Option<Candidate> {
    elimination.digits.iter().find_map(|digit| {
        let places = position.places_in(house, digit);
        let cell = (places - elimination.cells).single()?;
        (places != cell.into()).then_some(Candidate { cell, digit })
    })
}

fn step(technique: Technique, template: Template, single: Candidate) -> Step {
    Step::new(technique, template).placing_single(single)
}

pub(in crate::logic) fn full_house_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    for house in position.layout.houses() {
        if let Some(single) = full_house(position, house) {
            let step = step(Technique::FullHouse, FULL_HOUSE, single);
            sink.offer(step.with("house", house).highlighting_house(Role::Base, house))?;
        }
    }
    Ok(())
}

pub(in crate::logic) fn hidden_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    for house in position.layout.houses() {
        for digit in position.layout.digits().iter() {
            let places = position.places_in(house, digit);
            if let Some(cell) = places.single() {
                let step = step(Technique::HiddenSingle, HIDDEN_SINGLE, Candidate { cell, digit })
                    .with("house", house)
                    .highlighting_house(Role::Base, house)
                    .highlighting_cells(
                        Role::Cover,
                        position.blockers(position.open_in(house) - places, digit),
                    )
                    .given_places(house, digit, places);
                sink.offer(step)?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn naked_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    for cell in position.open().iter() {
        if let Some(digit) = position.candidates(cell).single() {
            let cells = CellSet::<W>::from(cell);
            let others = (position.layout.digits() - digit.into()).iter();
            let blockers =
                others.fold(CellSet::EMPTY, |all, other| all | position.blockers(cells, other));
            let step = step(Technique::NakedSingle, NAKED_SINGLE, Candidate { cell, digit })
                .highlighting_cells(Role::Base, cells)
                .highlighting_cells(Role::Cover, blockers)
                .given_candidates(cells, digit.into());
            sink.offer(step)?;
        }
    }
    Ok(())
}

/// The last resort: the solution's digit in the cell with the fewest candidates.
pub(in crate::logic) fn trial_and_error_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    let cell = position.open().iter().min_by_key(|&cell| position.candidates(cell).len());
    if let Some(cell) = cell.filter(|_| position.is_unique)
        && let Some(solution) = solve::search(position.digits(), 1, sink.meter)?.first
        && let Some(digit) = solution.get(cell)
    {
        let step = step(Technique::TrialAndError, TRIAL_AND_ERROR, Candidate { cell, digit });
        sink.offer(step.highlighting_cells(Role::Base, CellSet::<W>::from(cell)))?;
    }
    Ok(())
}
