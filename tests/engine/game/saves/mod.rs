pub mod fixtures;
mod meaning;

use proptest::collection::vec;
use proptest::prelude::*;
use sudokit::game::{DataError, Direction, Game, Options, PauseReason, Phase, Statistics};
use sudokit::generate::Date;
use sudokit::solve::Limits;
use sudokit::{Grid, Level};

use super::{ANY, digit, game_on, options, play_out, right_moves, toggle_marks};
use crate::{PUZZLE, SOLUTION, seeded};
pub use fixtures::stored;
use fixtures::{classic, several};

/// What comes before the contents: the magic, the version and the length.
const HEADER: usize = 18;

fn seeded_game(text: &str, change: impl FnOnce(&mut Options)) -> Game {
    let mut options = options(|o| o.seed = Some(7));
    change(&mut options);
    Game::from_text(text, &options).unwrap()
}

/// Gives altered bytes a true length and checksum, so that the contents themselves are judged.
fn resealed(bytes: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    change(&mut bytes);
    let length = (bytes.len() - HEADER) as u64;
    bytes[HEADER - 8..HEADER].copy_from_slice(&length.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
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
    let loaders: [(Vec<u8>, Refusal); 2] = [
        (stored("save-v1-classic"), |bytes| Game::load(bytes).err()),
        (stored("statistics-v1"), |bytes| Statistics::load(bytes).err()),
    ];
    for (bytes, refusal) in &loaders {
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
        assert_eq!(refusal(&[&bytes[..], b"\n"].concat()), Some(DataError::Checksum));
        assert_eq!(refusal(&resealed(bytes, |it| _ = it.pop())), Some(DataError::Inconsistent));
        assert_eq!(refusal(&resealed(bytes, |it| it.push(0))), Some(DataError::NewerFeature));
        assert_eq!(refusal(&resealed(bytes, |it| it[8] = 2)), Some(DataError::Newer(2)));
    }
    assert_eq!(Game::load(&loaders[1].0).err(), Some(DataError::Foreign));
}

#[test]
fn whatever_a_later_release_may_add_is_called_newer() {
    let save = stored("save-v1-mixed");
    // The last cage: its kind of rule, its sum, its one cell and that cell's number.
    let rule = save.windows(4).position(|rule| rule == [2, 6, 1, 35]).unwrap();
    let origin_end = save.windows(7).position(|text| text == b"sudokit").unwrap() + 7;
    let from_end = |bytes| save.len() - 4 - bytes;
    for (part, at, was, unknown) in [
        ("level", HEADER + 8, 0, 6),
        ("flag of the origin", origin_end, 1, 3),
        ("phase", origin_end + 1, 4, 6),
        ("size", origin_end + 2, 6, 36),
        ("rule", rule, 2, 5),
        ("answer", rule + 4 + 36, 0, 3),
        ("mistake mode", from_end(23), 1, 3),
        ("setting", from_end(21), 0, 16),
        ("flag of the clock", from_end(8), 1, 17),
        ("stage of a hint", from_end(3), 0, 4),
    ] {
        let newer = resealed(&save, |it| assert_eq!(std::mem::replace(&mut it[at], unknown), was));
        assert_eq!(Game::load(&newer).err(), Some(DataError::NewerFeature), "{part}");
    }
    // The size, the variants and the level of the first results.
    for scope in [&[36, 0, 0][..], &[9, 128, 128, 128, 128, 8, 0], &[9, 0, 6]] {
        let change = |it: &mut Vec<u8>| _ = it.splice(HEADER + 1..HEADER + 4, scope.to_vec());
        let newer = resealed(&stored("statistics-v1"), change);
        assert_eq!(Statistics::load(&newer), Err(DataError::NewerFeature));
    }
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
        statistics.merge(&Statistics::load(&stored("statistics-v1-merged")).unwrap());
        assert!(statistics.skills().iter().all(|skill| skill.need_percent <= 100));
        assert!(statistics.results(None, None).played > 0);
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
        name in prop::sample::select(&["save-v1-classic", "save-v1-mixed", "save-v1-several", "save-v1-slow-hint", "save-v1-log", "save-v1-editor", "statistics-v1-games", "statistics-v1-merged"]),
        changes in vec((any::<prop::sample::Index>(), prop_oneof![0..8u8, any::<u8>()], 0..8u8), 1..3),
    ) {
        exercise(&resealed(&stored(name), |bytes| {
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
