use sudokit::game::{Content, Game, GameError, Phase, Verdict};
use sudokit::{Layout, Level, generate};

use super::{ANY, cell, digit, game_on, options, play_out, right_moves, seconds};
use crate::oracle::CLASSIC;
use crate::{PUZZLE, SOLUTION, with_cells};

fn assert_is_closed(game: &mut Game) {
    let (blank, phase, board) = (right_moves()[0].0, game.phase(), game.board().clone());
    let calls = [
        game.set_cell(blank, digit(1)),
        game.clear_cell(blank),
        game.undo(),
        game.redo(),
        game.restart(),
        game.solve(ANY),
    ];
    assert!(
        calls.iter().all(|call| matches!(call, Err(GameError::WrongPhase { .. }))),
        "{calls:?}"
    );
    assert_eq!((game.phase(), game.board(), game.undo_steps()), (phase, &board, 0));
    let time = game.elapsed();
    game.advance_clock(seconds(5)).unwrap();
    assert_eq!(game.elapsed(), time);
}

#[test]
fn a_new_game_is_medium_and_fresh_unless_asked() {
    let (first, second) =
        (Game::new(&Default::default()).unwrap(), Game::new(&Default::default()).unwrap());
    assert_eq!(first.level(), Some(Level::Medium));
    assert_ne!(first.board(), second.board());
    assert_eq!(
        Game::new(&options(|o| o.seed = Some(first.seed()))).unwrap().board(),
        first.board()
    );
    let hard =
        Game::new(&options(|o| (o.request.level, o.seed) = (Some(Level::Hard), Some(3)))).unwrap();
    assert_eq!(hard.board().givens(), crate::generated(Level::Hard, 3));
}

#[test]
fn an_imported_puzzle_has_its_own_level_and_can_be_shuffled() {
    let puzzle = crate::generated(Level::Easy, 1);
    let game = Game::from_puzzle(
        puzzle.clone().into(),
        &options(|o| (o.shuffle, o.seed) = (true, Some(5))),
    )
    .unwrap();
    assert_eq!(
        (game.level(), game.board().givens()),
        (Some(Level::Easy), generate::shuffle(&puzzle, 5))
    );
    assert_eq!(game_on(&".".repeat(81)).level(), None);
}

#[test]
fn a_shuffle_does_not_undo_a_symmetry() {
    let game = Game::new(&options(|o| {
        (o.shuffle, o.request.symmetry) = (true, generate::Symmetry::HalfTurn)
    }))
    .unwrap();
    let blanks: Vec<bool> =
        game.board().givens().values().iter().map(|&value| value == 0).collect();
    assert!(blanks.iter().eq(blanks.iter().rev()));
}

#[test]
fn bad_givens_start_no_game() {
    let error = |text: String| Game::from_text(text, &Default::default()).unwrap_err().to_string();
    let clash = with_cells(&".".repeat(81), &[(4, '3'), (76, '3')]);
    assert_eq!(error(clash), "the givens clash: r1c5 and r9c5 both hold 3 in column 5");
    assert_eq!(
        error(format!("12345678.........9{}", ".".repeat(63))),
        "the givens have no solution"
    );
}

#[test]
fn refused_moves_change_nothing() {
    let mut game = game_on(&format!(".7{}", ".".repeat(79)));
    let before = game.board().clone();
    for refused in
        [game.set_cell(cell(1), digit(7)), game.clear_cell(cell(1)), game.type_cell(cell(1), "x")]
    {
        assert_eq!(refused.unwrap_err().to_string(), "r1c2 is a given and cannot change");
    }
    let foreign = Layout::with_boxes(4, 4).unwrap().cell(15, 15).unwrap();
    assert!(matches!(game.set_cell(cell(0), digit(10)), Err(GameError::Range(_))));
    assert!(matches!(game.set_cell(foreign, digit(1)), Err(GameError::Range(_))));
    assert_eq!(
        (game.undo(), game.redo()),
        (Err(GameError::NothingToUndo), Err(GameError::NothingToRedo))
    );
    assert_eq!(game.board(), &before);
}

