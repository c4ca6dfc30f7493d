//! Sudoku by its definition, on plain bytes. Slow, and too simple to be wrong.

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub height: usize,
    pub width: usize,
}

pub const CLASSIC: Rules = Rules { height: 3, width: 3 };

impl Rules {
    pub fn size(self) -> usize {
        self.height * self.width
    }

    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.size() * self.size()
    }

    /// The numbers of a cell's row, column and box.
    pub fn houses(self, cell: usize) -> [usize; 3] {
        let (row, column) = (cell / self.size(), cell % self.size());
        [row, column, row / self.height * self.height + column / self.width]
    }

    /// The cells that share a cell's row (0), column (1) or box (2), itself included.
    pub fn house(self, cell: usize, kind: usize) -> Vec<usize> {
        self.cells().filter(|&other| self.houses(other)[kind] == self.houses(cell)[kind]).collect()
    }

    pub fn peers(self, cell: usize) -> Vec<usize> {
        let sees = |other| (0..3).any(|kind| self.houses(other)[kind] == self.houses(cell)[kind]);
        self.cells().filter(|&other| other != cell && sees(other)).collect()
    }

    pub fn conflicts(self, grid: &[u8], cell: usize) -> Vec<usize> {
        let peers = self.peers(cell).into_iter();
        peers.filter(|&peer| grid[cell] != 0 && grid[peer] == grid[cell]).collect()
    }

    pub fn has_clash(self, grid: &[u8]) -> bool {
        self.cells().any(|cell| !self.conflicts(grid, cell).is_empty())
    }

    pub fn candidates(self, grid: &[u8], cell: usize) -> Vec<u8> {
        self.allowed(grid, &self.peers(cell)).filter(|_| grid[cell] == 0).collect()
    }

    fn allowed(self, grid: &[u8], peers: &[usize]) -> impl Iterator<Item = u8> + use<> {
        let taken = peers.iter().fold(0u32, |taken, &peer| taken | 1 << grid[peer]);
        (1..=self.size() as u8).filter(move |digit| taken >> digit & 1 == 0)
    }

    pub fn is_solution_of(self, solution: &[u8], givens: &[u8]) -> bool {
        let keeps = |cell: usize| givens[cell] == 0 || givens[cell] == solution[cell];
        let in_range = |cell: usize| (1..=self.size()).contains(&solution[cell].into());
        self.cells().all(|cell| keeps(cell) && in_range(cell)) && !self.has_clash(solution)
    }

    pub fn count_solutions(self, givens: &[u8], limit: u64) -> u64 {
        let peers: Vec<_> = self.cells().map(|cell| self.peers(cell)).collect();
        if self.has_clash(givens) { 0 } else { self.backtrack(&mut givens.to_vec(), &peers, limit) }
    }

    fn backtrack(self, grid: &mut [u8], peers: &[Vec<usize>], limit: u64) -> u64 {
        let blanks = self.cells().filter(|&cell| grid[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| self.allowed(grid, &peers[cell]).count()) else {
            return 1;
        };
        let mut count = 0;
        for digit in self.allowed(grid, &peers[cell]) {
            if count < limit {
                grid[cell] = digit;
                count += self.backtrack(grid, peers, limit - count);
            }
        }
        grid[cell] = 0;
        count
    }

    /// Whether the grid can be finished by hidden singles in these kinds of house alone.
    pub fn falls_to_hidden_singles(self, givens: &[u8], kinds: &[usize]) -> bool {
        let mut grid = givens.to_vec();
        loop {
            let candidates: Vec<_> =
                self.cells().map(|cell| self.candidates(&grid, cell)).collect();
            let before = grid.clone();
            for (cell, &kind) in self.cells().flat_map(|cell| kinds.iter().map(move |k| (cell, k)))
            {
                let house = self.house(cell, kind);
                for digit in &candidates[cell] {
                    if house.iter().filter(|&&other| candidates[other].contains(digit)).count() == 1
                    {
                        grid[cell] = *digit;
                    }
                }
            }
            if grid == before {
                return !grid.contains(&0);
            }
        }
    }

    /// One full grid, by the usual pattern of shifted rows.
    pub fn full_grid(self) -> Vec<u8> {
        let digit = |[row, column, _]: [usize; 3]| {
            (row % self.height * self.width + row / self.height + column) % self.size() + 1
        };
        self.cells().map(|cell| digit(self.houses(cell)) as u8).collect()
    }
}
