use proptest::collection::vec;
use proptest::prelude::*;
use sudokit::solve::classic::{Batch, BatchError, Kernel, Values};
use sudokit::solve::{self, SolveError};
use sudokit::{Grid, Layout, Level, generate};

use crate::oracle::{CLASSIC, Rules};
use crate::{PUZZLE, SOLUTION, seeded, with_cells};

const UNTOUCHED: Values = [77; 81];

fn assert_kernels_agree_with_the_oracle(givens: &[u8], limit: u64) -> u64 {
    let expected = CLASSIC.count_solutions(givens, limit);
    for kernel in Kernel::available() {
        let (name, mut solution) = (kernel.name(), UNTOUCHED);
        let count = kernel.solve(givens.try_into().unwrap(), limit, &mut solution);
        assert_eq!(count, Ok(expected), "{name} on {givens:?}");
        match expected {
            0 => assert_eq!(solution, UNTOUCHED, "{name} on {givens:?}"),
            _ => assert!(CLASSIC.is_solution_of(&solution, givens), "{name} on {givens:?}"),
        }
    }
    expected
}

/// A proper puzzle with some cells overwritten: by a blank, which may add solutions, or by one of
/// the cell's candidates, which mostly leaves none without any clash.
fn disturbed_puzzle() -> impl Strategy<Value = Vec<u8>> {
    (any::<u64>(), vec((0..81usize, 0..9usize), 0..4)).prop_map(|(seed, changes)| {
        let mut grid = crate::generated(Level::Hard, seed).values().to_vec();
        for (cell, choice) in changes {
            let candidates = CLASSIC.candidates(&grid, cell);
            grid[cell] = candidates.get(choice % candidates.len().max(1)).copied().unwrap_or(0);
        }
        grid
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn kernels_count_none_one_and_many(givens in disturbed_puzzle(), limit in 1..60u64) {
        assert_kernels_agree_with_the_oracle(&givens, limit);
    }

    #[test]
    fn kernels_count_dense_grids_that_may_clash(
        seed: u64,
        changes in vec((0..81usize, prop_oneof![12 => Just(0), 1 => 1..=9u8]), 0..70),
    ) {
        let mut givens = generate::shuffle(&SOLUTION.parse().unwrap(), seed).values().to_vec();
        changes.into_iter().for_each(|(cell, value)| givens[cell] = value);
        assert_kernels_agree_with_the_oracle(&givens, 1000);
    }

    #[test]
    fn other_shapes_agree_with_the_oracle(
        (height, width) in prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (2, 4), (3, 4)]),
        blanks in vec(any::<prop::sample::Index>(), 0..90),
        change in prop::option::of(any::<(prop::sample::Index, prop::sample::Index)>()),
    ) {
        let rules = Rules { height, width };
        let mut givens = rules.full_grid();
        blanks.iter().for_each(|blank| *blank.get_mut(&mut givens) = 0);
        if let Some((cell, digit)) = change {
            *cell.get_mut(&mut givens) = digit.index(rules.size()) as u8 + 1;
        }
        let grid = Grid::from_values(&Layout::with_boxes(height, width).unwrap(), &givens).unwrap();
        let found = solve::solutions(&grid, 50, &Default::default()).unwrap();
        assert_eq!(found.count, rules.count_solutions(&givens, 50));
        assert_eq!(found.first.is_some_and(|s| rules.is_solution_of(s.values(), &givens)), found.count > 0);
    }
}

#[test]
fn the_empty_and_the_full_grid() {
    assert_eq!(assert_kernels_agree_with_the_oracle(&[0; 81], 500), 500);
    assert_eq!(assert_kernels_agree_with_the_oracle(&CLASSIC.full_grid(), 500), 1);
    let small = Grid::empty(&Layout::with_boxes(2, 2).unwrap());
    assert_eq!(solve::solutions(&small, u64::MAX, &Default::default()).unwrap().count, 288);
}

#[test]
fn any_two_clashing_givens_on_an_empty_grid_count_zero() {
    for cell in 0..81 {
        for peer in CLASSIC.peers(cell) {
            let mut givens = [0; 81];
            (givens[cell], givens[peer]) = (cell as u8 % 9 + 1, cell as u8 % 9 + 1);
            for kernel in Kernel::available() {
                assert_eq!(kernel.solve(&givens, 2, &mut [0; 81]), Ok(0), "{}", kernel.name());
            }
        }
    }
}

