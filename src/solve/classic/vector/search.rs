//! Depth-first search of one board.

use std::mem::MaybeUninit;

use super::Candidates;
use super::guess::split;
use super::lanes::OneBoard;
use super::pass::settle;
use crate::solve::classic::tally::{Bounds, Tally};
use crate::solve::classic::{CELLS, Start, Values};

/// The whole of a kernel whose passes keep the CPU busy by themselves.
#[inline(always)]
pub(super) fn solve<V: OneBoard>(start: Start, bounds: Bounds, solution: &mut Values) -> u64 {
    let mut tally = Tally { bounds, count: &mut 0, guesses: &mut 0, first: solution };
    Search::new().run(load::<V>(start), &mut tally, u64::MAX);
    *tally.count
}

#[inline(always)]
pub(super) fn load<V: OneBoard>(Start { givens, inverted }: Start) -> Candidates<V> {
    let mut board = V::load(givens);
    if inverted < CELLS {
        for (offset, cells) in board.iter_mut().enumerate() {
            let numbers = V::numbers() + V::numbers().shift_left(1) + V::splat(offset as u16);
            *cells = *cells ^ (numbers.equals(V::splat(inverted as u16)) & V::splat(V::ALL_DIGITS));
        }
    }
    board
}

impl Tally<'_> {
    /// Splits a board that has settled alive, unless it is a solution or the search gives up.
    #[inline(always)]
    pub(super) fn split_or_count<V: OneBoard>(
        &mut self,
        board: Candidates<V>,
    ) -> Option<(Candidates<V>, Candidates<V>)> {
        let Some(halves) = split(board) else {
            if *self.count == 0 {
                V::store(board, self.first);
            }
            *self.count += 1;
            return None;
        };
        if self.may_guess() { Some(halves) } else { None }
    }
}

/// The boards that are still to be searched.
pub(super) struct Search<V> {
    /// Each guess on the stack has solved a different cell, so there are never more than `CELLS`.
    boards: [MaybeUninit<Candidates<V>>; CELLS],
    depth: usize,
}

impl<V: OneBoard> Search<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { boards: [const { MaybeUninit::uninit() }; CELLS], depth: 0 }
    }

    #[inline(always)]
    fn push(&mut self, board: Candidates<V>) {
        self.boards[self.depth].write(board);
        self.depth += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Candidates<V>> {
        self.depth = self.depth.checked_sub(1)?;
        // SAFETY: `push` has written every board below the old depth.
        Some(unsafe { self.boards[self.depth].assume_init() })
    }

    /// Searches a board. Returns whether that is finished; it gives up at dead end number
    /// `patience`, and leaves the rest to be popped.
    #[inline(always)]
    pub fn run(&mut self, mut board: Candidates<V>, tally: &mut Tally, mut patience: u64) -> bool {
        loop {
            if !settle(&mut board) {
                patience -= 1;
                if patience == 0 {
                    return self.depth == 0;
                }
            } else if let Some((guess, alternative)) = tally.split_or_count(board) {
                self.push(alternative);
                board = guess;
                continue;
            }
            match self.pop() {
                Some(alternative) if !tally.is_over() => board = alternative,
                _ => return true,
            }
        }
    }
}
