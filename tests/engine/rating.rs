use sudokit::{Grid, Layout};

use crate::SOLUTION;
use crate::oracle::Rules;

/// Generated puzzles, one for each common rating. The ratings are this engine's, pinned while it
/// matched Sudoku Explainer on the whole corpus.
const EXAMPLES: &[(&str, &str)] = &[
    ("1.2", "17.95.8..4...16.7.6354.8.299..3.1.8.36.8.7...2.85.46.......9354541.327..8.3.45.6."),
    ("1.5", ".8....17.2367....9...3.54...5.6.8....4..91.35..2......9.4.......7.149..6...52..9."),
    ("1.7", ".....5....6...1.57..562.9.8.......81.2.1......167.8.3.53..1..2...8.3.5..2...8..73"),
    ("2.0", "...1...423...8.9..6.5.39...5.....4....38...26..2.....19....1.54....24.8...4.9.7.."),
    ("2.3", "......8..1..7.8.5....4.2..1.....3.476....49..7.8..96.....9.7.85....46.9...32.5..."),
    ("2.5", "..19...52..9.7.......5.3......7......2..68.1.96..1.48...2...861.......2.7.......3"),
    ("2.6", "6.1.2743...3.........1...8.....5..194..2.1....1.79......45......7.83...62........"),
    ("2.8", "92....7....5.76.13.........69.......1.74....6.42..5....6..2...5....18.69.....9..."),
    ("3.0", ".....47..5....6..1.1.....2...837.4.....1....2...4..9.......1.7...45..29.8.36....."),
    ("3.2", "..346.....1...2.9.8..5....46..8.5....9.2.........7...6.......4552.6.....9....12.."),
    ("3.4", "9.51....7.1.3..4.5.8.........8.47.6.2.7....5.4............5.9.1.2...3....5.6...8."),
    ("3.6", ".....1..553.............2.8...3..87.98.4..6...4..6..92.5...47..61.85.......7....1"),
    ("3.8", "..........2......7..92....1.84..2....7..8.5.9...1....8.47.....5.6875.3..2....61.."),
    ("4.0", ".....7.24.2..5..831...........4...76.7.82..3...89.3............2.6....1.8.5.....9"),
];

fn rating(grid: &Grid) -> Option<String> {
    crate::rating_of(grid).map(|rating| rating.to_string())
}

#[test]
fn each_rung_of_the_ladder_has_its_value() {
    for &(expected, puzzle) in EXAMPLES {
        assert_eq!(rating(&puzzle.parse().unwrap()).as_deref(), Some(expected), "{puzzle}");
    }
    assert_eq!(rating(&format!(".{}", &SOLUTION[1..]).parse().unwrap()).as_deref(), Some("1.0"));
}

#[test]
fn a_grid_without_exactly_one_solution_has_no_rating() {
    let unsolvable = format!("12345678.........9{}", ".".repeat(63));
    for line in [SOLUTION.replace(['1', '2'], "."), "1".repeat(81), unsolvable] {
        assert_eq!(rating(&line.parse().unwrap()), None, "{line}");
    }
}

#[test]
fn the_ladder_runs_on_boards_too_large_for_128_bits() {
    let mut values = Rules { height: 4, width: 4 }.full_grid();
    values.iter_mut().step_by(3).for_each(|value| *value = 0);
    let grid = Grid::from_values(&Layout::with_boxes(4, 4).unwrap(), &values).unwrap();
    assert_eq!(sudokit::solve::solutions(&grid, 2).count, 1);
    assert!(crate::rating_of(&grid).is_some_and(|rating| rating.tenths() <= 15));
}
