//! What each step costs the budget.

use crate::grid::Layout;
use crate::solve::{Interrupted, Meter};

/// Work that is yet to be charged, in what would be nanoseconds on a desktop CPU.
#[derive(Default)]
pub(super) struct Effort(usize);

impl Effort {
    pub fn charge(&mut self, meter: &mut Meter) -> Result<(), Interrupted> {
        let units = self.0 / 1000;
        self.0 %= 1000;
        meter.spend(units as u64)
    }

    pub fn set_up(&mut self, layout: &Layout) {
        self.0 += 1000 + 20 * layout.cell_count() + 30 * layout.conditions().len();
    }

    pub fn implied_rules(&mut self, layout: &Layout) {
        self.0 += layout.cell_count() * if layout.cages().is_empty() { 300 } else { 4000 };
        self.0 += layout.conditions().iter().map(|it| 300 * it.cells.len()).sum::<usize>();
    }

    pub fn guess(&mut self, layout: &Layout) {
        self.0 += 4 * layout.cell_count();
    }

    /// Looking for a digit's places to guess among.
    pub fn places(&mut self, layout: &Layout) {
        self.0 += 2 * layout.size() * layout.houses().len();
    }

    #[inline]
    pub fn change(&mut self, watches: usize) {
        self.0 += 15 + 4 * watches;
    }

    /// A house, or a pair of houses.
    #[inline]
    pub fn scan(&mut self, layout: &Layout) {
        self.0 += 2 * layout.size();
    }

    #[inline]
    pub fn sum(&mut self, is_thorough: bool) {
        self.0 += if is_thorough { 80 } else { 10 };
    }

    #[inline]
    pub fn task(&mut self, nanoseconds: usize) {
        self.0 += nanoseconds;
    }

    /// Of sixteen boards at once.
    pub fn sweep(&mut self, layout: &Layout, sums: usize) {
        self.0 += 15 * layout.cell_count() + 15 * layout.houses().len() + 40 * sums;
    }

    pub fn lesson(&mut self, cells: usize) {
        self.0 += 100 * cells;
    }
}
