//! Random puzzles that are built around a solution, with no help from the engine's generator.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sudokit::Grid;
use sudokit::grid::LayoutBuilder;

pub struct Planted {
    size: usize,
    random: Pcg64Mcg,
    solution: Vec<u8>,
    regions: Vec<usize>,
    rules: LayoutBuilder,
}

impl Planted {
    /// A shuffled grid of shifted rows. A size with no boxes has its rows for regions.
    pub fn new(size: usize, seed: u64) -> Self {
        let height = (1..=size.isqrt()).rfind(|&it| size.is_multiple_of(it)).unwrap();
        let width = size / height;
        let region = |cell| cell / size / height * height + cell % size / width;
        let mut planted = Self {
            size,
            random: Pcg64Mcg::seed_from_u64(seed),
            solution: Vec::new(),
            regions: (0..size * size).map(region).collect(),
            rules: LayoutBuilder::new(size).unwrap(),
        };
        let digits = planted.shuffled(size);
        let (rows, columns) = (planted.lines(height), planted.lines(width));
        for row in rows {
            let shift = row % height * width + row / height;
            planted.solution.extend(columns.iter().map(|it| digits[(shift + it) % size] as u8 + 1));
        }
        planted
    }

    /// Has pairs of cells with the same digit trade regions.
    pub fn swap_regions(&mut self, swaps: usize) -> &mut Self {
        for _ in 0..swaps {
            let digit = self.below(self.size) as u8 + 1;
            let (a, b) = (self.cell_with(digit), self.cell_with(digit));
            self.regions.swap(a, b);
        }
        self
    }

    pub fn scatter_houses(&mut self, houses: usize) -> &mut Self {
        for _ in 0..houses {
            let cells: Vec<usize> = (1..=self.size as u8).map(|it| self.cell_with(it)).collect();
            self.rules.extra_house(&cells).unwrap();
        }
        self
    }

    /// Cuts the board into connected cages, of these sizes where there is room, and keeps some.
    pub fn cages(&mut self, percent: usize, sizes: RangeInclusive<usize>) -> &mut Self {
        let size = self.size;
        let mut free = self.shuffled(size * size);
        while let Some(first) = free.pop() {
            let mut cage = vec![first];
            for _ in 1..sizes.start() + self.below(sizes.clone().count()) {
                let distance = |a: usize, b: usize| {
                    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size)
                };
                let fits = |&cell: &usize| {
                    cage.iter().any(|&it| distance(it, cell) == 1)
                        && cage.iter().all(|&it| self.solution[it] != self.solution[cell])
                };
                cage.extend(free.iter().position(fits).map(|at| free.remove(at)));
            }
            if self.below(100) < percent {
                let sum = cage.iter().map(|&cell| usize::from(self.solution[cell])).sum();
                self.rules.cage(sum, &cage).unwrap();
            }
        }
        self
    }

    pub fn givens(&mut self, count: usize) -> Grid {
        let mut values = self.solution.clone();
        self.shuffled(values.len())[count..].iter().for_each(|&cell| values[cell] = 0);
        let layout = self.rules.region_map(&self.regions).unwrap().build().unwrap();
        Grid::from_values(&layout, &values).unwrap()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn shuffled(&mut self, length: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..length);
        (1..length).for_each(|at| order.swap(at, self.below(at + 1)));
        order
    }

    /// An order of the lines that keeps each band of this many together.
    fn lines(&mut self, band: usize) -> Vec<usize> {
        let bands = self.shuffled(self.size / band).into_iter();
        bands.flat_map(|at| self.shuffled(band).into_iter().map(move |it| at * band + it)).collect()
    }

    fn cell_with(&mut self, digit: u8) -> usize {
        let start = self.below(self.size) * self.size;
        (start..).find(|&cell| self.solution[cell] == digit).unwrap()
    }
}
