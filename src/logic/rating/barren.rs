//! Which searches have found nothing, in a digit or a house that has not changed since.

use crate::grid::{CellSet, Digit, Layout};
use crate::logic::position::Position;

/// A set of searches, by numbers below 32 that the caller chooses.
#[derive(Clone, Copy, Default)]
pub(super) struct Searches(u32);

impl Searches {
    #[inline]
    pub fn contains(self, search: usize) -> bool {
        self.0 >> search & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, search: usize) {
        self.0 |= 1 << search;
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct HouseRecord {
    pub open: usize,
    pub barren: Searches,
}

pub(super) struct Barren<const W: usize> {
    /// With the places that the digit had at the time.
    by_digit: [(CellSet<W>, Searches); Layout::MAX_SIZE],
    by_house: Vec<HouseRecord>,
    /// Each digit's places when `by_house` was last brought up to date.
    places: [CellSet<W>; Layout::MAX_SIZE],
}

impl<const W: usize> Barren<W> {
    pub fn new() -> Self {
        Self {
            by_digit: [(CellSet::EMPTY, Searches::default()); Layout::MAX_SIZE],
            by_house: Vec::new(),
            places: [CellSet::EMPTY; Layout::MAX_SIZE],
        }
    }

    #[inline]
    pub fn of_digit(&mut self, position: &Position<W>, digit: Digit) -> &mut Searches {
        let record = &mut self.by_digit[digit.index()];
        if record.0 != position.places(digit) {
            *record = (position.places(digit), Searches::default());
        }
        &mut record.1
    }

    /// In the order of the layout's houses.
    pub fn of_houses(&mut self, position: &Position<W>) -> &mut [HouseRecord] {
        let mut changed = CellSet::EMPTY;
        for digit in position.layout.digits().iter() {
            let (then, now) = (&mut self.places[digit.index()], position.places(digit));
            changed |= (*then - now) | (now - *then);
            *then = now;
        }

        let houses = position.layout.houses();
        if !changed.is_empty() {
            self.by_house.resize(houses.len(), HouseRecord::default());
            for (house, record) in houses.iter().zip(&mut self.by_house) {
                if !(changed & position.cells_of(house)).is_empty() {
                    let open = position.open_in(house).len();
                    *record = HouseRecord { open, barren: Searches::default() };
                }
            }
        }
        &mut self.by_house
    }
}
