//! The files in tests/fixtures never change, and a later release adds its own. Each `.bin` has a
//! `.txt` that says what it means.

use std::fs;

use sudokit::game::{
    Game, Gesture, HintStage, MistakeMode, Options, PauseReason, PuzzleList, Statistics,
};
use sudokit::generate::Date;
use sudokit::grid::{GroupKind, LayoutBuilder, Variant};
use sudokit::{Grade, Grid, Level};

use super::{HEADER, meaning, seeded_game};
use crate::game::editor::{constraint, empty};
use crate::game::model::observe;
use crate::game::statistics::assert_is_the_sample;
use crate::game::{ANY, MIXED, cell, digit, options, play_out, seconds, titled};
use crate::{PUZZLE, SOLUTION};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const SMALL: &str = "1..4.4..2..3.3.1";

/// The name of a file, and what it was saved from.
type Fixture<T> = (&'static str, fn() -> T);

/// These are from before saves had a log. There is also `save-v1-system-clock`, whose time cannot be made again, and `save-v1-slow-hint`
/// and `save-v1-slow-chain`, whose hints may improve.
const SAVES: [Fixture<Game>; 9] = [
    ("save-v1-classic", classic),
    ("save-v1-mixed", mixed),
    ("save-v1-several", several),
    ("save-v1-won", won),
    ("save-v1-editing", editing),
    ("save-v1-large", large),
    ("save-v1-restarted", restarted),
    ("save-v1-untimed", untimed),
    ("save-v1-checked", checked),
];
const LOGGED_SAVES: [Fixture<Game>; 6] = [
    ("save-v1-log", logged),
    ("save-v1-editor", drawn),
    ("save-v1-help", helped),
    ("save-v1-practice", practice),
    ("save-v1-grade", graded),
    ("save-v1-clues", with_clues),
];
/// The other two are from 1.0, which kept only totals.
const STATISTICS: [Fixture<Statistics>; 2] =
    [("statistics-v1-games", every_variant_and_level), ("statistics-v1-merged", merged)];

pub fn stored(name: &str) -> Vec<u8> {
    fs::read(format!("{FOLDER}/{name}.bin")).unwrap()
}

/// A daily game with every kind of note, a mistake, a checkpoint, a move to redo, a hint and a pause.
pub fn classic() -> Game {
    let mut game = seeded_game(PUZZLE, |o| {
        o.daily = Date::from_number(20270131).ok();
        (o.settings.mistake_mode, o.settings.mistake_limit) = (MistakeMode::Solution, 3);
        o.settings.clean_notes = true;
    });
    game.fill_notes().unwrap();
    game.edit(Gesture::Corner(Some(digit(8))), &[cell(2), cell(3)]).unwrap();
    game.edit(Gesture::Color(Some(20)), &[cell(0), cell(80)]).unwrap();
    game.checkpoint().unwrap();
    game.set_cell(cell(2), digit(8)).unwrap();
    game.set_cell(cell(1), digit(3)).unwrap();
    game.type_cell(cell(4), "x").unwrap();
    game.undo().unwrap();
    game.hint(Some(HintStage::Technique), ANY).unwrap();
    game.select(cell(40)).unwrap();
    game.advance_clock(seconds(754)).unwrap();
    game.pause(PauseReason::Player);
    game
}

/// Manual input on a variant, with its solution shown.
fn mixed() -> Game {
    let options = options(|o| (o.seed, o.manual_input) = (Some(7), true));
    let mut game = Game::from_puzzle(titled(MIXED), &options).unwrap();
    game.set_cell(cell(0), digit(1)).unwrap();
    game.solve(ANY).unwrap();
    game
}

/// A lost game with several solutions, of which the one shown must not depend on the CPU.
pub fn several() -> Game {
    let mut game =
        seeded_game(&SOLUTION.replace(['1', '2', '3'], "."), |o| o.settings.mistake_limit = 1);
    game.set_cell(cell(5), digit(9)).unwrap();
    game.solve(ANY).unwrap();
    game
}

/// A game that had been begun, won with hints under the other settings.
fn won() -> Game {
    let mut game = seeded_game(&format!(":0000:x:{}:::", SMALL.replacen('.', "+2", 1)), |o| {
        (o.seed, o.settings.mistake_mode) = (Some(u64::MAX - 1), MistakeMode::Never);
        o.settings.win_on_validate = true;
    });
    for stage in [HintStage::Location, HintStage::Explanation, HintStage::Explanation] {
        game.type_cell(cell(2), "?").unwrap();
        game.hint(Some(stage), ANY).unwrap();
        game.clear_cell(cell(2)).unwrap();
    }
    game.set_cell(cell(2), digit(1)).unwrap();
    game.hint(Some(HintStage::Location), ANY).unwrap();
    game.apply_hint().unwrap();
    game.advance_clock(std::time::Duration::new(90_000, 123_456_789)).unwrap();
    play_out(&mut game);
    game.validate().unwrap();
    game
}

/// Manual input on tall boxes with windows and an extra house.
fn editing() -> Game {
    let mut rules = LayoutBuilder::new(6).unwrap();
    rules.box_height(3).unwrap().windows().unwrap().extra_house(&[0, 2, 4, 18, 20, 22]).unwrap();
    let values = [&[0; 35][..], &[6]].concat();
    let givens = Grid::from_values(&rules.build().unwrap(), &values).unwrap();
    let options = options(|o| {
        (o.seed, o.manual_input, o.settings.show_when_paused) = (Some(7), true, true);
    });
    let mut game = Game::from_puzzle(givens.into(), &options).unwrap();
    game.checkpoint().unwrap();
    game.set_cell(cell(0), digit(5)).unwrap();
    game.type_cell(cell(1), "x").unwrap();
    game.clear_cell(cell(35)).unwrap();
    game.checkpoint().unwrap();
    game.undo().unwrap();
    game
}

/// A lost 25x25, with the highest cell, digit, marks and colour.
fn large() -> Game {
    let last_row: Vec<usize> = (600..625).collect();
    let layout = LayoutBuilder::new(25).unwrap().cage(325, &last_row).unwrap().build().unwrap();
    let value = |at: usize| if at < 623 { (at / 25 * 5 + at / 125 + at) % 25 + 1 } else { 0 };
    let values: Vec<u8> = (0..625).map(|at| value(at) as u8).collect();
    let options = options(|o| (o.seed, o.settings.mistake_limit) = (Some(7), 1));
    let givens = Grid::from_values(&layout, &values).unwrap();
    let mut game = Game::from_puzzle(givens.into(), &options).unwrap();
    let [marked, last] = [23, 24].map(|column| layout.cell(24, column).unwrap());
    game.edit(Gesture::Center(Some(digit(25))), &[marked]).unwrap();
    game.edit(Gesture::Corner(Some(digit(24))), &[marked]).unwrap();
    game.edit(Gesture::Color(Some(32)), &[marked]).unwrap();
    game.select(last).unwrap();
    game.set_cell(last, digit(25)).unwrap();
    game
}

/// A second try after a loss, with a mistake explained.
fn restarted() -> Game {
    let mut game = seeded_game(&format!("Caf\u{e9} \u{6570}\u{72ec}\n{SMALL}"), |_| {});
    game.give_up().unwrap();
    game.restart().unwrap();
    game.set_cell(cell(1), digit(3)).unwrap();
    game.hint(Some(HintStage::Explanation), ANY).unwrap();
    game
}

/// Nothing but a restart after a move keeps it from setting a time.
fn untimed() -> Game {
    let mut game = seeded_game(SMALL, |_| {});
    game.set_cell(cell(1), digit(2)).unwrap();
    game.restart().unwrap();
    game
}

/// Its entry has been checked, and its board shown during a pause.
fn checked() -> Game {
    let mut game = seeded_game(SMALL, |o| o.settings.show_when_paused = true);
    game.set_cell(cell(1), digit(2)).unwrap();
    game.rewind_to_mistake().unwrap_err();
    game.pause(PauseReason::Player);
    game
}

/// A game that had been begun, with a mistake that was replaced, an undo and a redo.
fn logged() -> Game {
    let mut game = seeded_game(&format!(":0000:x:{}:::", SMALL.replacen('.', "+2", 1)), |_| {});
    let calls: [fn(&mut Game) -> bool; 6] = [
        |game| game.set_cell(cell(2), digit(1)).is_ok(),
        |game| game.undo().is_ok(),
        |game| game.set_cell(cell(2), digit(3)).is_ok(),
        |game| game.undo().and_then(|()| game.redo()).is_ok(),
        |game| game.edit(Gesture::Corner(Some(digit(3))), &[cell(4)]).is_ok(),
        |game| game.undo().is_ok(),
    ];
    for call in calls {
        game.advance_clock(std::time::Duration::from_micros(1_234_567)).unwrap();
        assert!(call(&mut game));
    }
    game
}

/// An unfinished jigsaw with a cage whose sum was changed, a house that was replaced and one to redo.
fn drawn() -> Game {
    let mut game = empty(4, &[Variant::Jigsaw]);
    game.add_constraint(&constraint(GroupKind::Box, 0, &[0, 1, 2, 4])).unwrap();
    game.add_constraint(&constraint(GroupKind::Cage, 3, &[14, 15])).unwrap();
    game.add_constraint(&constraint(GroupKind::ExtraHouse, 0, &[5, 6, 9, 10])).unwrap();
    game.undo().unwrap();
    game.add_constraint(&constraint(GroupKind::Cage, 7, &[14, 15])).unwrap();
    game.set_cell(cell(0), digit(1)).unwrap();
    game.add_constraint(&constraint(GroupKind::ExtraHouse, 0, &[0, 5, 10, 15])).unwrap();
    game.undo().unwrap();
    game
}

/// Two devices from 1.0, and a later one with a daily puzzle that is lost and one that is begun.
fn merged() -> Statistics {
    let mut statistics = Statistics::new();
    for day in [20270130, 20270131] {
        let mut game =
            seeded_game(SMALL, |o| (o.seed, o.daily) = (None, Date::from_number(day).ok()));
        if day == 20270130 {
            game.give_up().unwrap();
        }
        statistics.record_at(&game, std::time::UNIX_EPOCH + seconds(1_800_000_000));
    }
    for name in ["statistics-v1", "statistics-v1-variants"] {
        statistics.merge(&Statistics::load(&stored(name)).unwrap());
    }
    statistics
}

/// Strikes, a check, a reveal that was undone and typed in, a second chance and a selected digit.
fn helped() -> Game {
    let mut game = seeded_game(SMALL, |o| {
        (o.settings.auto_candidates, o.settings.mistake_limit) = (true, 1);
    });
    game.edit(Gesture::Center(Some(digit(3))), &[cell(1), cell(2)]).unwrap();
    game.reveal_cell(cell(4)).and_then(|()| game.undo()).unwrap();
    game.set_cell(cell(4), digit(3)).unwrap();
    game.set_cell(cell(6), digit(4)).unwrap();
    game.second_chance().unwrap();
    game.check_entry(cell(6)).unwrap();
    game.select_digit(Some(digit(2))).unwrap();
    game
}

fn practice() -> Game {
    let technique = Some(sudokit::logic::Technique::NakedSingle);
    Game::new(&options(|o| (o.request.technique, o.seed) = (technique, Some(7)))).unwrap()
}

fn graded() -> Game {
    let day = Date::from_number(20270131).ok();
    Game::new(&options(|o| (o.request.grade, o.daily) = (Some(Grade::EASIEST), day))).unwrap()
}

/// A clue with cells, one with a value and one with digits, and an entry that breaks the first.
fn with_clues() -> Game {
    let puzzle = r#"{"size": 4, "givens": [1,0,0,4, 0,4,0,0, 2,0,0,3, 0,3,0,1], "rules": [
        {"kind": "thermometer", "cells": [1, 2]},
        {"kind": "sandwich", "cells": [0, 1, 2, 3], "value": 5},
        {"kind": "quadruple", "cells": [5, 6, 9, 10], "digits": [1, 4]}]}"#;
    let mut game = seeded_game(puzzle, |o| o.draws_clues = true);
    game.set_cell(cell(2), digit(1)).unwrap();
    game
}

