use std::time::Duration;

use super::frozen::{self, Height, Walk, rate_up_to};
use super::{Grade, Level, Rating, Technique, player_time};
use crate::grid::{Candidate, Grid};
use crate::solve::{Interrupted, Limits, Meter, SolveError, only_solution};

/// How hard a puzzle is. docs/rating.md gives the methods.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// How hard it feels, from 1 to 10.
    pub grade: Grade,
    /// How hard its singles are to spot: about 100 in a newspaper's easy puzzle, and over 400 where
    /// they are scarce. docs/rating.md has the formula.
    pub effort: usize,
    /// How many times the singles run out, and a harder technique is needed.
    pub rounds: usize,
    /// The hardest step that it needs, on the scale of Sudoku Explainer 1.2.1.
    pub rating: Rating,
    /// What it takes to solve by that scale's ladder, simplest first.
    pub techniques: Vec<Technique>,
    /// How long a typical player takes.
    pub time: Duration,
}

/// Rates a puzzle that has exactly one solution.
pub fn rate(givens: &Grid, limits: &Limits) -> Result<Difficulty, SolveError> {
    let meter = &mut Meter::new(limits);
    let solution = only_solution(givens, meter)?;
    let climb = frozen::rate(givens, Height::Full, meter)?;
    let climb = climb.ok_or(SolveError::NoSolution)?;
    let mut walk = Walk::new(givens);
    let grade = walk.grade(meter)?;
    let rounds = walk.rounds() + break_through(&mut walk, &solution, meter)?;
    Ok(Difficulty {
        grade,
        effort: walk.effort(),
        rounds,
        rating: climb.rating,
        techniques: climb.techniques,
        time: player_time::typical(givens, walk.effort(), rounds, climb.rating),
    })
}

/// Finishes a walk that is stuck. In place of each hard step it is given the digit of a cell with
/// the fewest candidates. Returns how many digits that took.
fn break_through(
    walk: &mut Walk,
    solution: &Grid,
    meter: &mut Meter,
) -> Result<usize, Interrupted> {
    let mut given = 0;
    while let Some(cell) = walk.cell_with_fewest_candidates()
        && let Some(digit) = solution.get(cell)
    {
        walk.go_on_with(Candidate { cell, digit }, meter)?;
        given += 1;
    }
    Ok(given)
}

/// The level of a puzzle that has exactly one solution. This is quick, since whatever is harder
/// than expert is extreme.
pub(crate) fn level_of(givens: &Grid, meter: &mut Meter) -> Result<Level, Interrupted> {
    let climb = rate_up_to(givens, *Level::Expert.ratings().end(), meter)?;
    Ok(climb.map_or(Level::Extreme, |climb| climb.rating.level()))
}

/// The grade of a puzzle that has exactly one solution.
pub(crate) fn grade_of(givens: &Grid, meter: &mut Meter) -> Result<Grade, Interrupted> {
    Walk::new(givens).grade(meter)
}
