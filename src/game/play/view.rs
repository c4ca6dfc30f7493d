//! All that it takes to draw the board.

use super::{Game, Phase};
use crate::game::several::Judgement;
use crate::game::survey::Survey;
use crate::game::{CellState, Content, MistakeMode, Notes, PauseReason};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Drawing, Outline};

/// One cell as the player should see it, under the game's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    /// Which cell it is.
    pub cell: Cell,
    /// What it shows.
    pub content: Content,
    /// Its state, whatever the settings.
    pub state: CellState,
    /// As from [`Board::candidates`](crate::game::Board::candidates).
    pub candidates: DigitSet,
    /// The player's notes, without the marks that a digit covers. With automatic candidates the
    /// centre marks and the strikes make up the candidates, and otherwise there are no strikes.
    pub notes: Notes,
    /// Those of its centre and corner marks that are not candidates, if the settings show mistakes.
    pub impossible_marks: DigitSet,
    /// The lines, sum and shading of the rules.
    pub outline: Outline,
    /// It clashes or holds invalid input, and the settings show that.
    pub breaks_rule: bool,
    /// It differs from the solution, and the settings show that.
    pub is_wrong: bool,
    /// The settings or a check would show whether it is wrong, but it could not be judged in a moment.
    /// That takes a hard puzzle with several solutions. Later moves try again, and a hint settles it.
    pub is_unjudged: bool,
    /// A check has found its entry right, whatever the settings.
    pub is_checked_right: bool,
    /// A check has found its entry wrong, whatever the settings.
    pub is_checked_wrong: bool,
    /// The cursor is on it. There is no cursor while a digit is selected.
    pub is_selected: bool,
    /// It may not hold the same digit as the cursor's cell.
    pub is_peer: bool,
    /// It holds the [highlighted digit](Game::highlighted_digit), and the cursor is not on it.
    pub has_same_digit: bool,
    /// Its centre or corner marks have the highlighted digit.
    pub has_same_mark: bool,
}

impl Game {
    /// Whether the view holds back the puzzle, so that nobody thinks while the clock stands still.
    pub fn is_hidden(&self) -> bool {
        self.phase == Phase::Playing
            && self.is_paused(PauseReason::Player)
            && !self.settings.show_when_paused
    }

    /// The selected digit, or else the digit under the cursor. None while the board is hidden.
    pub fn highlighted_digit(&self) -> Option<Digit> {
        self.selected_digit.or(self.board().digit(self.cursor)).filter(|_| !self.is_hidden())
    }

    /// The picture of the clues. A hidden board has its margins alone, since many puzzles can be solved
    /// from their clues with no digit in sight. It is worked out at each call.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.layout().drawing();
        if self.is_hidden() {
            drawing.figures.clear();
        }
        drawing
    }

    /// Every cell, row by row. Only clues make it allocate. A hidden board has its lines alone.
    #[inline]
    pub fn view(&self) -> impl ExactSizeIterator<Item = CellView> {
        let (board, is_hidden) = (self.board(), self.is_hidden());
        let survey = Survey::of(board);
        let mode = self.settings.mistake_mode;
        let shows_clashes = mode != MistakeMode::Never || self.phase == Phase::Editing;
        let has_auto_candidates = self.has_auto_candidates();
        let highlighted = self.highlighted_digit().map_or(DigitSet::EMPTY, DigitSet::from);
        let cursor = self.selected_digit.is_none().then_some(self.cursor);
        let peers = cursor.map_or(&[][..], |cursor| self.layout().peers(cursor));
        // Peers are in reading order, as the cells are.
        let mut peers_passed = 0;
        self.layout().cells().map(move |cell| {
            let is_peer = peers.get(peers_passed) == Some(&cell);
            peers_passed += usize::from(is_peer);
            let mut view = CellView {
                cell,
                content: Content::Empty,
                state: CellState::Empty,
                candidates: DigitSet::EMPTY,
                notes: Notes::default(),
                impossible_marks: DigitSet::EMPTY,
                outline: self.outlines[cell.index()],
                breaks_rule: false,
                is_wrong: false,
                is_unjudged: false,
                is_checked_right: false,
                is_checked_wrong: false,
                is_selected: Some(cell) == cursor,
                is_peer,
                has_same_digit: false,
                has_same_mark: false,
            };
            if is_hidden {
                view.outline.cage_sum = None;
                return view;
            }
            let notes = board.notes(cell);
            (view.content, view.notes.colors) = (board.content(cell), notes.colors);
            (view.state, view.candidates) = (survey.state(cell), survey.candidates(cell));
            view.breaks_rule = shows_clashes
                && matches!(view.state, CellState::Collision | CellState::InvalidInput);
            if view.content == Content::Empty {
                view.show_marks(notes, has_auto_candidates);
                let marks = view.notes.center | view.notes.corner;
                view.has_same_mark = !(marks & highlighted).is_empty();
                if shows_clashes {
                    view.impossible_marks = marks - view.candidates;
                }
            } else if let Some(digit) = view.content.digit() {
                view.has_same_digit = highlighted.contains(digit) && !view.is_selected;
                if let Content::Entry(_) = view.content {
                    self.show_judgement(Candidate { cell, digit }, &mut view);
                }
            }
            view
        })
    }

    /// Says whether an entry is right, as far as the settings or a check allow.
    #[inline]
    fn show_judgement(&self, entry: Candidate, view: &mut CellView) {
        let is_shown = self.settings.mistake_mode == MistakeMode::Solution;
        let is_checked = self.checked[entry.cell.index()].contains(entry.digit);
        if is_shown || is_checked {
            let judgement = self.answer.judgement(entry);
            view.is_wrong = is_shown && judgement == Judgement::Wrong;
            view.is_unjudged = judgement == Judgement::Unjudged;
            view.is_checked_right = is_checked && judgement == Judgement::Right;
            view.is_checked_wrong = is_checked && judgement == Judgement::Wrong;
        }
    }
}

impl CellView {
    #[inline]
    fn show_marks(&mut self, notes: Notes, has_auto_candidates: bool) {
        self.notes.corner = notes.corner;
        if has_auto_candidates {
            self.notes.center = self.candidates - notes.struck;
            self.notes.struck = self.candidates & notes.struck;
        } else {
            self.notes.center = notes.center;
        }
    }
}
