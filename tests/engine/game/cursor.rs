use sudokit::game::Direction::{self, *};
use sudokit::game::{CursorRules, Game};

use super::{cell, game_on, options};
use crate::with_cells;

/// Givens at r1c1, r1c3, r1c4, r1c9 and r2c2.
fn puzzle() -> String {
    with_cells(&".".repeat(81), &[(0, '1'), (2, '2'), (3, '3'), (8, '4'), (10, '5')])
}

fn rules(stop_at_givens: bool, wrap: bool) -> CursorRules {
    let mut rules = CursorRules::default();
    (rules.stop_at_givens, rules.wrap) = (stop_at_givens, wrap);
    rules
}

fn landing(from: usize, direction: Direction, stop_at_givens: bool, wrap: bool) -> usize {
    let mut game = game_on(&puzzle());
    game.select(cell(from)).unwrap();
    game.move_cursor(direction, rules(stop_at_givens, wrap));
    game.cursor().index()
}

#[test]
fn by_default_it_skips_givens_and_does_not_wrap() {
    assert_eq!(game_on(&puzzle()).cursor(), cell(1));
    assert_eq!([Right, Down, Left, Up].map(|way| landing(1, way, false, false)), [4, 19, 1, 1]);
    assert_eq!([Right, Down, Left, Up].map(|way| landing(80, way, false, false)), [80, 80, 79, 71]);
}

#[test]
fn it_can_stop_at_givens_or_wrap_or_both() {
    assert_eq!([Right, Down, Left, Up].map(|way| landing(1, way, true, false)), [2, 10, 0, 1]);
    assert_eq!([Left, Up].map(|way| landing(1, way, false, true)), [7, 73]);
    assert_eq!([Right, Down].map(|way| landing(80, way, false, true)), [72, 17]);
    assert_eq!(landing(80, Down, true, true), 8);
}

#[test]
fn it_stays_put_when_the_rest_of_the_line_is_given() {
    let mut game = game_on(&format!("1234.6789{}", ".".repeat(72)));
    game.move_cursor(Right, rules(false, true));
    assert_eq!(game.cursor(), cell(4));
}

#[test]
fn it_reaches_givens_while_they_are_edited() {
    let mut game = Game::from_text(puzzle(), &options(|o| o.manual_input = true)).unwrap();
    (0..2).for_each(|_| game.move_cursor(Right, CursorRules::default()));
    assert_eq!(game.cursor(), cell(2));
}
