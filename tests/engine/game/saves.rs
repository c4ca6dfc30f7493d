use proptest::collection::vec;
use proptest::prelude::*;
use sudokit::game::{
    DataError, Direction, Game, Gesture, HintStage, MistakeMode, Options, PauseReason, Phase,
    Statistics,
};
use sudokit::generate::Date;
use sudokit::solve::Limits;
use sudokit::{Grid, Level};

use super::model::observe;
use super::statistics::{assert_is_the_sample, sample};
use super::{
    ANY, MIXED, cell, digit, game_on, options, play_out, right_moves, seconds, titled, toggle_marks,
};
use crate::{PUZZLE, SOLUTION, seeded};

/// What comes before the contents: the magic, the version and the length.
const HEADER: usize = 18;

fn seeded_game(text: &str, change: impl FnOnce(&mut Options)) -> Game {
    let mut options = options(|o| o.seed = Some(7));
    change(&mut options);
    Game::from_text(text, &options).unwrap()
}

/// A daily game with every kind of note, a mistake, a checkpoint, a move to redo, a hint and a pause.
fn classic() -> Game {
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
fn several() -> Game {
    let mut game =
        seeded_game(&SOLUTION.replace(['1', '2', '3'], "."), |o| o.settings.mistake_limit = 1);
    game.set_cell(cell(5), digit(9)).unwrap();
    game.solve(ANY).unwrap();
    game
}

/// A game, and the bytes that it was saved as.
type Fixture = (fn() -> Game, &'static [u8]);

const FIXTURES: [Fixture; 3] = [
    (classic, include_bytes!("../../fixtures/save-v1-classic.bin")),
    (mixed, include_bytes!("../../fixtures/save-v1-mixed.bin")),
    (several, include_bytes!("../../fixtures/save-v1-several.bin")),
];
const STATISTICS: &[u8] = include_bytes!("../../fixtures/statistics-v1.bin");

/// Gives altered bytes a true length and checksum, so that the contents themselves are judged.
fn resealed(bytes: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    change(&mut bytes);
    let length = (bytes.len() - HEADER) as u64;
    bytes[HEADER - 8..HEADER].copy_from_slice(&length.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The files in tests/fixtures never change: a new version of a format adds its own.
#[test]
fn version_1_still_opens() {
    for (game, bytes) in FIXTURES {
        assert_eq!(observe(&Game::load(bytes).unwrap()), observe(&game()));
    }
    let mut statistics = Statistics::load(STATISTICS).unwrap();
    assert_is_the_sample(&statistics);
    statistics.record(&seeded_game(PUZZLE, |o| o.seed = Some(3)));
    assert_is_the_sample(&statistics);
}

#[test]
fn the_same_seed_and_moves_give_the_same_bytes() {
    assert!(FIXTURES.iter().all(|&(game, bytes)| game().save() == bytes));
    assert_eq!(sample().save(), STATISTICS);
}

#[test]
fn undo_and_redo_are_not_lost_on_resume() {
    let mut game = Game::load(&classic().save()).unwrap();
    game.resume(PauseReason::Player);
    game.redo().unwrap();
    game.rewind_to_checkpoint().unwrap();
    (0..3).for_each(|_| game.undo().unwrap());
    assert_eq!((game.board(), game.redo_steps()), (game_on(PUZZLE).board(), 6));
}

#[test]
fn damage_is_refused_with_its_cause() {
    type Refusal = fn(&[u8]) -> Option<DataError>;
    let loaders: [(&[u8], Refusal); 2] = [
        (FIXTURES[0].1, |bytes| Game::load(bytes).err()),
        (STATISTICS, |bytes| Statistics::load(bytes).err()),
    ];
    for (bytes, refusal) in loaders {
        for at in 0..bytes.len() {
            assert_eq!(refusal(&bytes[..at]), Some(DataError::Truncated));
            let mut altered = bytes.to_vec();
            altered[at] ^= 1 << (at % 8);
            let causes: &[_] = match at {
                ..8 => &[DataError::Foreign],
                10..HEADER => &[DataError::Truncated, DataError::Checksum],
                _ => &[DataError::Checksum],
            };
            assert!(causes.contains(&refusal(&altered).unwrap()), "byte {at}");
        }
        assert_eq!(refusal(&[bytes, b"\n"].concat()), Some(DataError::Checksum));
        assert_eq!(refusal(&resealed(bytes, |it| it.push(0))), Some(DataError::Inconsistent));
        assert_eq!(refusal(&resealed(bytes, |it| it[8] = 2)), Some(DataError::Newer(2)));
    }
    assert_eq!(Game::load(STATISTICS).err(), Some(DataError::Foreign));
}

#[test]
fn a_rule_from_a_later_release_is_called_that() {
    // The last cage: its kind of rule, its sum, its one cell and that cell's number.
    let bytes = FIXTURES[1].1;
    let at = bytes.windows(4).position(|rule| rule == [2, 6, 1, 35]).unwrap();
    assert_eq!(Game::load(&resealed(bytes, |it| it[at] = 3)).err(), Some(DataError::NewerRule));
}

#[test]
fn a_save_does_not_show_its_solution() {
    let solution = SOLUTION.parse::<Grid>().unwrap().values().to_vec();
    let missing: Vec<u8> = right_moves().iter().map(|(_, digit)| digit.get()).collect();
    for seed in 0..20 {
        let bytes = seeded_game(PUZZLE, |o| o.seed = Some(seed)).save();
        for digits in [SOLUTION.as_bytes(), &solution, &missing] {
            assert!(!digits.windows(6).any(|run| bytes.windows(6).any(|stored| stored == run)));
        }
    }
}

#[test]
fn an_ordinary_finished_game_is_under_4_kb() {
    let options = options(|o| {
        (o.request.level, o.seed, o.settings.clean_notes) = (Some(Level::Hard), Some(1), true)
    });
    let mut game = Game::new(&options).unwrap();
    for cell in game.layout().cells() {
        let candidates = game.board().candidates(cell);
        toggle_marks(&mut game, cell, candidates);
    }
    play_out(&mut game);
    assert!(game.phase() == Phase::Won && game.save().len() < 4096);
}

/// Whatever loads must be safe to use.
fn exercise(bytes: &[u8]) {
    if let Ok(mut statistics) = Statistics::load(bytes) {
        statistics.record(&several());
        statistics.daily(Date::from_number(20270131).unwrap());
        assert_eq!(Statistics::load(&statistics.save()), Ok(statistics));
    }
    let Ok(mut game) = Game::load(bytes) else { return };
    game.resume(PauseReason::Player);
    let calls: [fn(&mut Game) -> bool; 8] = [
        |game| game.hint(None, &Limits::with_budget(1000)).is_ok() && game.apply_hint().is_ok(),
        |game| game.set_cell(game.cursor(), digit(1)).is_ok(),
        |game| game.rewind_to_mistake().is_ok(),
        |game| game.redo().is_ok(),
        |game| game.rewind_to_checkpoint().is_ok(),
        |game| game.restart().is_ok(),
        |game| game.undo().is_ok(),
        |game| game.solve(ANY).is_ok(),
    ];
    for call in calls {
        call(&mut game);
        game.move_cursor(Direction::Down, Default::default());
        assert_eq!(Game::load(&game.save()).unwrap().board(), game.board());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_save_crashes_on_load_even_with_a_true_checksum(
        fixture in 0..4usize,
        changes in vec((any::<prop::sample::Index>(), prop_oneof![0..8u8, any::<u8>()], 0..8u8), 1..3),
    ) {
        let bytes = FIXTURES.get(fixture).map_or(STATISTICS, |fixture| fixture.1);
        exercise(&resealed(bytes, |bytes| {
            for (place, byte, how) in changes {
                let at = HEADER + place.index(bytes.len() - HEADER);
                match how {
                    0 => _ = bytes.remove(at),
                    1 => bytes.insert(at, byte),
                    2 => drop(bytes.splice(at..at, [0xff; 8])),
                    _ => bytes[at] = byte,
                }
            }
        }));
    }
}
