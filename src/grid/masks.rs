use super::{Cell, CellSet, Group, House, WIDE};

/// A layout's groups and peers as bit sets.
pub(crate) struct Masks<const W: usize = WIDE> {
    groups: Vec<CellSet<W>>,
    peers: Vec<CellSet<W>>,
    /// Each cell's row and column, which are quicker to look up than to work out.
    lines: Vec<[u8; 2]>,
}

impl<const W: usize> Masks<W> {
    pub(super) fn new(groups: &[Group], peers_by_cell: &[Vec<Cell>]) -> Self {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        let (cells, size) = (0..peers_by_cell.len(), peers_by_cell.len().isqrt());
        Self {
            lines: cells.map(|cell| [(cell / size) as u8, (cell % size) as u8]).collect(),
            groups: groups.iter().map(|group| set(group.cells())).collect(),
            peers: peers_by_cell.iter().map(|peers| set(peers)).collect(),
        }
    }

    #[inline]
    pub fn group(&self, group: &Group) -> CellSet<W> {
        self.groups[group.id()]
    }

    /// Of a run of the layout's houses.
    #[inline]
    pub fn houses(&self, run: &[House]) -> &[CellSet<W>] {
        &self.groups[run.first().map_or(0, |house| house.id())..][..run.len()]
    }

    #[inline]
    pub fn lines(&self, cell: Cell) -> [usize; 2] {
        self.lines[cell.index()].map(usize::from)
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell.index()]
    }
}
