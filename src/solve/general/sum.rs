//! Cells whose digits, some added and some subtracted, make a total.

use super::board::{Board, Conflict, Reason, is_single};
use crate::grid::{Cage, Cell, Layout, set_bits};

/// Up to this many open cells, every way to fill them is tried.
const FEW: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Term {
    pub cell: Cell,
    pub is_negative: bool,
    /// The terms whose cells are its peers.
    pub peers: u32,
    /// Whether it is the last of a run of terms that have one sign and are all peers.
    pub ends_run: bool,
}

/// A term's *value* is its digit counted from 0: upward if it is added, and downward from the
/// highest digit if it is subtracted. So values are only ever added.
pub(super) struct Sum {
    pub terms: Vec<Term>,
    /// Of the values.
    pub total: i32,
}

#[inline]
fn mirror(set: u32, size: usize) -> u32 {
    set.reverse_bits() >> (32 - size)
}

impl Term {
    /// Turns digits into values, and back.
    #[inline]
    fn convert(self, set: u32, size: usize) -> u32 {
        if self.is_negative { mirror(set, size) } else { set }
    }
}

impl Sum {
    pub fn of_cage(cage: &Cage) -> Self {
        let count = cage.cells().len();
        let term =
            |(at, &cell)| Term { cell, is_negative: false, peers: !0, ends_run: at + 1 == count };
        Self {
            terms: cage.cells().iter().enumerate().map(term).collect(),
            total: (cage.sum() - count) as i32,
        }
    }

    pub fn propagate(&self, board: &mut Board, reason: Reason) -> Result<(), Conflict> {
        let size = board.layout.size();
        let (mut open, mut count, mut rest) = ([(0, 0); Layout::MAX_SIZE], 0, self.total);
        let (mut least, mut most) = (0, 0);
        let (mut lows, mut highs) = (0u32, 0u32);
        for (at, term) in self.terms.iter().enumerate() {
            let values = term.convert(board.candidates(term.cell), size);
            if is_single(values) {
                rest -= values.trailing_zeros() as i32;
            } else {
                open[count] = (at, values);
                count += 1;
                let low = (!lows & (!0 << values.trailing_zeros())).trailing_zeros();
                let high = (!highs & (!0 >> values.leading_zeros())).checked_ilog2();
                let Some(high) = high.filter(|_| low < size as u32) else {
                    return board.narrow(term.cell, 0, reason);
                };
                (lows, highs) = (lows | 1 << low, highs | 1 << high);
                (least, most) = (least + low as i32, most + high as i32);
            }
            if term.ends_run {
                (lows, highs) = (0, 0);
            }
        }
        if !(least..=most).contains(&rest) {
            return board.narrow(self.terms[0].cell, 0, reason);
        }
        let open = &open[..count];
        match *open {
            [] => Ok(()),
            [(at, _)] => {
                let term = self.terms[at];
                board.narrow(term.cell, term.convert(1 << rest, size), reason)
            }
            _ if count <= FEW => {
                let mut supported = [0; FEW];
                let mut values = [0; FEW];
                open.iter().zip(&mut values).for_each(|(open, values)| *values = open.1);
                self.try_all(open, values, rest, size, &mut supported);
                for (&(at, _), values) in open.iter().zip(supported) {
                    let term = self.terms[at];
                    board.narrow(term.cell, term.convert(values, size), reason)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn try_all(
        &self,
        open: &[(usize, u32)],
        values: [u32; FEW],
        rest: i32,
        size: usize,
        supported: &mut [u32; FEW],
    ) -> bool {
        let last = open.len() - 1;
        let term = self.terms[open[last].0];
        if last == 1 {
            let shift = rest - (size as i32 - 1);
            if shift.unsigned_abs() as usize >= size {
                return false;
            }
            let mut firsts =
                values[0] & (u64::from(mirror(values[1], size)) << 32 >> (32 - shift)) as u32;
            if term.peers >> open[0].0 & 1 == 1
                && term.is_negative == self.terms[open[0].0].is_negative
                && rest % 2 == 0
            {
                firsts &= !(1 << (rest / 2));
            }
            supported[0] |= firsts;
            supported[1] |= mirror((u64::from(firsts) << 32 >> (32 + shift)) as u32, size);
            return firsts != 0;
        }
        let mut found = 0;
        for value in set_bits(values[last]) {
            let mut others = values;
            for (&(at, _), others) in open[..last].iter().zip(&mut others) {
                if term.peers >> at & 1 == 1 {
                    let is_alike = term.is_negative == self.terms[at].is_negative;
                    *others &= !(1 << if is_alike { value } else { size - 1 - value });
                }
            }
            found |= u32::from(self.try_all(
                &open[..last],
                others,
                rest - value as i32,
                size,
                supported,
            )) << value;
        }
        supported[last] |= found;
        found != 0
    }
}
