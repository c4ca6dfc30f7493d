//! Hints and ratings on killers, and on every other layout beyond the classic one.

mod mix;
mod sums;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use mix::Mix;
use sudokit::grid::Pencilmarks;
use sudokit::logic::{self, Technique};
use sudokit::solve::Budget;
use sudokit::{Grid, Layout, Level};

use crate::hints::{after, assert_follows, assert_is_sound, check_all_techniques, solution_of};

const ANY: &Budget = &Budget::UNLIMITED;

fn killer(size: usize, cage_cells: usize) -> Mix {
    Mix { size, cage_cells, ..Mix::default() }
}

/// Every mix of variants at one size.
fn mixes(size: usize) -> impl Iterator<Item = Mix> {
    (0..48).map(move |bits| Mix {
        diagonals: bits & 1 != 0,
        // Below 9x9, windows and diagonals together may leave no grid.
        windows: bits & 2 != 0 && (size >= 9 || bits & 1 == 0),
        jigsaw: bits & 4 != 0,
        extra_house: bits & 8 != 0,
        gaps: bits >= 32,
        ..killer(size, if bits < 16 { 0 } else { size.min(7) })
    })
}

fn samples() -> impl Iterator<Item = Grid> {
    static SAMPLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let larger = [killer(12, 4), Mix { jigsaw: true, ..killer(10, 0) }];
        let all = mixes(4).chain(mixes(6)).chain(mixes(8).step_by(7)).chain(mixes(9).step_by(5));
        all.chain(larger).zip(0..).map(|(mix, seed)| mix.puzzle(seed)).collect()
    });
    SAMPLES.iter().cloned()
}

#[test]
fn no_step_contradicts_the_solution_on_any_layout() {
    let seen: BTreeSet<_> = samples().flat_map(|puzzle| check_all_techniques(&puzzle)).collect();
    let of_variants = Technique::ALL.iter().filter(|it| !it.applies_to(Layout::classic()));
    // Steps are listed only where there is no digit to place at once.
    let placing = [Technique::CageSingle, Technique::RuleOf45];
    for technique in of_variants.filter(|it| !placing.contains(it)) {
        assert!(seen.contains(technique), "no sample has {technique}");
    }
}

#[test]
fn a_player_without_notes_is_led_to_the_end_of_any_layout() {
    for mut digits in samples() {
        let solution = solution_of(&digits);
        while digits != solution {
            let position = Pencilmarks::new(digits);
            let path = logic::next_digit(&position, ANY).unwrap();
            path.iter().for_each(|step| assert_is_sound(step, &solution));
            digits = after(&position, path.last().unwrap()).digits().clone();
            assert_ne!(&digits, position.digits());
            assert_follows(position, &path);
        }
    }
}

/// A wrong rung would leave a cell with no candidate, and so end beyond the scale.
#[test]
fn the_ladder_finishes_whatever_hints_finish_without_chains() {
    for puzzle in samples() {
        let walkthrough = logic::explain(&puzzle, ANY).unwrap();
        let hardest = walkthrough.iter().map(|step| step.technique).max().unwrap();
        let level = logic::rate(&puzzle, ANY).unwrap().rating.level();
        assert!(hardest > Technique::XWing || level <= Level::Expert, "{hardest} in {puzzle}");
        assert!(hardest > Technique::CageLockedDigit || level <= Level::Hard, "{puzzle}");
    }
}

#[test]
fn killers_with_few_givens_come_at_every_level() {
    let puzzles = (0..100).map(|seed| killer(9, 3 + seed as usize % 5).puzzle(seed));
    let sparse = puzzles.filter(|puzzle| puzzle.filled().count() <= 5);
    let mut missing = BTreeSet::from(Level::ALL);
    let mut levels = sparse.map(|puzzle| crate::rating_of(&puzzle).unwrap().level());
    assert!(levels.any(|level| missing.remove(&level) && missing.is_empty()), "no {missing:?}");
}

/// Seeded puzzles of every variant rest on these.
#[test]
fn the_ratings_of_variants_never_change() {
    let ratings = samples().map(|puzzle| crate::rating_of(&puzzle).unwrap().tenths());
    assert_eq!(crc32fast::hash(&ratings.collect::<Vec<_>>()), 0);
}

#[test]
fn the_typical_time_rises_with_the_size() {
    let time = |size| logic::rate(&killer(size, 3).puzzle(1), ANY).unwrap().time;
    assert!([4, 6, 9, 12].map(time).is_sorted_by(|smaller, larger| *smaller * 3 < *larger * 2));
}
