//! Sums whose cells may repeat a digit, or differ in sign. They go by each cell's lowest and highest digit.

use crate::grid::Cell;
use crate::solve::general::sums::{Sum, Term};
use crate::solve::simd::SixteenLanes;

/// How far a cell's candidates reach: upward from the lowest digit, and downward from the highest.
/// On a 9x9, the candidates 3, 4 and 6 reach 5 upward and 6 downward.
#[derive(Clone, Copy)]
pub(super) struct Reach<V>([V; 2]);

impl<V: SixteenLanes> Reach<V> {
    /// `full` is the reach of a cell that has every digit.
    #[inline(always)]
    pub fn of(digits: V, full: V) -> Self {
        Self([highest(digits), full - highest(digits ^ digits.without_lowest())])
    }

    /// The digits that are within it.
    #[inline(always)]
    pub fn digits(self, full: V) -> V {
        const BELOW: [u8; 16] = array_of!(16, |digit| ((1 << digit) - 1) as u8);
        let [upward, downward] = self.0;
        let up_to_highest = upward.look_up(BELOW).shift_left(1) | V::splat(1);
        up_to_highest.without((full - downward).look_up(BELOW))
    }
}

/// The place of the highest of nine bits.
#[inline(always)]
fn highest<V: SixteenLanes>(digits: V) -> V {
    const OF_BITS_1_TO_4: [u8; 16] = [0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4];
    const OF_BITS_5_TO_8: [u8; 16] = [0, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8];
    let low = (digits.shift_right(1) & V::splat(15)).look_up(OF_BITS_1_TO_4);
    low + digits.shift_right(5).look_up(OF_BITS_5_TO_8).saturating_sub(low)
}

pub(super) struct BoundedSum<'a, V> {
    terms: &'a [Term],
    /// What its terms must reach between them: upward, and downward.
    totals: [V; 2],
    /// How much further they reached at the last sweep, in the direction with less to spare.
    pub slack: V,
}

impl<'a, V: SixteenLanes> BoundedSum<'a, V> {
    pub fn of(sum: &'a Sum, size: usize) -> Self {
        let downward = (sum.terms.len() * (size - 1)) as i32 - sum.total;
        // A total below 0 one way is out of reach the other way.
        let totals = [sum.total, downward].map(|total| V::splat(total.max(0) as u16));
        Self { terms: &sum.terms, totals, slack: V::splat(0) }
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }

    /// No term can fall short of its reach by more than the slack. Returns lanes that are not zero
    /// where a total is out of reach.
    #[inline(always)]
    pub fn narrow(&mut self, reaches: &mut [Reach<V>], full: V) -> V {
        // For a term that is subtracted, the two directions change places.
        let (mut upward, mut downward) = (V::splat(0), V::splat(0));
        for term in self.terms {
            let (Reach(reach), up) = (&reaches[term.cell.index()], usize::from(term.is_negative));
            (upward, downward) = (upward + reach[up], downward + reach[1 - up]);
        }
        let slack =
            [upward.saturating_sub(self.totals[0]), downward.saturating_sub(self.totals[1])];
        for term in self.terms {
            let (Reach(reach), up) =
                (&mut reaches[term.cell.index()], usize::from(term.is_negative));
            let (its_upward, its_downward) = (reach[up], reach[1 - up]);
            reach[1 - up] = its_downward.min(full + slack[0] - its_upward);
            reach[up] = its_upward.min(full + slack[1] - its_downward);
        }
        self.slack = slack[0].min(slack[1]);
        self.totals[0].saturating_sub(upward) | self.totals[1].saturating_sub(downward)
    }
}
