//! What one sum says about the board.

use super::combinations::Combinations;
use super::sum::{Crossing, Sum, Term, Tightness};
use crate::grid::set_bits;
use crate::solve::general::board::{Board, Conflict, Reason};
use crate::solve::general::is_single;

/// Up to this many open cells, every way to fill them is tried.
const FEW: u32 = 3;
/// A term's place in its sum is a bit of a word.
const PLACES: usize = u32::BITS as usize;

impl Sum {
    /// Narrows the board until the sum has nothing to add. If that leaves its cells solved, they
    /// make the total. Returns whether it took more than a glance.
    #[inline]
    pub fn apply(&self, id: u16, board: &mut Board) -> Result<bool, Conflict> {
        let Tightness { open, slack } = self.tightness(board);
        // A cage with room to spare may still need a digit. Other sums seldom say anything then.
        let is_loose = !self.is_cage && open > FEW && 2 * slack > board.layout.size() as i32;
        if is_loose || (open, slack) == (0, 0) {
            return Ok(false);
        }
        let (terms, size) = (&self.terms[..], board.layout.size() as u32);
        let values = [0; PLACES];
        Narrowing { board, terms, id, size, values, open: 0, rest: 0 }.run(self).map(|()| true)
    }
}

struct Narrowing<'a, 'b> {
    board: &'a mut Board<'b>,
    terms: &'a [Term],
    id: u16,
    size: u32,
    /// The values that each term may take.
    values: [u32; PLACES],
    /// The terms with more than one.
    open: u32,
    /// What those must add up to.
    rest: i32,
}

impl Narrowing<'_, '_> {
    fn run(&mut self, sum: &Sum) -> Result<(), Conflict> {
        loop {
            let is_one_run = self.read(sum.total);
            let mut open = set_bits(self.open);
            match [open.next(), open.next(), open.next(), open.next()] {
                [None, ..] if self.rest == 0 => return Ok(()),
                [None, ..] => return self.keep(0, 0),
                [Some(a), None, ..] => return self.keep(a, 1u32.unbounded_shl(self.rest as u32)),
                [Some(a), Some(b), None, _] => self.try_pairs(a, b)?,
                [Some(a), Some(b), Some(c), None] => self.try_triples(a, b, c)?,
                _ if self.keep_within_bounds()? => continue,
                _ => {}
            }
            if !(is_one_run && self.use_combinations(&sum.crossings)?) {
                return Ok(());
            }
        }
    }

    /// Returns whether the open terms must all differ.
    #[inline]
    fn read(&mut self, total: i32) -> bool {
        let (mut open, mut rest, mut alike) = (0, total, !0);
        for ((at, term), values) in self.terms.iter().enumerate().zip(&mut self.values) {
            *values = convert(term, self.board.candidates(term.cell), self.size);
            // All ones or none: which terms are solved is too hard to predict for a branch.
            let solved = u32::from(is_single(*values)).wrapping_neg();
            open |= !solved & 1 << at;
            rest -= (values.trailing_zeros() & solved) as i32;
            alike &= term.alike | solved;
        }
        (self.open, self.rest) = (open, rest);
        open & !alike == 0
    }

    #[inline(always)]
    fn keep(&mut self, at: usize, values: u32) -> Result<(), Conflict> {
        self.narrow(at, values, Reason::Sum(self.id))
    }

    /// Claims nothing about values that are gone already, as the reason may not cover them.
    #[inline(always)]
    fn narrow(&mut self, at: usize, values: u32, reason: Reason) -> Result<(), Conflict> {
        let gone = self.values[at] & !values;
        if gone == 0 {
            return Ok(());
        }
        self.values[at] &= values;
        let term = &self.terms[at];
        self.board.narrow(term.cell, !convert(term, gone, self.size), reason)
    }

    /// Those of the values of `a` and of `b` that make `total` together. The values of `b` are
    /// mirrored, so that one shift lines each up with its partner.
    #[inline]
    fn pair_off(&self, a: usize, b: usize, sets: [u32; 2], total: i32) -> [u32; 2] {
        let shift = (total - (self.size as i32 - 1)).clamp(-31, 31);
        let Term { alike, opposite, .. } = self.terms[a];
        let half = (alike >> b & !total as u32 & 1).unbounded_shl((total / 2) as u32);
        let same_digit = (opposite >> b & u32::from(shift == 0)).wrapping_neg();
        let firsts = sets[0] & shifted(sets[1], shift) & !(half | same_digit);
        [firsts, shifted(firsts, -shift)]
    }

    fn try_pairs(&mut self, a: usize, b: usize) -> Result<(), Conflict> {
        let sets = [self.values[a], mirror(self.values[b], self.size)];
        let [firsts, seconds] = self.pair_off(a, b, sets, self.rest);
        self.keep(a, firsts)?;
        self.keep(b, mirror(seconds, self.size))
    }

