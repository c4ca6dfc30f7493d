use serde_json::{Value, json};

use crate::format::progress::notes_by_cell;
use crate::grid::{Digit, DigitSet, Group, Puzzle};

/// On one line, without the keys that would hold nothing.
pub fn object(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let regions: Vec<usize> = layout.cells().map(|cell| layout.box_of(cell)).collect();
    let cells = |group: &Group| group.cells().iter().map(|cell| cell.index()).collect::<Value>();
    let mut object =
        json!({ "size": layout.size(), "givens": puzzle.givens.values(), "regions": regions });
    if !layout.extra_houses().is_empty() {
        object["extra_houses"] = layout.extra_houses().iter().map(cells).collect();
    }
    if !layout.cages().is_empty() {
        let cage = |cage: &Group| json!({ "sum": cage.sum(), "cells": cells(cage) });
        object["cages"] = layout.cages().iter().map(cage).collect();
    }
    if !puzzle.entries.is_empty() {
        let mut entries = vec![0; layout.cell_count()];
        puzzle.entries.iter().for_each(|entry| entries[entry.cell.index()] = entry.digit.get());
        object["entries"] = entries.into();
    }
    if !puzzle.notes.is_empty() {
        let digits = |notes: DigitSet| notes.iter().map(Digit::get).collect::<Value>();
        object["notes"] = notes_by_cell(puzzle).into_iter().map(digits).collect();
    }
    for (key, text) in [("name", &puzzle.title), ("source", &puzzle.source)] {
        if let Some(text) = text {
            object[key] = text.as_str().into();
        }
    }
    object.to_string()
}
