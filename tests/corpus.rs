//! Checks on outside puzzles with known answers, in the folder that `SUDOKIT_CORPUS` names.
//! docs/development.md lists the files.

use std::path::PathBuf;
use std::{env, fs};

use sudokit::solve::classic::{Batch, Kernel, Values};
use sudokit::solve::{self, Solvability};
use sudokit::{Grid, Layout, format};

fn read(name: &str) -> String {
    let folder = env::var_os("SUDOKIT_CORPUS").expect("run this by `make test-corpus CORPUS=...`");
    let path = PathBuf::from(folder).join(name);
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(text.lines().count() > 1, "{} is all but empty", path.display());
    text
}

/// The count of every kernel, once they are seen to agree and to give true solutions.
fn count(givens: &Grid, limit: u64) -> u64 {
    let counts = Kernel::available().map(|kernel| {
        let mut values: Values = [0; 81];
        let count = kernel.solve(givens.values().try_into().unwrap(), limit, &mut values).unwrap();
        let solution = Grid::from_values(Layout::classic(), &values).unwrap();
        let is_true = solution.filled().count() == 81
            && solution.find_clash().is_none()
            && givens.filled().all(|(cell, digit)| solution.get(cell) == Some(digit));
        assert_eq!(is_true, count > 0, "{} on {givens}", kernel.name());
        count
    });
    let counts: Vec<u64> = counts.collect();
    assert!(counts.iter().all(|&count| count == counts[0]), "{counts:?} on {givens}");
    counts[0]
}

#[test]
fn the_speed_sets() {
    let unique = ["17-clue", "easy-36", "hardest-1106", "hardest-11plus", "minimal", "top1465"];
    for (set, expected) in unique.map(|set| (set, 1)).into_iter().chain([("multi-solution", 2)]) {
        let text = read(&format!("speed/{set}.txt"));
        let puzzles = format::parse_all(text.as_bytes()).map(|entry| entry.unwrap().grid);
        let puzzles: Vec<Grid> = puzzles.collect();
        let right = puzzles.iter().filter(|puzzle| count(puzzle, 2) == expected).count();
        let values: Vec<Values> =
            puzzles.iter().map(|puzzle| puzzle.values().try_into().unwrap()).collect();
        let mut counts = vec![0; values.len()];
        Batch::new(2).threads(0).solve(&values, None, &mut counts).unwrap();
        assert!(counts.iter().all(|&count| count == expected), "{set} as a batch");
        println!("{set}: {right} right");
        assert_eq!(right, text.lines().count());
    }
}

#[test]
fn solution_counts() {
    for line in read("speed/solution-counts.txt").lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let puzzle = fields[0].parse().unwrap();
        assert_eq!(count(&puzzle, u64::MAX).to_string(), fields[1], "{line}");
        if let Solvability::Unique(solution) = solve::solvability(&puzzle) {
            assert_eq!(solution.to_string(), fields[2]);
        }
    }
}

#[test]
fn boards_that_broke_other_programs() {
    for line in read("reports.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let puzzle: Grid = fields[0].parse().unwrap();
        let answer = match (count(&puzzle, 1000), puzzle.find_clash()) {
            (0, Some(_)) => "clashing givens".to_owned(),
            (1000, None) => "several solutions".to_owned(),
            (count, _) => format!("{count} solutions"),
        };
        assert_eq!(answer, fields[1], "{line}");
    }
}

#[test]
fn ratings_match_sudoku_explainer() {
    let text = read("ratings/se-rated.txt");
    let mut in_range = 0;
    for line in text.lines() {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        let expected = (rating.parse::<f64>().unwrap() <= 4.0).then(|| rating.to_owned());
        in_range += usize::from(expected.is_some());
        assert_eq!(
            Some(
                sudokit::logic::rate(&puzzle.parse().unwrap(), &Default::default()).unwrap().rating
            )
            .filter(|r| r.tenths() <= 40)
            .map(|rating| rating.to_string()),
            expected,
            "{line}"
        );
    }
    println!(
        "ratings: {in_range} up to 4.0 are exact, and {} others are above",
        text.lines().count() - in_range
    );
}

#[test]
fn the_json_array_sample() {
    let expected = read("formats/expected.tsv");
    let row = expected.lines().find(|row| row.starts_with("json_strings.json\t")).unwrap();
    let givens = row.split('\t').nth(2).unwrap().parse();
    assert_eq!(format::parse(read("formats/json_strings.json")), givens);
}
