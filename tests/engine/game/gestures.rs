use sudokit::game::{Content, Game, GameError, Gesture, MistakeMode, PauseReason};
use sudokit::{Cell, DigitSet};

use super::{MIXED, cell, change_settings, digit, digits, game_on, game_with, options, titled};
use crate::PUZZLE;

/// In `PUZZLE` the first is a given 9, and the others are 5, 8 and 4 in the solution.
fn first_four() -> [Cell; 4] {
    [0, 1, 2, 3].map(cell)
}

#[test]
fn a_mark_goes_in_unless_every_cell_has_it() {
    let (mut game, cells) = (game_on(PUZZLE), first_four());
    let five = Gesture::Corner(Some(digit(5)));
    let corners = |game: &Game| cells.map(|cell| game.board().notes(cell).corner.len());
    game.edit(five, &cells[1..2]).unwrap();
    game.set_cell(cells[3], digit(4)).unwrap();
    game.edit(five, &cells).unwrap();
    assert_eq!(corners(&game), [0, 1, 1, 0]);
    game.edit(five, &cells).unwrap();
    assert_eq!((corners(&game), game.undo_steps()), ([0; 4], 4));
}

#[test]
fn erase_takes_off_one_layer_at_a_time() {
    let (mut game, cells) = (game_on(PUZZLE), first_four());
    let mut boards = vec![game.board().clone()];
    let layers =
        [Gesture::Color(Some(32)), Gesture::Center(Some(digit(5))), Gesture::Digit(Some(digit(5)))];
    for gesture in layers {
        game.edit(gesture, &cells).unwrap();
        boards.push(game.board().clone());
    }
    assert_eq!(game.board().notes(cells[0]).colors, 1 << 31);
    for board in boards.iter().rev().skip(1) {
        game.edit(Gesture::Erase, &cells).unwrap();
        assert_eq!(game.board(), board);
    }
    assert!(matches!(game.edit(Gesture::Erase, &cells[..1]), Err(GameError::Given(_))));
    assert_eq!(game.edit(Gesture::Color(Some(33)), &cells), Err(GameError::Color(33)));
}

#[test]
fn a_slip_wipes_no_notes() {
    let mut game = game_with(PUZZLE, |it| it.clean_notes = true);
    game.fill_notes().unwrap();
    let notes =
        |game: &Game| Vec::from_iter(game.layout().cells().map(|it| game.board().notes(it)));
    let (filled, slipped) = (notes(&game), cell(1));

    // A 2 clashes there, and its peers have it noted.
    game.set_cell(slipped, digit(2)).unwrap();
    assert_eq!(notes(&game), filled);
    game.clear_cell(slipped).unwrap();
    assert_eq!(game.view().nth(1).unwrap().notes.center, digits(&[3, 4, 5]));

    // A 3 is wrong without clashing, and one undo brings back all that it cleaned.
    game.set_cell(slipped, digit(3)).unwrap();
    assert_eq!(game.view().nth(1).unwrap().notes.center, DigitSet::EMPTY);
    assert!(
        game.layout().peers(slipped).iter().all(|&it| !game
            .board()
            .notes(it)
            .center
            .contains(digit(3)))
    );
    assert_ne!(notes(&game), filled);
    game.undo().unwrap();
    assert_eq!(notes(&game), filled);

    change_settings(&mut game, |it| it.mistake_mode = MistakeMode::Solution);
    game.set_cell(slipped, digit(3)).unwrap();
    assert_eq!(notes(&game), filled);
}

#[test]
fn checkpoints_nest_and_go_with_the_moves_that_lead_to_them() {
    let (mut game, [_, first, second, third]) = (game_on(PUZZLE), first_four());
    assert_eq!(game.rewind_to_checkpoint(), Err(GameError::NoCheckpoint));
    for cell in [first, second, third] {
        game.checkpoint().unwrap();
        game.set_cell(cell, digit(3)).unwrap();
    }
    for (steps, checkpoints) in [(2, 3), (1, 2)] {
        game.rewind_to_checkpoint().unwrap();
        assert_eq!((game.undo_steps(), game.checkpoints()), (steps, checkpoints));
    }
    assert_eq!(game.redo_steps(), 2);
    [second, third].into_iter().for_each(|cell| game.set_cell(cell, digit(4)).unwrap());
    game.rewind_to_checkpoint().unwrap();
    assert_eq!(game.undo_steps(), 1);
}

#[test]
fn the_view_follows_the_cursor_and_hides_while_paused() {
    let mut game = game_on(MIXED);
    game.edit(Gesture::Color(Some(1)), &[cell(0)]).unwrap();
    game.select(cell(8)).unwrap();
    let shown: Vec<_> = game.view().collect();
    let peers = shown.iter().filter(|view| view.is_peer).map(|view| view.cell);
    assert!(peers.eq(game.layout().peers(cell(8)).iter().copied()));
    assert!(shown.iter().filter(|view| view.has_same_digit).map(|view| view.cell).eq([cell(22)]));
    assert!(shown.iter().all(|view| view.outline == game.layout().outline(view.cell)));
    assert_eq!([1, 5, 6].map(|value| game.board().remaining(digit(value))), [6, 5, 4]);

    game.pause(PauseReason::Background);
    assert!(game.view().eq(shown.clone()));
    game.pause(PauseReason::Player);
    for (hidden, shown) in game.view().zip(&shown) {
        assert_eq!((hidden.content, hidden.notes), (Content::Empty, Default::default()));
        assert_eq!((hidden.candidates, hidden.outline.cage_sum), (DigitSet::EMPTY, None));
        assert_eq!(hidden.outline.cage_sides, shown.outline.cage_sides);
    }
    change_settings(&mut game, |it| it.show_when_paused = true);
    assert!(game.view().eq(shown));
}

#[test]
fn a_puzzle_keeps_its_entries_marks_and_title() {
    let mut game = Game::from_puzzle(titled(MIXED), &options(|_| {})).unwrap();
    game.set_cell(cell(0), digit(2)).unwrap();
    game.edit(Gesture::Center(Some(digit(4))), &[cell(2), cell(3)]).unwrap();
    let mut again = Game::from_puzzle(game.to_puzzle(), &options(|o| o.shuffle = true)).unwrap();
    assert_eq!((again.board(), again.title()), (game.board(), Some("Six of everything")));
    assert_eq!((again.wrong_entries(), again.mistakes()), (vec![cell(0)], 0));
    again.undo().unwrap();
    assert_eq!(again.board(), game_on(MIXED).board());

    // A puzzle's fields are public, so they may name a given, or what is not on the board.
    let mut misfit = game.to_puzzle();
    misfit.entries[0].cell = cell(8);
    misfit.notes = vec![(cell(80), digits(&[1])), (cell(0), digits(&[9]))];
    assert_eq!(Game::from_puzzle(misfit, &options(|_| {})).unwrap().board(), again.board());
}
