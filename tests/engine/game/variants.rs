use proptest::collection::vec;
use proptest::prelude::*;
use sudokit::game::{
    CellState, Conflict, Game, GameError, Kind, Options, Phase, PuzzleList, Verdict,
};
use sudokit::grid::{Group, LayoutBuilder, Variant};
use sudokit::solve::{Cancel, Interrupted, Limits};
use sudokit::{Grid, Layout, Level};

use super::{MIXED, MIXED_SOLUTION, cell, digit, game_on, game_with, options, play_out};
use crate::{PUZZLE, seeded};

/// Whether unused digits in a group's empty cells can bring it to its sum, by trying every set.
fn can_reach_sum(group: &Group, values: &[u8]) -> bool {
    let held: Vec<usize> = group.cells().iter().map(|it| values[it.index()].into()).collect();
    let open = held.iter().filter(|&&value| value == 0).count();
    let mut sets =
        (0..64).map(|bits| Vec::from_iter((1..=6).filter(|digit| bits >> (digit - 1) & 1 == 1)));
    sets.any(|set| {
        set.len() == open
            && !set.iter().any(|digit| held.contains(digit))
            && set.iter().chain(&held).sum::<usize>() == group.sum()
    })
}

fn breaks_rule(layout: &Layout, values: &[u8], at: usize) -> bool {
    values[at] != 0
        && (layout.peers(cell(at)).iter().any(|peer| values[peer.index()] == values[at])
            || layout.cage_of(cell(at)).is_some_and(|cage| !can_reach_sum(cage, values)))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn candidates_and_clashes_respect_every_group(
        entries in vec((prop::sample::select(vec![0, 1, 4, 5, 6, 7, 14, 15, 21, 28, 30, 35]), 1..=6u8), 0..9),
    ) {
        let mut game = game_on(MIXED);
        entries.into_iter().for_each(|(at, value)| game.set_cell(cell(at), digit(value)).unwrap());
        let (board, layout, values) = (game.board(), game.layout(), game.board().digits().values().to_vec());
        for (at, view) in game.view().enumerate() {
            let fits = |&value: &u8| {
                let mut tried = values.clone();
                tried[at] = value;
                values[at] == 0 && !breaks_rule(layout, &tried, at)
            };
            assert!(view.candidates.iter().map(|it| it.get()).eq((1..=6).filter(fits)), "cell {at}");
            assert_eq!(board.candidates(view.cell), view.candidates);
            let found = [view.state == CellState::Collision, board.conflicts(view.cell).next().is_some()];
            assert_eq!(found, [breaks_rule(layout, &values, at); 2], "cell {at}");
        }
        assert_eq!(board.verdict() == Verdict::BreaksRule, (0..36).any(|at| breaks_rule(layout, &values, at)));
    }
}

#[test]
fn a_conflict_names_its_house_or_cage() {
    let mut game = game_on(MIXED);
    [0, 35].into_iter().for_each(|at| game.set_cell(cell(at), digit(1)).unwrap());
    let named = game.board().conflicts(cell(35)).map(|conflict| match conflict {
        Conflict::Repeat(group, other) => format!("{group} at {}", other.index()),
        Conflict::Sum(cage) => cage.to_string(),
        _ => panic!("an unknown rule"),
    });
    assert_eq!(named.collect::<Vec<_>>(), ["diagonal 1 at 0", "cage 5"]);
}

#[test]
fn full_houses_do_not_win_with_a_wrong_sum() {
    let mut game = game_with(MIXED, |it| it.mistake_limit = 0);
    let swapped = MIXED_SOLUTION.replace('1', "x").replace('4', "1").replace('x', "4");
    for at in (0..36).filter(|at| ![8, 17, 22].contains(at)) {
        game.type_cell(cell(at), &swapped[at..=at]).unwrap();
    }
    assert_eq!(game.board().progress().complete_boxes, 6);
    assert_eq!((game.validate(), game.phase()), (Ok(Verdict::BreaksRule), Phase::Playing));
    play_out(&mut game);
    assert_eq!(
        (game.phase(), game.board().digits().to_string()),
        (Phase::Won, MIXED_SOLUTION.into())
    );
}

fn with_rules(size: usize, change: impl FnOnce(&mut LayoutBuilder)) -> Options {
    options(|o| change(o.request.layout.insert(LayoutBuilder::new(size).unwrap())))
}

