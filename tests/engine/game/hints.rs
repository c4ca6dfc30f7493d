use sudokit::game::{
    Content, Game, GameError, Gesture, HintPage, HintStage, PauseReason, Phase, Statistics,
};
use sudokit::grid::{Candidate, Role, Target};
use sudokit::logic::Technique;
use sudokit::solve::{Interrupted, Limits};

use super::{
    ANY, candidates_as, cell, digit, game_on, options, play_out, right_moves, toggle_marks,
};
use crate::{PUZZLE, SOLUTION, spelled_out};

fn sentences(game: &mut Game) -> Vec<String> {
    let pages = game.hint(None, ANY).unwrap();
    pages.iter().map(|page| page.message.english(game.layout())).collect()
}

fn explanation(game: &mut Game) -> Vec<HintPage> {
    game.hint(Some(HintStage::Explanation), ANY).unwrap()
}

#[test]
fn a_hint_comes_in_stages_and_counts_once() {
    // A 1 in each of two rows and two columns leaves it one place in the first box.
    let mut game =
        game_on(&crate::with_cells(&".".repeat(81), &[(12, '1'), (24, '1'), (28, '1'), (56, '1')]));
    assert_eq!(game.apply_hint(), Err(GameError::NoHint));
    assert_eq!(sentences(&mut game), ["Look at box 1."]);
    assert_eq!(sentences(&mut game), ["In box 1, look for this: Hidden single."]);
    for _ in 0..2 {
        assert_eq!(sentences(&mut game), ["In box 1, 1 has only one place left, so r1c1 is 1."]);
    }
    let page = game.hint(Some(HintStage::Location), ANY).unwrap().remove(0);
    assert_eq!(
        spelled_out(&page.message, game.layout()),
        "hidden-single\ncell=r1c1\ndigit=1\nhouse=b1\nplacements=1r1c1"
    );
    let with_role = |role| {
        page.highlights.iter().filter(|it| it.role == role).map(|it| it.target).collect::<Vec<_>>()
    };
    assert_eq!(
        with_role(Role::Placement),
        [Target::Candidate(Candidate { cell: cell(0), digit: digit(1) })]
    );
    assert_eq!(with_role(Role::Cover), [12, 24, 28, 56].map(|at| Target::Cell(cell(at))));

    game.apply_hint().unwrap();
    assert_eq!((game.board().digit(cell(0)), game.hint_stage()), (Some(digit(1)), None));
    game.undo().unwrap();
    game.restart().unwrap();
    let help = game.help_used();
    assert_eq!((help.hints, help.explained, help.applied), (1, 1, 1));
}

#[test]
fn a_mistake_comes_first_and_is_mended() {
    let mut game = game_on(PUZZLE);
    let [(typo, _), (wrong, right), (noted, lost), ..] = right_moves()[..] else { panic!() };
    let other = digit(right.get() % 9 + 1);
    let notes = game.layout().digits() - lost.into();
    game.type_cell(typo, "x").unwrap();
    game.set_cell(wrong, other).unwrap();
    toggle_marks(&mut game, noted, notes);

    let at = |cell| sudokit::Layout::classic().coordinates(cell);
    for expected in [
        format!("invalid-input\ncell={}", at(typo)),
        format!("wrong-entry\ncell={}\ndigit={other}", at(wrong)),
        format!("lost-note\ncell={}\ndigit={lost}", at(noted)),
    ] {
        assert_eq!(spelled_out(&explanation(&mut game)[0].message, game.layout()), expected);
        game.apply_hint().unwrap();
    }
    assert_eq!([typo, wrong].map(|cell| game.board().content(cell)), [Content::Empty; 2]);
    assert_eq!(game.board().notes(noted).center, game.layout().digits());
    assert!(explanation(&mut game)[0].technique.is_some());
}

#[test]
fn hints_alone_win_at_every_level_one_undo_step_a_digit_and_set_no_best() {
    for (level, with_notes) in
        crate::LEVELS.into_iter().flat_map(|level| [(level, false), (level, true)])
    {
        let mut game =
            Game::new(&options(|o| (o.request.level, o.seed) = (Some(level), Some(4)))).unwrap();
        let blanks: Vec<_> =
            game.layout().cells().filter(|&cell| game.board().digit(cell).is_none()).collect();
        if with_notes {
            game.fill_notes().unwrap();
        }
        for _ in &blanks {
            let before = game.board().clone();
            game.hint(None, ANY).unwrap();
            assert!(!game.hint_needs_candidates());
            let pages = explanation(&mut game);
            assert!(
                pages
                    .iter()
                    .all(|it| it.technique.is_some_and(|it| it != Technique::TrialAndError))
            );
            assert_eq!(game.hint_needs_candidates(), pages.len() > 1);
            game.apply_hint().unwrap();
            assert!(
                candidates_as(Role::Elimination, &pages).all(|gone| !game
                    .board()
                    .notes(gone.cell)
                    .center
                    .contains(gone.digit))
            );
            let mut undone = game.clone();
            assert!(
                game.phase() == Phase::Won || undone.undo().is_ok() && undone.board() == &before
            );
        }
        assert_eq!((game.phase(), game.help_used().applied as usize), (Phase::Won, blanks.len()));
        assert!(!Statistics::new().record(&game));
    }
}

#[test]
fn a_hint_that_fails_is_not_counted() {
    let mut game = game_on(PUZZLE);
    assert_eq!(game.hint(None, &Limits::with_budget(0)), Err(Interrupted::OutOfBudget.into()));
    assert_eq!((game.help_used().hints, game.hint_stage()), (0, None));
    assert_eq!(
        game_on(&SOLUTION.replace(['1', '2'], ".")).hint(None, ANY),
        Err(GameError::MultipleSolutions)
    );

    let mut solved =
        Game::from_text(PUZZLE, &options(|o| o.settings.win_on_validate = true)).unwrap();
    play_out(&mut solved);
    assert_eq!(solved.hint(None, ANY), Err(GameError::AlreadySolved));
}

#[test]
fn a_hint_outlasts_colours_and_corner_marks_but_not_centre_marks() {
    let mut game = game_on(PUZZLE);
    let pages = explanation(&mut game);
    game.edit(Gesture::Color(Some(1)), &[cell(1)]).unwrap();
    game.edit(Gesture::Corner(Some(digit(1))), &[cell(1)]).unwrap();
    game.undo().unwrap();
    assert_eq!((game.hint_pages(), game.help_used().hints), (&pages[..], 1));
    game.edit(Gesture::Center(Some(digit(1))), &[cell(1)]).unwrap();
    assert_eq!(game.hint_stage(), None);
}

#[test]
fn a_hint_is_hidden_with_the_board_and_comes_back_with_it() {
    let mut game = game_on(PUZZLE);
    let pages = explanation(&mut game);
    game.pause(PauseReason::Player);
    assert_eq!((game.hint_stage(), game.hint_pages().len()), (None, 0));
    let mut game = Game::load(&game.save()).unwrap();
    game.resume(PauseReason::Player);
    assert_eq!(game.hint_pages(), pages);
}

#[test]
fn a_message_says_all_that_the_english_does_of_a_cage() {
    let text =
        r#"{"size":4,"givens":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"cages":[{"sum":3,"cells":[6]}]}"#;
    let mut game = game_on(text);
    let page = game.hint(None, ANY).unwrap().remove(0);
    assert_eq!(page.message.english(game.layout()), "Look at the 3 cage at r2c3.");
    assert_eq!(spelled_out(&page.message, game.layout()), "hint-look\ngroups=k1:3@r2c3");
}