#[test]
fn the_last_digit_wins_stops_the_clock_and_closes_the_board() {
    let mut game = game_on(PUZZLE);
    play_out(&mut game);
    assert_eq!((game.phase(), game.validate()), (Phase::Won, Ok(Verdict::Solved)));
    assert_is_closed(&mut game);
}

#[test]
fn the_host_may_leave_the_win_to_validate() {
    let mut game =
        Game::from_text(PUZZLE, &options(|o| o.settings.win_on_validate = true)).unwrap();
    assert_eq!(game.validate(), Ok(Verdict::Incomplete));
    play_out(&mut game);
    let (blank, right) = right_moves()[0];
    game.set_cell(blank, digit(right.get() % 9 + 1)).unwrap();
    assert_eq!(game.validate(), Ok(Verdict::BreaksRule));
    game.undo().unwrap();
    game.advance_clock(seconds(7)).unwrap();
    assert_eq!((game.phase(), game.elapsed()), (Phase::Playing, seconds(7)));
    assert_eq!((game.validate(), game.phase()), (Ok(Verdict::Solved), Phase::Won));
    assert_is_closed(&mut game);
}

#[test]
fn show_solution_mends_the_board_and_locks_the_game() {
    let mut game = game_on(PUZZLE);
    let [(kept, right), (wrong, mended), (typo, _), ..] = right_moves()[..] else { panic!() };
    game.set_cell(kept, right).unwrap();
    game.set_cell(wrong, digit(mended.get() % 9 + 1)).unwrap();
    game.type_cell(typo, "?").unwrap();
    game.solve(ANY).unwrap();
    assert_eq!(game.board().digits().to_string(), SOLUTION);
    assert_eq!(game.board().givens().to_string(), PUZZLE);
    assert_eq!(
        [kept, wrong].map(|c| game.board().content(c)),
        [Content::Entry(right), Content::Revealed(mended)]
    );
    assert_eq!(game.validate().unwrap_err().to_string(), "the solution has been shown");
    assert_is_closed(&mut game);
}

#[test]
fn restart_removes_entries_history_and_time() {
    let mut game = game_on(PUZZLE);
    right_moves()[..5].iter().for_each(|&(cell, digit)| game.set_cell(cell, digit).unwrap());
    game.undo().unwrap();
    game.advance_clock(seconds(60)).unwrap();
    game.restart().unwrap();
    assert_eq!(game.board(), game_on(PUZZLE).board());
    assert_eq!((game.elapsed(), game.undo_steps(), game.redo_steps()), (seconds(0), 0, 0));
}

#[test]
fn a_wrong_entry_need_not_clash() {
    let mut game = game_on(PUZZLE);
    let plausible =
        |&(cell, right)| Some((cell, game.board().candidates(cell).iter().find(|&d| d != right)?));
    let (blank, wrong) = right_moves().iter().find_map(plausible).unwrap();
    let (other, right) = *right_moves().last().unwrap();
    game.set_cell(blank, wrong).unwrap();
    game.set_cell(other, right).unwrap();
    assert_eq!((game.validate(), game.wrong_entries()), (Ok(Verdict::Incomplete), vec![blank]));
}

#[test]
fn with_several_solutions_any_of_them_is_right() {
    // With every 1 and 2 gone, the two can be swapped.
    let puzzle = SOLUTION.replace(['1', '2'], ".");
    let swapped = SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2");
    let blanks: Vec<usize> = puzzle.match_indices('.').map(|(at, _)| at).collect();
    for solution in [SOLUTION, &swapped] {
        let mut game = game_on(&puzzle);
        game.set_cell(cell(blanks[0]), digit(3)).unwrap();
        assert_eq!(game.wrong_entries(), [cell(blanks[0])]);
        for &at in &blanks[..17] {
            game.type_cell(cell(at), &solution[at..=at]).unwrap();
            assert_eq!(game.wrong_entries(), []);
        }
        let mut revealed = game.clone();
        revealed.solve(ANY).unwrap();
        assert_eq!(revealed.board().digits().to_string(), solution);
        game.type_cell(cell(blanks[17]), &solution[blanks[17]..=blanks[17]]).unwrap();
        assert!(game.phase() == Phase::Won && !CLASSIC.has_clash(game.board().digits().values()));
    }
}
