//! Many boards at once: the puzzles of a batch, or the branches of one hard puzzle.
//!
//! One pass is a long chain of dependent instructions that ends in a branch no CPU can predict. So
//! this search keeps a board in each of many slots, and gives them all a pass before it looks at
//! any: the passes overlap, and their outcomes are gathered as bit sets and handled kind by kind.

use std::iter::Enumerate;
use std::mem::MaybeUninit;
use std::slice;

use super::Candidates;
use super::lanes::OneBoard;
use super::search::Search;
use crate::grid::set_bits;
use crate::solve::classic::Values;
use crate::solve::classic::tally::{Bounds, Tally};

/// A slot that guesses deeper than this finishes that branch by itself, which keeps a batch within
/// 128 KB of stack.
const DEPTH: usize = 8;

/// A few boards that share their registers.
pub(super) trait Pack: Copy {
    /// How one of them is held by itself.
    type Board: OneBoard;
    const BOARDS: usize;

    fn new() -> Self;
    fn get(&self, board: usize) -> Candidates<Self::Board>;
    fn set(&mut self, board: usize, cells: Candidates<Self::Board>);
    /// The first half of a pass. Each half is short enough for the CPU to overlap one pack with the
    /// next; a whole pass is not.
    fn begin_pass(&mut self);
    /// The second half. Returns a bit for each board that died, and for each that may have changed.
    fn finish_pass(&mut self) -> (u32, u32);
}

/// Boards that are waiting for a slot, each with the number of its puzzle: all of one puzzle, or
/// one of each. When they run out, a free slot takes an alternative from a busy one.
pub(super) trait Work<V> {
    fn next_board(&mut self) -> Option<(usize, Candidates<V>)>;
}

impl<V: OneBoard> Work<V> for Enumerate<slice::Iter<'_, Values>> {
    #[inline(always)]
    fn next_board(&mut self) -> Option<(usize, Candidates<V>)> {
        let (puzzle, givens) = self.next()?;
        Some((puzzle, V::load(givens)))
    }
}

/// The whole of a kernel's batch.
#[inline(always)]
pub(super) fn solve_batch<P: Pack, const PACKS: usize, const SLOTS: usize>(
    puzzles: &[Values],
    bounds: Bounds,
    solutions: &mut [Values],
    counts: &mut [u64],
) {
    counts.fill(0);
    search_all::<P, PACKS, SLOTS>(&mut puzzles.iter().enumerate(), bounds, 0, solutions, counts);
}

#[derive(Clone, Copy)]
struct Puzzle {
    number: usize,
    /// Where its guesses are counted, whichever slots make them. A puzzle spreads to other slots
    /// only when no new one is waiting, so none can take this place while it is in use.
    first_slot: usize,
}

/// Adds the solutions of each board to those of its puzzle. Puzzle 0 may have had some guesses already.
#[inline(always)]
pub(super) fn search_all<P: Pack, const PACKS: usize, const SLOTS: usize>(
    work: &mut impl Work<P::Board>,
    bounds: Bounds,
    guesses_so_far: u64,
    solutions: &mut [Values],
    counts: &mut [u64],
) {
    const { assert!(SLOTS == PACKS * P::BOARDS && SLOTS <= 32) };
    let mut packs = [P::new(); PACKS];
    // Borrowed, so that the compiler has no reason to copy it or to fill it.
    let boards = &mut [[MaybeUninit::uninit(); SLOTS]; DEPTH];
    let mut stacks = Stacks { boards, depths: [0; 32], occupied: 0 };
    let mut newest = Puzzle { number: 0, first_slot: 0 };
    let mut puzzles = [newest; 32];
    let mut guesses = [guesses_so_far; 32];
    // Sets of slots, a bit each.
    let all = u32::MAX >> (32 - SLOTS);
    let mut busy = 0;

    loop {
        for slot in set_bits(all & !busy) {
            let (puzzle, board) = if let Some((number, board)) = work.next_board() {
                if number != newest.number {
                    newest = Puzzle { number, first_slot: slot };
                    guesses[slot] = 0;
                }
                (newest, board)
            } else if let Some(other) = set_bits(stacks.occupied).next() {
                (puzzles[other], stacks.pop(other))
            } else {
                break;
            };
            puzzles[slot] = puzzle;
            packs[slot / P::BOARDS].set(slot % P::BOARDS, board);
            busy |= 1 << slot;
        }
        if busy == 0 {
            return;
        }

        let (mut ended, changed) = pass_all(&mut packs, busy);
        for slot in set_bits(busy & !ended & !changed) {
            let (board, puzzle) = (packs[slot / P::BOARDS].get(slot % P::BOARDS), puzzles[slot]);
            let mut tally = Tally {
                bounds,
                count: &mut counts[puzzle.number],
                guesses: &mut guesses[puzzle.first_slot % 32],
                first: &mut solutions[puzzle.number],
            };
            if !tally.is_over() {
                if stacks.is_full(slot) {
                    Search::new().run(board, &mut tally, u64::MAX);
                } else if let Some((guess, alternative)) = tally.split_or_count(board) {
                    stacks.push(slot, alternative);
                    packs[slot / P::BOARDS].set(slot % P::BOARDS, guess);
                    continue;
                }
            }
            ended |= 1 << slot;
            if tally.is_over() {
                stacks.clear(slot);
            }
        }

        busy &= !ended | stacks.occupied;
        for slot in set_bits(ended & stacks.occupied) {
            packs[slot / P::BOARDS].set(slot % P::BOARDS, stacks.pop(slot));
        }
    }
}

/// The alternatives to each slot's guesses.
struct Stacks<'a, V, const SLOTS: usize> {
    boards: &'a mut [[MaybeUninit<Candidates<V>>; SLOTS]; DEPTH],
    depths: [usize; 32],
    /// The slots that have any.
    occupied: u32,
}

impl<V: Copy, const SLOTS: usize> Stacks<'_, V, SLOTS> {
    #[inline(always)]
    fn is_full(&self, slot: usize) -> bool {
        self.depths[slot] == DEPTH
    }

    #[inline(always)]
    fn push(&mut self, slot: usize, board: Candidates<V>) {
        self.boards[self.depths[slot]][slot].write(board);
        self.depths[slot] += 1;
        self.occupied |= 1 << slot;
    }

    #[inline(always)]
    fn pop(&mut self, slot: usize) -> Candidates<V> {
        self.depths[slot] -= 1;
        self.occupied &= !(u32::from(self.depths[slot] == 0) << slot);
        // SAFETY: `push` has written every board of this slot below its old depth.
        unsafe { self.boards[self.depths[slot]][slot].assume_init() }
    }

    #[inline(always)]
    fn clear(&mut self, slot: usize) {
        self.depths[slot] = 0;
        self.occupied &= !(1 << slot);
    }
}

/// Gives each busy slot a pass. Returns those that died, and those that changed.
#[inline(always)]
fn pass_all<P: Pack>(packs: &mut [P], busy: u32) -> (u32, u32) {
    let packs = &mut packs[..=busy.ilog2() as usize / P::BOARDS];
    for pack in packs.iter_mut() {
        pack.begin_pass();
    }
    let (mut all_dead, mut all_changed) = (0, 0);
    for (index, pack) in packs.iter_mut().enumerate() {
        let (dead, changed) = pack.finish_pass();
        all_dead |= dead << (index * P::BOARDS);
        all_changed |= changed << (index * P::BOARDS);
    }
    (all_dead & busy, all_changed)
}
