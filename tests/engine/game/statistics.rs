use std::time::Duration;

use sudokit::game::{Game, Kind, Results, Statistics};
use sudokit::generate::Date;
use sudokit::grid::Variant;
use sudokit::{Layout, Level};

use super::{ANY, game_on, options, play_out, right_moves, seconds};
use crate::{PUZZLE, SOLUTION};

const CLASSIC: Option<Kind> = Some(Kind::CLASSIC);

pub fn win(mut game: Game, time: u64) -> Game {
    game.advance_clock(seconds(time)).unwrap();
    play_out(&mut game);
    game
}

/// The time is the seed too, so that games of different times are different games.
fn won(level: Level, time: u64) -> Game {
    let options = options(|o| (o.request.level, o.seed) = (Some(level), Some(time)));
    win(Game::new(&options).unwrap(), time)
}

fn day(number: u32) -> Date {
    Date::from_number(number).unwrap()
}

fn daily(number: u32) -> Game {
    Game::from_text(PUZZLE, &options(|o| o.daily = Some(day(number)))).unwrap()
}

fn counts(record: Results) -> [u64; 4] {
    [record.played, record.won, record.lost, record.revealed]
}

fn times(record: Results) -> [Option<Duration>; 2] {
    [record.best_time(), record.average_time()]
}

fn small_game() -> Game {
    let mut values = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    values[0] = 0;
    let givens = sudokit::Grid::from_values(&Layout::of_size(4).unwrap(), &values).unwrap();
    Game::from_puzzle(givens.into(), &options(|o| o.seed = Some(1))).unwrap()
}

pub fn sample() -> Statistics {
    let seeded =
        |text: &str, seed| Game::from_text(text, &options(|o| o.seed = Some(seed))).unwrap();
    let (mut revealed, mut lost) = (seeded(&".".repeat(81), 1), seeded(PUZZLE, 2));
    revealed.solve(ANY).unwrap();
    lost.give_up().unwrap();
    let mut statistics = Statistics::new();
    let wins = [won(Level::Easy, 75), won(Level::Hard, 600), won(Level::Hard, 900)];
    let later = [win(small_game(), 2), win(daily(20270131), 300)];
    for game in wins.iter().chain(&[seeded(PUZZLE, 3), revealed, lost]).chain(&later) {
        statistics.record(game);
    }
    statistics
}

pub fn assert_is_the_sample(statistics: &Statistics) {
    let at = |level| statistics.results(CLASSIC, Some(level));
    assert_eq!(counts(at(Level::Easy)), [1, 1, 0, 0]);
    assert_eq!(counts(at(Level::Medium)), [3, 1, 1, 0]);
    assert_eq!(times(at(Level::Hard)), [600, 750].map(|time| Some(seconds(time))));
    let (classic, all) = (statistics.results(CLASSIC, None), statistics.results(None, None));
    assert_eq!((counts(classic), classic.best_time()), ([7, 4, 1, 1], Some(seconds(75))));
    assert_eq!((counts(all), times(all)), ([8, 5, 1, 1], [None; 2]));
    assert_eq!(
        [classic, all, at(Level::Hard)].map(|it| (it.streak, it.best_streak)),
        [(1, 3), (2, 3), (2, 2)]
    );
    assert_eq!(statistics.kinds().map(|kind| kind.to_string()).collect::<Vec<_>>(), ["4x4", "9x9"]);
    assert_eq!(statistics.daily(day(20270201)).streak, 1);
}

#[test]
fn games_count_by_kind_by_level_and_in_all() {
    assert_is_the_sample(&sample());
    assert_eq!(Statistics::load(&sample().save()), Ok(sample()));
    let kind = Kind::new(6, &[Variant::Diagonal, Variant::Killer]).unwrap();
    assert_eq!(
        (kind.to_string(), sample().results(Some(kind), None)),
        ("6x6 diagonal killer".into(), Results::default())
    );
}

