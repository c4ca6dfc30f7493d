use std::sync::Arc;

use super::parts::{Part, Parts};
use crate::grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, Group, House, Layout, Masks, NARROW,
    Pencilmarks, WIDE,
};

/// Runs `$body` on the `Position` of a grid, in the width of cell set that its layout needs. The
/// body is compiled twice, so this is for hot code. Other code holds a `DualPosition`.
macro_rules! with_position {
    ($digits:expr, $is_unique:expr, |$position:ident| $body:expr) => {
        match $digits.layout().narrow_masks() {
            Some(masks) => {
                let mut $position = Position::new($digits, masks, $is_unique);
                $body
            }
            None => {
                let mut $position = Position::new($digits, $digits.layout().masks(), $is_unique);
                $body
            }
        }
    };
}
pub(in crate::logic) use with_position;

/// None of these digits can go in any of these cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elimination<const W: usize = WIDE> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> From<Candidate> for Elimination<W> {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digits: digit.into() }
    }
}

/// The candidates of a puzzle part of the way through, indexed both by cell and by digit.
#[derive(Clone)]
pub struct Position<'a, const W: usize = WIDE> {
    pub layout: &'a Layout,
    /// The puzzle has exactly one solution, which some techniques assume.
    pub is_unique: bool,
    digits: Grid,
    masks: &'a Masks<W>,
    candidates: Vec<DigitSet>,
    places: [CellSet<W>; Layout::MAX_SIZE],
    /// By digit, the cells that hold it.
    placed: [CellSet<W>; Layout::MAX_SIZE],
    open: CellSet<W>,
    entries: CellSet<W>,
    /// `None` if the layout has no clues.
    parts: Option<Arc<Parts>>,
}

impl<'a, const W: usize> Position<'a, W> {
    /// Every candidate that the givens allow.
    pub fn new(givens: &'a Grid, masks: &'a Masks<W>, is_unique: bool) -> Self {
        let layout = givens.layout();
        let open = CellSet::of_those(givens.values(), |&value| value == 0);
        let filled = CellSet::<W>::of_those(givens.values(), |&value| value != 0);
        let mut ruled_out = [CellSet::EMPTY; Layout::MAX_SIZE];
        let mut placed = [CellSet::EMPTY; Layout::MAX_SIZE];
        for (cell, digit) in filled.iter().filter_map(|cell| Some((cell, givens.get(cell)?))) {
            placed[digit.index()] |= cell.into();
            ruled_out[digit.index()] |= masks.peers(cell);
        }

        let mut places = [CellSet::EMPTY; Layout::MAX_SIZE];
        let mut candidates = vec![DigitSet::EMPTY; layout.cell_count()];
        for digit in layout.digits().iter() {
            places[digit.index()] = open - ruled_out[digit.index()];
            for cell in places[digit.index()].iter() {
                candidates[cell.index()] |= digit.into();
            }
        }
        let (digits, entries) = (givens.clone(), CellSet::EMPTY);
        let parts = (!layout.clues().is_empty()).then(Arc::default);
        Self { layout, is_unique, digits, masks, candidates, places, placed, open, entries, parts }
    }

    /// Takes from some pencilmarks of the same digits what is crossed out, and what is not given.
    pub fn adopt(&mut self, marks: &Pencilmarks) {
        self.cross_out(marks.crossed_out());
        self.entries = marks.entries().iter().copied().collect();
    }

    /// The filled cells that are known not to be given.
    pub fn entries(&self) -> CellSet<W> {
        self.entries
    }

    /// The digits but for the entries.
    pub fn givens(&self) -> Grid {
        let mut givens = self.digits.clone();
        self.entries.iter().for_each(|cell| givens.set(cell, None));
        givens
    }

