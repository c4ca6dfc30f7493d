//! Drawing.

use std::mem::MaybeUninit;

use super::cells::{digit_number, state_number};
use super::hints::stage_number;
use super::options::level_number;
use super::{SudokitGame, SudokitStatus, on_game};
use crate::ffi::growable::{self, Growable};
use crate::ffi::pointers::Buffer;
use crate::game::{CellFeedback, CellState, Content, Game, PauseReason, Phase};
use crate::grid::Cell;

/// The player is solving the puzzle.
pub const SUDOKIT_PHASE_PLAYING: u32 = 0;
/// The player solved it. The board is closed.
pub const SUDOKIT_PHASE_WON: u32 = 1;
/// Show Solution ended the game. The board is closed.
pub const SUDOKIT_PHASE_REVEALED: u32 = 2;
/// Manual input: the player is typing the givens.
pub const SUDOKIT_PHASE_EDITING: u32 = 3;
/// Manual input: the solution is shown, until sudokit_restart returns to editing.
pub const SUDOKIT_PHASE_PREVIEWING: u32 = 4;

/// The cell's digit is a given.
pub const SUDOKIT_CELL_GIVEN: u32 = 1;
/// Show Solution put the cell's digit there.
pub const SUDOKIT_CELL_REVEALED: u32 = 2;
/// The cursor is on the cell.
pub const SUDOKIT_CELL_SELECTED: u32 = 4;
/// The cell is a peer of the one that the cursor is on.
pub const SUDOKIT_CELL_PEER: u32 = 8;
/// A box or the board ends at the cell's right side.
pub const SUDOKIT_CELL_BORDER_RIGHT: u32 = 16;
/// A box or the board ends at the cell's lower side.
pub const SUDOKIT_CELL_BORDER_BELOW: u32 = 32;

/// All that it takes to draw a cell.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitCell {
    /// 0 if it has none.
    pub digit: u32,
    /// A SUDOKIT_STATE.
    pub state: u32,
    /// As from sudokit_candidates.
    pub candidates: u32,
    /// The digit of a single or unique value; 0 in any other state.
    pub forced_digit: u32,
    /// SUDOKIT_CELL constants, or-ed together.
    pub flags: u32,
    /// The set of digits that the player has noted. They stay under an entry, for you to hide.
    pub notes: u32,
}

/// Where a game stands.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitInfo {
    pub struct_size: u32,
    /// The length of a side, and the highest digit.
    pub size: u32,
    /// A SUDOKIT_PHASE.
    pub phase: u32,
    /// The puzzle's SUDOKIT_LEVEL: none while it is edited, or if it has several solutions.
    pub level: u32,
    /// The seed that was given or drawn. With the same options, it starts the same game again.
    pub seed: u64,
    pub cursor_row: u32,
    pub cursor_column: u32,
    /// How many moves can be undone.
    pub undo_steps: u32,
    /// How many moves can be redone.
    pub redo_steps: u32,
    /// 1 while SUDOKIT_PAUSE_PLAYER holds, else 0.
    pub paused_by_player: u32,
    /// 1 while SUDOKIT_PAUSE_BACKGROUND holds, else 0.
    pub paused_in_background: u32,
    /// The SUDOKIT_HINT stage that is shown, or 0.
    pub hint_stage: u32,
    /// How many pages that stage has.
    pub hint_pages: u32,
    /// Hints asked for in this game. The stages of one count once.
    pub hints_used: u32,
    /// Those that went as far as the explanation.
    pub hints_explained: u32,
    /// Those that were applied.
    pub hints_applied: u32,
    /// 1 while time counts, else 0.
    pub clock_is_running: u32,
}

/// Counts over the whole board.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitProgress {
    pub struct_size: u32,
    /// How many cells are in each SUDOKIT_STATE.
    pub cells_by_state: [u32; 7],
    /// A house is complete when it holds every digit.
    pub complete_rows: u32,
    pub complete_columns: u32,
    pub complete_boxes: u32,
    /// The share of cells that are filled, rightly or not, from 0 to 1.
    pub filled_share: f32,
}

// SAFETY: `repr(C)` numbers with no padding.
unsafe impl Growable for SudokitCell {}
// SAFETY: `repr(C)` numbers with no padding.
unsafe impl Growable for SudokitInfo {}
// SAFETY: `repr(C)` numbers with no padding.
unsafe impl Growable for SudokitProgress {}

