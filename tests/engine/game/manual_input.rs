use sudokit::game::{Game, GameError, Phase, Solvability, Verdict};
use sudokit::{Grid, Level};

use super::{ANY, cell, digit, options, play_out, right_moves, seconds};
use crate::{PUZZLE, SOLUTION};

fn editing(text: &str) -> Game {
    Game::from_text(text, &options(|o| o.manual_input = true)).unwrap()
}

#[test]
fn typed_givens_are_judged_and_corrected_freely() {
    let mut game = Game::new(&options(|o| o.manual_input = true)).unwrap();
    assert_eq!((game.phase(), game.board().givens().filled().count()), (Phase::Editing, 0));
    assert_eq!(game.solvability(ANY), Ok(Solvability::Multiple));

    (0..8).for_each(|at| game.set_cell(cell(at), digit(at as u8 + 1)).unwrap());
    game.set_cell(cell(17), digit(9)).unwrap();
    assert_eq!(game.solvability(ANY), Ok(Solvability::None));
    game.set_cell(cell(17), digit(8)).unwrap();
    assert_eq!(game.solvability(ANY), Ok(Solvability::Clash));

    (0..81).for_each(|at| game.type_cell(cell(at), PUZZLE[at..=at].trim_matches('.')).unwrap());
    assert_eq!(game.solvability(ANY), Ok(Solvability::Unique));
    game.type_cell(cell(1), "x").unwrap();
    assert!(matches!(game.solvability(ANY), Err(GameError::InvalidInput(_))));
}

#[test]
fn bad_givens_can_be_neither_solved_nor_locked() {
    let mut game = editing(&format!("11{}", ".".repeat(79)));
    assert!(matches!(game.solve(ANY), Err(GameError::Clash(_))));
    assert!(matches!(game.lock_givens(ANY), Err(GameError::Clash(_))));
    game.type_cell(cell(1), "x").unwrap();
    assert!(matches!(game.lock_givens(ANY), Err(GameError::InvalidInput(_))));
    let mut unsolvable = editing(&format!("12345678.........9{}", ".".repeat(63)));
    assert_eq!(unsolvable.solve(ANY), Err(GameError::NoSolution));
    assert_eq!([game.phase(), unsolvable.phase()], [Phase::Editing; 2]);
}

#[test]
fn restart_removes_only_what_was_solved() {
    // The second has nothing left to solve, so Show Solution adds no step for Restart to remove.
    for text in [PUZZLE.to_owned(), format!(".{}", &SOLUTION[1..])] {
        let mut game = editing(&text);
        let start = game.board().clone();
        let blank = cell(text.find('.').unwrap());
        game.set_cell(blank, SOLUTION.parse::<Grid>().unwrap().get(blank).unwrap()).unwrap();
        let typed = game.board().clone();

        game.solve(ANY).unwrap();
        assert_eq!(
            (game.phase(), game.board().digits().to_string()),
            (Phase::Previewing, SOLUTION.into())
        );
        assert!(
            game.validate().is_err()
                && game.clear_cell(blank).is_err()
                && game.lock_givens(ANY).is_err()
        );

        for _ in 0..2 {
            game.restart().unwrap();
            assert_eq!(
                (game.phase(), game.board(), game.redo_steps()),
                (Phase::Editing, &typed, 0)
            );
        }
        game.undo().unwrap();
        assert_eq!(game.board(), &start);
    }
}

#[test]
fn a_full_board_of_givens_wins_nothing_while_editing() {
    let mut game = editing(SOLUTION);
    assert_eq!((game.validate(), game.phase()), (Ok(Verdict::Solved), Phase::Editing));
}

#[test]
fn locked_givens_are_played_from_a_fresh_start() {
    let mut game = editing(PUZZLE);
    let (typed, right) = right_moves()[0];
    game.set_cell(typed, right).unwrap();
    game.advance_clock(seconds(90)).unwrap();
    assert_eq!(game.level(), None);
    game.lock_givens(ANY).unwrap();
    assert_eq!((game.phase(), game.elapsed(), game.undo_steps()), (Phase::Playing, seconds(0), 0));
    assert!(game.level().is_some_and(|level| level <= Level::Medium));
    assert!(matches!(game.clear_cell(typed), Err(GameError::Given(_))));
    play_out(&mut game);
    assert_eq!(game.phase(), Phase::Won);
}