    fn try_triples(&mut self, a: usize, b: usize, c: usize) -> Result<(), Conflict> {
        let Term { alike, opposite, .. } = self.terms[c];
        let taken = |at: usize, up, down| (alike >> at & 1) << up | (opposite >> at & 1) << down;
        let (firsts, seconds) = (self.values[a], mirror(self.values[b], self.size));
        let mut kept = [0; 3];
        for up in set_bits(self.values[c]) {
            let down = self.size as usize - 1 - up;
            let sets = [firsts & !taken(a, up, down), seconds & !taken(b, down, up)];
            let pairs = self.pair_off(a, b, sets, self.rest - up as i32);
            let third = u32::from(pairs[0] != 0) << up;
            kept = [kept[0] | pairs[0], kept[1] | pairs[1], kept[2] | third];
        }
        self.keep(a, kept[0])?;
        self.keep(b, mirror(kept[1], self.size))?;
        self.keep(c, kept[2])
    }

    /// A run makes the least when each term takes the first free value from its own lowest up, and
    /// likewise the most. Returns whether a term changed.
    fn keep_within_bounds(&mut self) -> Result<bool, Conflict> {
        let next_up = |taken: u32, values: u32| {
            (!taken & (values | values.wrapping_neg())).trailing_zeros() as i32
        };
        let next_down = |taken: u32, values: u32| {
            31 - (!taken & u32::MAX >> values.leading_zeros()).leading_zeros() as i32
        };
        let mut taken_by_run = [[0u32; 2]; PLACES];
        let (mut above_least, mut below_most) = (self.rest, -self.rest);
        for at in set_bits(self.open) {
            let [lows, highs] = &mut taken_by_run[usize::from(self.terms[at].run)];
            let (low, high) = (next_up(*lows, self.values[at]), next_down(*highs, self.values[at]));
            if low >= self.size as i32 || high < 0 {
                return self.keep(at, 0).map(|()| true);
            }
            (*lows, *highs) = (*lows | 1 << low, *highs | 1 << high);
            (above_least, below_most) = (above_least - low, below_most + high);
        }

        let (slack, changes) = (above_least.min(below_most), self.board.trail.len());
        if slack < 0 {
            self.keep(self.open.trailing_zeros() as usize, 0)?;
        } else if slack < self.size as i32 - 1 {
            for at in set_bits(self.open) {
                // Without this term, its run would free no value past the block that it is in.
                let [lows, highs] = taken_by_run[usize::from(self.terms[at].run)];
                let top = next_up(lows, self.values[at]) - 1 + above_least;
                let bottom = next_down(highs, self.values[at]) + 1 - below_most;
                self.keep(at, u32::MAX >> (31 - top.min(31)) & u32::MAX << bottom.max(0))?;
            }
        }
        Ok(self.board.trail.len() != changes)
    }

    /// For open terms that must all differ. Returns whether one changed.
    fn use_combinations(&mut self, crossings: &[Crossing]) -> Result<bool, Conflict> {
        let values = set_bits(self.open).map(|at| self.values[at]);
        let Some(Combinations { in_some, in_all }) = Combinations::of(values, self.rest) else {
            return Ok(false);
        };
        let (reason, changes) = (Reason::Combinations(self.id), self.board.trail.len());
        let (mut once, mut twice) = (0, 0);
        for at in set_bits(self.open) {
            self.narrow(at, in_some, reason)?;
            (once, twice) = (once | self.values[at], twice | once & self.values[at]);
        }
        for value in set_bits(in_all & !twice) {
            if let Some(at) = set_bits(self.open).find(|&at| self.values[at] >> value & 1 == 1) {
                self.narrow(at, 1 << value, reason)?;
            }
        }
        let has_changed = self.board.trail.len() != changes;
        if in_all != 0 && !has_changed {
            crossings.iter().try_for_each(|crossing| self.claim(crossing, in_all))?;
        }
        Ok(has_changed)
    }

    /// A value that the open terms need, and have only within a house, leaves the rest of it.
    #[inline]
    fn claim(&mut self, crossing: &Crossing, needed: u32) -> Result<(), Conflict> {
        let outside = set_bits(self.open & !crossing.terms);
        let locked = outside.fold(needed, |locked, at| locked & !self.values[at]);
        if locked == 0 {
            return Ok(());
        }
        let digits = convert(&self.terms[self.open.trailing_zeros() as usize], locked, self.size);
        let digits = digits & self.board.candidates_in(&crossing.beyond);
        self.board.remove_from(&crossing.beyond, digits, Reason::Combinations(self.id))
    }
}

#[inline]
fn mirror(set: u32, size: u32) -> u32 {
    set.reverse_bits() >> (32 - size)
}

/// Turns a term's digits into its values, and back.
#[inline]
fn convert(term: &Term, set: u32, size: u32) -> u32 {
    if term.is_negative { mirror(set, size) } else { set }
}

/// Upward, or downward if `by` is negative.
#[inline]
fn shifted(set: u32, by: i32) -> u32 {
    (u64::from(set) << 32 >> (32 - by)) as u32
}
