//! A whole puzzle on one line, perhaps among other fields.

use super::table::split;
use super::{cells, table};
use crate::format::Fault;
use crate::grid::{Layout, Puzzle};

const CELLS: usize = 81;
/// Any more cells than this are not a row, even one with a label and a slip in it.
const LONGEST_ROW: usize = Layout::MAX_SIZE + 2;
pub const DIGITS_OF_4X4: [char; 4] = ['1', '2', '3', '4'];
pub const FEWEST_GIVENS_OF_4X4: usize = 4;

/// The puzzles on a line, or `None` if it is too short to be meant as any.
pub fn read(line: &str) -> Option<Result<Vec<Puzzle>, Fault>> {
    if let Some(text) = with_spaces_for_blanks(line) {
        return Some(whole(&text).map(|puzzle| vec![puzzle]));
    }
    let runs: Vec<&str> = runs(line).collect();
    if runs.is_empty() {
        return Some(spread_out(line)?.map(|puzzle| vec![puzzle]));
    }
    Some(among(&runs))
}

/// The puzzle in a text with nothing else.
pub fn whole(run: &str) -> Result<Puzzle, Fault> {
    if run.len() == CELLS * 9 {
        return Err(Fault::UnsupportedFormat("a line of 729 candidates"));
    }
    cells::with_entries(run, None)
}

/// The stretches of a line that look meant as whole puzzles, unlike a word, a hash or a rule.
pub fn runs(line: &str) -> impl Iterator<Item = &str> {
    let is_within =
        |it: char| it.is_alphanumeric() || matches!(it, '.' | '_' | '-' | '*' | '?' | '+');
    let runs = line.split(move |it| !is_within(it)).filter(|run| run.len() >= 16);
    runs.map(|run| {
        run.strip_prefix("**")
            .and_then(|it| it.strip_suffix("**"))
            .filter(|it| it.len() == CELLS)
            .unwrap_or(run)
    })
    .filter(move |run| {
        let count = |is: fn(&u8) -> bool| run.bytes().filter(is).count();
        let letters = count(|it| it.is_ascii_alphabetic() && !b"xXoO".contains(it));
        let has_digits = run.contains(|it: char| it.is_ascii_digit());
        match run.len() {
            16 => run.len() == line.trim().len() && is_surely_4x4(run),
            ..=LONGEST_ROW => false,
            _ if !has_digits && letters == 0 => {
                run.bytes().all(|it| it == b'.')
                    && (run.len() == CELLS || line.trim_start().starts_with(run))
            }
            length if length < 100 => has_digits && letters <= run.len() / 8,
            // A large board has letters, but none of these.
            _ => count(|it| matches!(it, b'q'..=b'w' | b'Q'..=b'W')) <= run.len() / 32,
        }
    })
}

/// Whether a text has the cells of a 4x4, and enough givens for one solution.
pub fn would_do_as_4x4(text: &str) -> bool {
    text.len() == 16
        && text.bytes().all(|it| matches!(it, b'.' | b'0'..=b'4'))
        && text.matches(DIGITS_OF_4X4).count() >= FEWEST_GIVENS_OF_4X4
}

/// A row of a 16x16 grid has as many cells, but should repeat no digit.
fn is_surely_4x4(run: &str) -> bool {
    would_do_as_4x4(run) && DIGITS_OF_4X4.into_iter().any(|digit| run.matches(digit).count() > 1)
}

/// A full grid beside a puzzle is its solution, and a much shorter field is an id.
fn among(runs: &[&str]) -> Result<Vec<Puzzle>, Fault> {
    let longest = runs.iter().map(|run| run.len()).max().unwrap_or(0);
    let (mut puzzles, mut solution) = (Vec::new(), None);
    for run in runs.iter().filter(|run| run.len() > longest * 2 / 3) {
        if !puzzles.is_empty() && is_classic_solution(run.as_bytes()) {
            continue;
        }
        let puzzle = whole(run)?;
        if runs.len() > 1 && is_region_map(&puzzle) {
            return Err(Fault::UnsupportedFormat("a line with a map of jigsaw regions"));
        }
        if puzzle.givens.values().contains(&0) {
            puzzles.push(puzzle)
        } else {
            solution = solution.or(Some(puzzle))
        }
    }
    match runs {
        // A spreadsheet has dropped the puzzle's leading zeros.
        [short, _, ..] if puzzles.is_empty() && short.len() < longest => Ok(vec![whole(short)?]),
        _ if puzzles.is_empty() => Ok(solution.into_iter().collect()),
        _ => Ok(puzzles),
    }
}

/// As far as it takes to tell it from a puzzle or a map of regions.
#[inline]
fn is_classic_solution(text: &[u8]) -> bool {
    text.len() == CELLS
        && text.iter().fold(0, |highest, it| highest.max(it.wrapping_sub(b'1'))) < 9
        && text[..9].iter().fold(0u16, |seen, it| seen | 1 << (it - b'1')) == 0x1ff
}

