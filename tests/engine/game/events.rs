use sudokit::game::{Event, Gesture, PauseReason};
use sudokit::grid::GroupKind;

use super::{ANY, MIXED, cell, digit, events, game_on, game_with, seconds};
use crate::{PUZZLE, SOLUTION, with_cells};

const CAPACITY: usize = 2048;

#[test]
fn the_last_move_completes_its_houses_and_its_digit_and_wins() {
    let mut game = game_on(&with_cells(SOLUTION, &[(14, '.')]));
    game.set_cell(cell(14), digit(3)).unwrap();
    let expected = [
        Event::CellChanged(cell(14)),
        Event::GroupCompleted(GroupKind::Box, 1),
        Event::GroupCompleted(GroupKind::Column, 5),
        Event::GroupCompleted(GroupKind::Row, 1),
        Event::DigitCompleted(digit(3)),
        Event::Won,
    ];
    assert_eq!(events(&mut game), expected);
    game.validate().unwrap();
    assert_eq!(events(&mut game), []);
}

#[test]
fn a_cage_is_complete_only_with_its_sum() {
    let mut game = game_with(MIXED, |it| it.mistake_limit = 1);
    let [changed, completed] =
        [Event::CellChanged(cell(35)), Event::GroupCompleted(GroupKind::Cage, 4)];
    game.set_cell(cell(35), digit(6)).unwrap();
    game.edit(Gesture::Color(Some(1)), &[cell(35)]).unwrap();
    game.set_cell(cell(35), digit(1)).unwrap();
    let expected = [changed, completed, changed, changed, Event::Mistake(cell(35)), Event::Lost];
    assert_eq!(events(&mut game), expected);
}

#[test]
fn show_solution_celebrates_nothing() {
    let mut game = game_on(&with_cells(SOLUTION, &[(14, '.')]));
    game.solve(ANY).unwrap();
    assert_eq!(events(&mut game), [Event::CellChanged(cell(14))]);
}

#[test]
fn a_full_queue_says_so_and_keeps_the_newest() {
    for extra in [0, 1] {
        let mut game = game_on(PUZZLE);
        (1..CAPACITY + extra).for_each(|_| game.edit(Gesture::Color(Some(1)), &[cell(0)]).unwrap());
        game.give_up().unwrap();
        let events = events(&mut game);
        assert_eq!((events.len(), events[0] == Event::Overflow), (CAPACITY + extra, extra == 1));
        assert_eq!(events.last(), Some(&Event::Lost));
    }
}

#[test]
fn time_alone_asks_for_no_save_but_going_to_the_background_does() {
    let mut game = game_on(PUZZLE);
    let saved = game.revision();
    game.advance_clock(seconds(5)).unwrap();
    assert_eq!(game.revision(), saved);
    game.pause(PauseReason::Background);
    assert!(game.revision() > saved);
}
