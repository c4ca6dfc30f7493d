use std::time::{Duration, Instant};

use sudokit::game::{Game, GameError, PauseReason, format_time};

use super::{change_settings, game_on, play_out, right_moves, seconds};
use crate::PUZZLE;

fn gained(game: &mut Game) -> Duration {
    let before = game.elapsed();
    game.advance_clock(seconds(1)).unwrap();
    game.elapsed() - before
}

#[test]
fn the_system_clock_runs_from_the_start_until_a_pause() {
    let outside = Instant::now();
    let mut game = Game::new(&Default::default()).unwrap();
    std::thread::sleep(Duration::from_millis(5));
    game.pause(PauseReason::Background);
    let at_pause = game.elapsed();
    assert!((Duration::from_millis(5)..=outside.elapsed()).contains(&at_pause));
    std::thread::sleep(Duration::from_millis(5));
    assert_eq!(game.advance_clock(seconds(1)), Err(GameError::SystemClock));
    assert_eq!(game.elapsed(), at_pause);
}

#[test]
fn each_reason_to_pause_is_lifted_by_itself() {
    let mut game = game_on(PUZZLE);
    let (blank, right) = right_moves()[0];
    game.pause(PauseReason::Player);
    game.pause(PauseReason::Player);
    game.pause(PauseReason::Background);
    assert_eq!(game.set_cell(blank, right), Err(GameError::Paused));
    game.resume(PauseReason::Player);
    assert_eq!((gained(&mut game), game.set_cell(blank, right)), (seconds(0), Ok(())));
    game.resume(PauseReason::Background);
    assert_eq!(gained(&mut game), seconds(1));
}

#[test]
fn resuming_does_not_wake_the_clock_after_a_win() {
    let mut game = game_on(PUZZLE);
    play_out(&mut game);
    game.pause(PauseReason::Background);
    game.resume(PauseReason::Background);
    assert_eq!(gained(&mut game), seconds(0));
}

#[test]
fn the_clock_does_not_run_on_after_a_win_or_a_loss_even_once_loaded() {
    for end in [play_out, |game: &mut Game| game.give_up().unwrap()] {
        let mut game = game_on(PUZZLE);
        game.advance_clock(seconds(30)).unwrap();
        end(&mut game);
        let mut loaded = Game::load(&game.save()).unwrap();
        assert_eq!([gained(&mut game), gained(&mut loaded)], [seconds(0); 2]);
        assert_eq!(loaded.elapsed(), seconds(30));
    }
}

/// A host that changes its theme is often torn down and built again, with its settings applied anew.
#[test]
fn a_change_of_theme_does_not_wake_the_clock() {
    let mut game = game_on(PUZZLE);
    game.pause(PauseReason::Player);
    game.pause(PauseReason::Background);
    let mut game = Game::load(&game.save()).unwrap();
    game.resume(PauseReason::Background);
    change_settings(&mut game, |it| (it.clean_notes, it.show_when_paused) = (true, true));
    assert_eq!(gained(&mut game), seconds(0));
    game.resume(PauseReason::Player);
    assert_eq!(gained(&mut game), seconds(1));
}

#[test]
fn a_game_saved_in_the_background_runs_when_loaded_but_gains_nothing_meanwhile() {
    let mut game = Game::from_text(PUZZLE, &Default::default()).unwrap();
    game.pause(PauseReason::Background);
    let bytes = game.save();
    std::thread::sleep(Duration::from_millis(20));
    let since_loading = Instant::now();
    let loaded = Game::load(&bytes).unwrap();
    assert!(loaded.is_clock_running() && loaded.save().len() == bytes.len());
    assert!(loaded.elapsed() - game.elapsed() <= since_loading.elapsed());
}

#[test]
fn time_saturates_and_is_written_past_a_day() {
    let mut game = game_on(PUZZLE);
    (0..2).for_each(|_| game.advance_clock(Duration::MAX).unwrap());
    assert_eq!(game.elapsed(), Duration::MAX);
    let text = |milliseconds| format_time(Duration::from_millis(milliseconds));
    assert_eq!(
        [999, 59_999, 3_661_000, 360_000_000].map(text),
        ["0:00:00", "0:00:59", "1:01:01", "100:00:00"]
    );
}
