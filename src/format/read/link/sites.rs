//! What each site puts in its links.

use percent_encoding::percent_decode_str;

use super::fpuzzles;
use crate::format::read::{line, solo};
use crate::format::{Fault, progress};
use crate::grid::{Cell, Digit, DigitSet, Grid, Layout, Puzzle};

/// In the address of a page, these mean rules that are not in its cells.
const VARIANTS: [&str; 10] = [
    "sudokux", "sudoku-x", "sudoku_x", "x-sudoku", "diagonal", "jigsaw", "killer", "windoku",
    "hyper", "colour",
];

pub fn decode(link: &str, rest_of_line: &str) -> Result<Puzzle, Fault> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let (page, query) = link.split_once(['?', '#']).unwrap_or((&link, ""));
    let value = |key: &str| query.split('&').find_map(|it| it.strip_prefix(key)?.strip_prefix('='));
    let is_on = |site| page.to_ascii_lowercase().contains(site);
    // Some programs turn each + of a payload into a space, so it runs on to the end of the line.
    let payload = || {
        let rest = percent_decode_str(rest_of_line).decode_utf8_lossy();
        let start =
            rest.find("N4Ig").ok_or(Fault::malformed("f-puzzles link", "it holds no puzzle"))?;
        fpuzzles::read(&rest[start..])
    };

    if is_on("f-puzzles.com") {
        value("load").map_or(Err(Fault::NeedsServer), |_| payload())
    } else if is_on("sudokupad")
        || is_on("crackingthecryptic")
        || super::IDS.iter().any(|it| link.starts_with(it))
    {
        let is_in = |start| {
            link.split(['/', '=']).any(|part| part.starts_with(start) && part.len() > 12)
                || link.contains(&format!("{start}N4Ig"))
        };
        if is_in("fpuz") {
            payload()
        } else if is_in("scl") || is_in("ctc") || is_in("scf") {
            Err(Fault::UnsupportedFormat("SudokuPad's own format, unlike that of f-puzzles,"))
        } else {
            Err(Fault::NeedsServer)
        }
    } else if is_on("solo.html") {
        solo::read(query).unwrap_or(Err(Fault::malformed("Solo link", "it holds no game id")))
    } else if is_on("penpa") {
        Err(Fault::UnsupportedFormat("a Penpa link"))
    } else if let Some(variant) = VARIANTS.into_iter().find(|it| is_on(it)) {
        Err(Fault::UnsupportedRule(variant.into()))
    } else if is_on("sudokuexchange.com") {
        match cells_in(value("s").ok_or(Fault::NeedsServer)?) {
            cells if cells.contains(char::is_alphabetic) => {
                Err(Fault::UnsupportedFormat("a packed Sudoku Exchange link"))
            }
            cells => classic(cells),
        }
    } else if let Some(board) = value("bd").map(cells_in) {
        match board.strip_prefix("S9B") {
            Some(pairs) => sudokuwiki(pairs),
            None if board.len() == 162 => {
                Err(Fault::UnsupportedFormat("SudokuWiki's older link with candidates"))
            }
            None => classic(board),
        }
    } else {
        // Of another site we know nothing, so anything beside the cells may be a rule.
        match (line::runs(&link).find(|run| run.len() == 81), query.contains('&')) {
            (Some(cells), false) => classic(cells),
            _ => Err(Fault::UnsupportedFormat("a link to this site")),
        }
    }
}

/// Without a fragment, or the punctuation of a sentence around the link.
fn cells_in(value: &str) -> &str {
    let value = value.split(['#', ',', ';', '!']).next().unwrap_or_default();
    value
        .strip_suffix('.')
        .filter(|rest| matches!(rest.len(), 81 | 165) && !rest.contains('.'))
        .unwrap_or(value)
}

fn classic(text: &str) -> Result<Puzzle, Fault> {
    crate::format::read::cells::with_entries(text, Some(Layout::classic()))
}

/// Two digits in base 36 for each cell: a given, 9 more than an entry, or 18 more than candidates.
fn sudokuwiki(pairs: &str) -> Result<Puzzle, Fault> {
    let layout = Layout::classic();
    let number = |pair: &[u8]| {
        let digit = |at: usize| char::from(*pair.get(at)?).to_digit(36);
        Some(digit(0)? * 36 + digit(1)?).filter(|&it| it <= 18 + layout.digits().bits())
    };
    let numbers: Option<Vec<u32>> = pairs.as_bytes().chunks(2).map(number).collect();
    let numbers =
        numbers.ok_or(Fault::malformed("SudokuWiki link", "it is damaged or cut short"))?;
    if numbers.len() != layout.cell_count() {
        return Err(Fault::CellCount { found: numbers.len(), expected: layout.cell_count() });
    }
    let above = |base, cell: Cell| numbers[cell.index()].saturating_sub(base);
    let digits = |base| {
        Grid::from_fn(layout, |cell| {
            Some(above(base, cell)).filter(|&it| it <= 9).and_then(|it| Digit::new(it as u8))
        })
    };
    let mut puzzle = Puzzle::from(digits(0));
    progress::fill(&mut puzzle, &digits(9), |cell| DigitSet::from_bits(above(18, cell)));
    Ok(puzzle)
}
