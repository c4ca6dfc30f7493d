//! Taking givens away while the solution stays unique.

use super::Random;
use super::fill::Tally;
use crate::grid::{Cell, Grid};
use crate::solve::{self, Interrupted, Meter};

/// Empties orbits in a random order, keeping each that the solution needs, and never going below
/// `floor` givens. With a floor of 0, no orbit that is left can be spared.
pub(super) fn down_to(
    floor: usize,
    puzzle: &mut Grid,
    orbits: &[Vec<Cell>],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    let layout = puzzle.layout().clone();
    let mut tally = Tally::of(&layout, puzzle.filled());
    let mut givens = puzzle.filled().count();
    let given_orbits =
        random.shuffled(orbits.iter().filter(|orbit| puzzle.get(orbit[0]).is_some()));
    for orbit in given_orbits {
        if givens >= floor + orbit.len() && remove_if_spare(orbit, puzzle, &mut tally, meter)? {
            givens -= orbit.len();
        }
    }
    Ok(())
}

/// Removes all these givens, or none. They can all go if each can go after those before it.
fn remove_if_spare(
    cells: &[Cell],
    puzzle: &mut Grid,
    tally: &mut Tally,
    meter: &mut Meter,
) -> Result<bool, Interrupted> {
    let Some((&cell, rest)) = cells.split_first() else { return Ok(true) };
    let Some(digit) = puzzle.get(cell) else { return Ok(false) };
    tally.remove(cell, digit);
    // Early on most givens are naked singles, and that is quicker to see than to ask the solver.
    if tally.candidates(cell).single().is_some() || !solve::is_needed(puzzle, cell, meter)? {
        puzzle.set(cell, None);
        if remove_if_spare(rest, puzzle, tally, meter)? {
            return Ok(true);
        }
        puzzle.set(cell, Some(digit));
    }
    tally.add(cell, digit);
    Ok(false)
}

/// A puzzle with the same solution that lacks one of these orbits, and has whatever others it then
/// takes to make that solution unique again.
pub(super) fn neighbour(
    puzzle: &Grid,
    solution: &Grid,
    orbits: &[Vec<Cell>],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Grid, Interrupted> {
    let mut next = puzzle.clone();
    let (given, blank): (Vec<_>, Vec<_>) =
        random.shuffled(orbits).into_iter().partition(|orbit| puzzle.get(orbit[0]).is_some());
    let dropped = given.into_iter().take(1);
    dropped.clone().flatten().for_each(|&cell| next.set(cell, None));
    // The first is added even if it is not needed, so that the number of givens can rise.
    for orbit in blank.into_iter().chain(dropped) {
        orbit.iter().for_each(|&cell| next.set(cell, solution.get(cell)));
        if solve::search(&next, 2, meter)?.count == 1 {
            break;
        }
    }
    Ok(next)
}
