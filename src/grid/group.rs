use std::fmt;

use super::Cell;

/// What a group of cells is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GroupKind {
    /// An outlined region: a rectangle, or a piece of a jigsaw.
    Box,
    /// A line of cells down.
    Column,
    /// A line of cells across.
    Row,
    /// A line from corner to corner.
    Diagonal,
    /// A further house that is a rectangle, as in windoku.
    Window,
    /// A further house of any other shape.
    ExtraHouse,
    /// Cells whose digits add up to a sum.
    Cage,
}

impl GroupKind {
    pub(crate) const ALL: [Self; 7] = [
        Self::Box,
        Self::Column,
        Self::Row,
        Self::Diagonal,
        Self::Window,
        Self::ExtraHouse,
        Self::Cage,
    ];
}

impl fmt::Display for GroupKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "box",
            Self::Column => "column",
            Self::Row => "row",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::ExtraHouse => "extra house",
            Self::Cage => "cage",
        })
    }
}

/// Cells under one rule: a house holds every digit once, and a cage repeats none and has a sum. It
/// displays as players name it, counting from 1: `row 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub(super) id: usize,
    pub(super) kind: GroupKind,
    pub(super) number: usize,
    pub(super) cells: Vec<Cell>,
    pub(super) sum: usize,
}

/// A group of any kind but a cage. It holds every digit once.
pub(crate) type House = Group;

/// A group of the kind [`GroupKind::Cage`]. No two overlap.
pub(crate) type Cage = Group;

impl Group {
    /// Its place in [`Layout::groups`](super::Layout::groups).
    #[inline]
    pub(crate) fn id(&self) -> usize {
        self.id
    }

    /// What it is to a player.
    #[inline]
    pub fn kind(&self) -> GroupKind {
        self.kind
    }

    /// Its number among the groups of its kind, from 0. Boxes count in the reading order of their
    /// first cells; further houses and cages in the order that they were added.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether this is one of its cells.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// What its digits add up to. For a house that is the sum of all digits: 45 on a 9x9. A later
    /// kind of group whose rule fixes no sum will give 0.
    #[inline]
    pub fn sum(&self) -> usize {
        self.sum
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number + 1)
    }
}
