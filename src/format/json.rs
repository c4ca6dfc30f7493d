use serde_json::{Value, json};

use super::{Fault, ParseError, rows};
use crate::grid::{Grid, Layout};

/// A JSON object on one line, with `size`, `givens` (0 for a blank) and `regions` (the number of
/// each cell's box).
pub fn to_json(grid: &Grid) -> String {
    let layout = grid.layout();
    let regions: Vec<usize> = layout.cells().map(|cell| layout.box_of(cell)).collect();
    json!({ "size": layout.size(), "givens": grid.values(), "regions": regions }).to_string()
}

/// The values in an array of cells that starts on line `start`.
pub(super) fn read_array(text: &str, start: usize, layout: &Layout) -> Result<Vec<u8>, ParseError> {
    let items: Vec<Value> = serde_json::from_str(text).map_err(|error| {
        // serde_json ends its message with a line counted from the array and not the file.
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        Fault::Json { reason: reason.to_owned() }.at(start + error.line().saturating_sub(1))
    })?;
    let (found, expected) = (items.len(), layout.cell_count());
    if found != expected {
        return Err(Fault::ArrayLength { found, expected }.at(start));
    }
    let values = items.iter().enumerate().map(|(index, item)| {
        value_of(item, layout).ok_or_else(|| {
            // No item before the first bad one holds a comma, so commas locate it.
            let before = text.split_inclusive(',').take(index).map(str::len).sum();
            let offset =
                text.len() - text[before..].trim_start_matches(['[', ' ', '\t', '\n']).len();
            let line = start + text[..offset].matches('\n').count();
            Fault::ArrayItem { item: item.to_string(), position: index + 1 }.at(line)
        })
    });
    values.collect()
}

fn value_of(item: &Value, layout: &Layout) -> Option<u8> {
    match item {
        Value::Null => Some(0),
        Value::String(text) if text.trim().is_empty() => Some(0),
        Value::String(text) => rows::value_of(text.trim().parse().ok()?, layout),
        Value::Number(number) => {
            let value = u8::try_from(number.as_u64()?).ok()?;
            (usize::from(value) <= layout.size()).then_some(value)
        }
        _ => None,
    }
}
