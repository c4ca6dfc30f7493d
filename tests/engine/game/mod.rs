mod clock;
mod cursor;
mod feedback;
mod hints;
mod manual_input;
mod play;
mod puzzle_list;
mod statistics;

use std::time::Duration;

use sudokit::game::{Game, Gesture, Options};
use sudokit::solve::Budget;
use sudokit::{Cell, Digit, DigitSet, Grid, Layout};

use crate::{PUZZLE, SOLUTION};

const ANY: &Budget = &Budget::UNLIMITED;

/// Options on a host-fed clock.
fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.host_clock = true;
    change(&mut options);
    options
}

fn game_on(text: &str) -> Game {
    Game::from_text(text, &options(|_| {})).unwrap()
}

fn cell(number: usize) -> Cell {
    Layout::classic().cell(number / 9, number % 9).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// The blank cells of `PUZZLE`, with the digits that belong there.
fn right_moves() -> Vec<(Cell, Digit)> {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    solution.filled().filter(|&(cell, _)| puzzle.get(cell).is_none()).collect()
}

fn toggle_marks(game: &mut Game, cell: Cell, digits: DigitSet) {
    digits.iter().for_each(|digit| game.edit(Gesture::Center(Some(digit)), &[cell]).unwrap());
}

fn play_out(game: &mut Game) {
    let solution = sudokit::solve::solutions(&game.board().givens(), 1, &Default::default())
        .unwrap()
        .first
        .unwrap();
    for (cell, digit) in solution.filled() {
        if game.board().digit(cell) != Some(digit) {
            game.set_cell(cell, digit).unwrap();
        }
    }
}
