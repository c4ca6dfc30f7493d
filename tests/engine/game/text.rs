use sudokit::Layout;
use sudokit::game::{Game, Gesture, MistakeMode, PauseReason, rules};
use sudokit::logic::Message;

use super::{ANY, MIXED, cell, change_settings, digit, game_on, game_with, play_out, seconds};
use crate::{PUZZLE, spelled_out};

fn english(game: &Game, messages: Vec<Message>) -> String {
    Vec::from_iter(messages.iter().map(|message| message.english(game.layout()))).join(" ")
}

fn speech(game: &Game, at: usize) -> String {
    english(game, game.describe_cell(cell(at)).unwrap())
}

#[test]
fn the_docs_show_a_cell_as_it_is_described() {
    let mut game = game_on(PUZZLE);
    game.set_cell(cell(1), digit(9)).unwrap();
    let messages = game.describe_cell(cell(1)).unwrap();
    let text =
        Vec::from_iter(messages.iter().map(|it| spelled_out(it, game.layout()))).join("\n\n");
    let page = include_str!("../../../docs/messages.md");
    assert!(page.contains(&format!("```text\n{text}\n```")), "{text}");
}

#[test]
fn a_cell_is_spoken_with_its_notes() {
    let mut game = game_on(PUZZLE);
    let gestures = [3, 5].map(|value| Gesture::Center(Some(digit(value))));
    for gesture in
        gestures.into_iter().chain([Gesture::Corner(Some(digit(4))), Gesture::Color(Some(12))])
    {
        game.edit(gesture, &[cell(1)]).unwrap();
    }
    game.type_cell(cell(2), "?").unwrap();
    assert_eq!(speech(&game, 0), "Row 1, column 1: 9, given.");
    assert_eq!(
        speech(&game, 1),
        "Row 1, column 2: empty. Centre marks: 3 and 5. Corner marks: 4. Colours: 12."
    );
    assert_eq!(speech(&game, 2), "Row 1, column 3: not a digit.");
    game.solve(ANY).unwrap();
    assert_eq!(speech(&game, 1), "Row 1, column 2: 5, revealed. Colours: 12.");
    let neutral = spelled_out(&game.describe_cell(cell(1)).unwrap()[0], game.layout());
    assert_eq!(neutral, "cell-revealed\nrow=1\ncolumn=2\ndigit=5");
}

#[test]
fn speech_tells_no_more_than_the_view() {
    let mut game = game_with(MIXED, |it| it.mistake_mode = MistakeMode::Solution);
    game.set_cell(cell(5), digit(5)).unwrap();
    game.set_cell(cell(4), digit(2)).unwrap();
    let groups = "In region 2. Its cage must add up to 6: r1c5 and r1c6.";
    let faults = "It is wrong. It clashes with r3c6 in column 6. Its cage cannot add up to 6.";
    assert_eq!(speech(&game, 5), format!("Row 1, column 6: 5. {faults} {groups}"));
    change_settings(&mut game, |it| it.mistake_mode = MistakeMode::Never);
    assert_eq!(speech(&game, 5), format!("Row 1, column 6: 5. {groups}"));
    game.pause(PauseReason::Player);
    assert_eq!(speech(&game, 5), "Row 1, column 6: hidden while paused.");
    assert!(game.describe_cell(cell(36)).is_err());
}

#[test]
fn the_status_follows_the_game() {
    let mut game = game_with(MIXED, |it| it.mistake_limit = 3);
    game.set_cell(cell(35), digit(1)).unwrap();
    assert_eq!(english(&game, game.describe()), "4 of 36 cells are filled. Mistakes: 1 of 3.");
    change_settings(&mut game, |it| it.mistake_limit = 0);
    game.clear_cell(cell(35)).unwrap();
    game.advance_clock(seconds(61)).unwrap();
    play_out(&mut game);
    assert_eq!(english(&game, game.describe()), "Solved in 0:01:01. Mistakes: 1.");
}

#[test]
fn the_rules_speak_of_the_layout() {
    let ids = |layout: &Layout| Vec::from_iter(rules(layout).iter().map(|it| &it.id()[6..]));
    assert_eq!(ids(Layout::classic()), ["boxes", "givens", "winning", "tip"]);
    let (large, mixed) = (Layout::of_size(12).unwrap(), game_on(MIXED));
    assert!(
        rules(&large)[0].english(&large).contains("from 1 to C") && ids(&large)[1] == "letters"
    );
    assert_eq!(
        ids(mixed.layout()),
        ["jigsaw", "diagonal", "killer", "givens", "winning", "killer-tip"]
    );
    assert!(english(&mixed, rules(mixed.layout())).contains("adds up to 21."));
}

#[test]
fn a_refusal_names_the_cells_of_its_own_board() {
    let refusal = game_on(MIXED).clear_cell(cell(22)).unwrap_err();
    assert_eq!(spelled_out(&refusal.message(), Layout::classic()), "refused-given\ncell=r4c5");
    let clash = Game::from_text(
        MIXED.replace("0,0,0,0,0,0],\n    \"reg", "0,0,0,0,0,1], \"reg"),
        &Default::default(),
    );
    let expected = "the givens clash: with its digits, cage 5 at r6c6 cannot add up to 6";
    assert_eq!(clash.unwrap_err().to_string(), expected);
}
