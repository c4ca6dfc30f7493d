use crate::grid::{Digit, Layout};

/// How to play on a layout, for a help screen: paragraphs of plain English, each on one line,
/// with an empty line between them.
pub fn rules_text(layout: &Layout) -> String {
    let highest = Digit::from_index(layout.size() - 1);
    format!(
        "Fill every empty cell with a digit from 1 to {highest}, so that each row, each column and \
         each outlined box holds every digit exactly once.\n\n\
         The digits that are there at the start are the givens. They cannot change.\n\n\
         Two equal digits in one row, column or box clash. You win when the board is full and \
         nothing clashes.\n\n\
         To get started, pick a digit and a box, and look for the only cell of that box where the \
         digit does not clash."
    )
}