#[test]
fn a_byte_above_nine_is_named() {
    for kernel in Kernel::available() {
        for (cell, value) in
            (0..81).flat_map(|cell| [10, 16, b'1', 128, 255].map(|value| (cell, value)))
        {
            let mut givens = [0; 81];
            givens[cell] = value;
            let error = kernel.solve(&givens, 2, &mut [0; 81]).unwrap_err();
            assert_eq!((error.cell, error.value), (cell, value));
        }
    }
}

#[test]
fn a_limit_of_zero_finds_nothing() {
    let found = solve::solutions(&PUZZLE.parse().unwrap(), 0, &Default::default()).unwrap();
    assert_eq!((found.count, found.first), (0, None));
}

#[test]
fn the_four_outcomes_are_told_apart() {
    let of = |line: &str| solve::unique(&line.parse().unwrap(), &Default::default());
    let empty = ".".repeat(81);
    assert_eq!(of(PUZZLE), Ok(SOLUTION.parse().unwrap()));
    assert_eq!(of(&empty), Err(SolveError::MultipleSolutions));
    assert_eq!(of(&format!("12345678.........9{}", &empty[18..])), Err(SolveError::NoSolution));
    let Err(SolveError::Clash(clash)) = of(&with_cells(&empty, &[(12, '7'), (23, '7')])) else {
        panic!()
    };
    assert_eq!(clash.to_string(), "r2c4 and r3c6 both hold 7 in box 2");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_batch_agrees_with_the_oracle(
        mut puzzles in vec(disturbed_puzzle(), 0..40),
        limit in 1..40u64,
        threads in 0..4usize,
    ) {
        puzzles.extend([vec![0; 81], CLASSIC.full_grid(), vec![1; 81]]);
        let expected = puzzles.iter().map(|puzzle| CLASSIC.count_solutions(puzzle, limit));
        // Enough copies to fill every slot, every thread and the scratch buffer.
        let expected: Vec<u64> = expected.collect::<Vec<_>>().into_iter().cycle().take(600).collect();
        let puzzles: Vec<Values> = puzzles.iter().cycle().take(600).map(|p| p[..].try_into().unwrap()).collect();

        for kernel in Kernel::available() {
            let batch = Batch::new(limit).threads(threads).kernel(kernel);
            let (mut solutions, mut counts) = (vec![UNTOUCHED; 600], vec![99; 600]);
            batch.solve(&puzzles, None, &mut counts).unwrap();
            assert_eq!(counts, expected, "{}", kernel.name());
            batch.solve(&puzzles, Some(&mut solutions), &mut counts).unwrap();
            assert_eq!(counts, expected, "{}", kernel.name());
            for at in (0..600).step_by(7) {
                assert_eq!(CLASSIC.is_solution_of(&solutions[at], &puzzles[at]), counts[at] > 0);
                assert_eq!(solutions[at] == UNTOUCHED, counts[at] == 0);
            }
        }
    }
}

#[test]
fn deep_searches_count_every_solution_once() {
    let sparse: Grid = SOLUTION.replace(['1', '2', '3', '4'], ".").parse().unwrap();
    let mut banded = CLASSIC.full_grid();
    banded[..30].fill(0);
    for givens in [sparse.values(), &banded] {
        let expected = assert_kernels_agree_with_the_oracle(givens, u64::MAX);
        assert!(expected > 500, "{expected}");
        for (kernel, limit) in Kernel::available().flat_map(|k| [(k, expected - 1), (k, u64::MAX)])
        {
            let mut counts = [0; 2];
            Batch::new(limit)
                .kernel(kernel)
                .solve(&[givens.try_into().unwrap(); 2], None, &mut counts)
                .unwrap();
            assert_eq!(counts, [expected.min(limit); 2], "{}", kernel.name());
        }
    }
}

#[test]
fn a_bad_batch_is_refused_whole_and_names_the_puzzle() {
    let mut puzzles = vec![[0; 81]; 5000];
    (puzzles[4321][80], puzzles[4900][0]) = (10, 200);
    for threads in [1, 3] {
        let mut counts = vec![99; 5000];
        let error = Batch::new(2).threads(threads).solve(&puzzles, None, &mut counts).unwrap_err();
        assert!(error.to_string().starts_with("puzzle 4321 (counting from 0): byte 80 is 10"));
        assert_eq!(counts, [99; 5000]);
    }
    let error = Batch::new(2).solve(&puzzles, Some(&mut []), &mut [0; 5000]);
    assert!(matches!(error, Err(BatchError::Length { puzzles: 5000, outputs: 0, .. })));
}
