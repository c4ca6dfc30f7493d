//! Links that hold their puzzle. Nothing is ever fetched.

#[cfg(feature = "formats")]
mod fpuzzles;
#[cfg(feature = "formats")]
mod lz_string;
#[cfg(feature = "formats")]
mod prose;
#[cfg(feature = "formats")]
mod sites;

use super::line;
use crate::format::Fault;
use crate::grid::Puzzle;

/// Parts of the address of a puzzle. Any other link is words, unless it has a line of cells in it.
const PUZZLE_PAGES: [&str; 8] = [
    "f-puzzles.com/?",
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "sudokupad.svencodes.com/",
    "sudokuexchange.com/play",
    "bd=",
    "solo.html#",
    "penpa-edit/",
];
/// The starts of SudokuPad's ids, which people also pass around alone.
const IDS: [&str; 4] = ["fpuzzlesN4Ig", "fpuzN4Ig", "sclN4Ig", "ctcN4Ig"];

pub fn read(text: &str) -> Option<Result<Puzzle, Fault>> {
    if !text.contains('/') && !text.contains("N4Ig") {
        return None;
    }
    let is_link = |word: &&str| {
        let has_host = word.contains("://") || word.contains("www.");
        IDS.iter().any(|id| word.starts_with(id))
            || PUZZLE_PAGES.iter().any(|page| word.contains(page) && !word.ends_with(page))
            || has_host && line::runs(word).any(|run| run.len() == 81)
    };
    let link =
        text.split(|it: char| it.is_whitespace() || "<>()[]\"'`".contains(it)).find(is_link)?;
    let (before, rest) = text.split_at(link.as_ptr().addr() - text.as_ptr().addr());
    // After a puzzle, a link only says where it is from.
    let first_field =
        link.split([',', ';']).next().filter(|it| !it.contains('/')).unwrap_or_default();
    line::runs(before)
        .chain(line::runs(first_field).filter(|it| it.len() == 81))
        .next()
        .is_none()
        .then(|| decode(link, rest))
}

#[cfg(feature = "formats")]
use sites::decode;

#[cfg(not(feature = "formats"))]
fn decode(_link: &str, _rest_of_line: &str) -> Result<Puzzle, Fault> {
    Err(Fault::LeftOut("links"))
}
