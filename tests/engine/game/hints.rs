use sudokit::Level;
use sudokit::game::{Content, Game, GameError, Hint, HintStage, Phase, Statistics};
use sudokit::grid::Candidate;
use sudokit::logic::{Role, Target, Technique};
use sudokit::solve::{Budget, Interrupted};

use super::{ANY, cell, digit, game_on, options, play_out, right_moves, toggle_marks};
use crate::{PUZZLE, SOLUTION};

fn sentences(game: &mut Game) -> Vec<String> {
    let pages = game.hint(None, ANY).unwrap();
    pages.iter().map(|page| page.message.english(game.layout())).collect()
}

fn hint_of(game: &mut Game) -> Hint {
    game.hint(None, ANY).unwrap();
    game.shown_hint().unwrap().0.clone()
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
        page.message.neutral(game.layout()),
        "hidden-single\ncell=r1c1\ndigit=1\nhouse=b1\nplacements=1r1c1"
    );
    let with_role = |role| {
        page.marks
            .iter()
            .filter(|mark| mark.role == role)
            .map(|mark| mark.target)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        with_role(Role::Placement),
        [Target::Candidate(Candidate { cell: cell(0), digit: digit(1) })]
    );
    assert_eq!(with_role(Role::Cover), [12, 24, 28, 56].map(|at| Target::Cell(cell(at))));

    game.apply_hint().unwrap();
    assert_eq!((game.board().digit(cell(0)), game.shown_hint()), (Some(digit(1)), None));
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

    let entry = Hint::WrongEntry(Candidate { cell: wrong, digit: other });
    for expected in
        [Hint::InvalidInput(typo), entry, Hint::LostNote(Candidate { cell: noted, digit: lost })]
    {
        assert_eq!(hint_of(&mut game), expected);
        game.apply_hint().unwrap();
    }
    assert_eq!([typo, wrong].map(|cell| game.board().content(cell)), [Content::Empty; 2]);
    assert_eq!(game.board().notes(noted).center, game.layout().digits());
    assert!(matches!(hint_of(&mut game), Hint::Steps(_)));
}

#[test]
fn hints_alone_win_at_every_level_one_undo_step_a_digit_and_set_no_best() {
    for (level, with_notes) in
        Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)])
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
            let Hint::Steps(steps) = hint_of(&mut game) else { panic!("a mistake at {level}") };
            assert!(steps.iter().all(|step| step.technique != Technique::TrialAndError));
            assert!(!game.hint_needs_candidates());
            game.hint(Some(HintStage::Explanation), ANY).unwrap();
            assert_eq!(game.hint_needs_candidates(), steps.len() > 1);
            game.apply_hint().unwrap();
            let mut eliminations = steps.iter().flat_map(|step| &step.eliminations);
            assert!(
                eliminations.all(|gone| !game.board().notes(gone.cell).center.contains(gone.digit))
            );
            let mut undone = game.clone();
            assert!(
                game.phase() == Phase::Won || undone.undo().is_ok() && undone.board() == &before
            );
        }
        assert_eq!((game.phase(), game.help_used().applied as usize), (Phase::Won, blanks.len()));
        assert!(!Statistics::new().record(game.outcome()));
    }
}

#[test]
fn a_hint_that_fails_is_not_counted() {
    let mut game = game_on(PUZZLE);
    assert_eq!(game.hint(None, &Budget::of(0)), Err(Interrupted::OutOfBudget.into()));
    assert_eq!((game.help_used().hints, game.shown_hint()), (0, None));
    assert_eq!(
        game_on(&SOLUTION.replace(['1', '2'], ".")).hint(None, ANY),
        Err(GameError::SeveralSolutions)
    );

    let mut solved =
        Game::from_text(PUZZLE, &options(|o| o.settings.win_on_validate = true)).unwrap();
    play_out(&mut solved);
    assert_eq!(solved.hint(None, ANY), Err(GameError::AlreadySolved));
}
