//! Hints.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Arc;

use super::layout::group_kind_number;
use super::limits::{SudokitLimits, limits_from, run_job};
use super::text::Form;
use super::{SudokitGame, SudokitStatus, cell_at, on_game};
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::growable::Growable;
use crate::ffi::handles::{GAMES, REVIEWS, STEPS};
use crate::ffi::language::say;
use crate::ffi::pointers::Buffer;
use crate::game::{GameError, HintPage, HintStage, Job, ReviewedEntry};
use crate::grid::{Candidate, Highlight, Layout, Link, Role, Target};

/// Asks for the stage after the one that is shown. In SudokitInfo it means that no hint is shown.
pub const SUDOKIT_HINT_NEXT: u32 = 0;
/// Where to look.
pub const SUDOKIT_HINT_LOCATION: u32 = 1;
/// Which technique to look for, or what kind of mistake.
pub const SUDOKIT_HINT_TECHNIQUE: u32 = 2;
/// The whole reasoning, with a page for each step. A chain first has a page for each of its links.
pub const SUDOKIT_HINT_EXPLANATION: u32 = 3;

/// The house or cage of `group_kind` and `group_number`.
pub const SUDOKIT_SHAPE_GROUP: u32 = 0;
/// The whole of `cell`.
pub const SUDOKIT_SHAPE_CELL: u32 = 1;
/// The candidate `digit` of `cell`.
pub const SUDOKIT_SHAPE_CANDIDATE: u32 = 2;
/// An arrow from the candidate `digit` of `cell` to `to_digit` of `to_cell`. It says that if the
/// first is false, the second is true.
pub const SUDOKIT_SHAPE_STRONG_LINK: u32 = 3;
/// The same kind of arrow, which says that if the first is true, the second is false.
pub const SUDOKIT_SHAPE_WEAK_LINK: u32 = 4;
/// The clue with the number `clue`: you may make its figures stand out. Its cells that matter have
/// highlights of their own.
pub const SUDOKIT_SHAPE_CLUE: u32 = 5;

/// The pattern itself. Links have this role too.
pub const SUDOKIT_ROLE_BASE: u32 = 0;
/// What the pattern acts on or through: crossing lines, a wing's tips, digits that block.
pub const SUDOKIT_ROLE_COVER: u32 = 1;
/// An exception that the reasoning allows for: a fin, or an extra candidate.
pub const SUDOKIT_ROLE_EXTRA: u32 = 2;
/// True under a chain's assumption, or the first of two colours.
pub const SUDOKIT_ROLE_ON: u32 = 3;
/// False under a chain's assumption, or the second of two colours.
pub const SUDOKIT_ROLE_OFF: u32 = 4;
/// A candidate that goes.
pub const SUDOKIT_ROLE_ELIMINATION: u32 = 5;
/// A digit that goes in.
pub const SUDOKIT_ROLE_PLACEMENT: u32 = 6;
/// A cell with a mistake in it.
pub const SUDOKIT_ROLE_MISTAKE: u32 = 7;

/// Something to draw. Fields that its shape does not use are 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SudokitHighlight {
    /// A SUDOKIT_SHAPE.
    pub shape: u32,
    /// A SUDOKIT_ROLE, to which you give a colour.
    pub role: u32,
    /// A SUDOKIT_GROUP.
    pub group_kind: u32,
    pub group_number: u32,
    pub cell: u32,
    pub digit: u32,
    pub to_cell: u32,
    pub to_digit: u32,
    pub clue: u32,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitHighlight {}

/// Finds the hint for the player's position, and shows it at a SUDOKIT_HINT stage. It never goes
/// back to an earlier stage. If there is a wrong entry, or notes that lack the true digit, the hint
/// is about that. Otherwise it is a short way to the next digit. If the first step of that way
/// removes candidates only from cells that have centre marks, the hint is just that step.
/// The hint lasts until a digit or a centre mark changes, and is hidden while the board is.
/// sudokit_info has its stage and its number of pages. A game that has had a hint sets no time.
/// Errors: BAD_ARGUMENT, WRONG_PHASE unless playing or if the board is solved, PAUSED,
/// OUT_OF_BUDGET, CANCELLED. Only a puzzle with several solutions can lack a hint: the error is
/// MULTIPLE_SOLUTIONS if no digit is forced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_hint(
    game: SudokitGame,
    stage: u32,
    limits: *const SudokitLimits,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    guard(|| run_job(game, Job::Hint(stage_from(stage)?), &unsafe { limits_from(limits)? }))
}

/// Does what sudokit_hint does, but the steps lead to the digit of this cell, through any other
/// digits that it depends on. sudokit_apply_hint enters them all. Each page also highlights the
/// digits of the pages before it, as candidates in the role COVER. Mistakes still come first, and
/// for a filled cell it is the ordinary hint. It replaces a shown hint that leads elsewhere. Either
/// call goes on to the next stage.
/// Errors: those of sudokit_hint, BAD_ROW, BAD_COLUMN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_hint_for_cell(
    game: SudokitGame,
    row: u32,
    column: u32,
    stage: u32,
    limits: *const SudokitLimits,
) -> SudokitStatus {
    guard(|| {
        let job = Job::HintForCell(cell_at(game, row, column)?, stage_from(stage)?);
        // SAFETY: the host's pointer is NULL or valid.
        run_job(game, job, &unsafe { limits_from(limits)? })
    })
}

/// Writes a page of the hint that is shown, in a SUDOKIT_TEXT form. Pages count from 0.
/// This call and the next two also take a SudokitSteps or a SudokitReview in place of the game.
/// Those have a page for each step, or for each entry.
/// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_hint_text(
    game: SudokitGame,
    page: u32,
    form: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    guard(|| {
        let (HintPage { message, .. }, layout) = page_of(game, page)?;
        buffer.fill_text(&Form::of(form)?.write(&[message], &layout))
    })
}

