//! Cells whose digits, some added and some subtracted, make a total.

use crate::grid::{Cage, Cell, Group, Layout};
use crate::solve::general::span::Span;
use crate::solve::general::state::State;

/// A term's *value* is its digit counted from 0: upward if it is added, and downward from the
/// highest digit if it is subtracted. So values are only ever added.
#[derive(Clone, Copy)]
pub struct Term {
    pub cell: Cell,
    pub is_negative: bool,
    /// Terms come in runs that cannot repeat a value. This is the place of the first in its run.
    pub run: u8,
    /// The terms that cannot share its value, as peers of the same sign; and itself.
    pub alike: u32,
    /// Its peers of the other sign.
    pub opposite: u32,
}

/// A house that has several of a sum's cells.
pub struct Crossing {
    /// The terms in it.
    pub terms: u32,
    /// Its other cells.
    pub beyond: Vec<Cell>,
}

/// It has no more terms than a house has cells.
pub struct Sum {
    pub terms: Vec<Term>,
    /// Of the values.
    pub total: i32,
    pub(super) is_cage: bool,
    /// How many terms are subtracted.
    negatives: i32,
    /// None until they are asked for.
    pub crossings: Vec<Crossing>,
}

/// How near a sum is to saying something, at a glance.
pub struct Tightness {
    /// How many of its cells are unsolved.
    pub open: u32,
    /// How far its total is from the least or the most that they could make, were repeats allowed.
    pub slack: i32,
}

impl Sum {
    pub fn of_cage(cage: &Cage) -> Self {
        let term = |&cell| Term { cell, is_negative: false, run: 0, alike: !0, opposite: 0 };
        let terms: Vec<Term> = cage.cells().iter().map(term).collect();
        let total = (cage.sum() - terms.len()) as i32;
        Self { terms, total, is_cage: true, negatives: 0, crossings: Vec::new() }
    }

    /// From the total of the digits, and cells that each say whether they are subtracted.
    pub fn new(layout: &Layout, total: i32, mut cells: Vec<(Cell, bool)>) -> Self {
        let mut terms = Vec::with_capacity(cells.len());
        while let Some(&(first, is_negative)) = cells.first() {
            let joins = |group: &Group, &(cell, sign): &(Cell, bool)| {
                sign == is_negative && group.contains(cell)
            };
            let length = |group: &&Group| cells.iter().filter(|it| joins(group, it)).count();
            let Some(group) = layout.groups_of(first).max_by_key(length) else { break };
            let run = terms.len() as u8;
            let term = |(cell, _)| Term { cell, is_negative, run, alike: 0, opposite: 0 };
            terms.extend(cells.extract_if(.., |it| joins(group, it)).map(term));
        }
        for at in 0..terms.len() {
            let Term { cell, is_negative, .. } = terms[at];
            for other in &mut terms {
                if other.cell == cell || layout.peers(cell).binary_search(&other.cell).is_ok() {
                    other.alike |= u32::from(other.is_negative == is_negative) << at;
                    other.opposite |= u32::from(other.is_negative != is_negative) << at;
                }
            }
        }
        let negatives = terms.iter().filter(|term| term.is_negative).count() as i32;
        let total = total - (terms.len() as i32 - negatives) + negatives * layout.size() as i32;
        Self { terms, total, is_cage: false, negatives, crossings: Vec::new() }
    }

    /// Lets it take the digits that it must hold from the houses around it.
    pub fn find_crossings(&mut self, layout: &Layout) {
        let mut terms_by_house = vec![0u32; layout.all_houses().len()];
        for (at, term) in self.terms.iter().enumerate() {
            layout.house_ids(term.cell).iter().for_each(|&it| terms_by_house[it] |= 1 << at);
        }
        for (house, terms) in layout.all_houses().iter().zip(terms_by_house) {
            if terms.count_ones() > 1 {
                let is_beyond = |&cell: &Cell| self.cells().all(|own| own != cell);
                let beyond = house.cells().iter().copied().filter(is_beyond).collect();
                self.crossings.push(Crossing { terms, beyond });
            }
        }
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }

    #[inline]
    pub fn tightness(&self, state: &State) -> Tightness {
        let (mut all, mut negative) = (Span::default(), Span::default());
        for term in &self.terms {
            let span = state.span(term.cell);
            all += span;
            negative += if term.is_negative { span } else { Span::default() };
        }
        // To count a digit downward moves both its bounds by the same amount.
        let highest = state.layout.size() as i32 - 1;
        let total = self.total - self.negatives * highest + negative.least() + negative.most();
        Tightness { open: all.open(), slack: (total - all.least()).min(all.most() - total) }
    }
}
