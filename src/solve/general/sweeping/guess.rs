//! Where to guess on each board.

use super::rules::Rules;
use super::{CELLS, LANES};
use crate::solve::simd::SixteenLanes;

/// What a sum adds to the pressure on its cells, by its slack plus one, and what every cell starts with.
const PRESSURE: [u8; 16] =
    array_of!(16, |at| if at == 0 { 0 } else { (64 * 6 * 6 / ((at + 5) * (at + 5))) as u8 });
const LEAST_PRESSURE: u16 = 8;
/// By the number of a cell's candidates. A solved cell has no score.
const ONE_OVER: [u8; 16] = array_of!(16, |count| if count < 2 { 0 } else { (510 / count) as u8 });

/// The open cell of each lane with the highest score: its blame, times the pressure of its sums, over
/// the number of its candidates. Each factor is a byte, so that the product of two fits a lane.
#[inline(always)]
pub(super) fn best_cells<V: SixteenLanes>(boards: &[V], rules: &Rules<V>) -> [u16; LANES] {
    let mut pressures = [V::splat(LEAST_PRESSURE); CELLS];
    for sum in &rules.bounded {
        let pressure = (sum.slack.min(V::splat(14)) + V::splat(1)).look_up(PRESSURE);
        for cell in sum.cells() {
            pressures[cell.index()] = pressures[cell.index()] + pressure;
        }
    }

    let weights = rules.blame.weights();
    let scale = 254.0 / weights.iter().fold(0.0, |most, &it| if it > most { it } else { most });
    let (mut best_cells, mut best_scores) = (V::splat(0), V::splat(0));
    for (cell, (digits, weight)) in boards.iter().zip(weights).enumerate() {
        let pressure = pressures[cell].min(V::splat(255));
        let urgency = pressure.times(digits.count_ones().look_up(ONE_OVER)).shift_right(8);
        let score = urgency.times(V::splat(1 + (weight * scale) as u16));
        let gain = score.saturating_sub(best_scores);
        let is_no_better = gain.equals(V::splat(0));
        best_cells = (best_cells & is_no_better) | V::splat(cell as u16).without(is_no_better);
        best_scores = best_scores + gain;
    }
    best_cells.to_lanes()
}
