//! The sentences, highlights and premises of uniqueness steps.

use super::{Core, Deduction, Pattern, Reason};
use crate::grid::{CellSet, Digit, House, Role};
use crate::logic::position::Position;
use crate::logic::{Argument, Step, Technique, Template};

/// The sentences for a loop and for a grave, which draw the same conclusion.
macro_rules! for_loop_and_grave {
    ($id:literal, $conclusion:literal) => {
        [
            Template {
                id: concat!("unique-loop-", $id),
                english: concat!(
                    "If {cells} held only {digits}, the two could be swapped, and the puzzle would have two solutions. ",
                    $conclusion
                ),
            },
            Template {
                id: concat!("bug-", $id),
                english: concat!(
                    "But for {extras}, every empty cell would have two candidates and every digit two places in a house, which never leaves exactly one solution. ",
                    $conclusion
                ),
            },
        ]
    };
}

const ONE_CELL: [Template; 2] = for_loop_and_grave!(
    "one-cell",
    "Only {roof} can prevent that, by holding another digit: remove {eliminations}."
);
const ONE_DIGIT: [Template; 2] = for_loop_and_grave!(
    "one-digit",
    "So one of {roof} is {extra_digits}, and a cell that sees them all cannot be {extra_digits}: remove {eliminations}."
);
const SUBSET: [Template; 2] = for_loop_and_grave!(
    "subset",
    "So one of {roof} holds one of {extra_digits}. With {subset_cells}, it uses up {subset_digits} in {house}: remove {eliminations}."
);
const LOCKED_DIGIT: [Template; 2] = for_loop_and_grave!(
    "locked-digit",
    "In {house}, one of {roof} must be {digit}, so the other has to break the pattern: remove {eliminations}."
);
const DIAGONAL: Template = Template {
    id: "unique-rectangle-diagonal",
    english: "In {houses}, {digit} can go only in the rectangle {cells}. If one of {roof} were {digit}, so would the other be, and the rectangle would hold only {digits}, which could be swapped for a second solution: remove {eliminations}.",
};
const HIDDEN: Template = Template {
    id: "hidden-rectangle",
    english: "In {houses}, {digit} can go only in the rectangle {cells}, and {opposite} can hold only {digits}. The far corner must keep the whole rectangle from holding only those two, which could be swapped for a second solution: remove {eliminations}.",
};

pub(super) fn step<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    pattern: &Pattern<W>,
    Deduction { reason, eliminations }: Deduction<W>,
) -> Step {
    let Pattern { cells, roof, core } = *pattern;
    let begin = |templates: [Template; 2]| {
        Step::new(technique, templates[usize::from(technique == Technique::Bug)]).with("roof", roof)
    };
    let confined = |step: Step, houses: &[&House], digit: Digit, places| {
        houses.iter().fold(step.with("digit", digit), |step, house| {
            step.highlighting_house(Role::Cover, house).given_places(house, digit, places)
        })
    };

    // With each sentence, the cells whose candidates it counts on.
    let (mut step, counted) = match reason {
        Reason::OneCell => (begin(ONE_CELL), cells - roof),
        Reason::OneDigit => {
            (begin(ONE_DIGIT).with("extra_digits", pattern.extras(position)), cells)
        }
        Reason::Subset { house, cells: others, digits } => {
            let step = begin(SUBSET)
                .with("extra_digits", pattern.extras(position))
                .with("subset_cells", others)
                .with("subset_digits", digits)
                .with("house", house)
                .highlighting_house(Role::Cover, house)
                .highlighting_cells(Role::Cover, others)
                .highlighting_candidates(Role::Cover, position.candidates_among(others, digits))
                .given_candidates(others, digits);
            (step, cells)
        }
        Reason::LockedDigit { house, digit } => {
            let step = begin(LOCKED_DIGIT).with("house", house);
            (confined(step, &[house], digit, roof), cells - roof)
        }
        Reason::Diagonal { houses, digit } => {
            let step = Step::new(technique, DIAGONAL).with("roof", roof);
            let step = step.with("houses", Argument::from_iter(houses));
            (confined(step, &houses, digit, cells), cells - roof)
        }
        Reason::Hidden { houses, digit, opposite } => {
            let step = Step::new(technique, HIDDEN).with("opposite", opposite);
            let step = step.with("houses", Argument::from_iter(houses));
            (confined(step, &houses, digit, cells), opposite.into())
        }
    };

    let extras = roof.iter().flat_map(|cell| {
        position.candidates_among(cell.into(), position.candidates(cell) - pattern.core_of(cell))
    });
    let extras: Vec<_> = extras.collect();
    step = match core {
        Core::Pair(digits) => step
            .with("cells", cells)
            .with("digits", digits)
            .highlighting_cells(Role::Base, cells)
            .highlighting_candidates(Role::Base, position.candidates_among(cells, digits)),
        Core::ByCell(_) => step
            .with("extras", Argument::Candidates(extras.clone()))
            .highlighting_cells(Role::Base, roof),
    };
    // The sentence for a grave speaks of every cell.
    for cell in if technique == Technique::Bug { cells } else { counted }.iter() {
        let digits = position.candidates(cell) | pattern.core_of(cell);
        step = step.given_candidates(CellSet::<W>::from(cell), digits);
    }
    let step = step.highlighting_candidates(Role::Extra, extras);
    eliminations.into_iter().fold(step, |step, elimination| step.eliminating(position, elimination))
}
