use sudokit::logic::{self, Technique};
use sudokit::solve::{Interrupted, Limits};

use crate::read;

const FIRST_CHAIN: u8 = 65;

#[test]
fn ratings_match_sudoku_explainer() {
    // The errors in tenths, below the chains and from them.
    let mut errors = [Vec::new(), Vec::new()];
    for line in read("ratings/se-rated.txt").lines() {
        let (puzzle, expected) = line.split_once(' ').unwrap();
        let expected: u8 = expected.replace('.', "").parse().unwrap();
        let rating = logic::rate(&puzzle.parse().unwrap(), &Limits::NONE).unwrap().rating;
        if rating.tenths() != expected {
            println!("ratings: {rating} for {line}");
        }
        errors[usize::from(expected >= FIRST_CHAIN)].push(rating.tenths().abs_diff(expected));
    }

    let [below, from] = &errors;
    for (name, errors, tolerance, least) in [
        ("exact below 6.5", below, 0, 99.7),
        ("exact from 6.5", from, 0, 99.0),
        ("within 0.2 from 6.5", from, 2, 99.7),
    ] {
        let count = errors.iter().filter(|&&error| error <= tolerance).count();
        let percent = 100.0 * count as f64 / errors.len() as f64;
        println!("ratings: {name}: {count} of {}, {percent:.2}%", errors.len());
        assert!(percent >= least, "{name}: {percent:.2}% is under {least}%");
    }
}

#[test]
fn one_of_the_hardest_puzzles_is_rated_by_nested_chains() {
    let puzzle = read("speed/hardest-1106.txt").lines().next().unwrap().parse().unwrap();
    let difficulty = logic::rate(&puzzle, &Limits::NONE).unwrap();
    assert!((100..120).contains(&difficulty.rating.tenths()), "{}", difficulty.rating);
    assert_eq!(difficulty.techniques.last(), Some(&Technique::NestedForcingChain));
    assert_eq!(
        logic::rate(&puzzle, &Limits::with_budget(10_000)),
        Err(Interrupted::OutOfBudget.into())
    );
}
