//! One pass of every rule over the whole board, without a branch.

use super::Candidates;
use super::lanes::TriadLanes;
use crate::solve::simd::Lanes;

/// Makes passes until one changes nothing. Returns whether the board is still alive.
///
/// Two equal digits in a house always lie in different triads of one box or one line, and then
/// remove each other. So a board that settles alive with one candidate a cell is a solution.
#[inline(always)]
pub(super) fn settle<V: TriadLanes>(board: &mut Candidates<V>) -> bool {
    let mut before = total(*board);
    loop {
        let (across, down) = narrow_triads(*board);
        let next = narrow_cells(within(*board, across), across, down);
        if least(next).has_zero() {
            return false;
        }
        let after = total(next);
        if (before ^ after).is_all_zero() {
            return true;
        }
        (*board, before) = (next, after);
    }
}

/// The first half of a pass: the digits that each triad across may hold, and each triad down.
#[inline(always)]
pub(super) fn narrow_triads<V: TriadLanes>(board: Candidates<V>) -> (V, V) {
    let across = narrow_across(board);
    // To start from what that has left saves a sixth of the passes, but means waiting for it.
    let narrowed = if V::IS_LATENCY_BOUND { board } else { within(board, across) };
    (across, Triads::down(board, narrowed).narrow::<1, 0, 2, 0>())
}

#[inline(always)]
pub(super) fn narrow_across<V: TriadLanes>(board: Candidates<V>) -> V {
    Triads::across(board, board).narrow::<0, 1, 0, 2>()
}

/// Cuts each cell down to what its triad across may hold.
#[inline(always)]
pub(super) fn within<V: Lanes>([a, b, c]: Candidates<V>, across: V) -> Candidates<V> {
    [a & across, b & across, c & across]
}

/// The second half, for cells that are already `within` their triads across. It cuts each down to
/// what its triad down may hold, or to a digit that has no other place in its box.
#[inline(always)]
pub(super) fn narrow_cells<V: TriadLanes>(
    [a, b, c]: Candidates<V>,
    across: V,
    down: V,
) -> Candidates<V> {
    let [left, middle, right] = spread_columns(down);
    let in_other_rows = across.rotate::<0, 1, 0>() | across.rotate::<0, 2, 0>();
    let in_two_columns = (left & middle) | (right & (left | middle));
    let with_other_places = in_other_rows | in_two_columns;
    [
        (a & left).without_unless_all(with_other_places),
        (b & middle).without_unless_all(with_other_places),
        (c & right).without_unless_all(with_other_places),
    ]
}

/// What each triad may hold and must hold, going by its own cells.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    may: V,
    must: V,
}

impl<V: TriadLanes> Triads<V> {
    /// The solved cells are those of `board`, so that both directions share the work of finding them.
    /// `narrowed` is the same board, less anything that has been ruled out since.
    #[inline(always)]
    fn across([a, b, c]: Candidates<V>, narrowed: Candidates<V>) -> Self {
        let may = narrowed[0] | narrowed[1] | narrowed[2];
        Self { may, must: a.if_single() | b.if_single() | c.if_single() | may.if_at_most_three() }
    }

    #[inline(always)]
    pub fn down(board: Candidates<V>, narrowed: Candidates<V>) -> Self {
        Self::across(transpose_boxes(board), transpose_boxes(narrowed))
    }

    /// A triad cannot hold what another of its box must.
    #[inline(always)]
    pub fn narrow_in_boxes(self) -> V {
        self.may.without_either(self.must.rotate::<0, 1, 0>(), self.must.rotate::<0, 2, 0>())
    }

    /// What each may hold, given the other triads of its band (or, transposed, its stack).
    ///
    /// The next box along a line is `B1` bands and `S1` stacks on, and the last is `B2` and `S2`.
    #[inline(always)]
    fn narrow<const B1: usize, const S1: usize, const B2: usize, const S2: usize>(self) -> V {
        let may = if V::IS_LATENCY_BOUND { self.may } else { self.narrow_in_boxes() };
        let next = [may.rotate::<B1, 1, S1>(), may.rotate::<B1, 2, S1>()];
        let last = [may.rotate::<B2, 1, S2>(), may.rotate::<B2, 2, S2>()];
        let may = matchable(may, next, last);
        if V::IS_LATENCY_BOUND {
            // More work, and a few more passes, but the two rules need not wait for each other.
            let in_line = [self.must.rotate::<B1, 0, S1>(), self.must.rotate::<B2, 0, S2>()];
            Self { may, ..self }.narrow_in_boxes().without_either(in_line[0], in_line[1])
        } else {
            may
        }
    }
}

/// A digit takes one triad in each line and each box, so it can stay in a triad only if the other
/// two lines can pair off with the other two boxes. This covers pointing and claiming.
///
/// `next` and `last` are those boxes, each as its triads in those two lines.
#[inline(always)]
pub(super) fn matchable<V: Lanes>(may: V, next: [V; 2], last: [V; 2]) -> V {
    may & ((next[0] & last[1]) | (next[1] & last[0]))
}

/// Zero in each triad with a cell that has no candidate left: the board is dead.
#[inline(always)]
pub(super) fn least<V: Lanes>([a, b, c]: Candidates<V>) -> V {
    a.min(b).min(c)
}

/// Candidates only ever go, so a board has settled if a pass leaves this as it was.
#[inline(always)]
pub(super) fn total<V: Lanes>([a, b, c]: Candidates<V>) -> V {
    a + b + c
}

/// Transposes each box, so that a lane holds a triad down. The cells of a triad come out in no
/// fixed order, which saves a shuffle.
#[inline(always)]
pub(super) fn transpose_boxes<V: TriadLanes>([a, b, c]: Candidates<V>) -> Candidates<V> {
    [
        V::merge_rows([a, b, c]),
        V::merge_rows([c, a, b]).rotate::<0, 1, 0>(),
        V::merge_rows([b, c, a]).rotate::<0, 2, 0>(),
    ]
}

/// Gives each cell the value of its triad down.
#[inline(always)]
pub(super) fn spread_columns<V: TriadLanes>(down: V) -> Candidates<V> {
    [down.spread_row::<0>(), down.spread_row::<1>(), down.spread_row::<2>()]
}
