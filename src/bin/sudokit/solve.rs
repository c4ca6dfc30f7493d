//! `solve` and `count`.

use std::borrow::Cow;
use std::io::BufRead;

use sudokit::format::{Found, Reader};
use sudokit::solve::classic::{Batch, CELLS, Values};
use sudokit::solve::{self, Budget, Solutions};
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
    /// The cells of the classic ones, one grid after another.
    values: Vec<u8>,
    /// The others, each with its place among all.
    variants: Vec<(usize, Grid)>,
    /// The line on which each starts.
    lines: Vec<usize>,
    counts: Vec<u64>,
    solutions: Vec<Values>,
}

/// A variant fills as much of a chunk as this many classic puzzles, as it takes far longer.
const VARIANT_WEIGHT: usize = 64;

impl Chunk for Puzzles {
    /// Enough to keep the solver busy, and few enough to stay in the cache.
    const MAX: usize = 1024;

    fn clear(&mut self) {
        self.values.clear();
        self.variants.clear();
        self.lines.clear();
    }

    fn len(&self) -> usize {
        self.lines.len() + self.variants.len() * VARIANT_WEIGHT
    }

    fn add(&mut self, found: Found, reader: &mut Reader<impl BufRead>, size: usize) {
        match found.puzzle.givens {
            givens if givens.layout().is_classic() => self.values.extend(givens.values()),
            givens => self.variants.push((self.lines.len(), givens)),
        }
        self.lines.push(found.line);
        let room = size.saturating_sub(self.len());
        self.lines.extend(reader.read_plain_lines(&mut self.values, room));
    }
}

const VALID: &str = "the reader gives only values that fit the grid";

impl Question {
    pub fn answer(self, source: &Source, json: bool, threads: usize) -> Result<u64, Fatal> {
        let name = source.name();
        let limit = if let Self::Count(limit) = self { limit } else { 2 };
        let batch = Batch::new(limit);
        source.answer_each(json, threads, |puzzles: &mut Puzzles, page| {
            let Puzzles { values, variants, lines, counts, solutions } = puzzles;
            let (classics, _) = values.as_chunks();
            counts.resize(classics.len(), 0);
            solutions.resize(classics.len(), [0; CELLS]);
            batch.solve(classics, Some(solutions), counts).expect(VALID);

            let add_fault = |page: &mut Page, givens: &Grid, count, line| {
                let (status, fault) = fault_of(givens, count);
                append_status(page, status, json);
                page.add_fault(|| format!("{name}: line {line}: {fault}"));
            };
            let mut variants_done = 0;
            for (place, line) in lines.iter().enumerate() {
                if let Some((_, givens)) = variants.get(variants_done).filter(|it| it.0 == place) {
                    variants_done += 1;
                    let Solutions { count, first } =
                        solve::solutions(givens, limit, &Budget::UNLIMITED).expect("no budget");
                    match (self, count, first) {
                        (Self::Count(_), ..) => append_count(page, count, json),
                        (_, 1, Some(it)) => append_solution(page, it.to_string().as_bytes(), json),
                        _ => add_fault(page, givens, count, line),
                    }
                    continue;
                }
                let at = place - variants_done;
                match (self, counts[at]) {
                    (Self::Count(_), count) => append_count(page, count, json),
                    (_, 1) => append_solution(page, &solutions[at].map(|it| b'0' + it), json),
                    (_, count) => {
                        let givens = Grid::from_values(Layout::classic(), &classics[at]);
                        add_fault(page, &givens.expect(VALID), count, line);
                    }
                }
            }
        })
    }
}

/// The status and the message for a puzzle without exactly one solution.
pub fn fault_of(givens: &Grid, count: u64) -> (&'static str, Cow<'static, str>) {
    if count > 0 {
        return ("multiple", "the puzzle has more than one solution".into());
    }
    match givens.find_clash() {
        Some(clash) => ("clash", format!("the givens clash: {clash}").into()),
        None => ("none", "the puzzle has no solution".into()),
    }
}

// These lines are put together by hand: a general formatter would take longer than the solving.

fn append_count(page: &mut Page, count: u64, json: bool) {
    let (before, after) = if json { (r#"{"count":"#, "}\n") } else { ("", "\n") };
    append(page, &[before, itoa::Buffer::new().format(count), after].map(str::as_bytes));
}

#[inline]
fn append_solution(page: &mut Page, symbols: &[u8], json: bool) {
    if json {
        append(page, &[br#"{"status":"unique","solution":""#, symbols, b"\"}\n"]);
    } else {
        append(page, &[symbols, b"\n"]);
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
