//! Remembering which searches have failed. A search that found nothing for a digit, or in a house,
//! need not run there again until that digit or house loses a candidate.

use super::variants::VariantMemo;
use crate::grid::{CellSet, Digit, House, Layout};
use crate::logic::frozen::Position;
use crate::logic::frozen::changes::Snapshot;
use crate::logic::frozen::searches::{Finder, Known, Search, Wanted};
use crate::solve::{Interrupted, Meter};

/// A set of searches, by numbers below 32 that the caller chooses.
#[derive(Clone, Copy, Default)]
struct Searches(u32);

impl Searches {
    #[inline]
    fn contains(self, search: usize) -> bool {
        self.0 >> search & 1 == 1
    }

    #[inline]
    fn insert(&mut self, search: usize) {
        self.0 |= 1 << search;
    }
}

#[derive(Clone, Copy, Default)]
struct HouseRecord {
    open: usize,
    failed: Searches,
}

/// The searches that have failed, by digit and by house.
pub(super) struct SearchMemo<'a, const W: usize> {
    /// With the places that the digit had at the time.
    by_digit: [(CellSet<W>, Searches); Layout::MAX_SIZE],
    by_house: Vec<HouseRecord>,
    /// From when `by_house` was last brought up to date.
    snapshot: Snapshot<W>,
    pub aligned_pairs: LastFailure<W>,
    pub aligned_triples: LastFailure<W>,
    pub variants: VariantMemo<'a, W>,
}

impl<const W: usize> SearchMemo<'_, W> {
    pub fn new() -> Self {
        Self {
            by_digit: [(CellSet::EMPTY, Searches::default()); Layout::MAX_SIZE],
            by_house: Vec::new(),
            snapshot: Snapshot::new(),
            aligned_pairs: LastFailure(None),
            aligned_triples: LastFailure(None),
            variants: VariantMemo::default(),
        }
    }

    #[inline]
    fn of_digit(&mut self, position: &Position<W>, digit: Digit) -> &mut Searches {
        let record = &mut self.by_digit[digit.index()];
        if record.0 != position.places(digit) {
            *record = (position.places(digit), Searches::default());
        }
        &mut record.1
    }

    /// In the order of the layout's houses.
    fn of_houses(&mut self, position: &Position<W>) -> &mut [HouseRecord] {
        let changed = self.snapshot.update(position).cells;
        let houses = position.layout.all_houses();
        if !changed.is_empty() {
            self.by_house.resize(houses.len(), HouseRecord::default());
            for (house, record) in houses.iter().zip(&mut self.by_house) {
                if !(changed & position.cells_of(house)).is_empty() {
                    let open = position.open_in(house).len();
                    *record = HouseRecord { open, failed: Searches::default() };
                }
            }
        }
        &mut self.by_house
    }
}

/// The position in which a search of the whole board last found nothing.
pub(super) struct LastFailure<const W: usize>(Option<Box<Snapshot<W>>>);

impl<const W: usize> LastFailure<W> {
    /// Applies the search's first finding. Returns whether there was one.
    pub fn advance(
        &mut self,
        position: &mut Position<W>,
        search: fn(&mut Finder<W>) -> Search,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        // A search that finds something stops there, and so has to start afresh the next time.
        let mut snapshot = self.0.take().unwrap_or_else(|| Box::new(Snapshot::new()));
        let known = Known { changes: snapshot.update(position), ..Known::NOTHING };
        match Finder::run(position, Wanted::First, known, meter, search)?.pop() {
            Some(finding) => finding.apply_to(position),
            None => self.0 = Some(snapshot),
        }
        Ok(self.0.is_none())
    }
}

/// The outcome of a search in one digit or house.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Found {
    Nothing,
    /// A pattern that uncovers no single, and so has to wait for a higher rung.
    Indirect,
    Progress,
}

impl Found {
    /// Runs a search unless it is known to fail. Returns whether it made progress.
    #[inline]
    fn by(search: usize, failed: &mut Searches, apply: impl FnOnce() -> Self) -> bool {
        let found = if failed.contains(search) { Self::Nothing } else { apply() };
        if found == Self::Nothing {
            failed.insert(search);
        }
        found == Self::Progress
    }
}

#[inline]
pub(super) fn in_digit<const W: usize>(
    position: &mut Position<W>,
    memo: &mut SearchMemo<W>,
    search: usize,
    digit: Digit,
    apply: impl Fn(&mut Position<W>, Digit) -> Found,
) -> bool {
    !position.places(digit).is_empty()
        && Found::by(search, memo.of_digit(position, digit), || apply(position, digit))
}

pub(super) fn in_each_digit<const W: usize>(
    position: &mut Position<W>,
    memo: &mut SearchMemo<W>,
    search: usize,
    apply: impl Fn(&mut Position<W>, Digit) -> Found,
) -> bool {
    let digits = position.layout.digits().iter();
    digits.fold(false, |so_far, digit| so_far | in_digit(position, memo, search, digit, &apply))
}

/// Runs a search for subsets until it makes progress. A naked subset and the hidden subset of the
/// house's other cells remove the same candidates, so a search is known by the hidden one's size,
/// which `hidden_size` gives from the number of open cells.
pub(super) fn in_first_house<const W: usize>(
    position: &mut Position<W>,
    memo: &mut SearchMemo<W>,
    hidden_size: impl Fn(usize) -> Option<usize>,
    apply: impl Fn(&mut Position<W>, &House, usize) -> Found,
) -> bool {
    let houses = position.layout.all_houses().iter();
    houses.zip(memo.of_houses(position)).any(|(house, record)| {
        hidden_size(record.open).is_some_and(|search| {
            Found::by(search, &mut record.failed, || apply(position, house, record.open))
        })
    })
}
