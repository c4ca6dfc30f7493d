use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use sudokit::game::{CellState, Conflict, Content, Game, Verdict};
use sudokit::{Grid, Layout};

use super::{cell, digit, game_on, options, right_moves};
use crate::oracle::{CLASSIC, Rules};
use crate::{PUZZLE, seeded};

fn assert_matches_the_definition(game: &Game, rules: Rules) {
    let board = game.board();
    let grid = board.digits().values().to_vec();
    let invalid: Vec<bool> =
        board.layout().cells().map(|c| board.content(c) == Content::InvalidInput).collect();
    let candidates: Vec<Vec<u8>> = rules
        .cells()
        .map(|c| if invalid[c] { vec![] } else { rules.candidates(&grid, c) })
        .collect();
    let is_only_home = |at: usize, digit: u8| {
        let homes =
            |kind| rules.house(at, kind).into_iter().filter(|&c| candidates[c].contains(&digit));
        (0..3).any(|kind| homes(kind).eq([at]))
    };

    let mut by_state = [0; 7];
    for (cell, feedback) in board.layout().cells().zip(game.view()) {
        let (at, state) = (cell.index(), board.state(cell));
        let conflicts = rules.conflicts(&grid, at);
        let expected = match candidates[at].len() {
            _ if invalid[at] => 2,
            _ if !conflicts.is_empty() => 3,
            _ if grid[at] != 0 => 1,
            0 => 4,
            1 => 5,
            _ if candidates[at].iter().any(|&digit| is_only_home(at, digit)) => 6,
            _ => 0,
        };
        let found = match state {
            CellState::Empty => 0,
            CellState::Valid => 1,
            CellState::InvalidInput => 2,
            CellState::Collision => 3,
            CellState::NoCandidates => 4,
            CellState::SingleValue(digit) if candidates[at] == [digit.get()] => 5,
            CellState::UniqueValue(digit) if is_only_home(at, digit.get()) => 6,
            _ => panic!("{state:?} has the wrong digit"),
        };
        assert_eq!(found, expected, "cell {at}");
        by_state[expected] += 1;
        assert_eq!((feedback.state, feedback.candidates), (state, board.candidates(cell)));
        assert!(feedback.candidates.iter().map(|d| d.get()).eq(candidates[at].iter().copied()));
        let twins = board.conflicts(cell).map(|conflict| match conflict {
            Conflict::Repeat(_, twin) => twin.index(),
            _ => panic!("there is no cage"),
        });
        assert_eq!(BTreeSet::from_iter(twins), BTreeSet::from_iter(conflicts));
    }

    let p = board.progress();
    assert_eq!(
        [
            p.empty,
            p.valid,
            p.invalid_input,
            p.collision,
            p.no_candidates,
            p.single_value,
            p.unique_value
        ],
        by_state
    );
    assert_eq!(p.filled_share(), by_state[1..4].iter().sum::<usize>() as f64 / grid.len() as f64);
    let complete = |kind| {
        let holds =
            |at, digit| rules.house(at, kind).iter().any(|&c| usize::from(grid[c]) == digit);
        rules.cells().filter(|&at| (1..=rules.size()).all(|digit| holds(at, digit))).count()
            / rules.size()
    };
    assert_eq!([p.complete_rows, p.complete_columns, p.complete_boxes], [0, 1, 2].map(complete));
    let verdict = match by_state {
        [_, _, 0, 0, ..] if grid.contains(&0) => Verdict::Incomplete,
        [_, _, 0, 0, ..] => Verdict::Solved,
        _ => Verdict::BreaksRule,
    };
    assert_eq!(board.verdict(), verdict);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn states_conflicts_and_counts_on_a_classic_board(
        right in 0..right_moves().len(),
        typed in vec((any::<prop::sample::Index>(), "[1-9x]?"), 0..12),
    ) {
        let mut game = Game::from_text(PUZZLE, &options(|o| o.settings.win_on_validate = true)).unwrap();
        let moves = right_moves();
        moves[..right].iter().for_each(|&(cell, digit)| game.set_cell(cell, digit).unwrap());
        typed.iter().for_each(|(at, text)| game.type_cell(at.get(&moves).0, text).unwrap());
        assert_matches_the_definition(&game, CLASSIC);
    }

    #[test]
    fn states_conflicts_and_counts_on_another_layout(typed in vec((0..6usize, 0..6usize, "[1-7]"), 0..30)) {
        let layout = Layout::with_boxes(2, 3).unwrap();
        let mut game = Game::from_puzzle(Grid::empty(&layout).into(), &options(|_| {})).unwrap();
        for (row, column, text) in typed {
            game.type_cell(layout.cell(row, column).unwrap(), &text).unwrap();
        }
        assert_matches_the_definition(&game, Rules { height: 2, width: 3 });
    }
}

#[test]
fn a_clash_flags_the_given_too_until_it_is_gone() {
    let mut game = game_on(&format!("5{}", ".".repeat(80)));
    game.set_cell(cell(8), digit(5)).unwrap();
    assert_eq!([0, 8].map(|at| game.board().state(cell(at))), [CellState::Collision; 2]);
    game.set_cell(cell(8), digit(6)).unwrap();
    assert_eq!([0, 8].map(|at| game.board().state(cell(at))), [CellState::Valid; 2]);
}

#[test]
fn anything_but_a_digit_is_invalid_input_until_replaced() {
    let mut game = game_on(&".".repeat(81));
    for typed in ["0", "x", "A", "12", " ", "５", "."] {
        game.type_cell(cell(0), "4").unwrap();
        assert_eq!(game.board().content(cell(0)), Content::Entry(digit(4)));
        game.type_cell(cell(0), typed).unwrap();
        assert_eq!(game.board().state(cell(0)), CellState::InvalidInput, "{typed}");
    }
    game.type_cell(cell(0), "").unwrap();
    assert_eq!(game.board().state(cell(0)), CellState::Empty);
}