/// Gives the whole board, row by row: size * size cells. `cell_size` is sizeof(SudokitCell), which
/// stands in for a `struct_size` in each.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_view(
    game: SudokitGame,
    cell_size: usize,
    buffer: *mut SudokitCell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `cell_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let cells = game.layout().cells().zip(game.board().feedback());
        // SAFETY: as above.
        unsafe {
            buffer
                .fill_sized(cell_size, cells.map(|(cell, feedback)| view_of(game, cell, feedback)))
        }
    })
}

/// Gives where a game stands. Set `info->struct_size` first.
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_info(game: SudokitGame, info: *mut SudokitInfo) -> SudokitStatus {
    on_game(game, |game| {
        let cursor = game.layout().coordinates(game.cursor());
        let (hint, help) = (game.shown_hint(), game.help_used());
        let value = SudokitInfo {
            struct_size: 0,
            size: game.layout().size() as u32,
            phase: phase_number(game.phase()),
            level: level_number(game.level()),
            seed: game.seed(),
            cursor_row: cursor.row as u32,
            cursor_column: cursor.column as u32,
            undo_steps: game.undo_steps().try_into().unwrap_or(u32::MAX),
            redo_steps: game.redo_steps().try_into().unwrap_or(u32::MAX),
            paused_by_player: game.is_paused(PauseReason::Player).into(),
            paused_in_background: game.is_paused(PauseReason::Background).into(),
            hint_stage: stage_number(hint.map(|(_, stage)| stage)),
            hint_pages: hint
                .map_or(0, |(hint, stage)| hint.pages(stage, game.layout()).len() as u32),
            hints_used: help.hints,
            hints_explained: help.explained,
            hints_applied: help.applied,
            clock_is_running: game.is_clock_running().into(),
        };
        // SAFETY: the host's pointer is NULL or valid.
        unsafe { growable::write(info, value, "info") }
    })
}

/// Gives the board's statistics. Set `progress->struct_size` first.
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_progress(
    game: SudokitGame,
    progress: *mut SudokitProgress,
) -> SudokitStatus {
    on_game(game, |game| {
        let counts = game.board().progress();
        let cells_by_state = [
            counts.empty,
            counts.valid,
            counts.invalid_input,
            counts.collision,
            counts.no_candidates,
            counts.single_value,
            counts.unique_value,
        ];
        let value = SudokitProgress {
            struct_size: 0,
            cells_by_state: cells_by_state.map(|count| count as u32),
            complete_rows: counts.complete_rows as u32,
            complete_columns: counts.complete_columns as u32,
            complete_boxes: counts.complete_boxes as u32,
            filled_share: counts.filled_share() as f32,
        };
        // SAFETY: the host's pointer is NULL or valid.
        unsafe { growable::write(progress, value, "progress") }
    })
}

fn view_of(game: &Game, cell: Cell, feedback: CellFeedback) -> SudokitCell {
    let (layout, content) = (game.layout(), game.board().content(cell));
    let flags = [
        (SUDOKIT_CELL_GIVEN, matches!(content, Content::Given(_))),
        (SUDOKIT_CELL_REVEALED, matches!(content, Content::Revealed(_))),
        (SUDOKIT_CELL_SELECTED, cell == game.cursor()),
        (SUDOKIT_CELL_PEER, layout.peers(game.cursor()).contains(&cell)),
        (SUDOKIT_CELL_BORDER_RIGHT, layout.outline(cell).box_sides.right),
        (SUDOKIT_CELL_BORDER_BELOW, layout.outline(cell).box_sides.bottom),
    ];
    SudokitCell {
        digit: digit_number(content.digit()),
        state: state_number(feedback.state),
        candidates: feedback.candidates.bits(),
        notes: game.board().notes(cell).bits(),
        forced_digit: match feedback.state {
            CellState::SingleValue(digit) | CellState::UniqueValue(digit) => digit.get().into(),
            _ => 0,
        },
        flags: flags.iter().map(|&(flag, is_set)| flag * u32::from(is_set)).sum(),
    }
}

fn phase_number(phase: Phase) -> u32 {
    match phase {
        Phase::Playing => SUDOKIT_PHASE_PLAYING,
        Phase::Won => SUDOKIT_PHASE_WON,
        Phase::Revealed => SUDOKIT_PHASE_REVEALED,
        Phase::Editing => SUDOKIT_PHASE_EDITING,
        Phase::Previewing => SUDOKIT_PHASE_PREVIEWING,
    }
}
