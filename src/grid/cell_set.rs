use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, MAX_CELLS};

/// The words in a set of the cells of any board.
pub(crate) const WIDE: usize = MAX_CELLS.div_ceil(64);
/// The words in a set of the cells of a board up to 11x11.
pub(crate) const NARROW: usize = 2;

/// A set of cells in `W` 64-bit words. A plain `CellSet` holds any board. Hot code is generic over
/// `W`, so that a classic board pays for two words and not for ten, and so is compiled twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSet<const W: usize = WIDE>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);
    /// More than the cells of any board, so it is only for masking.
    pub const FULL: Self = Self([u64::MAX; W]);
    pub const CAPACITY: usize = 64 * W;

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        Self::compactly(|| self.0.iter().map(|word| word.count_ones() as usize).sum())
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn first(mut self) -> Option<Cell> {
        self.pop()
    }

    #[inline]
    pub fn last(self) -> Option<Cell> {
        if let Some(number) = self.as_number() {
            return Some(Cell::new(number.checked_ilog2()? as usize));
        }
        let mut words = self.0.into_iter().enumerate().rev();
        words.find_map(|(at, word)| Some(Cell::new(64 * at + word.checked_ilog2()? as usize)))
    }

    /// Taking one from the set as a number clears its lowest cell, with no branch to mispredict. Also
    /// says whether there was none.
    #[inline(always)]
    fn less_one(self) -> (Self, bool) {
        let (mut rest, mut borrow) = (self, true);
        for word in &mut rest.0 {
            let less;
            (less, borrow) = word.overflowing_sub(u64::from(borrow));
            *word &= less;
        }
        (rest, borrow)
    }

    #[inline]
    pub fn without_first(self) -> Self {
        Self::compactly(|| self.less_one().0)
    }

    /// Its cell, if it holds exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        Self::compactly(|| {
            let (rest, is_empty) = self.less_one();
            if rest.0.into_iter().fold(u64::from(is_empty), BitOr::bitor) == 0 {
                self.first()
            } else {
                None
            }
        })
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop())
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        if let Some(number) = self.as_number() {
            let rest = number & number.checked_sub(1)?;
            (self.0[0], self.0[1]) = (rest as u64, (rest >> 64) as u64);
            return Some(Cell::new(number.trailing_zeros() as usize));
        }
        Self::compactly(|| {
            let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = Cell::new(64 * at + word.trailing_zeros() as usize);
            *word &= *word - 1;
            Some(cell)
        })
    }

    /// Two words can be worked on as one number, with no branch for which of them has a cell.
    #[inline(always)]
    fn as_number(self) -> Option<u128> {
        let [low, high] = self.0[..] else { return None };
        Some(u128::from(high) << 64 | u128::from(low))
    }

    /// The cells whose items pass a test.
    #[inline]
    pub fn of_those<T>(by_cell: &[T], test: impl Fn(&T) -> bool) -> Self {
        let mut set = Self::EMPTY;
        for (word, items) in set.0.iter_mut().zip(by_cell.chunks(64)) {
            *word = items.iter().rfold(0, |word, item| 2 * word + u64::from(test(item)));
        }
        set
    }

    /// The cells that are in at least one of the sets, and those that are in at least two.
    #[inline]
    pub fn in_one_and_two(sets: impl Iterator<Item = Self>) -> [Self; 2] {
        sets.fold([Self::EMPTY; 2], |[one, two], set| [one | set, two | one & set])
    }

    /// The same cells in another width, which must hold them.
    #[inline]
    pub fn resized<const V: usize>(self) -> CellSet<V> {
        CellSet(array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// The same cells as a plain `CellSet`.
    #[inline]
    pub fn widened(self) -> CellSet {
        self.resized()
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    /// Inlines an operation on two words. On ten it is long, so all its callers share one copy.
    #[inline(always)]
    fn compactly<R>(operation: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn call<R>(operation: impl FnOnce() -> R) -> R {
            operation()
        }
        if W <= NARROW { operation() } else { call(operation) }
    }
}

impl<const W: usize> From<Cell> for CellSet<W> {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (word, bit) = (cell.index() / 64, cell.index() % 64);
        Self::compactly(|| Self(array::from_fn(|at| u64::from(at == word) << bit)))
    }
}

impl<const W: usize> FromIterator<Cell> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let sets = cells.into_iter().map(Self::from);
        sets.fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<const W: usize> BitAnd for CellSet<W> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for CellSet<W> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const W: usize> BitOrAssign for CellSet<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Sub for CellSet<W> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const W: usize> SubAssign for CellSet<W> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
