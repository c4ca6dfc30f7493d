//! What a seed gives may never change. If one of these fails, mend the code and not the number.

use sudokit::generate::{self, Date, Generator, Request, Symmetry};
use sudokit::solve::Budget;
use sudokit::{Grid, Level, Rating};

use crate::PUZZLE;
use crate::requests::{practised, request};

fn checksum(grids: impl Iterator<Item = Grid>) -> u32 {
    crc32fast::hash(&grids.flat_map(|grid| grid.values().to_vec()).collect::<Vec<_>>())
}

fn bank(request: Request, count: u64) -> impl Iterator<Item = Grid> {
    let generator = Generator::new(&request).unwrap();
    (0..count).map(move |index| generator.generate(2026, index, &Budget::default()).unwrap().givens)
}

#[test]
fn levels() {
    assert_eq!(
        Level::ALL.map(|level| checksum(bank(Request::of_level(level), 50))),
        [3629669519, 2570842467, 917463463, 377412584, 1253550702]
    );
}

#[test]
fn shapes() {
    let symmetric = |symmetry| {
        checksum(bank(request(|r| (r.level, r.symmetry) = (Some(Level::Hard), symmetry)), 3))
    };
    assert_eq!(
        Symmetry::ALL.map(symmetric),
        [3147979147, 1080891016, 915021447, 3706303077, 1465191884]
    );
}

#[test]
fn ranges_and_minimal_puzzles() {
    let ratings =
        |lowest, highest| Some(Rating::from_tenths(lowest)..=Rating::from_tenths(highest));
    let requests = [
        (request(|r| r.minimal = true), 50),
        (request(|r| r.givens = Some(22..=22)), 5),
        (request(|r| r.ratings = ratings(56, 57)), 5),
        (request(|r| r.ratings = ratings(72, 84)), 5),
    ];
    assert_eq!(
        requests.map(|(request, count)| checksum(bank(request, count))),
        [1094263568, 1370844451, 3266437409, 158604178]
    );
}

#[test]
fn practice_puzzles() {
    let puzzles =
        practised().flat_map(|technique| bank(request(|r| r.technique = Some(technique)), 1));
    assert_eq!(checksum(puzzles), 3240074426);
}

#[test]
fn shuffles_and_days() {
    let puzzle = PUZZLE.parse().unwrap();
    assert_eq!(checksum((0..50).map(|seed| generate::shuffle(&puzzle, seed))), 388529147);
    assert_eq!(generate::daily_seed(Date::new(2027, 1, 31).unwrap(), "salt"), 10003825614672521092);
}
