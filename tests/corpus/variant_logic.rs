//! Ratings and hints on puzzles of other sizes and variants.

use std::collections::BTreeMap;

use sudokit::grid::{Candidate, Pencilmarks};
use sudokit::logic::{self, Technique};
use sudokit::solve::Limits;
use sudokit::{Grid, Rating, format};

const ANY: &Limits = &Limits::NONE;

/// With its name, such as `jigsaw 9jdb`, and its solution.
fn puzzles() -> Vec<(String, Grid, Vec<u8>)> {
    let read = |line: &str| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        let givens = format::read(line).unwrap().givens;
        let solution = serde_json::from_value(object["solution"].clone()).unwrap();
        (object["name"].as_str().unwrap().to_owned(), givens, solution)
    };
    crate::read("variants/generated.jsonl").lines().map(read).collect()
}

#[test]
fn hints_lead_to_every_solution_without_trial_and_error() {
    for (name, givens, solution) in puzzles() {
        let is_true = |it: &Candidate| solution[it.cell.index()] == it.digit.get();
        let mut values = givens.values().to_vec();
        while values != solution {
            let position = Pencilmarks::new(Grid::from_values(givens.layout(), &values).unwrap());
            let path = logic::next_digit(&position, ANY).unwrap();
            for step in &path {
                let is_sound =
                    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true);
                let is_reasoned = step.technique != Technique::TrialAndError;
                assert!(
                    is_sound && is_reasoned,
                    "{name}: {}",
                    step.message().english(givens.layout())
                );
            }
            let placed = path.last().unwrap().placements[0];
            values[placed.cell.index()] = placed.digit.get();
        }
    }
}

#[test]
fn ratings_rise_with_the_grades_of_solo() {
    // Solo's names end in these, from basic to extreme. A trivial puzzle has none.
    const GRADES: [&str; 4] = ["db", "di", "da", "de"];
    let mut by_kind = BTreeMap::<String, [Vec<f64>; 5]>::new();
    for (name, givens, _) in puzzles() {
        let rating = logic::rate(&givens, ANY).unwrap().rating;
        assert!(rating < Rating::BEYOND_THE_SCALE, "{name}");
        let mut graded = GRADES.iter().zip(1..);
        let graded = graded.find_map(|(end, grade)| Some((name.strip_suffix(end)?, grade)));
        let (kind, grade) = graded.unwrap_or((&name, 0));
        by_kind.entry(kind.to_owned()).or_default()[grade].push(f64::from(rating.tenths()) / 10.0);
    }
    for (kind, by_grade) in by_kind {
        let present = by_grade.iter().filter(|ratings| !ratings.is_empty());
        let means: Vec<_> = present.map(|it| it.iter().sum::<f64>() / it.len() as f64).collect();
        println!("{kind}: mean ratings {means:.2?}");
        // A killer's grade limits only Solo's classic techniques, which its killers hardly need.
        assert!(kind.starts_with("killer") || means.is_sorted_by(|a, b| a < b), "{kind}");
    }
}