/// Writes the technique of one page of the shown hint. In words that is its name, and as a
/// message it is its stable id, such as "x-wing". It is "" for a mistake, and at the stage that
/// only says where to look.
/// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_hint_technique(
    game: SudokitGame,
    page: u32,
    form: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    guard(|| {
        let (HintPage { technique, .. }, _) = page_of(game, page)?;
        let form = Form::of(form)?;
        buffer.fill_text(&technique.map_or(String::new(), |technique| match form {
            Form::English => technique.name().into(),
            Form::Translated => say(&technique),
            Form::Neutral => technique.id().into(),
        }))
    })
}

/// Lists what to draw for one page of the shown hint. Draw them in order, so that a later highlight
/// covers an earlier one.
/// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_hint_highlights(
    game: SudokitGame,
    page: u32,
    item_size: usize,
    buffer: *mut SudokitHighlight,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    guard(|| {
        let (HintPage { highlights, links, .. }, _) = page_of(game, page)?;
        let all: Vec<_> = highlights
            .into_iter()
            .map(highlight_of)
            .chain(links.into_iter().map(link_of))
            .collect();
        // SAFETY: as above.
        unsafe { buffer.fill_sized(item_size, all.into_iter()) }
    })
}

/// Does what the shown hint says, at any stage, as one undo step: mends the mistake, or takes the
/// eliminations out of any marks and enters the digit, if the hint has one.
/// Errors: NO_HINT, WRONG_PHASE, PAUSED.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_apply_hint(game: SudokitGame) -> SudokitStatus {
    on_game(game, |game| Ok(game.apply_hint()?))
}

fn stage_from(number: u32) -> Result<Option<HintStage>> {
    match number {
        SUDOKIT_HINT_NEXT => Ok(None),
        SUDOKIT_HINT_LOCATION => Ok(Some(HintStage::Location)),
        SUDOKIT_HINT_TECHNIQUE => Ok(Some(HintStage::Technique)),
        SUDOKIT_HINT_EXPLANATION => Ok(Some(HintStage::Explanation)),
        _ => Err(Failure::unknown("stage of a hint", number)),
    }
}

pub(super) fn stage_number(stage: Option<HintStage>) -> u32 {
    match stage {
        None => SUDOKIT_HINT_NEXT,
        Some(HintStage::Location) => SUDOKIT_HINT_LOCATION,
        Some(HintStage::Technique) => SUDOKIT_HINT_TECHNIQUE,
        Some(HintStage::Explanation) => SUDOKIT_HINT_EXPLANATION,
    }
}

/// A page of a list of steps, of a review or of a game's hint, and the layout that it speaks of.
fn page_of(handle: u64, page: u32) -> Result<(HintPage, Arc<Layout>)> {
    let index = page as usize;
    let (found, layout) = if STEPS.is_kind_of(handle) {
        let steps = STEPS.share(handle)?;
        (steps.list().get(index).map(|step| step.page.clone()), steps.layout().clone())
    } else if REVIEWS.is_kind_of(handle) {
        let review = REVIEWS.share(handle)?;
        (review.entries().get(index).map(ReviewedEntry::page), review.layout().clone())
    } else {
        GAMES.with(handle, |game| {
            game.hint_stage().ok_or(GameError::NoHint)?;
            Ok((game.hint_pages().get(index).cloned(), game.layout().clone()))
        })?
    };
    Ok((found.ok_or_else(|| Failure::unknown("page", page))?, layout))
}

fn highlight_of(Highlight { role, target }: Highlight) -> SudokitHighlight {
    let role = match role {
        Role::Base => SUDOKIT_ROLE_BASE,
        Role::Cover => SUDOKIT_ROLE_COVER,
        Role::Extra => SUDOKIT_ROLE_EXTRA,
        Role::On => SUDOKIT_ROLE_ON,
        Role::Off => SUDOKIT_ROLE_OFF,
        Role::Elimination => SUDOKIT_ROLE_ELIMINATION,
        Role::Placement => SUDOKIT_ROLE_PLACEMENT,
        Role::Mistake => SUDOKIT_ROLE_MISTAKE,
    };
    let plain = SudokitHighlight { role, ..SudokitHighlight::default() };
    match target {
        Target::Group(kind, number) => SudokitHighlight {
            shape: SUDOKIT_SHAPE_GROUP,
            group_kind: group_kind_number(kind),
            group_number: number as u32,
            ..plain
        },
        Target::Clue(number) => {
            SudokitHighlight { shape: SUDOKIT_SHAPE_CLUE, clue: number as u32, ..plain }
        }
        Target::Cell(cell) => {
            SudokitHighlight { shape: SUDOKIT_SHAPE_CELL, cell: cell.index() as u32, ..plain }
        }
        Target::Candidate(Candidate { cell, digit }) => SudokitHighlight {
            shape: SUDOKIT_SHAPE_CANDIDATE,
            cell: cell.index() as u32,
            digit: digit.get().into(),
            ..plain
        },
    }
}

fn link_of(Link { from, to, is_strong }: Link) -> SudokitHighlight {
    SudokitHighlight {
        shape: if is_strong { SUDOKIT_SHAPE_STRONG_LINK } else { SUDOKIT_SHAPE_WEAK_LINK },
        to_cell: to.cell.index() as u32,
        to_digit: to.digit.get().into(),
        ..highlight_of(Highlight { role: Role::Base, target: Target::Candidate(from) })
    }
}
