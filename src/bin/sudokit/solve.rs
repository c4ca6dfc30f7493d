//! `solve` and `count`.

use std::borrow::Cow;
use std::io::BufRead;

use sudokit::format::{Entry, Reader};
use sudokit::solve::classic::{Batch, CELLS, Values};
use sudokit::{Grid, Layout};

use crate::Fatal;
use crate::console::Page;
use crate::input::{Chunk, Source};

#[derive(Clone, Copy)]
pub enum Question {
    Solution,
    /// Up to this limit.
    Count(u64),
}

#[derive(Default)]
struct Puzzles {
    /// The cells of each, one grid after another.
    values: Vec<u8>,
    /// The line on which each starts.
    lines: Vec<usize>,
    counts: Vec<u64>,
    solutions: Vec<Values>,
}

impl Chunk for Puzzles {
    /// Enough to keep the solver busy, and few enough to stay in the cache.
    const MAX: usize = 1024;

    fn clear(&mut self) {
        self.values.clear();
        self.lines.clear();
    }

    fn len(&self) -> usize {
        self.lines.len()
    }

    fn add(&mut self, entry: Entry, reader: &mut Reader<impl BufRead>, size: usize) {
        self.values.extend(entry.grid.values());
        self.lines.push(entry.line);
        let room = size - self.len();
        self.lines.extend(reader.read_plain_lines(&mut self.values, room));
    }
}

const VALID: &str = "the reader gives only values that fit the grid";

impl Question {
    pub fn answer(self, source: &Source, json: bool, threads: usize) -> Result<u64, Fatal> {
        let name = source.name();
        let batch = Batch::new(if let Self::Count(limit) = self { limit } else { 2 });
        source.answer_each(json, threads, |Puzzles { values, lines, counts, solutions }, page| {
            let (puzzles, _) = values.as_chunks();
            counts.resize(puzzles.len(), 0);
            solutions.resize(puzzles.len(), [0; CELLS]);
            batch.solve(puzzles, Some(solutions), counts).expect(VALID);

            for (at, line) in lines.iter().enumerate() {
                match (self, counts[at]) {
                    (Self::Count(_), count) => append_count(page, count, json),
                    (Self::Solution, 1) => append_solution(page, &solutions[at], json),
                    (Self::Solution, count) => {
                        let (status, fault) = fault_of(&puzzles[at], count);
                        append_status(page, status, json);
                        page.add_fault(|| format!("{name}: line {line}: {fault}"));
                    }
                }
            }
        })
    }
}

/// The status and the message for a puzzle without exactly one solution.
fn fault_of(puzzle: &Values, count: u64) -> (&'static str, Cow<'static, str>) {
    if count > 0 {
        return ("multiple", "the puzzle has more than one solution".into());
    }
    match Grid::from_values(Layout::classic(), puzzle).expect(VALID).find_clash() {
        Some(clash) => ("clash", format!("the givens clash: {clash}").into()),
        None => ("none", "the puzzle has no solution".into()),
    }
}

// These lines are put together by hand: a general formatter would take longer than the solving.

fn append_count(page: &mut Page, count: u64, json: bool) {
    let (before, after) = if json { (r#"{"count":"#, "}\n") } else { ("", "\n") };
    append(page, &[before, itoa::Buffer::new().format(count), after].map(str::as_bytes));
}

fn append_solution(page: &mut Page, solution: &Values, json: bool) {
    let symbols = solution.map(|digit| b'0' + digit);
    if json {
        append(page, &[br#"{"status":"unique","solution":""#, &symbols, b"\"}\n"]);
    } else {
        append(page, &[&symbols, b"\n"]);
    }
}

fn append_status(page: &mut Page, status: &str, json: bool) {
    if json {
        append(page, &[br#"{"status":""#, status.as_bytes(), b"\",\"solution\":null}\n"]);
    } else {
        append(page, &[status.as_bytes(), b"\n"]);
    }
}

#[inline]
fn append<const N: usize>(page: &mut Page, parts: &[&[u8]; N]) {
    parts.iter().for_each(|part| page.text.extend_from_slice(part));
}
