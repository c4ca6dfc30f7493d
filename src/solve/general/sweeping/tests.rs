//! Few small killers are hard enough to get this far by themselves, so these tests hand it some.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::super::rules::Rules;
use super::*;
use crate::grid::{Cell, Grid, Layout, LayoutBuilder};
use crate::solve::simd::Job;
use crate::solve::simd::plain::Plain;
use crate::solve::{Limits, solutions};

/// Cages of up to five scattered cells on some full grid. Now and then one is left out, or has a wrong sum.
fn random_killer(size: usize, random: &mut Pcg32) -> Grid {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let blank = Grid::empty(&Layout::of_size(size).unwrap());
    let full = solutions(&blank, 1, &Limits::NONE).unwrap().first.unwrap();
    let digit = |cell: usize| usize::from(full.values()[cell]);
    let (mut builder, mut free) =
        (LayoutBuilder::new(size).unwrap(), Vec::from_iter(0..size * size));
    while !free.is_empty() {
        let mut cells: Vec<usize> = Vec::new();
        for _ in 0..2 + below(4) {
            let at = below(free.len().clamp(1, size + 2));
            if free.get(at).is_some_and(|&new| cells.iter().all(|&old| digit(old) != digit(new))) {
                cells.push(free.remove(at));
            }
        }
        let sum =
            cells.iter().map(|&cell| digit(cell)).sum::<usize>() + usize::from(below(30) == 0);
        if below(6) > 0 {
            // A sum that no digits can make is refused, and then the cage is left out too.
            builder.cage(sum, &cells).ok();
        }
    }
    Grid::empty(&builder.build().unwrap())
}

/// Every solution, by trying each digit in each cell.
fn fill_from(layout: &Layout, values: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    if values.len() == layout.cell_count() {
        return all.push(values.clone());
    }
    let cell = Cell::new(values.len());
    for digit in 1..=layout.size() {
        values.push(digit);
        let is_allowed = layout.groups_of(cell).all(|group| {
            let held = Vec::from_iter(group.cells().iter().filter_map(|it| values.get(it.index())));
            held.iter().filter(|&&&it| it == digit).count() == 1
                && (held.len() < group.cells().len()
                    || held.into_iter().sum::<usize>() == group.sum())
        });
        if is_allowed {
            fill_from(layout, values, all);
        }
        values.pop();
    }
}

type Run = fn(Search) -> Result<(), Interrupted>;

/// The solutions in the order found, up to a limit, and the budget that is left.
fn sweep(killer: &Grid, most: usize, run: Run) -> (Vec<Vec<usize>>, u64) {
    let mut rules = Rules::new(State::new(killer, None).unwrap());
    let (mut all, mut meter) = (Vec::new(), Meter::new(&Limits::default()));
    let mut add = |full: &dyn Fn(Cell) -> u32| {
        all.push(killer.layout().cells().map(|cell| full(cell).ilog2() as usize + 1).collect());
        all.len() < most
    };
    if rules.add_implied().is_ok() {
        let Rules { state, sums, .. } = &rules;
        run(Search { state, sums, on_solution: &mut add, meter: &mut meter }).unwrap();
    }
    (all, meter.left().budget)
}

#[test]
fn it_finds_each_solution_once() {
    let (random, mut counts) = (&mut Pcg32::new(1, 1), Vec::new());
    for size in [4, 6].repeat(40) {
        let (killer, mut expected) = (random_killer(size, random), Vec::new());
        fill_from(killer.layout(), &mut Vec::new(), &mut expected);
        let (mut found, _) = sweep(&killer, usize::MAX, |it| simd::run(it));
        found.sort();
        assert_eq!(found, expected, "{:?}", killer.layout().cages());
        counts.push(found.len());
    }
    assert!(counts.contains(&0) && counts.contains(&1) && counts.iter().any(|&it| it > LANES));
}

#[test]
fn every_instruction_set_takes_the_same_way() {
    let random = &mut Pcg32::new(2, 2);
    for size in [6, 8, 9, 9, 9, 9] {
        let killer = random_killer(size, random);
        assert_eq!(
            sweep(&killer, 20, |it| simd::run(it)),
            sweep(&killer, 20, |it| it.run::<Plain>())
        );
    }
}
