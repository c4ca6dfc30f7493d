//! Clues.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::cells::fill_cells;
use super::ending::verdict_number;
use super::text::{Form as TextForm, text_field};
use super::{SudokitGame, SudokitStatus, on_game};
use crate::ffi::failure::guard;
use crate::ffi::growable::Growable;
use crate::ffi::language::say;
use crate::ffi::pointers::Buffer;
use crate::game::rule_sentence;
use crate::grid::{Form, Layout, LayoutBuilder, Rule};

/// The clue has no cells, as it holds on the whole board.
pub const SUDOKIT_FORM_BOARD: u32 = 0;
/// Two cells or more, each touching the one before at a side or a corner.
pub const SUDOKIT_FORM_LINE: u32 = 1;
/// Two cells that share a side.
pub const SUDOKIT_FORM_PAIR: u32 = 2;
/// The four cells around a corner.
pub const SUDOKIT_FORM_CORNER: u32 = 3;
/// A whole row or column, from the end at which the clue stands.
pub const SUDOKIT_FORM_ROW_OR_COLUMN: u32 = 4;
/// A diagonal from edge to edge, from the end at which the clue stands.
pub const SUDOKIT_FORM_DIAGONAL: u32 = 5;
/// One cell or more, anywhere.
pub const SUDOKIT_FORM_CELLS: u32 = 6;

/// A kind of clue, with all that an editor needs to offer it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitClueKind {
    /// Such as "anti-knight". It never changes.
    pub id: [c_char; 32],
    /// What players call it, in the language of sudokit_set_language.
    pub name: [c_char; 128],
    /// Its rule in that language, for its usual value.
    pub sentence: [c_char; 768],
    /// The SUDOKIT_FORM in which its cells lie.
    pub form: u32,
    /// Whether its clues have a value, such as a sum.
    pub takes_value: u32,
    /// The value of a clue that is given none. It is 0 if the kind has no value, or must be given
    /// one.
    pub usual_value: u32,
    /// Whether its clues list digits.
    pub takes_digits: u32,
}

/// One clue of a puzzle.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitClue {
    /// The id of its kind, such as "thermometer".
    pub clue_kind: [c_char; 32],
    /// Whether its kind has a value.
    pub has_value: u32,
    /// That value, such as a sum, or else 0.
    pub value: u32,
    /// How many cells sudokit_clue_cells lists.
    pub cell_count: u32,
    /// How many digits sudokit_clue_digits lists.
    pub digit_count: u32,
    /// The SUDOKIT_VERDICT on the cells that it bears on, by its own rule alone.
    pub verdict: u32,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitClueKind {}
// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitClue {}

/// Lists every kind of clue, as it is on a board of a size from 4 to 25. A later version may add
/// more.
/// Errors: BAD_ARGUMENT, BAD_LAYOUT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_clue_kinds(
    size: u32,
    item_size: usize,
    buffer: *mut SudokitClueKind,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    guard(|| {
        let size = LayoutBuilder::new(size as usize)?.size();
        // SAFETY: as above.
        unsafe { buffer.fill_sized(item_size, Rule::ALL.iter().map(|rule| kind_of(rule, size))) }
    })
}

/// Lists a game's clues. A clue's number is its place in this list, from 0. Like sudokit_groups, it
/// answers even while the board is hidden.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_clues(
    game: SudokitGame,
    item_size: usize,
    buffer: *mut SudokitClue,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let clues = game.layout().clues().iter().enumerate().map(|(number, clue)| SudokitClue {
            clue_kind: text_field(clue.rule().id()),
            has_value: clue.value().is_some().into(),
            value: clue.value().unwrap_or(0) as u32,
            cell_count: clue.cells().len() as u32,
            digit_count: clue.digits().len() as u32,
            verdict: verdict_number(game.board().verdict_on_clue(number)),
        });
        // SAFETY: as above.
        unsafe { buffer.fill_sized(item_size, clues) }
    })
}

/// Lists the numbers of the cells of a clue, in the order that they were given.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_clue_cells(
    game: SudokitGame,
    clue: u32,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        fill_cells(buffer, game.layout().clue(clue as usize)?.cells().iter().copied())
    })
}

/// Lists the digits of a clue, in the order that they were given.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_clue_digits(
    game: SudokitGame,
    clue: u32,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        buffer.fill(game.layout().clue(clue as usize)?.digits().iter().map(|it| it.get().into()))
    })
}

/// Writes what a clue is and where, in a SUDOKIT_TEXT form, such as "White dot: r1c1 and r1c2."
/// While the board is hidden, it says only that. SUDOKIT_TOPIC_RULES explains each kind.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_describe_clue(
    game: SudokitGame,
    clue: u32,
    form: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let message = game.describe_clue(clue as usize)?;
        buffer.fill_text(&TextForm::of(form)?.write(&[message], game.layout()))
    })
}

fn kind_of(rule: &Rule, size: usize) -> SudokitClueKind {
    let usual_value = rule.usual_value(size).unwrap_or(0);
    SudokitClueKind {
        id: text_field(rule.id()),
        name: text_field(&say(rule)),
        sentence: text_field(&say(
            &rule_sentence(rule, usual_value, size).phrase(Layout::classic())
        )),
        form: match rule.form() {
            Form::Board => SUDOKIT_FORM_BOARD,
            Form::Line => SUDOKIT_FORM_LINE,
            Form::Pair => SUDOKIT_FORM_PAIR,
            Form::Corner => SUDOKIT_FORM_CORNER,
            Form::RowOrColumn => SUDOKIT_FORM_ROW_OR_COLUMN,
            Form::Diagonal => SUDOKIT_FORM_DIAGONAL,
            Form::Cells => SUDOKIT_FORM_CELLS,
        },
        takes_value: rule.takes_value().into(),
        usual_value: usual_value as u32,
        takes_digits: rule.takes_digits().into(),
    }
}