#[test]
fn each_modern_rule_is_a_kind_of_its_own() {
    let mut statistics = Statistics::new();
    let asked = [&["thermometer"][..], &["anti-king"], &["kropki", "thermometer"]];
    for names in asked {
        let variants = Vec::from_iter(names.iter().map(|name| name.parse::<Variant>().unwrap()));
        let game = Game::new(&options(|options| {
            (options.request.variants, options.draws_clues) = (variants.clone(), true);
            options.seed = Some(1);
        }));
        statistics.record(&game.unwrap());
        assert_eq!(statistics.results(Kind::new(9, &variants), None).played, 1);
    }
    let loaded = Statistics::load(&statistics.save()).unwrap();
    let names = Vec::from_iter(loaded.kinds().map(|kind| kind.to_string()));
    assert_eq!(names, ["9x9 thermometer", "9x9 thermometer kropki", "9x9 anti-king"]);
}

#[test]
fn every_family_has_a_flag_and_no_name_outgrows_64_bytes() {
    let mut named = Vec::from_iter(Variant::named().filter(|&it| it != Variant::Disjoint));
    for &variant in &named {
        assert!(Kind::new(9, &[variant]).unwrap().variants().eq([variant]));
    }
    named.push(Variant::ExtraHouses);
    named.sort_by_key(|variant| std::cmp::Reverse(variant.name().len()));
    for count in 0..=named.len() {
        assert!(Kind::new(25, &named[..count]).unwrap().to_string().len() < 64);
    }
}

#[test]
fn only_a_faster_win_of_the_same_kind_is_a_new_best() {
    let mut statistics = sample();
    let bests = [700, 599, 650].map(|time| statistics.record(&won(Level::Hard, time)));
    assert_eq!(bests, [false, true, false]);
    assert_eq!(small_game().level(), Some(Level::Easy));
    assert_eq!(statistics.results(CLASSIC, Some(Level::Easy)).best_time(), Some(seconds(75)));
}

#[test]
fn a_streak_is_not_miscounted_by_recording_loading_or_finishing_a_game_twice() {
    let (mut statistics, mut game) = (Statistics::new(), game_on(PUZZLE));
    statistics.record(&game);
    game.restart().unwrap();
    let unfinished = game.save();
    assert!(statistics.record(&win(game, 9)));
    (0..300).for_each(|_| _ = statistics.record(&game_on(PUZZLE)));

    let mut statistics = Statistics::load(&statistics.save()).unwrap();
    let again = Game::load(&unfinished).unwrap();
    assert!(!statistics.record(&again) && !statistics.record(&win(again, 1)));
    let record = statistics.results(CLASSIC, None);
    assert_eq!(
        (counts(record), record.streak, record.best_time()),
        ([301, 1, 0, 0], 1, Some(seconds(9)))
    );
}

#[test]
fn a_loss_stands_and_a_win_after_it_counts_once() {
    for (is_won, is_loss_recorded) in [(false, false), (false, true), (true, false), (true, true)] {
        let (mut statistics, mut game) = (Statistics::new(), game_on(PUZZLE));
        game.give_up().unwrap();
        if is_loss_recorded {
            statistics.record(&game);
        }
        match is_won {
            true => game.restart().map(|()| play_out(&mut game)).unwrap(),
            false => game.solve(ANY).unwrap(),
        }
        for _ in 0..2 {
            statistics = Statistics::load(&statistics.save()).unwrap();
            assert!(!statistics.record(&Game::load(&game.save()).unwrap()));
            let (results, won) = (statistics.results(None, None), u64::from(is_won));
            assert_eq!((counts(results), results.streak), ([1, won, 1, 0], won));
        }
    }
}

