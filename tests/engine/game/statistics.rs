use std::time::Duration;

use sudokit::Level;
use sudokit::game::{DataError, Game, Record, Statistics};

use super::{game_on, options, play_out, seconds};
use crate::{PUZZLE, SOLUTION};

fn won(level: Level, time: u64) -> Game {
    let mut game =
        Game::new(&options(|o| (o.request.level, o.seed) = (Some(level), Some(1)))).unwrap();
    game.advance_clock(seconds(time)).unwrap();
    play_out(&mut game);
    game
}

fn fields(record: Record) -> (u64, u64, u64, Option<Duration>) {
    (record.played, record.solved, record.revealed, record.best_time)
}

fn sample() -> Statistics {
    let mut statistics = Statistics::new();
    let mut revealed = game_on(&".".repeat(81));
    revealed.show_solution().unwrap();
    for game in [won(Level::Easy, 75), won(Level::Hard, 600), game_on(PUZZLE), revealed] {
        statistics.record(game.outcome());
    }
    statistics
}

fn assert_is_the_sample(statistics: &Statistics) {
    assert_eq!(fields(statistics.at_level(Level::Easy)), (1, 1, 0, Some(seconds(75))));
    assert_eq!(fields(statistics.at_level(Level::Medium)), (1, 0, 0, None));
    assert_eq!(fields(statistics.at_level(Level::Hard)), (1, 1, 0, Some(seconds(600))));
    assert_eq!(fields(statistics.total()), (4, 2, 1, Some(seconds(75))));
}

#[test]
fn games_count_by_level_and_in_all() {
    assert_is_the_sample(&sample());
}

#[test]
fn only_a_faster_win_is_a_new_best() {
    let mut statistics = sample();
    let bests =
        [700, 600, 599, 650].map(|time| statistics.record(won(Level::Hard, time).outcome()));
    assert_eq!(bests, [false, false, true, false]);
    assert_eq!(fields(statistics.at_level(Level::Hard)), (5, 5, 0, Some(seconds(599))));
}

#[test]
fn a_game_counts_once_however_often_it_is_recorded() {
    let (mut statistics, mut game) = (Statistics::new(), game_on(PUZZLE));
    statistics.record(game.outcome());
    game.restart().unwrap();
    statistics.record(game.outcome());
    play_out(&mut game);
    assert!(statistics.record(game.outcome()));
    let mut statistics = Statistics::from_bytes(&statistics.to_bytes()).unwrap();
    assert!(!statistics.record(game.outcome()));
    assert_eq!(fields(statistics.total()), (1, 1, 0, Some(seconds(0))));
}

#[test]
fn manual_input_and_a_full_grid_set_no_best_time() {
    let mut statistics = Statistics::new();
    let mut game = Game::from_text(PUZZLE, &options(|o| o.manual_input = true)).unwrap();
    statistics.record(game.outcome());
    assert_eq!(statistics, Statistics::new());
    game.lock_givens().unwrap();
    play_out(&mut game);
    assert!(!statistics.record(game.outcome()) && !statistics.record(game_on(SOLUTION).outcome()));
    assert_eq!(fields(statistics.total()), (2, 2, 0, None));
}

#[test]
fn bytes_round_trip_and_stay_small() {
    let mut statistics = sample();
    (0..1000).for_each(|_| _ = statistics.record(game_on(PUZZLE).outcome()));
    let bytes = statistics.to_bytes();
    assert!(bytes.len() < 2500);
    assert_eq!(Statistics::from_bytes(&bytes), Ok(statistics));
}

#[test]
fn format_version_1_still_opens() {
    assert_is_the_sample(
        &Statistics::from_bytes(include_bytes!("../../fixtures/statistics-v1.bin")).unwrap(),
    );
}

#[test]
fn damage_is_refused_with_its_cause() {
    let bytes = sample().to_bytes();
    for at in 0..bytes.len() {
        assert_eq!(Statistics::from_bytes(&bytes[..at]), Err(DataError::Truncated));
        let mut altered = bytes.clone();
        altered[at] ^= 0x10;
        assert!(!matches!(Statistics::from_bytes(&altered), Ok(_) | Err(DataError::Newer(_))));
    }
    assert_eq!(Statistics::from_bytes(PUZZLE.as_bytes()), Err(DataError::Foreign));

    let mut newer = bytes[..bytes.len() - 4].to_vec();
    newer[8] = 2;
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    assert_eq!(Statistics::from_bytes(&newer), Err(DataError::Newer(2)));
}
