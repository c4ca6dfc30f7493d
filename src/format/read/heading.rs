//! The words around puzzles: titles, comments, labels, and rules that only the words state.

use crate::format::Fault;
use crate::format::error::excerpt;
use crate::grid::Puzzle;

/// A line that starts with one of these says what the next puzzle is.
const LABELS: [&str; 17] = [
    "puzzle",
    "puzzles",
    "sudoku",
    "grid",
    "game",
    "level",
    "no",
    "day",
    "daily",
    "very",
    "easy",
    "medium",
    "intermediate",
    "hard",
    "expert",
    "extreme",
    "evil",
];
const VARIANTS: [&str; 16] = [
    "sudoku x",
    "x sudoku",
    "sudokux",
    "diagonal sudoku",
    "killer sudoku",
    "jigsaw sudoku",
    "irregular sudoku",
    "windoku",
    "hyper sudoku",
    "hypersudoku",
    "thermo sudoku",
    "arrow sudoku",
    "anti knight",
    "antiknight",
    "anti king",
    "non consecutive",
];

/// What has been said since the last puzzle.
#[derive(Default)]
pub struct Heading {
    title: Option<String>,
    source: Option<String>,
    /// An empty line has followed the title, so later words are nearer to the puzzle.
    is_stale: bool,
    pub has_words: bool,
    /// Why plain puzzles cannot be trusted from here on.
    variant: Option<Fault>,
    /// The puzzle may be behind a link on this line.
    pub link: Option<usize>,
}

impl Heading {
    pub fn add_gap(&mut self) {
        self.is_stale = true;
    }

    /// SadMan and SudoCue put a capital after the `#`: D for a description, A the author, S a source.
    pub fn add_comment(&mut self, comment: &str, line: usize) {
        let tagged = comment.strip_prefix('#').and_then(|it| it.split_at_checked(1));
        let Some((tag, value)) = tagged.filter(|(_, value)| !value.starts_with(char::is_lowercase))
        else {
            return self.look_for_variant(comment, line);
        };
        let value = Some(value.trim().to_owned()).filter(|it| !it.is_empty());
        match tag {
            "D" => (self.title, self.is_stale) = (value, false),
            "A" => self.source = value,
            "S" => self.source = self.source.take().or(value),
            _ => self.look_for_variant(comment, line),
        }
    }

    pub fn add_words(&mut self, text: &str, line: usize) {
        self.has_words = true;
        self.look_for_variant(text, line);
        if text.contains("://") {
            self.link = Some(line);
        }
        // A spreadsheet pads a title with delimiters, and Markdown with stars.
        let text = text.trim_matches(|it: char| it.is_whitespace() || ",;:\"*=-|".contains(it));
        let (key, value) = text.split_once(": ").unwrap_or(("", text));
        match &*key.to_ascii_lowercase() {
            "author" | "source" | "by" => self.source = Some(value.trim().into()),
            "title" | "name" => (self.title, self.is_stale) = (Some(value.trim().into()), false),
            "" if is_title(text) && (self.title.is_none() || self.is_stale) => {
                (self.title, self.is_stale) = (Some(text.into()), false);
            }
            _ => {}
        }
    }

    fn look_for_variant(&mut self, text: &str, line: usize) {
        let phrase = format!(" {} ", words(text).join(" "));
        // An X-wing is no variant.
        let phrase = ["wing", "wings", "chain", "cycle"]
            .iter()
            .fold(phrase, |it, word| it.replace(&format!(" x {word} "), " "));
        let says = |words: &&str| phrase.contains(&format!(" {words} "));
        if VARIANTS.iter().any(says) {
            self.variant = Some(Fault::UnstatedRule { text: excerpt(text), line });
        } else if ["classic", "standard"].iter().any(says) {
            self.variant = None;
        }
    }

    pub fn names_variant(&self) -> bool {
        self.variant.is_some()
    }

    /// Whether a puzzle from a format with no room for rules has all of its own.
    pub fn check_rules(&self) -> Result<(), Fault> {
        self.variant.clone().map_or(Ok(()), Err)
    }

    /// Gives a puzzle the title and source that it lacks, and starts afresh.
    pub fn close(&mut self, puzzle: Option<&mut Puzzle>) {
        let (title, source) = (self.title.take(), self.source.take());
        if let Some(puzzle) = puzzle {
            puzzle.title = puzzle.title.take().or(title);
            puzzle.source = puzzle.source.take().or(source);
        }
        self.has_words = false;
    }
}

/// In lower case, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Not a sentence, code, a link or the letters above a grid's columns.
fn is_title(text: &str) -> bool {
    !text.ends_with('.')
        && !text.contains(['=', '\t'])
        && !text.contains("://")
        && words(text).iter().any(|it| it.len() > 1)
}

/// Or the fence around a block of code in Markdown.
pub fn is_comment(line: &str) -> bool {
    let language = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    line.starts_with('#')
        || line.starts_with("//")
        || language.is_some_and(|it| it.chars().all(|it| it.is_ascii_alphabetic()))
}

/// Whether words are plainly about a puzzle, and not in the place of one.
pub fn is_label(text: &str) -> bool {
    let words = words(text);
    text.contains(':')
        || starts_with_date(text)
        || words
            .first()
            .is_some_and(|first| LABELS.contains(&first.trim_end_matches(char::is_numeric)))
        || words
            .iter()
            .any(|word| word.starts_with("solution") || word == "generated" || word == "solved")
}

/// Such as 2027-01-31 or 31.1.2027, which could pass for a row.
pub fn starts_with_date(text: &str) -> bool {
    let first =
        text.split([' ', '\t', ',', ';', 'T']).find(|it| !it.is_empty()).unwrap_or_default();
    let first = first.trim_matches(['"', '[', ']', '(', ')']);
    let is_small =
        |part: &str| part.len() <= 2 && part.parse().is_ok_and(|it: u8| (1..=31).contains(&it));
    // A row of nine cells can look like a date in the last century, but not in this one.
    let years = if first.len() == 9 { 2000..2100 } else { 1900..2100 };
    let is_year = |part: &str| part.parse().is_ok_and(|it: u16| years.contains(&it));
    ['-', '.', '/'].into_iter().any(|mark| match first.splitn(4, mark).collect::<Vec<_>>()[..] {
        [a, b, c] if is_year(a) => is_small(b) && is_small(c),
        [a, b, c] if is_year(c) => is_small(a) && is_small(b),
        [a, b, c] if [a, b, c].iter().all(|it| it.len() == 2) => {
            is_small(a) && is_small(b) && a.min(b) <= "12" && c.parse::<u8>().is_ok()
        }
        _ => false,
    })
}

/// GNOME Sudoku's share string looks like a comment. Five characters count the givens that follow.
pub fn is_gnome_share(comment: &str) -> bool {
    let Some((counts, givens)) =
        comment.strip_prefix('#').and_then(|it| it.as_bytes().split_at_checked(5))
    else {
        return false;
    };
    let count = |byte: &u8| usize::from((byte - b'!') % 9 + (byte - b'!') / 9);
    givens.len() >= 17
        && comment.bytes().all(|it| (b'!'..=b'z').contains(&it))
        && counts.iter().map(count).sum::<usize>() == givens.len()
        && givens
            .iter()
            .enumerate()
            .all(|(at, cell)| *cell < b'!' + 81 && !givens[..at].contains(cell))
}
