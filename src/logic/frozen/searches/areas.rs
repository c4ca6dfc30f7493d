//! Houses that do not overlap, taken together. Between them they hold each digit equally often.

use crate::grid::{Cell, CellSet, GroupKind, House, Layout, WIDE, set_bits};
use crate::logic::frozen::Position;
use crate::sort::StableSort;

#[derive(Clone, Copy)]
pub struct Area<'a, const W: usize = WIDE> {
    pub cells: CellSet<W>,
    among: &'a [House],
    members: u32,
}

impl<'a, const W: usize> Area<'a, W> {
    fn new(position: &Position<W>, among: &'a [House], members: u32) -> Self {
        let houses = set_bits(members).map(|at| position.cells_of(&among[at]));
        Self { cells: houses.fold(CellSet::EMPTY, |all, cells| all | cells), among, members }
    }

    pub fn widened(&self) -> Area<'a> {
        Area { cells: self.cells.widened(), among: self.among, members: self.members }
    }

    pub fn houses(&self) -> impl Iterator<Item = &'a House> + use<'a, W> {
        let among = self.among;
        set_bits(self.members).map(move |at| &among[at])
    }

    /// What its digits add up to.
    pub fn sum(&self) -> usize {
        self.houses().map(|house| house.sum()).sum()
    }

    /// Each house by itself.
    pub fn single_houses(position: &Position<'a, W>) -> Vec<Self> {
        let houses = position.layout.all_houses().chunks(1);
        houses.map(|house| Self::new(position, house, 1)).collect()
    }

    /// Neighbouring rows or columns, fewest first, up to half the board: with more, the rest of the
    /// board is easier to look at.
    pub fn bands(position: &Position<'a, W>, fewest: usize) -> Vec<Self> {
        let size = position.layout.size();
        let mut bands = Vec::new();
        for count in fewest..=size / 2 {
            for kind in [GroupKind::Row, GroupKind::Column] {
                let lines = position.layout.houses_of_kind(kind);
                let runs = (0..=size - count).map(|first| ((1 << count) - 1) << first);
                bands.extend(runs.map(|members| Self::new(position, lines, members)));
            }
        }
        bands
    }

    /// The bands, and every two or three boxes that touch. Fewest houses first.
    pub fn several_houses(position: &Position<'a, W>) -> Vec<Self> {
        let boxes = position.layout.houses_of_kind(GroupKind::Box);
        let mut areas = Self::bands(position, 2);
        let clusters = touching_boxes(position.layout).into_iter();
        areas.extend(clusters.map(|members| Self::new(position, boxes, members)));
        areas.stable_sort_by_key(|area| area.members.count_ones());
        areas
    }
}

/// A bit mask for every two or three boxes that make one piece.
fn touching_boxes(layout: &Layout) -> Vec<u32> {
    let size = layout.size();
    let mut neighbours = [0u32; Layout::MAX_SIZE];
    for cell in 0..layout.cell_count() {
        let before = [cell.checked_sub(size), (cell % size > 0).then(|| cell - 1)];
        for other in before.into_iter().flatten() {
            let [a, b] = [cell, other].map(|cell| layout.box_of(Cell::new(cell)));
            neighbours[a] |= 1 << b;
            neighbours[b] |= 1 << a;
        }
    }
    let mut clusters = Vec::new();
    for (middle, &around) in neighbours.iter().enumerate() {
        let around = set_bits(around & !(1 << middle));
        for first in around.clone() {
            clusters.extend(around.clone().map(|second| 1 << middle | 1 << first | 1 << second));
        }
    }
    clusters.stable_sort();
    clusters.dedup();
    clusters
}
