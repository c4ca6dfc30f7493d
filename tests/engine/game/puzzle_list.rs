use std::collections::HashSet;

use sudokit::game::{GameError, PuzzleList};
use sudokit::{Grid, Level};

use super::options;
use crate::PUZZLE;

fn add(list: &mut PuzzleList, level: Level, text: impl AsRef<[u8]>) -> Result<(), GameError> {
    list.add(level, text, &Default::default())
}

fn draw(list: &mut PuzzleList, level: Level, seed: u64) -> Result<Grid, GameError> {
    let game =
        list.start_game(&options(|o| (o.request.level, o.seed) = (Some(level), Some(seed))))?;
    assert_eq!(game.level(), Some(level));
    Ok(game.board().givens())
}

#[test]
fn it_draws_every_puzzle_of_the_level_and_none_twice_running() {
    let puzzles = [0, 1, 2].map(|seed| crate::generated(Level::Easy, seed));
    let mut list = PuzzleList::new();
    add(&mut list, Level::Hard, format!("{0}\n{0}\n{0}\n{1}\n", puzzles[0], puzzles[1])).unwrap();
    add(&mut list, Level::Hard, puzzles[2].to_string()).unwrap();
    add(&mut list, Level::Easy, PUZZLE).unwrap();

    let drawn: Vec<Grid> =
        (0..50).map(|seed| draw(&mut list, Level::Hard, seed / 2).unwrap()).collect();
    assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(HashSet::from_iter(drawn), HashSet::from(puzzles));
    for seed in 0..2 {
        assert_eq!(draw(&mut list, Level::Easy, seed).unwrap().to_string(), PUZZLE);
    }
}

#[test]
fn one_bad_puzzle_keeps_the_whole_text_out() {
    let mut list = PuzzleList::new();
    let error = add(&mut list, Level::Easy, format!("{PUZZLE}\n{}", ".".repeat(81))).unwrap_err();
    assert_eq!(error.to_string(), "line 2: the givens have more than one solution");
    assert!(matches!(
        add(&mut list, Level::Easy, format!("{PUZZLE}\n1")),
        Err(GameError::Parse(_))
    ));
    assert_eq!(draw(&mut list, Level::Easy, 0), Err(GameError::EmptyList(Level::Easy)));
}
