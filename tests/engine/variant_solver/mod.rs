//! The solver for every layout but the classic one.

mod planted;

use proptest::prelude::*;
use sudokit::grid::LayoutBuilder;
use sudokit::solve::{self, Cancel, Interrupted, Limits};
use sudokit::{Grid, Layout, Level};

use crate::oracle::Groups;
use crate::seeded;
use planted::Planted;

/// A search that needs more than this has hung.
const AMPLE: Limits = Limits::with_budget(2_000_000);

/// The count, once the solution that comes with it is seen to be one.
fn count(givens: &Grid, limit: u64) -> u64 {
    let found = solve::solutions(givens, limit, &AMPLE).unwrap();
    let oracle = Groups::of(givens.layout());
    let is_true = found.first.is_some_and(|it| oracle.is_solution_of(it.values(), givens.values()));
    assert_eq!(is_true, found.count > 0, "{:?} {givens}", givens.layout().groups());
    found.count
}

fn with_digit(givens: &Grid, cell: usize, digit: usize) -> Grid {
    let mut values = givens.values().to_vec();
    values[cell] = digit as u8;
    Grid::from_values(givens.layout(), &values).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_mix_of_variants_agrees_with_the_oracle(
        (size, seed) in (4..=9usize, any::<u64>()),
        (is_jigsaw, extra_houses) in (any::<bool>(), 0..3usize),
        (caged, largest) in (prop::sample::select(vec![0, 30, 70, 100]), 2..=9usize),
        blanks in 20..45usize,
        change in prop::option::weighted(0.3, any::<(usize, usize)>()),
    ) {
        let mut planted = Planted::new(size, seed);
        planted.swap_regions(if is_jigsaw { size } else { 0 }).scatter_houses(extra_houses);
        planted.cages(caged, 1..=largest);
        let mut givens = planted.givens((size * size).saturating_sub(blanks));
        if let Some((cell, digit)) = change {
            givens = with_digit(&givens, cell % (size * size), digit % size + 1);
        }
        let expected = Groups::of(givens.layout()).count_solutions(givens.values(), 100);
        prop_assert_eq!(count(&givens, 100), expected);
    }

    #[test]
    fn small_layouts_that_may_have_no_solution_agree_with_the_oracle(
        size in prop::sample::select(vec![4, 6]),
        (has_diagonals, has_windows) in any::<(bool, bool)>(),
        swaps in prop::collection::vec(any::<(usize, usize)>(), 0..3),
        cages in prop::collection::vec((any::<usize>(), 2..5usize, 3..19usize), 0..8),
    ) {
        let (plain, cells) = (Layout::of_size(size).unwrap(), size * size);
        let mut regions: Vec<usize> = plain.cells().map(|cell| plain.box_of(cell)).collect();
        swaps.iter().for_each(|(a, b)| regions.swap(a % cells, b % cells));
        let mut rules = plain.to_builder();
        rules.region_map(&regions).unwrap();
        if has_diagonals {
            rules.diagonals().unwrap();
        }
        if has_windows {
            rules.windows().unwrap();
        }
        for (start, length, sum) in cages {
            // One that overlaps another, or whose sum is out of reach, is left out.
            _ = rules.cage(sum, &Vec::from_iter(start % cells..start % cells + length));
        }
        let first_row = (1..=cells as u8).map(|it| if usize::from(it) <= size { it } else { 0 });
        let givens = Grid::from_values(&rules.build().unwrap(), &Vec::from_iter(first_row)).unwrap();
        let expected = Groups::of(givens.layout()).count_solutions(givens.values(), 20);
        prop_assert_eq!(count(&givens, 20), expected);
    }
}

#[test]
fn sparse_windokus_agree_with_the_oracle() {
    let layout = LayoutBuilder::new(9).unwrap().windows().unwrap().build().unwrap();
    let full = solve::solutions(&Grid::empty(&layout), 1, &AMPLE).unwrap().first.unwrap();
    for stride in [4, 7, 11, 13, 16, 19] {
        let blanks = (0..63).map(|at| at * stride % 81);
        let givens = blanks.fold(full.clone(), |grid, cell| with_digit(&grid, cell, 0));
        assert_eq!(count(&givens, 500), Groups::of(&layout).count_solutions(givens.values(), 500));
    }
}

