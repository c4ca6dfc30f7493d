use crate::grid::clue::{Fault, Form, Rule, check_distinct};
use crate::grid::drawing::{Color, Pen, Point};
use crate::grid::{Digit, DigitSet};
use crate::language::template;

/// A host's own rule, as data. The digits are the rows that the cells may hold, one after another.
pub static RULE: Rule = Rule {
    id: "table",
    number: 32,
    name: "Special rule",
    noun: "the special rule",
    sentence: "Cells with small linked squares follow a special rule, which allows only certain \
        digits in them together.",
    idea: "A special rule allows only certain digits together in these cells.",
    lesson: "A special rule lists the ways in which its cells can be filled. Strike out each way \
        that has a digit which its cell has lost. A candidate that is in none of the ways that are \
        left can go.",
    form: Form::Cells,
    takes_digits: true,
    // The host knows what it means, and that may have a direction.
    may_turn: |_| false,
    check: |clue, size| {
        if clue.digits.is_empty() || !clue.digits.len().is_multiple_of(clue.cells.len()) {
            return Err(Fault::Other(
                template!("fault-table-rows" "needs one row of digits or more, with a digit for each cell"),
            ));
        }
        check_distinct(&clue.cells, size)
    },
    conditions: |clue, _, must| {
        let rows = clue.digits.clone();
        must.own(&clue.cells, 30 + rows.len(), move |sets| keep_rows(&rows, sets));
    },
    draw: |clue, pen| {
        // Near the cells' corners, so as to leave room for whatever the host draws for its rule.
        let corner = |&cell| pen.center(cell) + Point::new(0.34, 0.34);
        let corners = Vec::from_iter(clue.cells.iter().map(corner));
        pen.path(&corners, Pen::FINE, Color::SLATE);
        corners.into_iter().for_each(|corner| pen.square(corner, 0.14, Color::SLATE));
    },
    ..Rule::USUAL
};

fn keep_rows(rows: &[Digit], sets: &mut [DigitSet]) {
    let mut kept = vec![DigitSet::EMPTY; sets.len()];
    for row in rows.chunks(sets.len()) {
        if row.iter().zip(&*sets).all(|(&digit, set)| set.contains(digit)) {
            kept.iter_mut().zip(row).for_each(|(kept, &digit)| *kept |= digit.into());
        }
    }
    sets.copy_from_slice(&kept);
}
