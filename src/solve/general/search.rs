//! Guessing, and backing out of guesses.

use super::board::{Board, Conflict, Deduction, Reason};
use super::branching::Branching;
use super::sum::Sum;
use crate::grid::{Cell, Grid};
use crate::solve::{Interrupted, Meter};

pub(super) struct Search<'a> {
    board: Board<'a>,
    branching: Branching,
    sums: Vec<Sum>,
    is_pending: Vec<bool>,
    pending: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>) -> Self {
        let sums: Vec<Sum> = board.layout.cages().iter().map(Sum::of_cage).collect();
        let (is_pending, pending) = (vec![true; sums.len()], (0..sums.len()).collect());
        Self { branching: Branching::new(&board), board, sums, is_pending, pending }
    }

    pub fn run(
        mut self,
        givens: &Grid,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<crate::solve::Solutions, Interrupted> {
        let mut found = crate::solve::Solutions { count: 0, first: None };
        let mut state = Ok(());
        while found.count < limit {
            meter.spend(1)?;
            match state.and_then(|()| self.propagate()) {
                Ok(()) => {
                    if let Some((cell, digits)) = self.branching.choose(&self.board) {
                        state = self.board.guess(cell, digits);
                        continue;
                    }
                    found.count += 1;
                    let solution = || Grid::from_fn(givens.layout(), |cell| self.board.digit(cell));
                    found.first.get_or_insert_with(solution);
                }
                Err(conflict) => self.blame(conflict),
            }
            let Some(&guess) = self.board.guesses.last() else { break };
            let Deduction { cell, allowed, .. } = self.board.trail[guess].deduction;
            self.board.return_to(self.board.level() - 1);
            state = self.board.narrow(cell, !allowed, Reason::Guess);
        }
        Ok(found)
    }

    fn blame(&mut self, conflict: Conflict) {
        let mut blame = |cell: Cell| self.branching.blame(cell);
        blame(conflict.cell);
        match conflict.reason {
            Reason::Guess => {}
            Reason::Peer(peer) => blame(peer),
            Reason::OnlyPlace(house) => {
                self.board.layout.groups()[usize::from(house)]
                    .cells()
                    .iter()
                    .copied()
                    .for_each(blame);
            }
            Reason::Sum(sum) => {
                self.sums[usize::from(sum)].terms.iter().for_each(|it| blame(it.cell))
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(change) = self.board.settle_next()? {
                if let Some(cage) = self.board.layout.cage_of(change.deduction.cell)
                    && !std::mem::replace(&mut self.is_pending[cage.number()], true)
                {
                    self.pending.push(cage.number());
                }
            }
            let Some(sum) = self.pending.pop() else { return Ok(()) };
            self.is_pending[sum] = false;
            self.sums[sum].propagate(&mut self.board, Reason::Sum(sum as u16))?;
        }
    }
}
