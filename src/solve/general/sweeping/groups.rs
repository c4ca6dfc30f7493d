//! Cells that must all differ. Each function returns lanes that are not zero where it finds a conflict.

use super::SIZE;
use crate::grid::Cell;
use crate::solve::general::sums::{Sum, sets_making};
use crate::solve::simd::Lanes;

/// No count of the digits up to 9 makes a total in more ways.
const MOST_COMBINATIONS: usize = 12;

/// Naked and hidden singles.
#[inline(always)]
pub(super) fn narrow_house<V: Lanes>(boards: &mut [V], house: &[Cell], all_digits: V) -> V {
    let (mut candidates, mut solved) = (Tally::new(), Tally::new());
    for cell in house {
        candidates.add(boards[cell.index()]);
        solved.add(boards[cell.index()].if_single());
    }
    for cell in house {
        let digits = &mut boards[cell.index()];
        *digits = without_others(*digits, solved.once).without_unless_all(candidates.twice);
    }
    solved.twice | (candidates.once ^ all_digits)
}

/// A cage, or an implied sum that is as good as one.
pub(super) struct Cage<V> {
    pub cells: Vec<Cell>,
    /// The sets of digits that make its total.
    combinations: Vec<V>,
    /// For each house that has several of its cells: its cells outside that, and the house's other cells.
    crossings: Vec<[Vec<Cell>; 2]>,
}

impl<V: Lanes> Cage<V> {
    /// `None` unless the sum's cells must all differ, and have one sign.
    pub fn of(sum: &Sum, size: usize) -> Option<Self> {
        let (count, cells) = (sum.terms.len(), Vec::from_iter(sum.cells()));
        if sum.terms.iter().any(|term| term.alike.trailing_ones() < count as u32) {
            return None;
        }
        let is_negative = sum.terms.iter().any(|term| term.is_negative);
        let total = if is_negative { (count * (size - 1)) as i32 - sum.total } else { sum.total };
        let sets = sets_making(count, total).as_flattened().iter().copied();
        let combinations = sets.filter(|set| (1..1 << size).contains(set)).map(V::splat).collect();
        let crossings = sum.crossings.iter().map(|crossing| {
            let outside = (0..count).filter(|at| crossing.terms >> at & 1 == 0);
            [outside.map(|at| cells[at]).collect(), crossing.beyond.clone()]
        });
        Some(Self { crossings: crossings.collect(), cells, combinations })
    }

    #[inline(always)]
    pub fn narrow(&self, boards: &mut [V]) -> V {
        let zero = V::splat(0);
        let sets = &mut [zero; SIZE][..self.cells.len()];
        let (mut candidates, mut solved) = (Tally::new(), Tally::new());
        for cell in &self.cells {
            solved.add(boards[cell.index()].if_single());
        }
        for (set, cell) in sets.iter_mut().zip(&self.cells) {
            *set = without_others(boards[cell.index()], solved.once);
            candidates.add(*set);
        }

        // Each combination that fits some board, and is empty in the lanes of the others.
        let (mut fitting, mut count) = ([zero; MOST_COMBINATIONS], 0);
        let mut needed = V::splat(u16::MAX);
        for &combination in &self.combinations {
            let mut least = combination.without(candidates.once).equals(zero);
            for &set in &*sets {
                least = least.min(set & combination);
            }
            let misfits = least.equals(zero);
            needed = needed & (combination | misfits);
            fitting[count] = combination.without(misfits);
            count += usize::from(!least.is_all_zero());
        }

        let mut least = V::splat(u16::MAX);
        for (&set, cell) in sets.iter().zip(&self.cells) {
            // Where a combination has a digit that no other cell can take, it allows this one no other.
            let (its_own, mut allowed) = (set.without(candidates.twice), zero);
            for &combination in &fitting[..count] {
                allowed =
                    allowed | (combination & (its_own | (its_own & combination).equals(zero)));
            }
            boards[cell.index()] = set & allowed;
            least = least.min(set & allowed);
        }
        self.claim(needed, boards);
        solved.twice | least.equals(zero)
    }

    /// A digit that it needs, and has only within a house, leaves the rest of that house.
    #[inline(always)]
    fn claim(&self, needed: V, boards: &mut [V]) {
        for [outside, beyond] in &self.crossings {
            let mut locked = needed;
            for cell in outside {
                locked = locked.without(boards[cell.index()]);
            }
            for cell in beyond {
                boards[cell.index()] = boards[cell.index()].without(locked);
            }
        }
    }
}

/// The digits that some sets have at least once between them, and at least twice.
struct Tally<V> {
    once: V,
    twice: V,
}

impl<V: Lanes> Tally<V> {
    #[inline(always)]
    fn new() -> Self {
        Self { once: V::splat(0), twice: V::splat(0) }
    }

    #[inline(always)]
    fn add(&mut self, set: V) {
        self.twice = self.twice | (self.once & set);
        self.once = self.once | set;
    }
}

/// A cell's candidates less the digits of its group's solved cells, unless it is one of those.
#[inline(always)]
fn without_others<V: Lanes>(candidates: V, solved: V) -> V {
    candidates.without(solved) | candidates.if_single()
}
