//! How much each cell has had to do with conflicts, the latest counting most.

use crate::grid::Cell;

/// For about how many conflicts a cell stays blamed: in a search that learns, and in one that does not.
pub(super) const SHORT_MEMORY: f32 = 100.0;
pub(super) const LONG_MEMORY: f32 = 1_000.0;
/// Weights are scaled down long before they could overflow.
const LARGE: f32 = 1e12;

/// It uses only the arithmetic that IEEE 754 fixes to the bit, so every machine guesses alike.
pub(super) struct Blame {
    weights: Vec<f32>,
    increment: f32,
}

impl Blame {
    pub fn new(cells: usize) -> Self {
        Self { weights: vec![1.0; cells], increment: 1.0 }
    }

    /// By cell.
    #[inline]
    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    #[inline]
    pub fn add(&mut self, cell: Cell) {
        self.weights[cell.index()] += self.increment;
    }

    /// Makes blame fade over about `memory` calls.
    pub fn age(&mut self, memory: f32) {
        self.increment *= 1.0 + 1.0 / memory;
        if self.increment > LARGE {
            self.increment /= LARGE;
            self.weights.iter_mut().for_each(|it| *it = (*it / LARGE).max(1.0 / LARGE));
        }
    }
}
