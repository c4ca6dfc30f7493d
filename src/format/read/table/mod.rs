//! A row on each line: packed or spaced, with borders, from a spreadsheet, or of candidates.

mod borders;
mod candidates;
mod gather;
mod margins;
mod recognize;
pub mod split;

use super::line::{DIGITS_OF_4X4, FEWEST_GIVENS_OF_4X4};
use super::{Found, Item, cells};
use crate::format::{Fault, ParseError};
use crate::grid::{Layout, Puzzle};
pub use gather::gather;
pub use recognize::{bare_number, row_text};

/// The text of rows and borders that follow each other, each with the number of its line.
pub type Block = Vec<(usize, String)>;

/// The rows of a block: of one grid, of several, or of part of one.
pub struct Table<'a> {
    size: usize,
    rows: Vec<Row<'a>>,
    /// The lines that are borders across.
    rules: Vec<usize>,
}

#[derive(Clone)]
struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: Vec<&'a str>,
    /// How many cells come before each bar.
    bars: Vec<usize>,
}

/// The one puzzle in a block that starts at `line`.
pub fn read_one(block: &Block, line: usize) -> Result<Puzzle, ParseError> {
    let table = Table::of(block);
    table.read_grid(&table.rows, line)
}

impl<'a> Table<'a> {
    /// Takes the first way to split the lines that makes their rows equally long, or else the
    /// likeliest, for its errors.
    pub fn of(block: &'a Block) -> Self {
        let mut tables = split::ways(block).into_iter().map(|way| {
            let rows = block.iter().map(|(line, text)| way.row(*line, text));
            margins::trim(rows.collect())
        });
        let likeliest =
            tables.next().unwrap_or(Self { size: 9, rows: Vec::new(), rules: Vec::new() });
        if likeliest.is_even() {
            likeliest
        } else {
            tables.find(Self::is_even).unwrap_or(likeliest)
        }
    }

    fn is_even(&self) -> bool {
        self.rows.iter().all(|row| row.cells.len() == self.size)
    }

    /// Whether each row is a whole 4x4 puzzle, and not a row of a 16x16.
    fn is_list_of_4x4(&self) -> bool {
        let count = self.rows.len();
        let rows_with = |fewest_givens| {
            let fits = |row: &&Row| {
                let givens =
                    row.cells.iter().filter(|it| !it.is_empty() && !cells::is_blank_mark(it));
                givens.clone().all(|it| it.len() == 1 && it.contains(DIGITS_OF_4X4))
                    && givens.count() >= fewest_givens
            };
            self.rows.iter().filter(fits).count()
        };
        let are_most = |rows: usize| rows * 4 > count * 3;
        match count {
            _ if self.size != 16 => false,
            // Far too few for a grid.
            ..15 => are_most(rows_with(0)) || rows_with(FEWEST_GIVENS_OF_4X4) > 0,
            _ => {
                are_most(rows_with(FEWEST_GIVENS_OF_4X4))
                    && (!count.is_multiple_of(16) || self.rows.chunks(16).any(repeats_a_low_digit))
            }
        }
    }

    /// If the rows do not make whole grids, nothing shows which grid is at fault, so none is read.
    pub fn read(&self) -> Vec<Item> {
        let found = |line, puzzle: Result<Puzzle, ParseError>| Ok(Found { puzzle: puzzle?, line });
        if self.is_list_of_4x4() {
            let puzzle = |row: &Row| {
                let layout = cells::layout_for(row.cells.len())?;
                Ok(cells::grid(&row.cells, layout).map_err(|(_, fault)| fault)?.into())
            };
            let item =
                |row: &Row| found(row.line, puzzle(row).map_err(|it: Fault| it.at(row.line)));
            return self.rows.iter().map(item).collect();
        }
        let count = self.rows.len();
        let grids =
            self.rows.chunks(if count.is_multiple_of(self.size) { self.size } else { count });
        grids.map(|rows| found(rows[0].line, self.read_grid(rows, rows[0].line))).collect()
    }

    fn read_grid(&self, rows: &[Row], start: usize) -> Result<Puzzle, ParseError> {
        let size = self.size;
        let usual = Layout::usual(size).ok_or(Fault::NoPuzzle.at(start))?;
        let at_its_row = |(index, fault): cells::Flaw| fault.at(rows[index / size].line);
        if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
            return Err(Fault::RowLength { found: row.cells.len(), size }.at(row.line));
        }
        let texts: Vec<&str> = rows.iter().take(size).flat_map(|row| &row.cells).copied().collect();
        let has_candidates = candidates::are_shown(&texts, size);
        if rows.len() != size {
            if !has_candidates {
                cells::values(&texts, usual).map_err(at_its_row)?;
            }
            return Err(Fault::RowCount { found: rows.len(), size }.at(start));
        }
        let layout = borders::layout(rows, &self.rules, usual)?;
        if has_candidates {
            candidates::read(&texts, &layout).map_err(at_its_row)
        } else {
            Ok(cells::grid(&texts, &layout).map_err(at_its_row)?.into())
        }
    }
}

/// Whether a row or a column of a 16x16 has one of the digits of a 4x4 twice.
fn repeats_a_low_digit(rows: &[Row]) -> bool {
    let repeats = |line: String| DIGITS_OF_4X4.iter().any(|&it| line.matches(it).count() > 1);
    let column = |at: usize| rows.iter().filter_map(|row| row.cells.get(at).copied()).collect();
    rows.iter().map(|row| row.cells.concat()).chain((0..16).map(column)).any(repeats)
}
