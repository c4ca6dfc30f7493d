//! All the rules of a layout, and one sweep of them.

use super::bounds::{BoundedSum, Reach};
use super::groups::{Cage, narrow_house};
use crate::grid::{Cell, Layout};
use crate::solve::general::blame::{Blame, LONG_MEMORY};
use crate::solve::general::sums::Sum;
use crate::solve::simd::SixteenLanes;

pub(super) struct Rules<'a, V> {
    layout: &'a Layout,
    cages: Vec<Cage<V>>,
    pub bounded: Vec<BoundedSum<'a, V>>,
    /// Room for each cell's.
    reaches: Vec<Reach<V>>,
    pub blame: Blame,
}

impl<'a, V: SixteenLanes> Rules<'a, V> {
    #[inline(always)]
    pub fn new(layout: &'a Layout, sums: &'a [Sum]) -> Self {
        let (mut cages, mut bounded) = (Vec::new(), Vec::new());
        for sum in sums {
            match Cage::of(sum, layout.size()) {
                Some(cage) => cages.push(cage),
                None => bounded.push(BoundedSum::of(sum, layout.size())),
            }
        }
        let reaches = vec![Reach::of(V::splat(0), V::splat(0)); layout.cell_count()];
        Self { layout, cages, bounded, reaches, blame: Blame::new(layout.cell_count()) }
    }

    /// Applies each rule once. `alive` is all ones in the lanes that have a board, and is cleared
    /// where one dies. A board that was full, and stays alive, is a solution.
    #[inline(always)]
    pub fn sweep(&mut self, boards: &mut [V], alive: &mut V) {
        let Self { layout, cages, bounded, reaches, blame } = self;
        let all_digits = V::splat(layout.digits().bits() as u16);
        for house in layout.all_houses() {
            let conflicts = narrow_house(boards, house.cells(), all_digits);
            end_boards(conflicts, alive, house.cells().iter().copied(), blame);
        }
        for cage in &*cages {
            end_boards(cage.narrow(boards), alive, cage.cells.iter().copied(), blame);
        }

        let full = V::splat(layout.size() as u16 - 1);
        for (reach, &digits) in reaches.iter_mut().zip(&*boards) {
            *reach = Reach::of(digits, full);
        }
        for sum in bounded {
            end_boards(sum.narrow(reaches, full), alive, sum.cells(), blame);
        }
        let mut least = all_digits;
        for (reach, digits) in reaches.iter().zip(boards) {
            *digits = *digits & reach.digits(full);
            least = least.min(*digits);
        }
        *alive = alive.without(least.equals(V::splat(0)));
    }
}

/// Ends the boards in which a rule has found a conflict. If that is news, its cells take the blame.
#[inline(always)]
fn end_boards<V: SixteenLanes>(
    conflicts: V,
    alive: &mut V,
    cells: impl Iterator<Item = Cell>,
    blame: &mut Blame,
) {
    if !(conflicts & *alive).is_all_zero() {
        *alive = *alive & conflicts.equals(V::splat(0));
        blame.age(LONG_MEMORY);
        cells.for_each(|cell| blame.add(cell));
    }
}
