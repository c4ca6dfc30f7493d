//! What the algorithm asks of an instruction set, beyond its [`Lanes`].

use super::Candidates;
use crate::solve::classic::Values;
use crate::solve::simd::Lanes;

/// A vector with a lane for each of the 27 triads, addressed by band, row within the band, and
/// stack.
pub(super) trait TriadLanes: Lanes {
    /// Whether a pass has too few instructions to keep the CPU busy while it waits for each.
    const IS_LATENCY_BOUND: bool;

    /// Each lane takes the one this many bands, rows and stacks further on, cyclically.
    fn rotate<const BANDS: usize, const ROWS: usize, const STACKS: usize>(self) -> Self;
    /// Each lane takes the one in row `ROW` of its own box.
    fn spread_row<const ROW: usize>(self) -> Self;
    /// The lanes of row `i` of each band come from `rows[i]`.
    fn merge_rows(rows: [Self; 3]) -> Self;
}

/// The triads of exactly one board.
pub(super) trait OneBoard: TriadLanes {
    /// The candidates of an empty cell.
    const ALL_DIGITS: u16;

    /// The candidates of a grid whose values are at most 9.
    fn load(givens: &Values) -> Candidates<Self>;
    /// The reverse of `load`, for a board with one candidate in each cell.
    fn store(board: Candidates<Self>, solution: &mut Values);
    /// Each lane's own number, from 0 to 26.
    fn numbers() -> Self;
}
