//! What the text of each cell means. That can depend on the other cells.

use std::sync::Arc;

use crate::format::error::excerpt;
use crate::format::{Fault, progress};
use crate::grid::{Cell, Digit, DigitSet, Grid, Layout, Puzzle};

/// What programs print for an empty cell.
pub const NOTHING: [&str; 6] = ["null", "None", "nil", "NaN", "nan", "NA"];

/// A fault, and the number of its cell.
pub type Flaw = (usize, Fault);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Blank,
    Zero,
    /// A mark that some use for a blank, but that may be a slip.
    Odd(u8),
    Number(u8),
    /// From 10 for A.
    Letter(u8),
    Bad,
}

/// The usual board with this many cells.
pub fn layout_for(cells: usize) -> Result<&'static Arc<Layout>, Fault> {
    let size = cells.isqrt();
    Layout::usual(size).filter(|_| size * size == cells).ok_or_else(|| {
        // Of the smaller boards, only a near miss is likelier than a damaged 9x9.
        let boards =
            (0..=Layout::MAX_SIZE).filter(|&it| it == 9 || (it * it).abs_diff(cells) <= it / 2);
        let counts = boards.filter_map(Layout::usual).map(|layout| layout.cell_count());
        let expected = counts.min_by_key(|count| count.abs_diff(cells)).unwrap_or_default();
        Fault::CellCount { found: cells, expected }
    })
}

/// A layout that is known, if it has the cells that were found; with none, the usual one for them.
pub fn checked_layout(known: Option<&Arc<Layout>>, found: usize) -> Result<&Arc<Layout>, Fault> {
    let Some(layout) = known else { return layout_for(found) };
    let expected = layout.cell_count();
    if found == expected { Ok(layout) } else { Err(Fault::CellCount { found, expected }) }
}

/// A cell for each character.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Whether this stands for a blank on a small board.
pub fn is_blank_mark(text: &str) -> bool {
    !text.is_empty() && matches!(symbol_of(text, 9), Symbol::Blank | Symbol::Zero | Symbol::Odd(_))
}

#[inline]
fn symbol_of(text: &str, size: usize) -> Symbol {
    match *text.as_bytes() {
        [] | [b'.' | b'_'] | [b'.', b'.'] | [b'_', b'_'] => Symbol::Blank,
        [b'0'] => Symbol::Zero,
        [digit @ b'1'..=b'9'] => Symbol::Number(digit - b'0'),
        [mark @ (b'-' | b'*' | b'?' | b'x' | b'X')] | [mark @ b'-', b'-'] => Symbol::Odd(mark),
        [mark @ (b'o' | b'O')] if size <= 9 => Symbol::Odd(mark),
        [letter] if letter.is_ascii_alphabetic() => Symbol::Letter((letter | 0x20) - b'a' + 10),
        _ if NOTHING.contains(&text) => Symbol::Blank,
        _ => {
            // Markdown makes it bold, or a program prints it as a float.
            let number =
                text.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(text);
            let number = number.strip_suffix(".0").or(number.strip_suffix('.')).unwrap_or(number);
            match number.parse() {
                _ if number.starts_with('+') => Symbol::Bad,
                Ok(0) => Symbol::Zero,
                Ok(value) => Symbol::Number(value),
                Err(_) => Symbol::Bad,
            }
        }
    }
}

/// A digit or a blank from each text, of which there is one for each cell.
pub fn grid(texts: &[&str], layout: &Arc<Layout>) -> Result<Grid, Flaw> {
    let values = values(texts, layout)?;
    Ok(Grid::from_fn(layout, |cell| Digit::new(values[cell.index()])))
}

/// The same for the first cells of a board, with 0 for a blank.
pub fn values(texts: &[&str], layout: &Layout) -> Result<Vec<u8>, Flaw> {
    let size = layout.size();
    let symbols: Vec<Symbol> = texts.iter().map(|text| symbol_of(text, size)).collect();
    let count = |wanted: Symbol| symbols.iter().filter(|&&it| it == wanted).count();
    let (number_shift, letter_shift) = if size > 9 { alphabet(&symbols, size) } else { (0, 0) };
    let is_slip = |mark| count(mark) == 1 && count(Symbol::Blank) + count(Symbol::Zero) > 0;
    let value = |(index, &symbol): (usize, &Symbol)| {
        let value = match symbol {
            Symbol::Odd(_) if is_slip(symbol) => None,
            Symbol::Blank | Symbol::Odd(_) => Some(0),
            Symbol::Zero => 0u8.checked_add_signed(number_shift),
            Symbol::Number(value) => value.checked_add_signed(number_shift),
            Symbol::Letter(value) => value.checked_add_signed(letter_shift),
            Symbol::Bad => None,
        };
        value.filter(|&it| usize::from(it) <= size).ok_or_else(|| flaw(texts[index], index, layout))
    };
    symbols.iter().enumerate().map(value).collect()
}

/// What to add to numbers and to letters on a large board, whose digits may run from 0 or from A.
fn alphabet(symbols: &[Symbol], size: usize) -> (i8, i8) {
    let value = |symbol: &Symbol| match *symbol {
        Symbol::Number(value) | Symbol::Letter(value) => usize::from(value),
        _ => 0,
    };
    let highest = symbols.iter().map(value).max().unwrap_or(0);
    let zeros = symbols.iter().filter(|&&it| it == Symbol::Zero).count();
    if highest > size && !symbols.iter().any(|it| matches!(it, Symbol::Number(_))) {
        (0, -9)
    } else if highest < size && (1..=size).contains(&zeros) {
        (1, 1)
    } else {
        (0, 0)
    }
}

pub fn flaw(text: &str, index: usize, layout: &Layout) -> Flaw {
    let cell = layout.coordinates(Cell::new(index));
    (index, Fault::Symbol { symbol: excerpt(text), cell, size: layout.size() })
}

/// Candidates written as symbols, with none twice.
pub fn digit_set(text: &str, layout: &Layout) -> Option<DigitSet> {
    let digits: Option<DigitSet> = text.chars().map(|it| layout.digit_from_symbol(it)).collect();
    digits.filter(|digits| digits.len() == text.len())
}

/// A grid in which a `+` marks the next digit as an entry. By default its length gives its board.
pub fn with_entries(text: &str, layout: Option<&Arc<Layout>>) -> Result<Puzzle, Fault> {
    let mut texts = Vec::with_capacity(text.len());
    let mut entered = Vec::new();
    for symbol in characters(text) {
        if symbol == "+" { entered.push(texts.len()) } else { texts.push(symbol) }
    }
    let layout = checked_layout(layout, texts.len())?;
    let digits = grid(&texts, layout).map_err(|(_, fault)| fault)?;
    if entered.is_empty() {
        return Ok(digits.into());
    }
    let given =
        |cell: Cell| digits.get(cell).filter(|_| entered.binary_search(&cell.index()).is_err());
    let mut puzzle = Puzzle::from(Grid::from_fn(layout, given));
    progress::fill(&mut puzzle, &digits, |_| DigitSet::EMPTY);
    Ok(puzzle)
}
