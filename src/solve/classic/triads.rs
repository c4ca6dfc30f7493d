//! The vector solver for one board, written once for every instruction set.
//!
//! A triad is the three cells that a line shares with a box; 27 run across and 27 down.
//! Reasoning on triads is Tom Dillon's idea, from tdoku. Three vectors hold the whole board, and
//! one pass applies every rule to all of it without a branch.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use super::lanes::{Lanes, TriadLanes};
use super::{CELLS, Values};

/// Candidate sets: vector `i` has cell `i` of each triad across.
type Board<V> = [V; 3];

#[inline(always)]
pub(super) fn search<V: TriadLanes>(givens: &Values, limit: u64, solution: &mut Values) -> u64 {
    let mut board = V::load(givens);
    // Each guess on the stack has solved a different cell, so there are fewer than `CELLS`.
    let mut alternatives = [const { MaybeUninit::<Board<V>>::uninit() }; CELLS];
    let mut depth = 0;
    let mut count = 0;
    loop {
        if let Some(settled) = propagate(board) {
            if let Some((guess, alternative)) = branch(settled) {
                alternatives[depth].write(alternative);
                depth += 1;
                board = guess;
                continue;
            }
            if count == 0 {
                V::store(settled, solution);
            }
            count += 1;
        }
        if depth == 0 || count == limit {
            return count;
        }
        depth -= 1;
        // SAFETY: every slot below the old depth has been written.
        board = unsafe { alternatives[depth].assume_init() };
    }
}

/// What is known of the digits in each triad of one direction.
#[derive(Clone, Copy)]
struct Triads<V> {
    may: V,
    must: V,
    /// How many digits it may hold.
    choices: V,
}

impl<V: Lanes> Triads<V> {
    #[inline(always)]
    fn of([a, b, c]: [V; 3]) -> Self {
        let may = a | b | c;
        let choices = may.count_ones();
        let solved = if_solved(a) | if_solved(b) | if_solved(c);
        let must = V::select(choices.equals(V::splat(3)), may, solved);
        Self { may, must, choices }
    }
}

#[inline(always)]
fn if_solved<V: Lanes>(cell: V) -> V {
    V::select(cell.without_lowest().is_zero(), cell, V::splat(0))
}

/// Narrows the candidates until nothing changes, or returns `None` at a contradiction.
#[inline(always)]
fn propagate<V: TriadLanes>(mut board: Board<V>) -> Option<Board<V>> {
    loop {
        let across = Triads::of(board);
        let down = Triads::of(transpose_boxes(board));
        let in_band = narrow::<V, 0, 1, 0, 2>(across);
        let in_stack = narrow::<V, 1, 0, 2, 0>(down);

        let in_row =
            Allowed::among(in_band, in_band.rotate::<0, 1, 0>(), in_band.rotate::<0, 2, 0>());
        let [left, middle, right] = spread_columns(in_stack);
        let (a, a_overfull) = narrow_cell(board[0], in_row, Allowed::among(left, middle, right));
        let (b, b_overfull) = narrow_cell(board[1], in_row, Allowed::among(middle, left, right));
        let (c, c_overfull) = narrow_cell(board[2], in_row, Allowed::among(right, left, middle));

        let underfull = across.choices.min(down.choices).less_than(V::splat(3));
        let overfull = V::splat(0).less_than(a_overfull | b_overfull | c_overfull);
        if V::any(a.min(b).min(c).is_zero() | underfull | overfull) {
            return None;
        }
        if V::all(((a ^ board[0]) | (b ^ board[1]) | (c ^ board[2])).is_zero()) {
            return Some(board);
        }
        board = [a, b, c];
    }
}

/// The digits that each triad may still hold, given the others in its band (or stack).
///
/// The next box along a line is `B1` bands and `S1` stacks on, and the one after is `B2` and `S2`.
#[inline(always)]
fn narrow<V: TriadLanes, const B1: usize, const S1: usize, const B2: usize, const S2: usize>(
    Triads { may, must, .. }: Triads<V>,
) -> V {
    let taken_in_box = must.rotate::<0, 1, 0>() | must.rotate::<0, 2, 0>();
    let taken_in_line = must.rotate::<B1, 0, S1>() | must.rotate::<B2, 0, S2>();
    let may = may.without(taken_in_box).without(taken_in_line);

    // A digit takes one triad in each line and each box, so the other two lines must pair off
    // with the other two boxes. This covers pointing and claiming.
    let straight = may.rotate::<B1, 1, S1>() & may.rotate::<B2, 2, S2>();
    let crossed = may.rotate::<B2, 1, S2>() & may.rotate::<B1, 2, S1>();
    may & (straight | crossed)
}

