//! Random puzzles of any mix of variants, made without the generator, which rests on the ladder.

use std::sync::Arc;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sudokit::grid::LayoutBuilder;
use sudokit::grid::Variant;
use sudokit::solve::{self, Limits};
use sudokit::{Grid, Layout, generate};

#[derive(Clone, Copy, Debug, Default)]
pub struct Mix {
    pub size: usize,
    pub diagonals: bool,
    pub windows: bool,
    pub jigsaw: bool,
    /// A house of scattered cells.
    pub extra_house: bool,
    /// The most cells in a cage, or 0 for no cages.
    pub cage_cells: usize,
    /// Whether some cells are in no cage.
    pub gaps: bool,
}

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn shuffled(&mut self, mut items: Vec<usize>) -> Vec<usize> {
        items.sort_by_cached_key(|_| self.0.next_u32());
        items
    }
}

/// The only question put to the solver, so that the puzzles do not depend on how it searches.
fn count_solutions(layout: &Arc<Layout>, values: &[u8], limit: u64) -> u64 {
    let givens = Grid::from_values(layout, values).unwrap();
    solve::solutions(&givens, limit, &Limits::NONE).unwrap().count
}

impl Mix {
    /// A puzzle with one solution and no given to spare.
    pub fn puzzle(self, seed: u64) -> Grid {
        let bytes = seed.to_le_bytes().repeat(4);
        let dice = &mut Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &bytes));
        let (size, cells) = (self.size, self.size * self.size);
        let mut rules = LayoutBuilder::new(size).unwrap();
        let mut values = self.solution(&mut rules, seed);
        if self.jigsaw {
            rules.region_map(&self.regions(&values, dice)).unwrap();
        }
        if self.extra_house {
            let order = dice.shuffled((0..cells).collect());
            let holding = |digit| order.iter().find(|&&cell| usize::from(values[cell]) == digit);
            let house: Vec<_> = (1..=size).filter_map(holding).copied().collect();
            rules.extra_house(&house).unwrap();
        }
        for cage in self.cages(&values, dice) {
            rules.cage(cage.iter().map(|&cell| usize::from(values[cell])).sum(), &cage).unwrap();
        }

        let layout = rules.build().unwrap();
        for cell in dice.shuffled((0..cells).collect()) {
            let digit = std::mem::take(&mut values[cell]);
            if count_solutions(&layout, &values, 2) > 1 {
                values[cell] = digit;
            }
        }
        Grid::from_values(&layout, &values).unwrap()
    }

    /// A shuffled pattern, in which each digit that leaves no solution gives way to the next.
    fn solution(self, rules: &mut LayoutBuilder, seed: u64) -> Vec<u8> {
        let plain = Layout::of_size(self.size).unwrap();
        let (height, width) = plain.box_shape().unwrap();
        let pattern = crate::oracle::Rules { height, width }.full_grid();
        let shuffled = generate::shuffle(&Grid::from_values(&plain, &pattern).unwrap(), seed);
        if self.diagonals {
            rules.diagonals().unwrap();
        }
        if self.windows {
            rules.windows().unwrap();
        }
        let (layout, mut values) = (rules.build().unwrap(), vec![0; pattern.len()]);
        if Variant::ALL.iter().all(|&variant| !layout.has(variant)) {
            return shuffled.values().to_vec();
        }
        let size = self.size as u8;
        for (cell, wanted) in shuffled.values().iter().enumerate() {
            let fits = (0..size).any(|offset| {
                values[cell] = (wanted - 1 + offset) % size + 1;
                count_solutions(&layout, &values, 1) == 1
            });
            assert!(fits, "no grid fits {self:?}");
        }
        values
    }

    /// Boxes that have traded a few cells with equal digits.
    fn regions(self, values: &[u8], dice: &mut Dice) -> Vec<usize> {
        let plain = Layout::of_size(self.size).unwrap();
        let mut map: Vec<_> = plain.cells().map(|cell| plain.box_of(cell)).collect();
        let touches = |map: &[usize], a, b: usize| self.beside(a).any(|it| map[it] == map[b]);
        for a in dice.shuffled((0..map.len()).collect()).into_iter().take(map.len() / 2) {
            let twins = (0..map.len()).filter(|&b| values[a] == values[b]);
            if let Some(b) = twins.rev().find(|&b| touches(&map, a, b) && touches(&map, b, a)) {
                map.swap(a, b);
            }
        }
        map
    }

    fn cages(self, values: &[u8], dice: &mut Dice) -> Vec<Vec<usize>> {
        let mut is_free = vec![self.cage_cells > 0; values.len()];
        let mut cages = Vec::new();
        for start in dice.shuffled((0..values.len()).collect()) {
            if !std::mem::take(&mut is_free[start]) || (self.gaps && dice.below(4) == 0) {
                continue;
            }
            let mut cage = vec![start];
            for _ in 0..=dice.below(self.cage_cells - 1) {
                let around = dice.shuffled(cage.iter().flat_map(|&it| self.beside(it)).collect());
                let is_new = |cell: usize| cage.iter().all(|&it| values[it] != values[cell]);
                if let Some(next) = around.into_iter().find(|&it| is_free[it] && is_new(it)) {
                    is_free[next] = false;
                    cage.push(next);
                }
            }
            cages.push(cage);
        }
        cages
    }

    fn beside(self, cell: usize) -> impl Iterator<Item = usize> {
        let size = self.size;
        (0..size * size).filter(move |other| {
            (other / size).abs_diff(cell / size) + (other % size).abs_diff(cell % size) == 1
        })
    }
}
