//! Asking about cells and groups.

use std::mem::MaybeUninit;

use super::ending::verdict_number;
use super::layout::{SUDOKIT_GROUP_ANY, group_kind_from, group_kind_number};
use super::{SudokitGame, SudokitStatus, on_cell, on_game};
use crate::ffi::failure::Result;
use crate::ffi::growable::Growable;
use crate::ffi::pointers::{Buffer, required};
use crate::game::{CellState, Conflict};
use crate::grid::{Cell, Digit};

/// Empty, and in none of the more particular states below.
pub const SUDOKIT_STATE_EMPTY: u32 = 0;
/// Holds a digit that clashes with none.
pub const SUDOKIT_STATE_VALID: u32 = 1;
/// Holds something typed that is not a digit.
pub const SUDOKIT_STATE_INVALID_INPUT: u32 = 2;
/// Holds the same digit as a peer, lies in a cage that can no longer make its sum, or breaks a
/// clue.
pub const SUDOKIT_STATE_COLLISION: u32 = 3;
/// Empty, with no candidate.
pub const SUDOKIT_STATE_NO_CANDIDATES: u32 = 4;
/// Empty, with one candidate: a naked single.
pub const SUDOKIT_STATE_SINGLE_VALUE: u32 = 5;
/// Empty, and the only place for some digit in one of its houses: a hidden single.
pub const SUDOKIT_STATE_UNIQUE_VALUE: u32 = 6;

/// Two cells of a group hold one digit.
pub const SUDOKIT_RULE_NO_REPEAT: u32 = 0;
/// With the digits that it holds, a cage cannot make its sum.
pub const SUDOKIT_RULE_SUM: u32 = 1;
/// With the digits that are on it, a clue cannot be met.
pub const SUDOKIT_RULE_CLUE: u32 = 2;

/// One way in which a cell's digit breaks a rule.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitConflict {
    /// A SUDOKIT_RULE.
    pub rule: u32,
    /// The SUDOKIT_GROUP kind of the broken house or cage. For a clue it is 0.
    pub group_kind: u32,
    pub group_number: u32,
    /// The other cell that holds the digit, or that breaks the clue together with this one. If
    /// there is no one such cell, as for a sum, it is the cell that you asked about.
    pub cell: u32,
    /// The number of the broken clue, as sudokit_clues lists them. For any other rule it is 0.
    pub clue: u32,
}

/// A house or a cage. sudokit_group_cells lists its cells.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitGroup {
    /// A SUDOKIT_GROUP.
    pub kind: u32,
    pub number: u32,
    pub cell_count: u32,
    /// What its digits must add up to.
    pub sum: u32,
    /// The SUDOKIT_VERDICT on its cells, by its own rule alone.
    pub verdict: u32,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitConflict {}
// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitGroup {}

/// Gives the digit in a cell, or 0 if it has none.
/// Errors: BAD_ROW, BAD_COLUMN.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_get_cell(
    game: SudokitGame,
    row: u32,
    column: u32,
    digit: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        required(digit, "digit")?.write(digit_number(game.board().digit(cell)));
        Ok(())
    })
}

/// Gives a cell's candidates, as a digit set: the digits that it does not see, with which any cage
/// can still make its sum, and that no clue rules out. A clue is taken alone, with the digits that
/// are on it. A filled cell has none. In a practice game whose exercise is to find what a cage or
/// a clue rules out, only the digits that it sees count.
/// Errors: BAD_ROW, BAD_COLUMN.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_candidates(
    game: SudokitGame,
    row: u32,
    column: u32,
    digits: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        required(digits, "digits")?.write(game.board().candidates(cell).bits());
        Ok(())
    })
}

/// Gives a cell's SUDOKIT_STATE. sudokit_view has the digit of a single or unique value.
/// Errors: BAD_ROW, BAD_COLUMN.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_cell_state(
    game: SudokitGame,
    row: u32,
    column: u32,
    state: Option<&mut MaybeUninit<u32>>,
) -> SudokitStatus {
    on_cell(game, row, column, |game, cell| {
        required(state, "state")?.write(state_number(game.board().state(cell)));
        Ok(())
    })
}

