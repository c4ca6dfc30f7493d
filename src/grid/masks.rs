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
    fn new(houses: &[House], peers_by_cell: &[Vec<Cell>]) -> Self {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        Self {
            houses: houses.iter().map(|house| set(house.cells())).collect(),
            peers: peers_by_cell.iter().map(|peers| set(peers)).collect(),
        }
    }

    #[inline]
    pub fn house(&self, house: &House) -> CellSet<W> {
        self.houses[house.id()]
    }

    /// Of a run of the layout's houses.
    #[inline]
    pub fn houses(&self, run: &[House]) -> &[CellSet<W>] {
        &self.houses[run.first().map_or(0, House::id)..][..run.len()]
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
    pub(super) fn new(houses: &[House], peers_by_cell: &[Vec<Cell>]) -> Self {
        if peers_by_cell.len() <= CellSet::<NARROW>::CAPACITY {
            Self::Narrow(Masks::new(houses, peers_by_cell))
        } else {
            Self::Wide(Masks::new(houses, peers_by_cell))
        }
    }
}
