//! The effort of spotting singles.
//!
//! They are placed in waves, each of which takes every single of the easiest kind that there is.
//! A digit costs the number of empty cells, divided by how much there was to find. So with 40 empty
//! cells, a wave of ten singles in boxes costs about 4 for each, and a lone naked single 106.

use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::logic::frozen::Position;
use crate::logic::frozen::parts::Depth;
use crate::logic::frozen::searches::clues;
use crate::logic::frozen::searches::intersections::Direction;
use crate::logic::frozen::searches::killer::Remainder;

// How easily the eye falls on a single of each kind.
const IN_A_BOX: usize = 8;
const IN_A_LINE: usize = 4;
const NAKED: usize = 1;
/// And on some other way forward.
const ANYTHING_ELSE: usize = 2;

#[derive(Default)]
pub(super) struct Waves {
    pub count: u64,
    pub effort: usize,
}

/// Goes on until no single is left.
pub(super) fn place_in_waves<const W: usize>(position: &mut Position<W>) -> Waves {
    let (layout, mut waves) = (position.layout, Waves::default());
    let mut singles = Singles { list: Vec::new(), cells: CellSet::EMPTY };
    loop {
        narrow_cages(position);
        narrow_clues(position);
        let in_boxes = singles.add_last_of_cages(position)
            + singles.add_fixed_by_clues(position)
            + singles.add_hidden(position, Direction::Pointing.bases(layout));
        let in_lines = singles.add_hidden(position, Direction::Claiming.bases(layout));
        let naked = singles.add_naked(position);
        let Some(wave) = [in_boxes, in_lines, naked].into_iter().find(|&count| count > 0) else {
            return waves;
        };

        let findable = IN_A_BOX * in_boxes + IN_A_LINE * in_lines + NAKED * naked + ANYTHING_ELSE;
        waves.effort += wave * position.open().len() * IN_A_BOX / findable;
        waves.count += 1;
        singles.list.drain(..).take(wave).for_each(|single| position.place(single));
        singles.cells = CellSet::EMPTY;
    }
}

/// Leaves each cage the digits of its combinations, which a player of killers knows at a glance.
fn narrow_cages<const W: usize>(position: &mut Position<W>) {
    for cage in position.layout.all_cages() {
        if let Some(rest) = Remainder::of(position, cage)
            && let Some(combinations) = rest.combinations(position)
        {
            position.eliminate(rest.keeping(position, combinations.possible()));
        }
    }
}

/// Leaves each clue the digits that suit those placed on it, which is as quickly seen.
fn narrow_clues<const W: usize>(position: &mut Position<W>) {
    let pieces = position.pieces().iter();
    let misfits = Vec::from_iter(pieces.flat_map(|it| it.misfits(position, Depth::Digits)));
    misfits.into_iter().for_each(|misfit| position.eliminate(misfit));
}

/// The singles of one position, easiest first, with each cell once. Each method says how many it
/// has added.
struct Singles<const W: usize> {
    list: Vec<Candidate>,
    cells: CellSet<W>,
}

impl<const W: usize> Singles<W> {
    fn add(&mut self, single: Candidate) -> usize {
        if self.cells.contains(single.cell) {
            return 0;
        }
        self.cells |= single.cell.into();
        self.list.push(single);
        1
    }

    fn add_last_of_cages(&mut self, position: &Position<W>) -> usize {
        let cages = position.layout.all_cages().iter();
        let last_cells =
            cages.filter_map(|cage| Remainder::of(position, cage)?.last_cell(position));
        last_cells.map(|single| self.add(single)).sum()
    }

    fn add_fixed_by_clues(&mut self, position: &Position<W>) -> usize {
        let fixed = position.pieces().iter().flat_map(|it| clues::singles_in(it, position));
        fixed.map(|single| self.add(single)).sum()
    }

    fn add_hidden<'a>(
        &mut self,
        position: &Position<W>,
        houses: impl Iterator<Item = &'a House>,
    ) -> usize {
        let mut added = 0;
        for house in houses {
            let candidates = house.cells().iter().map(|&cell| position.candidates(cell));
            for digit in DigitSet::in_exactly_one(candidates).iter() {
                let place = position.places_in(house, digit).first();
                added += place.map_or(0, |cell| self.add(Candidate { cell, digit }));
            }
        }
        added
    }

    fn add_naked(&mut self, position: &Position<W>) -> usize {
        let cells = position.cells_with_one_candidate();
        let singles = position.candidates_among(cells, position.layout.digits());
        singles.map(|single| self.add(single)).sum()
    }
}
