//! OpenSudoku's XML, version 2.

use quick_xml::escape::escape;

use super::{Frame, one_line};
use crate::format::progress::notes_by_cell;
use crate::grid::{Cell, Digit, Puzzle};

pub(super) const OPEN_SUDOKU: Frame = Frame {
    opening: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  \
              <folder name=\"sudokit\" created=\"0\">\n",
    between: "",
    closing: "  </folder>\n</opensudoku>\n",
};

const PLAYING: u8 = 0;
const NOT_STARTED: u8 = 1;

/// Any text as the content of an element or an attribute.
pub fn text(text: &str) -> String {
    escape(one_line(text)).into_owned()
}

/// The title goes in the note, as a game has no name.
pub fn game(puzzle: &Puzzle) -> String {
    let (digits, notes) = (puzzle.digits(), notes_by_cell(puzzle));
    let (state, data) = if puzzle.entries.is_empty() && puzzle.notes.is_empty() {
        (NOT_STARTED, digits.to_string().replace('.', "0"))
    } else {
        let triple = |cell: Cell| {
            let value = digits.get(cell).map_or(0, Digit::get);
            let is_editable = u8::from(puzzle.givens.get(cell).is_none());
            format!("{value}|{}|{is_editable}|", notes[cell.index()].bits())
        };
        let triples: String = puzzle.layout().cells().map(triple).collect();
        (PLAYING, format!("version: 3&#10;{triples}"))
    };
    let note = text(puzzle.title.as_deref().unwrap_or_default());
    format!(
        "    <game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" data=\"{data}\" \
         note=\"{note}\"/>\n"
    )
}