fn every_variant_and_level() -> Statistics {
    let (mut statistics, mut list) = (Statistics::new(), PuzzleList::new());
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    for (level, day) in levels.into_iter().zip([10101, 20271230, 20271231, 20280101, 99991231]) {
        list.add(level, SMALL, &Options::default()).unwrap();
        let options = options(|o| {
            (o.request.level, o.seed) = (Some(level), Some(day.into()));
            o.daily = Date::from_number(day).ok();
        });
        let mut game = list.start_game(&options).unwrap();
        game.advance_clock(seconds(day.into())).unwrap();
        play_out(&mut game);
        statistics.record(&game);
    }
    let mut locked = editing();
    locked.clear_cell(cell(1)).unwrap();
    locked.lock_givens(ANY).unwrap();
    for game in [mixed(), large(), locked, graded()] {
        statistics.record(&game);
    }
    statistics
}

#[test]
fn every_fixture_means_what_its_text_says() {
    let (mut all, drawing) = (String::new(), options(|o| o.draws_clues = true));
    for file in fs::read_dir(FOLDER).unwrap() {
        let file = file.unwrap().file_name().into_string().unwrap();
        let Some(name) = file.strip_suffix(".bin") else { continue };
        let found = match name.starts_with("save") {
            true => meaning::of_game(Game::load_with(&stored(name), &drawing).unwrap()),
            false => meaning::of_statistics(&Statistics::load(&stored(name)).unwrap()),
        };
        let text = fs::read_to_string(format!("{FOLDER}/{name}.txt")).unwrap();
        assert_eq!(found, text.replace('\r', ""), "{name}");
        all += &found;
    }
    let phases = ["Playing", "Won", "Revealed", "Editing", "Previewing", "Lost"];
    let others = ["Location", "Technique", "Explanation", "Never", "Rules", "Solution"];
    // A kind with clues is named after its rules.
    let variants = Variant::ALL.iter().map(|&variant| match variant {
        Variant::Clues => "thermometer",
        _ => variant.name(),
    });
    for word in phases.into_iter().chain(others).chain(variants) {
        assert!(all.contains(word), "no fixture has {word}");
    }
}

