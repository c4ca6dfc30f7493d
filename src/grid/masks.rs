use super::{Cell, CellSet, House, Layout};

const NARROW: usize = 2;
const WIDE: usize = Layout::MAX_CELLS.div_ceil(64);

/// A layout's houses and peers as bit sets.
#[derive(Debug)]
pub(crate) struct Masks<const W: usize> {
    houses: Vec<CellSet<W>>,
    peers: Vec<CellSet<W>>,
}

impl<const W: usize> Masks<W> {
    fn of(layout: &Layout) -> Self {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        Self {
            houses: layout.houses().iter().map(|h| set(h.cells())).collect(),
            peers: layout.cells().map(|c| set(layout.peers(c))).collect(),
        }
    }

    #[inline]
    pub fn house(&self, house: &House) -> CellSet<W> {
        self.houses[house.id()]
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell.index()]
    }
}

/// The masks of a layout, in the narrowest width that holds its cells.
#[derive(Debug)]
pub(crate) enum AnyMasks {
    Narrow(Masks<NARROW>),
    Wide(Masks<WIDE>),
}

impl AnyMasks {
    pub(super) fn of(layout: &Layout) -> Self {
        if layout.cell_count() <= CellSet::<NARROW>::CAPACITY {
            Self::Narrow(Masks::of(layout))
        } else {
            Self::Wide(Masks::of(layout))
        }
    }
}
