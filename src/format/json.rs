use serde_json::{Value, json};

use super::{Fault, ParseError, rows};
use crate::grid::{Cell, Grid, HouseKind, Layout};

/// A JSON object on one line, with `size`, `givens` (0 for a blank) and `regions` (the number of
/// each cell's box).
pub fn to_json(grid: &Grid) -> String {
    let layout = grid.layout();
    let regions: Vec<usize> = layout.cells().map(|cell| layout.box_of(cell)).collect();
    json!({ "size": layout.size(), "givens": grid.values(), "regions": regions }).to_string()
}

/// The values in an array of cells, or in a puzzle object, that starts on line `start`.
pub(super) fn read(text: &str, start: usize, layout: &Layout) -> Result<Vec<u8>, ParseError> {
    let value = serde_json::from_str(text).map_err(|error| {
        // serde_json ends its message with a line counted from the value and not the file.
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        Fault::Json { reason: reason.to_owned() }.at(start + error.line().saturating_sub(1))
    })?;
    match value {
        Value::Array(items) => read_cells(&items, layout).map_err(|fault| {
            let Fault::ArrayItem { position, .. } = fault else { return fault.at(start) };
            // No item before the first bad one holds a comma, so commas locate it.
            let before = text.split_inclusive(',').take(position - 1).map(str::len).sum();
            let offset =
                text.len() - text[before..].trim_start_matches(['[', ' ', '\t', '\n']).len();
            fault.at(start + text[..offset].matches('\n').count())
        }),
        object => read_object(&object, layout).map_err(|fault| fault.at(start)),
    }
}

/// Refuses whatever it does not know: without one of its rules, a puzzle is another puzzle.
fn read_object(object: &Value, layout: &Layout) -> Result<Vec<u8>, Fault> {
    for (key, value) in object.as_object().into_iter().flatten() {
        let is_supported = match key.as_str() {
            "givens" | "name" | "source" | "solution" | "position" => true,
            "size" => *value == layout.size(),
            "regions" => value.as_array().is_some_and(|regions| are_the_boxes(regions, layout)),
            "extra_houses" | "cages" => value.as_array().is_some_and(Vec::is_empty),
            _ => false,
        };
        if !is_supported {
            return Err(Fault::Unsupported { key: key.clone() });
        }
    }
    let no_givens = || Fault::Json { reason: "an object needs an array of \"givens\"".into() };
    read_cells(object["givens"].as_array().ok_or_else(no_givens)?, layout)
}

/// However they are numbered.
fn are_the_boxes(regions: &[Value], layout: &Layout) -> bool {
    let agree = |a: Cell, b: Cell| {
        (regions[a.index()] == regions[b.index()]) == (layout.box_of(a) == layout.box_of(b))
    };
    let firsts = layout.houses_of_kind(HouseKind::Box).iter().map(|house| house.cells()[0]);
    regions.len() == layout.cell_count()
        && layout.cells().all(|cell| firsts.clone().all(|first| agree(cell, first)))
}

fn read_cells(items: &[Value], layout: &Layout) -> Result<Vec<u8>, Fault> {
    let (found, expected) = (items.len(), layout.cell_count());
    if found != expected {
        return Err(Fault::ArrayLength { found, expected });
    }
    let cell = |(item, position): (&Value, usize)| {
        value_of(item, layout).ok_or_else(|| Fault::ArrayItem { item: item.to_string(), position })
    };
    items.iter().zip(1..).map(cell).collect()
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

/// How many brackets are open after a line. Those in a string, which never spans lines, do not count.
pub(super) fn depth_after(line: &str, mut depth: usize) -> usize {
    let (mut symbols, mut is_in_string) = (line.chars(), false);
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' => is_in_string = !is_in_string,
            '\\' => _ = symbols.next(),
            '[' | '{' if !is_in_string => depth += 1,
            ']' | '}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    depth
}