#[test]
fn the_same_seed_and_moves_give_the_same_bytes() {
    for (name, game) in SAVES {
        let (old, loaded) = (stored(name), Game::load(&stored(name)).unwrap());
        assert!(game().save()[HEADER..].starts_with(&old[HEADER..old.len() - 4]), "{name}");
        assert_eq!((loaded.save(), observe(&loaded)), (old, observe(&game())));
    }
    for (name, game) in LOGGED_SAVES {
        assert_eq!(game().save(), stored(name), "{name}");
    }
    for (name, statistics) in STATISTICS {
        assert_eq!(statistics().save(), stored(name), "{name}");
    }
}

#[test]
fn stored_statistics_know_a_game_that_they_have_counted() {
    let mut statistics = Statistics::load(&stored("statistics-v1")).unwrap();
    statistics.record(&seeded_game(PUZZLE, |o| o.seed = Some(3)));
    assert_is_the_sample(&statistics);

    let before = Statistics::load(&stored("statistics-v1-variants")).unwrap();
    let mut statistics = before.clone();
    for name in ["save-v1-mixed", "save-v1-large"] {
        statistics.record(&Game::load(&stored(name)).unwrap());
    }
    // Only the techniques are news, and they come last.
    assert!(meaning::of_statistics(&statistics).starts_with(&meaning::of_statistics(&before)));
}

