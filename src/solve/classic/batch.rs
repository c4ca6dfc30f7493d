//! Many grids in one call, on as many threads as asked.

use std::num::NonZero;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::{CELLS, InvalidValue, Kernel, Values, check_values};

/// The most puzzles that a thread takes at once. A kernel runs below full speed while the last few
/// of a share finish, so shares are long; they shrink towards the end so that threads end together.
const MAX_SHARE: usize = 4096;
const MIN_SHARE: usize = 64;
/// Solutions that nobody wants go to a buffer of this many grids on the stack.
const SCRATCH: usize = 256;

/// Why a batch was refused. Nothing has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum BatchError {
    #[error("puzzle {puzzle} (counting from 0): {error}")]
    #[non_exhaustive]
    Value { puzzle: usize, error: InvalidValue },
    #[error("there are {puzzles} puzzles, but room for {outputs} results")]
    #[non_exhaustive]
    Length { puzzles: usize, outputs: usize },
}

/// How to solve many grids at once.
///
/// ```
/// use sudokit::solve::classic::Batch;
///
/// let (puzzles, mut counts) = ([[0; 81], [1; 81]], [0; 2]);
/// Batch::new(5).threads(0).solve(&puzzles, None, &mut counts)?;
/// assert_eq!(counts, [5, 0]);
/// # Ok::<(), sudokit::solve::classic::BatchError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    limit: u64,
    threads: usize,
    kernel: Kernel,
}

/// Some puzzles, with the places for their results.
struct Work<'a> {
    puzzles: &'a [Values],
    solutions: Option<&'a mut [Values]>,
    counts: &'a mut [u64],
}

impl Work<'_> {
    /// Removes up to `count` puzzles from the front.
    fn take(&mut self, count: usize) -> Option<Self> {
        let count = NonZero::new(count.min(self.puzzles.len()))?.get();
        Some(Self {
            puzzles: self.puzzles.split_off(..count)?,
            solutions: self
                .solutions
                .as_mut()
                .and_then(|solutions| solutions.split_off_mut(..count)),
            counts: self.counts.split_off_mut(..count)?,
        })
    }
}

impl Batch {
    /// Counts each grid's solutions up to `limit`, on the caller's thread and the current kernel.
    pub fn new(limit: u64) -> Self {
        Self { limit, threads: 1, kernel: *Kernel::current() }
    }

    /// Works on up to this many threads, the caller's included; 0 is one for each core. If the
    /// system refuses a thread, the others do its work.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Works on this kernel.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Writes each grid's count and, if it has any, one of its solutions. On one thread it
    /// allocates nothing.
    pub fn solve(
        &self,
        puzzles: &[Values],
        solutions: Option<&mut [Values]>,
        counts: &mut [u64],
    ) -> Result<(), BatchError> {
        let mut lengths = solutions.iter().map(|solutions| solutions.len()).chain([counts.len()]);
        if let Some(outputs) = lengths.find(|&length| length != puzzles.len()) {
            return Err(BatchError::Length { puzzles: puzzles.len(), outputs });
        }

        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        };
        let work = Work { puzzles, solutions, counts };
        match threads.min(puzzles.len() / MIN_SHARE) {
            0 | 1 => check_puzzles(puzzles).map(|()| self.work_on(work)),
            // Only when something is wrong is there a second look, to find the first fault.
            threads if self.share_out(work, threads) => Ok(()),
            _ => check_puzzles(puzzles),
        }
    }

    /// Returns whether the puzzles were valid, and so have been solved.
    fn share_out(&self, work: Work, threads: usize) -> bool {
        let check = SharedCheck::new(work.puzzles);
        let left = Mutex::new(work);
        let next_share = || {
            let mut left = left.lock().unwrap_or_else(PoisonError::into_inner);
            let share = (left.puzzles.len() / (2 * threads)).clamp(MIN_SHARE, MAX_SHARE);
            left.take(share)
        };
        let worker = || {
            let is_valid = check.join_in();
            while is_valid && let Some(share) = next_share() {
                self.work_on(share);
            }
            is_valid
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                if thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                    break;
                }
            }
            worker()
        })
    }

    fn work_on(&self, mut work: Work) {
        if self.limit == 0 {
            return work.counts.fill(0);
        }
        let solve = |puzzles, solutions: &mut [Values], counts| {
            self.kernel.solve_checked_batch(puzzles, self.limit, solutions, counts);
        };
        if let Some(solutions) = work.solutions {
            return solve(work.puzzles, solutions, work.counts);
        }
        let mut scratch = [[0; CELLS]; SCRATCH];
        while let Some(Work { puzzles, counts, .. }) = work.take(SCRATCH) {
            solve(puzzles, &mut scratch[..puzzles.len()], counts);
        }
    }
}

fn check_puzzles(puzzles: &[Values]) -> Result<(), BatchError> {
    check_values(puzzles.as_flattened()).map_err(|InvalidValue { cell, value }| BatchError::Value {
        puzzle: cell / CELLS,
        error: InvalidValue { cell: cell % CELLS, value },
    })
}

/// Nothing may be written until every puzzle has been checked, and on easy puzzles that is a tenth
/// of the work, so the threads share it.
struct SharedCheck<'a> {
    puzzles: &'a [Values],
    started: AtomicUsize,
    finished: AtomicUsize,
    has_failed: AtomicBool,
}

impl<'a> SharedCheck<'a> {
    const PIECE: usize = 1024;

    fn new(puzzles: &'a [Values]) -> Self {
        Self { puzzles, started: 0.into(), finished: 0.into(), has_failed: false.into() }
    }

    /// Checks pieces until none is left, and returns whether all were valid.
    fn join_in(&self) -> bool {
        let pieces = self.puzzles.chunks(Self::PIECE);
        while let Some(piece) = pieces.clone().nth(self.started.fetch_add(1, SeqCst)) {
            self.has_failed.fetch_or(check_puzzles(piece).is_err(), SeqCst);
            self.finished.fetch_add(1, SeqCst);
        }
        // The others are within one piece of the end: too soon to be worth sleeping.
        while self.finished.load(SeqCst) < pieces.len() {
            thread::yield_now();
        }
        !self.has_failed.load(SeqCst)
    }
}
