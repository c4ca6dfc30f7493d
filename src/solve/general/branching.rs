//! Where to guess.

use super::board::{Board, is_single};
use crate::grid::Cell;

pub(super) struct Branching {
    weights: Vec<f32>,
}

impl Branching {
    pub fn new(board: &Board) -> Self {
        Self { weights: vec![1.0; board.layout.cell_count()] }
    }

    pub fn blame(&mut self, cell: Cell) {
        self.weights[cell.index()] += 1.0;
    }

    /// A cell and the digits to try in it, unless the board is full.
    pub fn choose(&self, board: &Board) -> Option<(Cell, u32)> {
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, weight) in board.layout.cells().zip(&self.weights) {
            let digits = board.candidates(cell);
            if !is_single(digits) {
                let score = weight / digits.count_ones() as f32;
                if score > best_score {
                    (best, best_score) = (Some((cell, digits & digits.wrapping_neg())), score);
                }
            }
        }
        best
    }
}
