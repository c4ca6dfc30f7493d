//! Techniques that rest on the sums of cages.

mod cage_steps;
pub(in crate::logic) mod cages;
mod combinations;
mod equation;
pub(in crate::logic) mod rule_of_45;
mod rule_of_45_steps;

pub(super) use cage_steps::steps as cage_steps;
pub(in crate::logic) use combinations::Combinations;
pub(in crate::logic) use equation::Equation;
pub(super) use rule_of_45_steps::steps as rule_of_45_steps;

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::position::{Elimination, Position};
use crate::logic::{Argument, Step};

/// Makes premises of just those crossed-out candidates that `still_follows` cannot do without. It
/// gets the candidates of `cells`, in order.
fn given_what_matters<const W: usize>(
    mut step: Step,
    position: &Position<W>,
    cells: &[Cell],
    still_follows: &dyn Fn(&[DigitSet]) -> bool,
) -> Step {
    let mut candidates: Vec<_> = cells.iter().map(|&cell| position.candidates(cell)).collect();
    for (at, &cell) in cells.iter().enumerate() {
        for digit in position.crossed_out(cell).iter() {
            candidates[at] |= digit.into();
            if !still_follows(&candidates) {
                candidates[at] -= digit.into();
            }
        }
        step = step.given_candidates(CellSet::<W>::from(cell), candidates[at]);
    }
    step
}

/// Completes a step which removes digits that no way to meet an equation puts in a cell.
fn given_misfit<const W: usize>(
    step: Step,
    position: &Position<W>,
    equation: &Equation,
    cell: Cell,
    digits: DigitSet,
) -> Step {
    let step = step
        .with("cell", cell)
        .with("digits", Argument::Combinations(digits.iter().map(DigitSet::from).collect()))
        .eliminating(position, Elimination { cells: cell.into(), digits });
    given_what_matters(step, position, equation.cells(), &|candidates| {
        let mut unused = equation.cells().iter().zip(equation.unused(candidates));
        unused.all(|(&other, unused)| other != cell || (digits - unused).is_empty())
    })
}
