//! A game with clues, held to the oracle of the rules.

use sudokit::game::{Game, HintStage, Options, Phase};
use sudokit::grid::{Rule, Target};
use sudokit::{Grid, solve};

use super::model::observe;
use super::{ANY, digit, options};
use crate::clues::oracle;
use crate::clues::random::Dice;

/// A 6x6 with clues of a rule, and its solution.
fn start(rule: &Rule, dice: &mut Dice, options: &Options) -> (Game, Grid) {
    let board = sudokit::grid::LayoutBuilder::new(6).unwrap();
    let solution = (0..50).find_map(|_| dice.solved(&board, &[rule])).unwrap();
    let mut puzzles = std::iter::repeat_with(|| dice.thinned(&solution, 14));
    let givens = puzzles.find(|it| solve::solutions(it, 2, ANY).unwrap().count == 1).unwrap();
    (Game::from_puzzle(givens.into(), options).unwrap(), solution)
}

#[test]
fn the_true_digit_is_always_a_candidate_and_every_position_is_saved() {
    let (mut dice, drawing) = (Dice::new(7), options(|o| o.draws_clues = true));
    for &rule in Rule::ALL {
        let (mut game, solution) = start(rule, &mut dice, &drawing);
        assert!(Game::load(&game.save()).is_err(), "{rule:?}");
        for cell in solution.layout().cells() {
            if game.board().givens().get(cell).is_some() {
                continue;
            }
            let right = solution.get(cell).unwrap();
            assert!(game.board().candidates(cell).contains(right), "{rule:?}");
            game.set_cell(cell, right).unwrap();
            assert_eq!(game.board().conflicts(cell).count(), 0, "{rule:?}");
            let loaded = Game::load_with(&game.save(), &drawing).unwrap();
            assert_eq!(observe(&loaded), observe(&game), "{rule:?}");
        }
        assert_eq!(game.phase(), Phase::Won, "{rule:?}");
    }
}

#[test]
fn on_a_full_board_a_clue_is_broken_just_where_the_oracle_says() {
    let (mut dice, drawing) =
        (Dice::new(8), options(|o| (o.draws_clues, o.manual_input) = (true, true)));
    let mut broken = 0;
    for &rule in Rule::ALL {
        let (mut game, solution) = start(rule, &mut dice, &drawing);
        let (layout, mut values) = (solution.layout(), solution.values().to_vec());
        // Renamed digits still suit every house.
        for cell in layout.cells() {
            values[cell.index()] = values[cell.index()] % 6 + 1;
            game.set_cell(cell, digit(values[cell.index()])).unwrap();
        }
        for (number, clue) in layout.clues().iter().enumerate() {
            let is_solved = game.board().verdict_on_clue(number) == sudokit::game::Verdict::Solved;
            assert_eq!(is_solved, oracle::holds(clue, layout, &values), "{clue:?} in {values:?}");
            broken += usize::from(!is_solved);
        }
    }
    assert!(broken > Rule::ALL.len() / 2, "{broken}");
}

#[test]
fn a_shuffled_puzzle_keeps_one_solution() {
    let mut dice = Dice::new(9);
    for (&rule, seed) in Rule::ALL.iter().zip(0..) {
        let shuffled = options(|o| (o.draws_clues, o.shuffle, o.seed) = (true, true, Some(seed)));
        let (game, solution) = start(rule, &mut dice, &shuffled);
        assert_eq!(game.layout().clues().len(), solution.layout().clues().len());
        assert_eq!(solve::solutions(&game.board().givens(), 2, ANY).unwrap().count, 1, "{rule:?}");
    }
}

#[test]
fn a_hint_on_a_clue_points_at_that_clue_from_its_first_stage() {
    let mut game = Game::new(&options(|options| {
        options.request.technique = "clue-limits".parse().ok();
        options.request.variants = vec!["thermometer".parse().unwrap()];
        (options.seed, options.draws_clues) = (Some(1), true);
    }))
    .unwrap();
    let mut clues = Vec::new();
    for stage in [HintStage::Location, HintStage::Technique, HintStage::Explanation] {
        let page = game.hint(Some(stage), ANY).unwrap()[0].clone();
        let text = page.message.english(game.layout());
        assert!(text.contains("the thermometer from"), "{text}");
        clues.extend(page.highlights.iter().filter_map(|it| match it.target {
            Target::Clue(number) => Some(number),
            _ => None,
        }));
    }
    assert_eq!(clues, [clues[0]; 3]);
}