/// Each symbol fills one house's worth of cells, and most are beside their like.
fn is_region_map(puzzle: &Puzzle) -> bool {
    let (values, size) = (puzzle.givens.values(), puzzle.layout().size());
    let count = |value| values.iter().filter(|&it| it == value).count();
    values.iter().all(|value| count(value) == size)
        && values.windows(2).filter(|pair| pair[0] == pair[1]).count() > size
}

fn with_spaces_for_blanks(line: &str) -> Option<String> {
    let line = line.trim_matches('"');
    let is_such = line.len() == CELLS
        && line.bytes().all(|it| matches!(it, b' ' | b'1'..=b'9'))
        && line.split_whitespace().count() > 9;
    is_such.then(|| line.replace(' ', "."))
}

/// A puzzle with something between its cells, or between its rows.
fn spread_out(line: &str) -> Option<Result<Puzzle, Fault>> {
    let label =
        line.split_once([':', '=']).filter(|(label, _)| label.contains(char::is_alphabetic));
    let text =
        table::row_text(label.map_or(line, |(_, rest)| rest)).filter(|it| !split::is_hollow(it))?;
    let words: Vec<&str> = split::words(text).collect();
    // If blanks are marked, or there are none, a delimiter at the end is only spare.
    let has_empty_fields = |delimiter| {
        let is_full = words.len() == CELLS && text.matches(delimiter).count() == CELLS;
        !is_full && !words.iter().any(|word| cells::is_blank_mark(word))
    };
    let delimiter =
        split::DELIMITERS.into_iter().find(|&it| text.matches(it).count() > LONGEST_ROW + 4);

    let texts: Vec<&str> = match delimiter {
        Some(delimiter) if has_empty_fields(delimiter) => split::fields(text, delimiter).collect(),
        _ if words.len() > LONGEST_ROW && words.iter().all(|word| word.len() != 3) => words,
        _ if words.concat().len() > LONGEST_ROW && are_packed(&words) => {
            let texts: Vec<&str> = words.iter().flat_map(|word| cells::characters(word)).collect();
            // A rating after a short puzzle must not make up its length.
            if cells::layout_for(texts.len()).is_ok()
                && words.iter().any(|it| it.len() != words[0].len())
            {
                return Some(Err(Fault::malformed("line", "its groups of cells differ in length")));
            }
            texts
        }
        _ => return None,
    };
    let grid = |layout| cells::grid(&texts, layout).map_err(|(_, fault)| fault);
    Some(cells::layout_for(texts.len()).and_then(grid).map(Puzzle::from))
}

/// Whether the words are stretches of cells. Those of a row of candidates have no blanks, and rise.
fn are_packed(words: &[&str]) -> bool {
    let has_blank =
        |word: &&str| word.len() >= 3 && word.contains(['.', '0', '_']) && !word.ends_with(".0");
    words.len() > LONGEST_ROW
        || words.iter().filter(|word| has_blank(word)).count() > 1
        || words.iter().all(|word| word.len() == 9)
            && !words.iter().all(|it| it.bytes().is_sorted())
}

/// The usual line, quickly: a classic puzzle of digits and dots at the very start of `bytes`.
/// Appends its values, and returns the length of the line with its end. Anything else is left to
/// [`read`], which would read this line in the same way.
#[inline]
pub fn read_plain(bytes: &[u8], values: &mut Vec<u8>) -> Option<usize> {
    let (cells, rest) = bytes.split_first_chunk::<CELLS>()?;
    let end = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        [b' ' | b'\t' | b':' | b',' | b';', ..] => {
            let end = memchr::memchr(b'\n', &rest[..rest.len().min(2 * CELLS)])?;
            is_plain_remark(rest[..end].strip_suffix(b"\r").unwrap_or(&rest[..end]))
                .then_some(end + 1)?
        }
        _ => return None,
    };
    // Plain loops with no early exit, which compile to vector instructions.
    let cells = cells.map(|symbol| if symbol == b'.' { 0 } else { symbol ^ b'0' });
    let highest = cells.iter().fold(0, |highest, &value| highest.max(value));
    let lowest = cells.iter().fold(u8::MAX, |lowest, &value| lowest.min(value));
    // A full grid may be the solution of the puzzle before it.
    (highest <= 9 && lowest == 0).then(|| values.extend_from_slice(&cells))?;
    Some(CELLS + end)
}

/// Whether the rest of a line has no room for another puzzle, once any solution is left aside.
fn is_plain_remark(remark: &[u8]) -> bool {
    const SHORT: usize = CELLS * 2 / 3;
    if !remark.is_ascii() || memchr::memchr(b'\r', remark).is_some() {
        return false;
    }
    if remark.len() <= SHORT {
        return true;
    }
    let is_break = |byte: &u8| matches!(byte, b' ' | b'\t' | b':' | b',' | b';');
    let start = remark[..SHORT].iter().rposition(is_break).map_or(0, |at| at + 1);
    remark[start..].split_at_checked(CELLS).is_some_and(|(solution, after)| {
        is_classic_solution(solution) && after.len() <= SHORT && after.first().is_none_or(is_break)
    })
}