    /// The same position in the width of some other masks of its layout.
    pub fn resized<const V: usize>(&self, masks: &'a Masks<V>) -> Position<'a, V> {
        let mut resized = Position {
            layout: self.layout,
            is_unique: self.is_unique,
            digits: self.digits.clone(),
            masks,
            candidates: self.candidates.clone(),
            places: [CellSet::EMPTY; Layout::MAX_SIZE],
            placed: [CellSet::EMPTY; Layout::MAX_SIZE],
            open: CellSet::EMPTY,
            entries: CellSet::EMPTY,
            parts: self.parts.clone(),
        };
        resized.catch_up_with(self);
        resized
    }

    /// Becomes the same as a position of the same puzzle, in another width.
    pub fn catch_up_with<const V: usize>(&mut self, other: &Position<'a, V>) {
        self.digits.copy_from(&other.digits);
        self.candidates.copy_from_slice(&other.candidates);
        (self.open, self.entries) = (other.open.resized(), other.entries.resized());
        for digit in 0..self.layout.size() {
            self.places[digit] = other.places[digit].resized();
            self.placed[digit] = other.placed[digit].resized();
        }
    }

    pub fn widened(&self) -> Position<'a> {
        self.resized(self.layout.masks())
    }

    /// The cells that hold no digit yet.
    #[inline]
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    /// The open cells that some clue bears on.
    pub fn open_under_clues(&self) -> CellSet<W> {
        let has_clue = |&cell: &Cell| self.layout.conditions_at(cell).next().is_some();
        self.parts().map_or(CellSet::EMPTY, |_| self.open.iter().filter(has_clue).collect())
    }

    pub fn parts(&self) -> Option<&Parts> {
        self.parts.as_deref()
    }

    /// See [`Parts::pieces`].
    pub fn pieces(&self) -> &[Arc<Part>] {
        self.parts().map_or(&[], |parts| parts.pieces(self.layout))
    }

    /// See [`Parts::worth_trying`].
    pub fn parts_worth_trying(&self) -> &[Arc<Part>] {
        self.parts().map_or(&[], |parts| parts.worth_trying(self.layout))
    }

    /// The open cells of a house or a cage.
    #[inline]
    pub fn open_in(&self, group: &Group) -> CellSet<W> {
        self.open & self.masks.group(group)
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits.get(cell)
    }

    /// The sum of the digits that these cells hold.
    #[inline]
    pub fn sum_of(&self, cells: impl Iterator<Item = Cell>) -> usize {
        cells.map(|cell| usize::from(self.digits.values()[cell.index()])).sum()
    }

    /// The candidate of a cell that has this value.
    pub fn candidate_worth(&self, cell: Cell, value: usize) -> Option<Candidate> {
        let digit = self.layout.digit(value).ok()?;
        self.candidates(cell).contains(digit).then_some(Candidate { cell, digit })
    }

    /// The digits that an open cell has lost, although none of its peers holds them.
    pub fn crossed_out(&self, cell: Cell) -> DigitSet {
        self.digits.allowed(cell) - self.candidates(cell)
    }

    /// What it costs to look over the board once, for the meter.
    #[inline]
    pub fn work_of_a_scan(&self) -> u64 {
        let cells = self.layout.cell_count();
        if cells <= CellSet::<NARROW>::CAPACITY { 1 } else { cells as u64 / 32 }
    }