#[test]
fn a_loss_that_the_first_release_counted_can_still_be_won() {
    let mut statistics = Statistics::load(&stored("statistics-v1")).unwrap();
    let mut game = seeded_game(PUZZLE, |o| o.seed = Some(2));
    game.give_up().and_then(|()| game.restart()).unwrap();
    play_out(&mut game);
    statistics.record(&game);
    let results = statistics.results(None, None);
    assert_eq!([results.played, results.won, results.lost], [8, 6, 1]);
}

#[test]
fn a_stored_hint_is_shown_with_no_search() {
    let mut game = Game::load(&stored("save-v1-slow-hint")).unwrap();
    assert_eq!(game.save(), stored("save-v1-slow-hint"));
    let text = game.hint_pages()[0].message.english(game.layout());
    assert!(!text.contains(['{', '}']), "{text}");
    game.apply_hint().unwrap();
    assert_eq!((game.undo_steps(), game.wrong_entries()), (1, vec![]));
}

#[test]
fn a_chain_that_was_stored_without_its_links_is_shown_in_notation() {
    let game = Game::load(&stored("save-v1-slow-chain")).unwrap();
    assert_eq!(game.save(), stored("save-v1-slow-chain"));
    let text = game.hint_pages()[1].message.english(game.layout());
    assert!(text.starts_with("Follow each case: r1c7=3 → r3c8≠3"), "{text}");
}
