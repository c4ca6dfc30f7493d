//! A line of HoDoKu's library: `:technique:digits:grid:deleted candidates:` and more that is not
//! part of the position.

use std::sync::Arc;

use super::{Fault, rows};
use crate::grid::{Candidate, DigitSet, Grid, Layout, Puzzle};

/// The givens, and the position reached.
pub(super) fn read_line(line: &str, layout: &Arc<Layout>) -> Result<Puzzle, Fault> {
    let mut fields = line.split(':').skip(3);
    let (cells, deleted) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());

    // A `+` marks the next digit as placed, and not given.
    let (mut givens, mut digits, mut is_placed) = (Vec::new(), Vec::new(), false);
    for symbol in cells.chars() {
        if symbol != '+' {
            let value = rows::value_of(symbol, layout).ok_or(Fault::HodokuGrid)?;
            digits.push(value);
            givens.push(if is_placed { 0 } else { value });
        }
        is_placed = symbol == '+';
    }
    let grid = |values| Grid::from_values(layout, values).map_err(|_| Fault::HodokuGrid);

    let (mut puzzle, digits) = (Puzzle::from(grid(&givens)?), grid(&digits)?);
    let placed = digits.filled().filter(|&(cell, _)| puzzle.givens.get(cell).is_none());
    puzzle.entries = placed.map(|(cell, digit)| Candidate { cell, digit }).collect();

    let mut gone = vec![DigitSet::EMPTY; layout.cell_count()];
    for item in deleted.split_whitespace() {
        let numbers: Option<Vec<_>> =
            item.chars().map(|symbol| layout.digit_from_symbol(symbol)).collect();
        let bad = || Fault::HodokuCandidate { item: item.to_owned() };
        let Some(&[digit, row, column]) = numbers.as_deref() else { return Err(bad()) };
        gone[layout.cell(row.index(), column.index()).map_err(|_| bad())?.index()] |= digit.into();
    }
    if !deleted.trim().is_empty() {
        let left = |cell| {
            let seen = layout.peers(cell).iter().filter_map(|&peer| digits.get(peer)).collect();
            (cell, layout.digits() - seen - gone[cell.index()])
        };
        puzzle.notes =
            layout.cells().filter(|&cell| digits.get(cell).is_none()).map(left).collect();
    }
    Ok(puzzle)
}
