//! Where to guess when the rules have run dry.

use super::Candidates;
use super::lanes::OneBoard;
use super::pass::{spread_columns, total, transpose_boxes};

/// Splits a board on the lowest candidate of one cell: with it, and without it. `None` if every
/// cell is solved.
#[inline(always)]
pub(super) fn split<V: OneBoard>(board: Candidates<V>) -> Option<(Candidates<V>, Candidates<V>)> {
    let spare = [board[0].without_lowest(), board[1].without_lowest(), board[2].without_lowest()];
    if (spare[0] | spare[1] | spare[2]).is_all_zero() {
        return None;
    }
    let keys = keys(spare);
    let best = keys[0].min(keys[1]).min(keys[2]).lowest();
    let (mut with, mut without) = (board, board);
    for i in 0..3 {
        let chosen = keys[i].equals(best);
        with[i] = board[i] ^ (chosen & spare[i]);
        without[i] = with[i] ^ (chosen & board[i]);
    }
    Some((with, without))
}

/// A different key for each open cell, lowest for the best guess: the fewest candidates, then the
/// most open peers. `spare` has each cell's candidates less one.
#[inline(always)]
fn keys<V: OneBoard>(spare: Candidates<V>) -> Candidates<V> {
    // A solved cell counts as -1.
    let zero = V::splat(0);
    let solved = [spare[0].equals(zero), spare[1].equals(zero), spare[2].equals(zero)];
    let across = total(solved);
    let in_box = across + across.rotate::<0, 1, 0>() + across.rotate::<0, 2, 0>();
    let in_box_or_row = in_box + across.rotate::<0, 0, 1>() + across.rotate::<0, 0, 2>();
    let down = total(transpose_boxes(solved));
    let in_column = spread_columns(down.rotate::<1, 0, 0>() + down.rotate::<2, 0, 0>());

    // From the top bits down: the spare candidates less one, the solved peers, and the cell's number.
    // A solved cell wraps round to the highest keys.
    let of_triad = V::numbers().shift_left(2) - V::splat(1 << 12) - in_box_or_row.shift_left(7);
    let mut keys = spare;
    for i in 0..3 {
        let of_column = V::splat(i as u16) - in_column[i].shift_left(7);
        keys[i] = spare[i].count_ones().shift_left(12) + of_triad + of_column;
    }
    keys
}
