//! The coach: lessons, lists of steps, and practice.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::cells::digit_number;
use super::limits::{SudokitLimits, limits_from};
use super::text::{Form, text_field};
use super::view::{SudokitCell, cell_of};
use super::{SudokitGame, SudokitStatus, SudokitSteps};
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::growable::{self, Growable};
use crate::ffi::handles::{GAMES, STEPS};
use crate::ffi::language::say;
use crate::ffi::pointers::{Buffer, bytes, required};
use crate::game::{Attempt, ListedStep, Practice, Steps};
use crate::grid::{Layout, Rule, Variant};
use crate::logic::Technique;

/// The player has not yet entered a digit or removed a mark.
pub const SUDOKIT_ATTEMPT_NONE: u32 = 0;
/// In the prepared position, the technique removes that mark or gives that digit.
pub const SUDOKIT_ATTEMPT_FOUND: u32 = 1;
/// The move is right, but the technique does not give it.
pub const SUDOKIT_ATTEMPT_OTHER: u32 = 2;
/// A wrong digit went in, or the mark of the true digit went out.
pub const SUDOKIT_ATTEMPT_WRONG: u32 = 3;
/// A hint, a step or other help made the move.
pub const SUDOKIT_ATTEMPT_HELPED: u32 = 4;

/// A named kind of reasoning.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitTechnique {
    /// Such as "x-wing". It never changes.
    pub id: [c_char; 32],
    /// What players call it, in the language of sudokit_set_language.
    pub name: [c_char; 128],
    /// Its place among all techniques, from 0 for the simplest. A later version may change it.
    pub order: u32,
    /// Whether `technique` in SudokitOptions takes it.
    pub has_practice: u32,
    /// It occurs only in a puzzle that has one of these SUDOKIT_VARIANT constants. It is 0 if any
    /// puzzle may have it.
    pub variants: u32,
    /// What to put in `named_variants` of SudokitOptions to practise it. It is "" if a classic
    /// puzzle will do.
    pub practice_variant: [c_char; 32],
}

/// One step of a list. The sudokit_hint_ calls read its page.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitStep {
    /// The id of its technique, or "" for a step that mends a mistake.
    pub technique: [c_char; 32],
    /// The cell that it fills, or else the first that it changes.
    pub cell: u32,
    /// The digit that it places, or 0.
    pub digit: u32,
    /// How many candidates it removes. The highlights of its page have them.
    pub eliminations: u32,
    /// Whether its technique has more steps than were listed, or too many to search for.
    pub has_more: u32,
}

/// How the player is doing in a practice game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitPractice {
    pub struct_size: u32,
    /// The id of the technique to find. It is "" if this is no practice game, and the rest is 0.
    pub technique: [c_char; 32],
    /// A SUDOKIT_ATTEMPT, for the latest move in force that entered a digit or removed a mark.
    pub attempt: u32,
    /// Whether any move in force was FOUND.
    pub is_found: u32,
    /// If the latest move found a mark to remove, how many more the same step removes.
    pub marks_left: u32,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitTechnique {}
// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitStep {}
// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitPractice {}

/// Lists every technique, simplest first.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_techniques(
    item_size: usize,
    buffer: *mut SudokitTechnique,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    let all = Technique::ALL.iter().enumerate().map(|(order, technique)| SudokitTechnique {
        id: text_field(technique.id()),
        name: text_field(&say(technique)),
        order: order as u32,
        has_practice: technique.has_practice().into(),
        variants: Variant::bits_of(technique.variants().iter().copied()),
        practice_variant: text_field(technique.practice_variant().map_or("", Variant::name)),
    });
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    guard(|| unsafe { Buffer::new(buffer, capacity, needed).fill_sized(item_size, all) })
}

/// Writes the lesson of the technique with this id, in a SUDOKIT_TEXT form: a few sentences that a
/// beginner can follow. For the lesson of a kind of clue, put "rule-" before its id, as in
/// "rule-arrow". As a message, its id is "lesson-" and what you passed.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_lesson(
    technique: *const c_char,
    length: usize,
    form: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointers are NULL or valid.
        let (id, buffer) = unsafe {
            (bytes(technique.cast(), length, "technique")?, Buffer::new(buffer, capacity, needed))
        };
        let lesson = match String::from_utf8_lossy(id).strip_prefix("rule-").and_then(Rule::from_id)
        {
            Some(rule) => rule.lesson(),
            None => technique_from(id)?.lesson(),
        };
        buffer.fill_text(&Form::of(form)?.write(&[lesson], Layout::classic()))
    })
}

/// Finds the steps that are available in the player's position, simplest first: those of the
/// technique with this id, or of every technique for "". No two have the same result, and a
/// technique has at most 100. The list may be empty. If there is a mistake, its only step mends
/// that, as a hint would. It counts as a hint that was explained.
/// Errors: BAD_ARGUMENT, WRONG_PHASE unless playing or if the board is solved, PAUSED,
/// OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_available_steps(
    game: SudokitGame,
    technique: *const c_char,
    length: usize,
    limits: *const SudokitLimits,
    steps: Option<&mut MaybeUninit<SudokitSteps>>,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointers are NULL or valid.
        let (id, limits) =
            unsafe { (bytes(technique.cast(), length, "technique")?, limits_from(limits)?) };
        let only = (!id.is_empty()).then(|| technique_from(id)).transpose()?;
        let handle = required(steps, "steps")?;
        let snapshot = GAMES.with(game, |game| Ok(game.snapshot_for_steps()?))?;
        hand_over(snapshot.available_steps(only, &limits)?, game, handle)
    })
}

