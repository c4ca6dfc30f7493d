use std::fmt;
use std::sync::Arc;

use once_cell::sync::Lazy;

use super::{AnyMasks, Digit, DigitSet, RangeError};

/// A cell, numbered row by row from 0. It has meaning only on the layout that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(index < Layout::MAX_CELLS);
        Self(index as u16)
    }

    /// Its number: `row * size + column`.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where a cell is. It displays as players write it, counting from 1: the top left is `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub column: usize,
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// What a house is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// An outlined region.
    Box,
    /// A line of cells down.
    Column,
    /// A line of cells across.
    Row,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "box",
            Self::Column => "column",
            Self::Row => "row",
        })
    }
}

/// A group of cells that holds every digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    id: usize,
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
}

impl House {
    /// Its place in [`Layout::houses`].
    #[inline]
    pub(crate) fn id(&self) -> usize {
        self.id
    }

    /// Whether it is a row, a column or a box.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// The geometry of a board: its size, and which cells may not repeat a digit.
///
/// Methods that take a [`Cell`] panic if it comes from a larger layout.
pub struct Layout {
    size: usize,
    box_shape: (usize, usize),
    houses: Vec<House>,
    house_ids_by_cell: Vec<Vec<usize>>,
    peers_by_cell: Vec<Vec<Cell>>,
    masks: AnyMasks,
}

impl Layout {
    /// The longest side of a board, and so the highest digit.
    pub const MAX_SIZE: usize = 25;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIZE * Self::MAX_SIZE;
    const CLASSIC_BOX: (usize, usize) = (3, 3);

    /// The 9x9 board with 3x3 boxes.
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: Lazy<Arc<Layout>> = Lazy::new(|| Layout::tiled(Layout::CLASSIC_BOX).into());
        &CLASSIC
    }

    /// The board tiled by boxes of this shape, whose side is `height * width`.
    pub fn with_boxes(height: usize, width: usize) -> Result<Arc<Self>, RangeError> {
        if height.min(width) < 2 || height.saturating_mul(width) > Self::MAX_SIZE {
            return Err(RangeError::BoxShape { height, width });
        }
        Ok(Self::tiled((height, width)).into())
    }

    fn tiled(box_shape @ (height, width): (usize, usize)) -> Self {
        let size = height * width;
        let cells = || (0..size * size).map(Cell::new);
        let number_of = |kind, cell: Cell| {
            let (row, column) = (cell.index() / size, cell.index() % size);
            match kind {
                HouseKind::Box => row / height * height + column / width,
                HouseKind::Column => column,
                HouseKind::Row => row,
            }
        };

        let mut houses = Vec::new();
        let mut house_ids_by_cell = vec![Vec::new(); size * size];
        for kind in [HouseKind::Box, HouseKind::Column, HouseKind::Row] {
            for number in 0..size {
                let id = houses.len();
                let cells: Vec<_> = cells().filter(|&c| number_of(kind, c) == number).collect();
                for cell in &cells {
                    house_ids_by_cell[cell.index()].push(id);
                }
                houses.push(House { id, kind, number, cells });
            }
        }

        let peers_by_cell: Vec<_> = cells()
            .map(|cell| {
                let ids = house_ids_by_cell[cell.index()].iter();
                cells_other_than(cell, ids.map(|&id| &houses[id]))
            })
            .collect();
        let masks = AnyMasks::new(&houses, &peers_by_cell);
        Self { size, box_shape, houses, house_ids_by_cell, peers_by_cell, masks }
    }

    /// The length of a side, which is also the highest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The height and width of a box.
    pub fn box_shape(&self) -> (usize, usize) {
        self.box_shape
    }

    /// Whether this is the 9x9 board with no further rule.
    pub fn is_classic(&self) -> bool {
        self.box_shape == Self::CLASSIC_BOX
    }

    /// How many cells the board has.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell at a row and a column, both from 0.
    pub fn cell(&self, row: usize, column: usize) -> Result<Cell, RangeError> {
        let size = self.size;
        if row >= size {
            Err(RangeError::Row { row, size })
        } else if column >= size {
            Err(RangeError::Column { column, size })
        } else {
            Ok(Cell::new(row * size + column))
        }
    }

    /// The row and column of a cell.
    pub fn coordinates(&self, cell: Cell) -> Coordinates {
        Coordinates { row: cell.index() / self.size, column: cell.index() % self.size }
    }

    /// Every digit that the board uses.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size) - 1)
    }

    /// The digit with this value, if the board uses it.
    pub fn digit(&self, value: usize) -> Result<Digit, RangeError> {
        if (1..=self.size).contains(&value) {
            Ok(Digit::from_index(value - 1))
        } else {
            Err(RangeError::Digit { digit: value, size: self.size })
        }
    }

    /// The digit that a symbol stands for, if the board uses it.
    pub fn digit_from_symbol(&self, symbol: char) -> Option<Digit> {
        Digit::from_symbol(symbol).filter(|&digit| self.digits().contains(digit))
    }

    /// Every house: the boxes, the columns, then the rows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses of one kind, in order.
    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        &self.houses[kind as usize * self.size..][..self.size]
    }

    /// The house of this kind and number, from 0.
    pub fn house(&self, kind: HouseKind, number: usize) -> Result<&House, RangeError> {
        let houses = self.houses_of_kind(kind);
        let count = houses.len();
        houses.get(number).ok_or(RangeError::House { kind, number, count })
    }

    /// The houses that a cell lies in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &House> {
        let ids = self.house_ids_by_cell[cell.index()].iter();
        ids.map(|&id| &self.houses[id])
    }

    /// The places in [`Layout::houses`] of the houses that a cell lies in.
    #[inline]
    pub(crate) fn house_ids(&self, cell: Cell) -> &[usize] {
        &self.house_ids_by_cell[cell.index()]
    }

    /// The number of the box that a cell lies in.
    pub fn box_of(&self, cell: Cell) -> usize {
        // Boxes come first among the houses, so a box's id is its number.
        self.house_ids_by_cell[cell.index()][0]
    }

    /// Whether the place at a row and a column is on the board, and in the same box as a cell.
    pub(crate) fn is_in_box_of(&self, cell: Cell, row: usize, column: usize) -> bool {
        self.cell(row, column).is_ok_and(|other| self.box_of(other) == self.box_of(cell))
    }

    /// The cells that may not hold the same digit as this one, in reading order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers_by_cell[cell.index()]
    }

    /// The peers that share a house of one kind with a cell, in reading order.
    pub fn peers_by(&self, cell: Cell, kind: HouseKind) -> Vec<Cell> {
        cells_other_than(cell, self.houses_of(cell).filter(|house| house.kind == kind))
    }

    pub(crate) fn masks(&self) -> &AnyMasks {
        &self.masks
    }
}

fn cells_other_than<'a>(cell: Cell, houses: impl Iterator<Item = &'a House>) -> Vec<Cell> {
    let mut cells: Vec<_> = houses.flat_map(House::cells).copied().collect();
    cells.retain(|&other| other != cell);
    cells.sort_unstable();
    cells.dedup();
    cells
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.houses == other.houses
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, (height, width)) = (self.size, self.box_shape);
        write!(f, "Layout({size}x{size}, boxes {height}x{width})")
    }
}
