//! Fits the model of players' times afresh, on features worked out by the oracle.

use sudokit::{Grid, logic, solve};

use crate::oracle::CLASSIC;
use crate::read;

const FOLDS: usize = 10;

struct Sample {
    /// One, the logarithm of the effort, the rating, and the spread of the digits.
    features: [f64; 4],
    log_seconds: f64,
    players: f64,
    predicted: f64,
}

fn effort(givens: &[u8], solution: &[u8]) -> f64 {
    let houses: Vec<_> =
        (0..81).map(|cell| [0, 1, 2].map(|kind| CLASSIC.house(cell, kind))).collect();
    let (mut grid, mut effort) = (givens.to_vec(), 0.0);
    while grid.contains(&0) {
        let candidates: Vec<_> = (0..81).map(|cell| CLASSIC.candidates(&grid, cell)).collect();
        let open: Vec<usize> = (0..81).filter(|&cell| grid[cell] == 0).collect();
        let those = |test: &dyn Fn(usize) -> bool| {
            open.iter().copied().filter(|&cell| test(cell)).collect::<Vec<_>>()
        };
        let is_hidden = |cell: usize, kind: usize| {
            houses[cell][kind]
                .iter()
                .all(|&other| other == cell || !candidates[other].contains(&solution[cell]))
        };
        let in_boxes = those(&|cell| is_hidden(cell, 2));
        let in_lines =
            those(&|cell| !is_hidden(cell, 2) && (is_hidden(cell, 0) || is_hidden(cell, 1)));
        let findable = in_boxes.len() as f64 + 0.5 * in_lines.len() as f64 + 0.3;
        let fewest = *open.iter().min_by_key(|&&cell| candidates[cell].len()).unwrap();
        let waves = [in_boxes, in_lines, those(&|cell| candidates[cell].len() == 1), vec![fewest]];
        for cell in waves.into_iter().find(|wave| !wave.is_empty()).unwrap() {
            effort += open.len() as f64 / findable;
            grid[cell] = solution[cell];
        }
    }
    effort
}

fn sample(line: &str) -> Sample {
    let fields: Vec<&str> = line.split(',').collect();
    let puzzle: Grid = fields[0].parse().unwrap();
    let difficulty = logic::rate(&puzzle, &Default::default()).unwrap();
    let effort = effort(
        puzzle.values(),
        solve::solutions(&puzzle, 1, &Default::default()).unwrap().first.unwrap().values(),
    );
    let counts =
        (1..=9).map(|digit| puzzle.values().iter().filter(|&&value| value == digit).count() as f64);
    let mean = puzzle.filled().count() as f64 / 9.0;
    let spread = (counts.map(|count| (count - mean).powi(2)).sum::<f64>() / 9.0).sqrt();
    Sample {
        features: [1.0, effort.ln(), f64::from(difficulty.rating.tenths()) / 10.0, spread],
        log_seconds: fields[2].parse::<f64>().unwrap().ln(),
        players: fields[1].parse().unwrap(),
        predicted: difficulty.time.as_secs_f64().ln(),
    }
}

/// Least squares, weighted by the number of players.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> [f64; 4] {
    let mut rows = [[0.0; 5]; 4];
    for Sample { features: [a, b, c, d], log_seconds, players, .. } in samples {
        for (row, feature) in rows.iter_mut().zip([a, b, c, d]) {
            row.iter_mut()
                .zip([a, b, c, d, log_seconds])
                .for_each(|(sum, value)| *sum += players * feature * value);
        }
    }
    for pivot in 0..4 {
        let unit = rows[pivot].map(|value| value / rows[pivot][pivot]);
        rows =
            rows.map(|row| std::array::from_fn(|column| row[column] - row[pivot] * unit[column]));
        rows[pivot] = unit;
    }
    rows.map(|row| row[4])
}

fn predict(weights: [f64; 4], sample: &Sample) -> f64 {
    weights.iter().zip(sample.features).map(|(weight, feature)| weight * feature).sum()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    // Twice the distance of each rank from the middle one; ties share theirs.
    let ranks = |all: &[f64]| -> Vec<f64> {
        all.iter()
            .map(|value| all.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum())
            .collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
fn the_model_is_the_best_fit_and_holds_up_on_puzzles_left_out() {
    let samples: Vec<Sample> =
        read("ratings/human-times.csv").lines().skip(1).map(sample).collect();
    let without = |fold| {
        fit(samples
            .iter()
            .enumerate()
            .filter(|(at, _)| at % FOLDS != fold)
            .map(|(_, sample)| sample))
    };
    let fits: Vec<_> = (0..FOLDS).map(without).collect();
    let held_out: Vec<f64> =
        samples.iter().enumerate().map(|(at, sample)| predict(fits[at % FOLDS], sample)).collect();
    let correlation =
        spearman(&held_out, &samples.iter().map(|sample| sample.log_seconds).collect::<Vec<_>>());

    let weights = fit(samples.iter());
    println!("player times: weights {weights:.3?}, cross-validated Spearman {correlation:.3}");
    assert!(correlation >= 0.68);
    assert!(
        samples.iter().all(|sample| (predict(weights, sample) - sample.predicted).abs() < 0.02)
    );
}
