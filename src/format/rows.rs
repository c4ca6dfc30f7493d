//! Cells as characters: a row on each line, or a whole puzzle on one.

use super::Fault;
use crate::grid::{Grid, Layout};

/// Longer text after a puzzle is rare, and takes the slow path.
const MAX_REMARK: usize = 256;

/// The value of a cell's character: 0 for a blank.
pub(super) fn value_of(symbol: char, layout: &Layout) -> Option<u8> {
    match symbol {
        '.' | '0' => Some(0),
        _ => layout.digit_from_symbol(symbol).map(|digit| digit.get()),
    }
}

/// The values on a line, which are one row or one whole puzzle.
pub(super) fn read_line(line: &str, layout: &Layout) -> Result<Vec<u8>, Fault> {
    let mut values = Vec::with_capacity(layout.cell_count());
    let mut is_unbroken = true;
    for (offset, symbol) in line.chars().enumerate() {
        if let Some(value) = value_of(symbol, layout) {
            values.push(value);
        } else if is_unbroken && values.len() == layout.cell_count() && !symbol.is_alphanumeric() {
            // Collections put a rating, a count or a name after the puzzle.
            break;
        } else if symbol.is_whitespace() {
            is_unbroken &= values.is_empty();
        } else {
            return Err(Fault::Symbol { symbol, position: offset + 1 });
        }
    }
    // Spaces may set cells apart, but a rating after a short puzzle must not make up its length.
    let groups = || line.split_whitespace().map(|group| group.chars().count());
    let longest = groups().max().unwrap_or(0);
    let found = if !is_unbroken && longest > layout.size() { longest } else { values.len() };
    if found == values.len() && (found == layout.size() || found == layout.cell_count()) {
        Ok(values)
    } else {
        Err(Fault::LineLength { found, size: layout.size() })
    }
}

/// The usual line, quickly: a whole puzzle of decimal digits and blanks at the very start of `bytes`.
/// Appends its values, and returns the length of the line with its end. Anything else is left to
/// `read_line`, which would read this line in the same way.
pub(super) fn read_plain_line(
    bytes: &[u8],
    layout: &Layout,
    values: &mut Vec<u8>,
) -> Option<usize> {
    let (cells, rest) = bytes.split_at_checked(layout.cell_count())?;
    let end = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        [b' ' | b'\t' | b':' | b',' | b';', ..] => {
            let end = memchr::memchr(b'\n', &rest[..rest.len().min(MAX_REMARK)])?;
            let remark = &rest[..end - 1];
            (rest[..end].is_ascii() && !remark.contains(&b'\r')).then_some(end + 1)?
        }
        _ => return None,
    };
    // Two plain loops with no early exit, which compile to vector instructions.
    let start = values.len();
    values.extend(cells.iter().map(|&symbol| if symbol == b'.' { 0 } else { symbol ^ b'0' }));
    let highest = values[start..].iter().fold(0, |highest, &value| highest.max(value));
    if usize::from(highest) > layout.size().min(9) {
        values.truncate(start);
        return None;
    }
    Some(cells.len() + end)
}

/// A whole puzzle of any size, with nothing else on its line.
pub(super) fn read_any_size(line: &str) -> Option<Grid> {
    let size = line.len().isqrt();
    let layout = (size != 9 && size * size == line.len()).then(|| Layout::of_size(size).ok())??;
    let values: Option<Vec<u8>> = line.chars().map(|symbol| value_of(symbol, &layout)).collect();
    Grid::from_values(&layout, &values?).ok()
}