#[test]
fn text_and_manual_input_take_the_rules_of_the_options() {
    let diagonals = |size| with_rules(size, |rules| _ = rules.diagonals().unwrap());
    let kind = |text: &str, options: &Options| {
        Game::from_text(text, options).map(|it| it.kind().to_string())
    };
    let blank = ".".repeat(36);
    assert_eq!(kind(&blank, &diagonals(6)).unwrap(), "6x6 diagonal");
    let any_size = options(|o| o.request.variants = vec![Variant::Diagonal]);
    assert_eq!(kind(&blank, &any_size).unwrap(), "6x6 diagonal");
    assert_eq!(kind(PUZZLE, &any_size), Err(GameError::NoSolution));
    assert!(matches!(
        kind(PUZZLE, &diagonals(6)),
        Err(GameError::WrongSize { found: 9, asked: 6, .. })
    ));
    assert!(matches!(
        kind(&blank, &diagonals(9)),
        Err(GameError::WrongSize { found: 6, asked: 9, .. })
    ));
    assert_eq!(
        kind(PUZZLE, &options(|o| o.request.variants = vec![Variant::Killer])),
        Err(GameError::LacksVariant(Variant::Killer))
    );

    let mixed = game_on(MIXED);
    let mut own_rules = with_rules(6, |rules| *rules = mixed.layout().to_builder());
    for text in [MIXED.to_owned(), mixed.board().givens().to_string()] {
        assert_eq!(Game::from_text(text, &own_rules).unwrap().board(), mixed.board());
    }
    let overlapping = with_rules(6, |rules| _ = rules.cage(3, &[0, 2]).unwrap());
    assert!(matches!(kind(MIXED, &overlapping), Err(GameError::Layout(_))));

    own_rules.manual_input = true;
    let manual = Game::new(&own_rules).unwrap();
    assert_eq!((manual.layout(), manual.phase()), (mixed.layout(), Phase::Editing));
    assert_eq!(manual.kind().to_string(), "6x6 diagonal jigsaw killer");
    assert_eq!(game_on(PUZZLE).kind(), Kind::CLASSIC);
}

#[test]
fn generated_games_of_every_kind_are_shuffled_played_and_saved() {
    for (size, variant) in [4, 6, 9].into_iter().flat_map(|size| (0..5).map(move |it| (size, it))) {
        let mut options = with_rules(size, |rules| match variant {
            1 => _ = rules.diagonals().unwrap(),
            2 if size == 9 => _ = rules.windows().unwrap(),
            _ => {}
        });
        options.request.variants = match variant {
            3 => vec![Variant::Jigsaw],
            4 => vec![Variant::Killer],
            _ => vec![],
        };
        (options.request.level, options.seed, options.shuffle) = (Some(Level::Easy), Some(1), true);
        let mut game = Game::load(&Game::new(&options).unwrap().save()).unwrap();
        play_out(&mut game);
        assert_eq!((game.phase(), game.wrong_entries(), game.mistakes()), (Phase::Won, vec![], 0));
    }
}

#[test]
fn every_search_obeys_its_budget_and_its_switch() {
    let (cancel, mut cancelled) = (Cancel::new(), Limits::NONE);
    cancel.cancel();
    cancelled.cancel = Some(cancel);
    let blank = ".".repeat(625);
    for (limits, cause) in
        [(Limits::with_budget(1), Interrupted::OutOfBudget), (cancelled, Interrupted::Cancelled)]
    {
        let mut options = options(|o| o.limits = limits.clone());
        assert_eq!(Game::from_text(&blank, &options).unwrap_err(), cause.into());
        let refusal = PuzzleList::new().add(Level::Easy, &blank, &options);
        assert!(
            matches!(refusal, Err(GameError::InList { line: 1, error, .. }) if *error == cause.into())
        );

        // The trial that would refuse these rules is a search too.
        let mut tight = options.clone();
        tight.request = crate::variant_generator::kind("6xw", Level::Easy);
        assert_eq!(Game::new(&tight).unwrap_err(), cause.into());

        options.manual_input = true;
        let mut manual = Game::from_text(&blank, &options).unwrap();
        assert_eq!(manual.solvability(&limits), Err(cause.into()));
        assert_eq!(manual.solve(&limits), Err(cause.into()));
        assert_eq!(
            (manual.lock_givens(&limits), manual.phase()),
            (Err(cause.into()), Phase::Editing)
        );

        // A game in play has its answer, and keeps it in a save.
        assert!(Game::load(&game_on(MIXED).save()).unwrap().solvability(&limits).is_ok());
    }
}

#[test]
fn the_largest_board_is_played_and_saved() {
    let layout = Layout::of_size(25).unwrap();
    let value = |at: usize| {
        if at.is_multiple_of(7) { 0 } else { ((at / 25 * 5 + at / 125 + at) % 25 + 1) as u8 }
    };
    let givens = Grid::from_values(&layout, &Vec::from_iter((0..625).map(value))).unwrap();
    let mut game =
        Game::from_puzzle(givens.into(), &options(|o| o.settings.clean_notes = true)).unwrap();
    game.fill_notes().unwrap();
    game.type_cell(cell(0), "p").unwrap();
    let mut loaded = Game::load(&game.save()).unwrap();
    assert!(loaded.view().eq(game.view()) && loaded.wrong_entries() == [cell(0)]);
    play_out(&mut loaded);
    assert_eq!(loaded.phase(), Phase::Won);
}
