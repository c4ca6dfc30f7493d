use std::sync::Arc;

use serde_json::Value;

use super::{Fault, ParseError, rows};
use crate::grid::{Digit, Grid, Layout, LayoutBuilder};

/// The values in an array of cells, or in a puzzle object, that starts on line `start`.
pub(super) fn read(text: &str, start: usize, layout: &Arc<Layout>) -> Result<Grid, ParseError> {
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
        object => read_object(&object).map_err(|fault| fault.at(start)),
    }
}

/// Refuses whatever it does not know: without one of its rules, a puzzle is another puzzle.
fn read_object(object: &Value) -> Result<Grid, Fault> {
    const KEYS: [&str; 9] = [
        "size",
        "givens",
        "regions",
        "extra_houses",
        "cages",
        "name",
        "source",
        "solution",
        "position",
    ];
    if let Some((key, _)) =
        object.as_object().into_iter().flatten().find(|(key, _)| !KEYS.contains(&key.as_str()))
    {
        return Err(Fault::Unsupported { key: key.clone() });
    }
    let bad = |reason: &str| Fault::Json { reason: reason.into() };
    let number = |value: &Value| {
        value
            .as_u64()
            .and_then(|it| usize::try_from(it).ok())
            .ok_or_else(|| bad("expected a number"))
    };
    let list = |value: &Value| {
        value
            .as_array()
            .cloned()
            .or(value.is_null().then(Vec::new))
            .ok_or_else(|| bad("expected an array"))
    };
    let numbers = |value: &Value| list(value)?.iter().map(number).collect::<Result<Vec<_>, _>>();
    let givens = list(&object["givens"])?;
    let mut rules =
        LayoutBuilder::new(object.get("size").map_or(Ok(givens.len().isqrt()), number)?)?;
    if let Some(regions) = object.get("regions") {
        rules.region_map(&numbers(regions)?)?;
    }
    for house in list(&object["extra_houses"])? {
        rules.extra_house(&numbers(&house)?)?;
    }
    for cage in list(&object["cages"])? {
        rules.cage(number(&cage["sum"])?, &numbers(&cage["cells"])?)?;
    }
    read_cells(&givens, &rules.build()?)
}

fn read_cells(items: &[Value], layout: &Arc<Layout>) -> Result<Grid, Fault> {
    let (found, expected) = (items.len(), layout.cell_count());
    if found != expected {
        return Err(Fault::ArrayLength { found, expected });
    }
    let cell = |(item, position): (&Value, usize)| {
        value_of(item, layout).ok_or_else(|| Fault::ArrayItem { item: item.to_string(), position })
    };
    let values: Vec<u8> = items.iter().zip(1..).map(cell).collect::<Result<_, _>>()?;
    Ok(Grid::from_fn(layout, |cell| Digit::new(values[cell.index()])))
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