/// Finds the steps from the givens to the full grid, in any phase. The board does not change. While
/// the game is being played, it counts as a hint that was explained.
/// Errors: BAD_ARGUMENT, PAUSED while the board is hidden, BAD_LAYOUT, CLASH, NO_SOLUTION,
/// MULTIPLE_SOLUTIONS, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_walkthrough(
    game: SudokitGame,
    limits: *const SudokitLimits,
    steps: Option<&mut MaybeUninit<SudokitSteps>>,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointer is NULL or valid.
        let (limits, handle) = (unsafe { limits_from(limits)? }, required(steps, "steps")?);
        let givens = GAMES.with(game, |game| Ok(game.visible_givens()?))?;
        hand_over(Steps::walkthrough(&givens, &limits)?, game, handle)
    })
}

/// Lists some steps. To read the page of one, pass `steps` in place of the game to
/// sudokit_hint_text, sudokit_hint_technique or sudokit_hint_highlights.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_steps_list(
    steps: SudokitSteps,
    item_size: usize,
    buffer: *mut SudokitStep,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    guard(|| {
        let steps = STEPS.share(steps)?;
        let all = steps.list().iter().map(step_of);
        // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
        unsafe { Buffer::new(buffer, capacity, needed).fill_sized(item_size, all) }
    })
}

/// Does what sudokit_view does, for the board that a step is taken on. Its `candidates` and
/// `center_marks` are both the candidates that the step reasons from, and no cell is selected.
/// `step` may also be the number of steps, for the board that a walkthrough or a reason ends with.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_steps_view(
    steps: SudokitSteps,
    step: u32,
    item_size: usize,
    buffer: *mut SudokitCell,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    guard(|| {
        let steps = STEPS.share(steps)?;
        let views = steps.view(step as usize).ok_or_else(|| Failure::unknown("step", step))?;
        let cells = views.iter().map(|view| cell_of(view, steps.layout()));
        // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
        unsafe { Buffer::new(buffer, capacity, needed).fill_sized(item_size, cells) }
    })
}

/// Takes one of the steps from sudokit_available_steps, as one undo step. A cell that loses a
/// candidate and has no centre marks gets its other candidates as marks, so that the step is kept.
/// Errors: BAD_ARGUMENT, WRONG_PHASE, PAUSED, NO_HINT unless the game has the digits and centre
/// marks that the steps were found for.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_apply_step(
    game: SudokitGame,
    steps: SudokitSteps,
    step: u32,
) -> SudokitStatus {
    guard(|| {
        let steps = STEPS.share(steps)?;
        steps.list().get(step as usize).ok_or_else(|| Failure::unknown("step", step))?;
        GAMES.with(game, |game| Ok(game.apply_step(&steps, step as usize)?))
    })
}

/// Frees a list of steps.
#[unsafe(no_mangle)]
pub extern "C" fn sudokit_steps_destroy(steps: SudokitSteps) -> SudokitStatus {
    guard(|| STEPS.remove(steps))
}

/// Says whether the player's move in a practice game was the one to find, in any phase and across
/// a save. Ask after a move, not in every frame.
/// Errors: BAD_ARGUMENT, OUT_OF_BUDGET, CANCELLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_practice(
    game: SudokitGame,
    limits: *const SudokitLimits,
    practice: *mut SudokitPractice,
) -> SudokitStatus {
    guard(|| {
        // SAFETY: the host's pointer is NULL or valid.
        let limits = unsafe { limits_from(limits)? };
        let found = GAMES.with(game, |game| Ok(game.clone()))?.practice(&limits)?;
        // SAFETY: the host's pointer is NULL or valid.
        unsafe { growable::write(practice, practice_of(found), "practice") }
    })
}

/// Counts some steps as help to a game, and gives the host a handle to them.
fn hand_over(steps: Steps, game: SudokitGame, handle: &mut MaybeUninit<SudokitSteps>) -> Result {
    GAMES.with(game, |game| {
        game.count_as_help(&steps);
        Ok(())
    })?;
    handle.write(STEPS.insert(steps.into())?);
    Ok(())
}

pub(super) fn technique_field(technique: Option<Technique>) -> [c_char; 32] {
    text_field(technique.map_or("", Technique::id))
}

fn technique_from(id: &[u8]) -> Result<Technique> {
    let parsed = String::from_utf8_lossy(id).parse();
    parsed.map_err(|error| Failure::new(super::status::SUDOKIT_ERROR_BAD_ARGUMENT, error))
}

fn step_of(step: &ListedStep) -> SudokitStep {
    SudokitStep {
        technique: technique_field(step.page.technique),
        cell: step.cell.index() as u32,
        digit: digit_number(step.digit),
        eliminations: step.eliminations.len() as u32,
        has_more: step.has_more.into(),
    }
}

fn practice_of(practice: Option<Practice>) -> SudokitPractice {
    SudokitPractice {
        struct_size: 0,
        technique: technique_field(practice.map(|it| it.technique)),
        attempt: match practice.and_then(|it| it.attempt) {
            None => SUDOKIT_ATTEMPT_NONE,
            Some(Attempt::Found) => SUDOKIT_ATTEMPT_FOUND,
            Some(Attempt::Other) => SUDOKIT_ATTEMPT_OTHER,
            Some(Attempt::Wrong) => SUDOKIT_ATTEMPT_WRONG,
            Some(Attempt::Helped) => SUDOKIT_ATTEMPT_HELPED,
        },
        is_found: practice.is_some_and(|it| it.is_found).into(),
        marks_left: practice.map_or(0, |it| it.marks_left as u32),
    }
}