/// Lists every rule that a cell's digit breaks. Another cell is listed once for each group that the
/// two share, and for each clue that they break.
/// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_conflicts(
    game: SudokitGame,
    row: u32,
    column: u32,
    item_size: usize,
    buffer: *mut SudokitConflict,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_cell(game, row, column, |game, cell| {
        let conflicts = game.board().conflicts(cell).map(|conflict| {
            let (rule, group, other, clue) = match conflict {
                Conflict::Repeat(group, it) => (SUDOKIT_RULE_NO_REPEAT, Some(group), Some(it), 0),
                Conflict::Sum(cage) => (SUDOKIT_RULE_SUM, Some(cage), None, 0),
                Conflict::Clue(clue, other) => (SUDOKIT_RULE_CLUE, None, other, clue),
            };
            SudokitConflict {
                rule,
                group_kind: group.map_or(SUDOKIT_GROUP_ANY, |it| group_kind_number(it.kind())),
                group_number: group.map_or(0, |group| group.number() as u32),
                cell: other.unwrap_or(cell).index() as u32,
                clue: clue as u32,
            }
        });
        // SAFETY: as above.
        unsafe { buffer.fill_sized(item_size, conflicts.collect::<Vec<_>>().into_iter()) }
    })
}

/// Lists the numbers of the cells whose entry is known to be wrong, in order. Such an entry need
/// not clash with anything. With several solutions, an entry is wrong if none has it together with
/// the right entries that came before it. It is for your own use, and does not count as help. To
/// tell the player, call sudokit_check_entries.
/// Errors: BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_wrong_entries(
    game: SudokitGame,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| fill_cells(buffer, game.wrong_entries()))
}

/// Does what sudokit_wrong_entries does, for a Check button. It counts as help, so with any entry
/// on the board the game then sets no time. The view shows the result, as after sudokit_check_entry.
/// Errors: BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_check_entries(
    game: SudokitGame,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        fill_cells(buffer, game.wrong_entries()).map(|()| _ = game.check_entries())
    })
}

/// Lists the other cells that share a group of this SUDOKIT_GROUP kind with a cell, by number and
/// in order. On a 9x9 a cell has 8 peers in its row, and 20 in groups of any kind. Those include
/// the cells that a clue forbids to hold the same digit.
/// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_peers(
    game: SudokitGame,
    row: u32,
    column: u32,
    kind: u32,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_cell(game, row, column, |game, cell| match kind {
        SUDOKIT_GROUP_ANY => fill_cells(buffer, game.layout().peers(cell).iter().copied()),
        _ => fill_cells(buffer, game.layout().peers_by(cell, group_kind_from(kind)?)),
    })
}

/// Lists the groups of a SUDOKIT_GROUP kind, or of any.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_groups(
    game: SudokitGame,
    kind: u32,
    item_size: usize,
    buffer: *mut SudokitGroup,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let groups = match kind {
            SUDOKIT_GROUP_ANY => game.layout().groups(),
            _ => game.layout().groups_of_kind(group_kind_from(kind)?),
        };
        let groups = groups.iter().map(|group| SudokitGroup {
            kind: group_kind_number(group.kind()),
            number: group.number() as u32,
            cell_count: group.cells().len() as u32,
            sum: group.sum() as u32,
            verdict: verdict_number(game.board().verdict_on(group)),
        });
        // SAFETY: as above.
        unsafe { buffer.fill_sized(item_size, groups) }
    })
}

/// Lists the numbers of the cells of a group, by its SUDOKIT_GROUP kind and its number, in order.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_group_cells(
    game: SudokitGame,
    kind: u32,
    number: u32,
    buffer: *mut u32,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    on_game(game, |game| {
        let group = game.layout().group(group_kind_from(kind)?, number as usize)?;
        fill_cells(buffer, group.cells().iter().copied())
    })
}

pub(super) fn fill_cells(buffer: Buffer<u32>, cells: impl IntoIterator<Item = Cell>) -> Result {
    buffer.fill(cells.into_iter().map(|cell| cell.index() as u32))
}

pub(super) fn digit_number(digit: Option<Digit>) -> u32 {
    digit.map_or(0, |digit| digit.get().into())
}

pub(super) fn state_number(state: CellState) -> u32 {
    match state {
        CellState::Empty => SUDOKIT_STATE_EMPTY,
        CellState::Valid => SUDOKIT_STATE_VALID,
        CellState::InvalidInput => SUDOKIT_STATE_INVALID_INPUT,
        CellState::Collision => SUDOKIT_STATE_COLLISION,
        CellState::NoCandidates => SUDOKIT_STATE_NO_CANDIDATES,
        CellState::SingleValue(_) => SUDOKIT_STATE_SINGLE_VALUE,
        CellState::UniqueValue(_) => SUDOKIT_STATE_UNIQUE_VALUE,
    }
}