#[test]
fn help_and_head_starts_set_no_time() {
    let mut statistics = Statistics::new();
    let mut manual = Game::from_text(PUZZLE, &options(|o| o.manual_input = true)).unwrap();
    statistics.record(&manual);
    assert_eq!(statistics, Statistics::new());
    manual.lock_givens(ANY).unwrap();

    let (mut hinted, mut begun) = (game_on(PUZZLE), game_on(PUZZLE));
    hinted.hint(None, ANY).unwrap();
    begun.set_cell(right_moves()[0].0, right_moves()[0].1).unwrap();
    let imported = Game::from_puzzle(begun.to_puzzle(), &options(|_| {})).unwrap();
    for game in [manual, hinted, imported, game_on(SOLUTION)] {
        assert!(!statistics.record(&win(Game::load(&game.save()).unwrap(), 5)));
    }
    let record = statistics.results(CLASSIC, None);
    assert_eq!((counts(record), record.streak, times(record)), ([4, 4, 0, 0], 1, [None; 2]));
}

#[test]
fn a_daily_streak_follows_the_calendar() {
    let mut statistics = Statistics::new();
    let mut solve = |days: &[u32]| {
        days.iter().for_each(|&number| _ = statistics.record(&win(daily(number), 60)));
        statistics.clone()
    };
    let streak = |statistics: &Statistics, today| {
        let record = statistics.daily(day(today));
        (record.is_won, record.streak, record.best_streak)
    };
    let new_year = solve(&[20271230, 20271231, 20280101, 20280101]);
    assert_eq!(streak(&new_year, 20280101), (true, 3, 3));
    assert_eq!(streak(&new_year, 20280102), (false, 3, 3));
    assert_eq!(streak(&new_year, 20280103), (false, 0, 3));
    assert_eq!(streak(&solve(&[20280228, 20280301]), 20280301), (true, 1, 3));
    assert_eq!(streak(&solve(&[20280229, 20280227]), 20280301), (true, 4, 4));
    assert_eq!(streak(&solve(&[20290228, 20290301, 10101]), 20290301), (true, 2, 4));

    statistics.record(&daily(20290302));
    assert_eq!(streak(&statistics, 20290302), (false, 2, 4));
    assert_eq!(statistics.daily(day(10101)).days_won, 10);
}

#[test]
fn a_second_try_wins_the_day_after_a_loss_but_not_after_seeing_the_solution() {
    for (is_lost, is_revealed) in [(true, false), (false, true), (true, true)] {
        let (mut statistics, mut first) = (Statistics::new(), daily(20270131));
        if is_lost {
            first.give_up().unwrap();
            statistics.record(&first);
        }
        if is_revealed {
            first.solve(ANY).unwrap();
            statistics.record(&first);
        }
        let mut statistics = Statistics::load(&statistics.save()).unwrap();
        statistics.record(&win(daily(20270131), 60));
        assert_eq!(statistics.daily(day(20270131)).is_won, !is_revealed);
        assert_eq!(statistics.results(None, None).won, u64::from(!is_revealed));
    }
}

#[test]
fn a_restart_after_a_move_sets_no_time() {
    let mut game = game_on(PUZZLE);
    game.restart().unwrap();
    assert!(game.is_timed());

    let (cell, digit) = right_moves()[0];
    game.set_cell(cell, digit).unwrap();
    game.undo().unwrap();
    game.restart().unwrap();
    let mut statistics = Statistics::new();
    assert!(!statistics.record(&win(Game::load(&game.save()).unwrap(), 5)));
    let results = statistics.results(CLASSIC, None);
    assert_eq!((results.won, results.streak, results.best_time()), (1, 1, None));
}

#[test]
fn a_day_has_one_puzzle() {
    let game = |number| Game::new(&options(|o| o.daily = Some(day(number)))).unwrap();
    assert_eq!(game(20270131).save(), game(20270131).save());
    assert_ne!(game(20270131).board(), game(20270201).board());
    assert_eq!(
        game(20270131).seed(),
        sudokit::generate::daily_seed("2027-01-31".parse().unwrap(), "")
    );
    assert!(
        [0, 131, 20270229, 20271301, u32::MAX]
            .iter()
            .all(|&number| Date::from_number(number).is_err())
    );
}