/// These searches are long enough to learn and restart, and the 9x9 kernels know their answers.
#[test]
fn a_classic_puzzle_with_a_needless_house_has_the_same_count() {
    let mut rules = LayoutBuilder::new(9).unwrap();
    let layout = rules.extra_house(&Vec::from_iter(0..9)).unwrap().build().unwrap();
    assert!(!layout.is_classic());
    for seed in 0..20 {
        let mut puzzle = crate::generated(Level::Extreme, seed);
        for _ in 0..3 {
            let twin = Grid::from_values(&layout, puzzle.values()).unwrap();
            assert_eq!(count(&twin, 3000), count(&puzzle, 3000), "{puzzle}");
            let (cell, _) = puzzle.filled().next().unwrap();
            puzzle = with_digit(&puzzle, cell.index(), 0);
        }
    }
}

/// Beyond the oracle's reach, a wrong nogood or implied sum shows as a count that does not add up.
#[test]
fn the_solutions_of_a_hard_puzzle_divide_among_the_digits_of_a_cell() {
    for (size, largest, givens, seeds) in [(6, 6, 0, 40), (9, 5, 0, 12), (12, 5, 14, 4)] {
        for seed in 0..seeds {
            let givens = Planted::new(size, seed).cages(100, 4..=largest).givens(givens);
            let cell = givens.values().iter().position(|&digit| digit == 0).unwrap();
            let parts = (1..=size).map(|digit| count(&with_digit(&givens, cell, digit), u64::MAX));
            let whole = count(&givens, u64::MAX);
            assert!(whole > 0, "size {size}, seed {seed}");
            assert_eq!(parts.sum::<u64>(), whole, "size {size}, seed {seed}");
        }
    }
}

#[test]
fn a_killer_with_a_mistyped_sum_has_no_solution() {
    for (size, seed) in [(9, 0), (9, 1), (12, 2), (16, 3), (25, 4)] {
        let killer = Planted::new(size, seed).cages(100, 4..=6).givens(0);
        let mut rules = LayoutBuilder::new(size).unwrap();
        for cage in killer.layout().cages() {
            let cells = Vec::from_iter(cage.cells().iter().map(|cell| cell.index()));
            rules.cage(cage.sum() + usize::from(cage.number() == 0), &cells).unwrap();
        }
        assert_eq!(count(&Grid::empty(&rules.build().unwrap()), 2), 0);
    }
}

#[test]
fn known_numbers_of_grids() {
    // Each grid with a given first row stands for 6! of the 28,200,960 in all, or of 8,640 with X.
    let first_row = |rules: &LayoutBuilder| {
        let empty = Grid::empty(&rules.build().unwrap());
        (0..6).fold(empty, |grid, cell| with_digit(&grid, cell, cell + 1))
    };
    let mut rules = LayoutBuilder::new(6).unwrap();
    assert_eq!(count(&first_row(&rules), u64::MAX), 28_200_960 / 720);
    assert_eq!(count(&first_row(&rules), 1234), 1234);
    assert_eq!(count(&first_row(&rules), 0), 0);
    assert_eq!(count(&first_row(rules.diagonals().unwrap()), u64::MAX), 8640 / 720);
}

#[test]
fn large_sparse_grids_are_answered_on_a_small_stack() {
    let check = || {
        for size in [16, 25] {
            let mut rules = LayoutBuilder::new(size).unwrap();
            let empty = |rules: &LayoutBuilder| Grid::empty(&rules.build().unwrap());
            let grids = [
                empty(&rules),
                empty(rules.clone().windows().unwrap()),
                empty(rules.diagonals().unwrap()),
                Planted::new(size, 1).givens(size * size / 3),
                Planted::new(size, 2).swap_regions(4).givens(size),
                Planted::new(size, 3).cages(20, 2..=5).givens(0),
            ];
            grids.iter().for_each(|grid| assert_eq!(count(grid, 2), 2));
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_budget_or_a_cancel_ends_an_endless_count() {
    let empty = Grid::empty(&Layout::of_size(16).unwrap());
    let outcome = solve::solutions(&empty, u64::MAX, &Limits::with_budget(5000));
    assert_eq!(outcome, Err(Interrupted::OutOfBudget));

    let (cancel, mut limits) = (Cancel::new(), Limits::NONE);
    limits.cancel = Some(cancel.clone());
    let search = std::thread::spawn(move || solve::solutions(&empty, u64::MAX, &limits));
    std::thread::sleep(std::time::Duration::from_millis(20));
    cancel.cancel();
    assert_eq!(search.join().unwrap(), Err(Interrupted::Cancelled));
}
