//! Whether the move in a practice game was the one to find.

use sudokit::game::{Attempt, Game, ListedStep};
use sudokit::logic::Technique::{self, *};

use super::coach::solution_of;
use super::*;

fn practice_game(technique: Technique) -> Game {
    let ask = |options: &mut Options| {
        (options.request.technique, options.seed) = (Some(technique), Some(1));
        options.request.variants.extend(technique.variants().first());
    };
    Game::new(&options(ask)).unwrap()
}

fn steps_to_find(game: &Game, technique: Technique) -> Vec<ListedStep> {
    game.clone().available_steps(Some(technique), ANY).unwrap().list().to_vec()
}

/// Also of the game once it has been saved and loaded.
fn standing(game: &Game) -> (Option<Attempt>, bool) {
    let practice = game.practice(ANY).unwrap().unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().practice(ANY).unwrap(), Some(practice));
    (practice.attempt, practice.is_found)
}

#[test]
fn every_mark_that_can_be_removed_is_judged_by_the_steps_and_the_solution() {
    for technique in [Pointing, XWing, CageCombination, LawOfLeftovers] {
        let mut game = practice_game(technique);
        let (steps, solution) = (steps_to_find(&game, technique), solution_of(&game));
        assert_eq!(game.practice(ANY).unwrap().unwrap().technique, technique);
        assert_eq!(standing(&game), (None, false));
        let mut seen = Vec::new();
        for view in Vec::from_iter(game.view()) {
            for digit in view.notes.center.iter().filter(|_| view.notes.center.len() > 1) {
                let mark = Candidate { cell: view.cell, digit };
                let expected = match steps.iter().any(|step| step.eliminations.contains(&mark)) {
                    true => Attempt::Found,
                    false if solution.get(mark.cell) == Some(digit) => Attempt::Wrong,
                    false => Attempt::Other,
                };
                toggle_marks(&mut game, mark.cell, digit.into());
                let practice = game.practice(ANY).unwrap().unwrap();
                assert_eq!(practice.attempt, Some(expected), "{technique} {mark:?}");
                game.undo().unwrap();
                seen.push(expected);
            }
        }
        assert!([Attempt::Found, Attempt::Wrong].iter().all(|it| seen.contains(it)));
    }
}

#[test]
fn an_entry_is_found_if_the_technique_places_it_or_uncovers_it() {
    for technique in [HiddenSingle, NakedSingle, NakedPair, XyWing, RuleOf45] {
        let mut game = practice_game(technique);
        let mut hinted = game.clone();
        let Candidate { cell, digit } = loop {
            let hint = hinted.hint(Some(sudokit::game::HintStage::Explanation), ANY).unwrap();
            hinted.apply_hint().unwrap();
            assert_eq!(standing(&hinted), (Some(Attempt::Helped), false));
            if let Some(placement) = candidates_as(Role::Placement, &hint).next() {
                break placement;
            }
        };

        let wrong = (game.layout().digits() - digit.into()).iter().next().unwrap();
        game.set_cell(cell, wrong).unwrap();
        assert_eq!(standing(&game), (Some(Attempt::Wrong), false));
        game.set_cell(cell, digit).unwrap();
        assert_eq!(standing(&game), (Some(Attempt::Found), true), "{technique}");
        game.restart().unwrap();
        assert_eq!(standing(&game), (None, false));
    }
}

#[test]
fn a_right_digit_that_the_technique_does_not_give_is_not_the_one_to_find() {
    let mut game = practice_game(HiddenSingle);
    let (steps, solution) = (steps_to_find(&game, HiddenSingle), solution_of(&game));
    let open = solution.filled().filter(|&(cell, _)| game.board().digit(cell).is_none());
    for (cell, digit) in Vec::from_iter(open) {
        game.set_cell(cell, digit).unwrap();
        let is_step = steps.iter().any(|step| step.cell == cell);
        let expected = if is_step { Attempt::Found } else { Attempt::Other };
        assert_eq!(standing(&game), (Some(expected), is_step));
        game.undo().unwrap();
    }
}

#[test]
fn it_counts_down_the_marks_of_a_step_and_passes_over_other_notes() {
    let mut game = practice_game(NakedPair);
    let steps = steps_to_find(&game, NakedPair);
    let step = steps.iter().max_by_key(|step| step.eliminations.len()).unwrap();
    for (done, mark) in step.eliminations.iter().enumerate() {
        toggle_marks(&mut game, mark.cell, mark.digit.into());
        game.edit(Gesture::Color(Some(1)), &[mark.cell]).unwrap();
        let left = game.practice(ANY).unwrap().unwrap().marks_left;
        assert_eq!(left, step.eliminations.len() - done - 1);
        assert_eq!(standing(&game), (Some(Attempt::Found), true));
    }
}

#[test]
fn striking_an_automatic_candidate_counts_as_removing_a_mark() {
    let mut game = practice_game(XWing);
    let mark = steps_to_find(&game, XWing)[0].eliminations[0];
    let prepared = Vec::from_iter(game.view().map(|it| it.notes.center));
    change_settings(&mut game, |settings| settings.auto_candidates = true);
    assert!(game.view().map(|it| it.notes.center).eq(prepared));
    toggle_marks(&mut game, mark.cell, mark.digit.into());
    assert_eq!(standing(&game), (Some(Attempt::Found), true));
}

#[test]
fn an_ordinary_game_is_no_practice() {
    assert_eq!(game_on(PUZZLE).practice(ANY), Ok(None));
}

#[test]
fn no_help_with_notes_gives_away_what_a_cage_or_a_clue_rules_out() {
    for technique in [CageCombination, ClueLimits] {
        let draws_clues = options(|it| it.draws_clues = true);
        let mut ask = draws_clues.clone();
        (ask.request.technique, ask.seed) = (Some(technique), Some(1));
        ask.request.variants.extend(technique.practice_variant());
        let game = Game::new(&ask).unwrap();
        let mark = steps_to_find(&game, technique)[0].eliminations[0];
        for mut game in [Game::load_with(&game.save(), &draws_clues).unwrap(), game] {
            let is_shown = |game: &Game| {
                game.view().nth(mark.cell.index()).unwrap().notes.center.contains(mark.digit)
            };
            game.update_notes().unwrap();
            assert!(is_shown(&game));
            let mut settings = game.settings();
            settings.auto_candidates = true;
            game.set_settings(settings);
            assert!(is_shown(&game));
            toggle_marks(&mut game, mark.cell, mark.digit.into());
            assert!(!is_shown(&game) && game.practice(ANY).unwrap().unwrap().is_found);
        }
    }
}

#[test]
fn the_view_does_not_flag_the_marks_that_are_to_be_found() {
    let mut game = practice_game(CageCombination);
    assert!(game.view().all(|view| view.impossible_marks.is_empty()));

    let open = game.view().find(|view| view.notes.center.len() > 1).unwrap().cell;
    let digit = solution_of(&game).get(open).unwrap();
    let mut peers = game.layout().peers(open).iter().copied();
    let peer = peers.find(|&it| game.board().digit(it).is_none()).unwrap();
    game.set_cell(open, digit).unwrap();
    game.edit(Gesture::Corner(Some(digit)), &[peer]).unwrap();
    assert!(game.view().nth(peer.index()).unwrap().impossible_marks.contains(digit));
}