/// What a triad allows its cells.
#[derive(Clone, Copy)]
struct Allowed<V> {
    may: V,
    /// The digits that have no other triad in the box.
    forced: V,
}

impl<V: Lanes> Allowed<V> {
    #[inline(always)]
    fn among(may: V, neighbour: V, other_neighbour: V) -> Self {
        let forced = may.without(neighbour | other_neighbour);
        let is_full = forced.count_ones().equals(V::splat(3));
        Self { may: V::select(is_full, forced, may), forced }
    }
}

/// Cuts a cell down to its two triads. A digit forced in both is a hidden single; the second
/// result is not zero if there are two of them.
#[inline(always)]
fn narrow_cell<V: Lanes>(cell: V, row: Allowed<V>, column: Allowed<V>) -> (V, V) {
    let hidden = cell & row.forced & column.forced;
    let narrowed = V::select(hidden.is_zero(), cell & row.may & column.may, hidden);
    (narrowed, hidden.without_lowest())
}

/// Transposes each box, so that a lane holds a triad down. The cells of a triad come out in no
/// fixed order, which saves a shuffle.
#[inline(always)]
fn transpose_boxes<V: TriadLanes>([a, b, c]: Board<V>) -> Board<V> {
    [
        V::merge_rows([a, b, c]),
        V::merge_rows([c, a, b]).rotate::<0, 1, 0>(),
        V::merge_rows([b, c, a]).rotate::<0, 2, 0>(),
    ]
}

/// Gives each cell the value of its triad down.
#[inline(always)]
fn spread_columns<V: TriadLanes>(down: V) -> Board<V> {
    [down.spread_row::<0>(), down.spread_row::<1>(), down.spread_row::<2>()]
}

/// Splits a board on the lowest candidate of one cell: with it, and without it. `None` if every
/// cell is solved.
#[inline(always)]
fn branch<V: TriadLanes>([a, b, c]: Board<V>) -> Option<(Board<V>, Board<V>)> {
    let spare = [a.without_lowest(), b.without_lowest(), c.without_lowest()];
    if V::all((spare[0] | spare[1] | spare[2]).is_zero()) {
        return None;
    }
    let keys = guess_keys(spare);
    let best = keys[0].min(keys[1]).min(keys[2]).lowest();
    let (mut with, mut without) = ([a, b, c], [a, b, c]);
    for i in 0..3 {
        let is_chosen = keys[i].equals(best);
        with[i] = V::select(is_chosen, with[i] ^ spare[i], with[i]);
        without[i] = V::select(is_chosen, spare[i], without[i]);
    }
    Some((with, without))
}

/// A different key for each open cell, lowest for the best guess: the fewest candidates, then the
/// most open peers. `spare` has each cell's candidates less one.
#[inline(always)]
fn guess_keys<V: TriadLanes>(spare: Board<V>) -> Board<V> {
    let one = V::splat(1);
    let open = [spare[0].min(one), spare[1].min(one), spare[2].min(one)];
    let across = open[0] + open[1] + open[2];
    let in_box = across + across.rotate::<0, 1, 0>() + across.rotate::<0, 2, 0>();
    let in_box_or_row = in_box + across.rotate::<0, 0, 1>() + across.rotate::<0, 0, 2>();
    let [top, middle, bottom] = transpose_boxes(open);
    let down = top + middle + bottom;
    let in_column = spread_columns(down.rotate::<1, 0, 0>() + down.rotate::<2, 0, 0>());

    let mut keys = spare;
    for i in 0..3 {
        // A solved cell wraps round to the highest rank.
        let rank = (spare[i].count_ones() - one).min(V::splat(15));
        let closed_peers = V::splat(31) - in_box_or_row - in_column[i];
        let cell = V::numbers().shift_left::<2>() | V::splat(i as u16);
        keys[i] = rank.shift_left::<12>() | closed_peers.shift_left::<7>() | cell;
    }
    keys
}