    /// The open cells that may hold a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: &House, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.masks.group(house)
    }

    /// The row and the column of a cell.
    #[inline]
    pub fn lines_of(&self, cell: Cell) -> [usize; 2] {
        self.masks.lines(cell)
    }

    #[inline]
    pub fn cells_of(&self, group: &Group) -> CellSet<W> {
        self.masks.group(group)
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.masks.peers(cell)
    }

    /// The open cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(self.open, |common, cell| common & self.peers(cell))
    }

    /// Whether two candidates cannot both be true.
    pub fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
    }

    /// The houses of a cell as Sudoku Explainer scans them: its box, its row, then its column.
    #[inline]
    pub fn houses_around(&self, cell: Cell) -> impl Iterator<Item = &'a House> + use<'a, W> {
        let mut houses = self.layout.houses_of(cell);
        houses.next().into_iter().chain(houses.rev())
    }

    /// `cells_of` for a run of houses.
    #[inline]
    pub fn cells_of_each(&self, houses: &[House]) -> &'a [CellSet<W>] {
        self.masks.houses(houses)
    }

    /// How many more cells are to hold a digit.
    pub fn left_to_place(&self, digit: Digit) -> usize {
        self.layout.size().saturating_sub(self.placed[digit.index()].len())
    }

    pub fn cells_with_one_candidate(&self) -> CellSet<W> {
        let [one, two] = CellSet::in_one_and_two(self.places[..self.layout.size()].iter().copied());
        one - two
    }

    /// The open cells with no candidate, with one, with two and with three.
    pub fn cells_by_candidate_count(&self) -> [CellSet<W>; 4] {
        let mut more_than = [CellSet::EMPTY; 4];
        for &places in &self.places[..self.layout.size()] {
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & places;
            }
            more_than[0] |= places;
        }
        let [none, one, two, three] = more_than;
        [self.open - none, none - one, one - two, two - three]
    }

    /// The cells that have at least one of these candidates, and those that have at least two.
    #[inline]
    pub fn holding_one_and_two_of(&self, digits: DigitSet) -> [CellSet<W>; 2] {
        CellSet::in_one_and_two(digits.iter().map(|digit| self.places(digit)))
    }

    /// The cells that see one that holds a digit.
    pub fn seeing_placed(&self, digit: Digit) -> CellSet<W> {
        self.placed[digit.index()].iter().fold(CellSet::EMPTY, |all, cell| all | self.peers(cell))
    }

    /// The houses that hold all of these cells, or none if there is no cell.
    #[inline]
    pub fn houses_holding(&self, cells: CellSet<W>) -> impl Iterator<Item = &'a House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.layout.houses_of(cell));
        houses.filter(move |house| (cells - self.cells_of(house)).is_empty())
    }

    /// For each house in which a candidate's digit has just one other place, that place.
    #[inline]
    pub fn conjugates(&self, of: Candidate) -> impl Iterator<Item = (Cell, &'a House)> {
        let others = self.places(of.digit) - of.cell.into();
        let houses = self.layout.houses_of(of.cell);
        houses.filter_map(move |house| Some(((others & self.cells_of(house)).single()?, house)))
    }

    /// Those of these digits that are still candidates in these cells.
    pub fn candidates_among(
        &self,
        cells: CellSet<W>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The cells that hold a digit.
    pub fn holding(&self, digit: Digit) -> CellSet<W> {
        self.placed[digit.index()]
    }

    pub fn pencilmarks(&self) -> Pencilmarks {
        let mut marks = Pencilmarks::new(self.digits.clone()).with_givens(&self.givens());
        self.open.iter().for_each(|cell| marks.cross_out(cell, self.crossed_out(cell)));
        marks
    }

    /// The givens, and the digits placed since.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    pub fn cross_out(&mut self, candidates: &[Candidate]) {
        candidates.iter().for_each(|&candidate| self.eliminate(candidate.into()));
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.open -= cell.into();
        self.entries |= cell.into();
        self.digits.set(cell, Some(digit));
        self.placed[digit.index()] |= cell.into();
        self.candidates[cell.index()] = DigitSet::EMPTY;
        // Most digits have no place there, but to pick out those that do would take longer.
        let cells = CellSet::from(cell);
        self.places[..self.layout.size()].iter_mut().for_each(|places| *places -= cells);
        self.remove(digit, self.masks.peers(cell));
    }

    /// Whether an elimination would remove any candidate.
    pub fn is_narrowed_by(&self, Elimination { cells, digits }: Elimination<W>) -> bool {
        digits.iter().any(|digit| !(self.places(digit) & cells).is_empty())
    }

    #[inline]
    pub fn eliminate(&mut self, Elimination { cells, digits }: Elimination<W>) {
        digits.iter().for_each(|digit| self.remove(digit, cells));
    }

    #[inline]
    fn remove(&mut self, digit: Digit, cells: CellSet<W>) {
        for cell in (self.places(digit) & cells).iter() {
            self.candidates[cell.index()] -= digit.into();
        }
        self.places[digit.index()] -= cells;
    }
}
