//! Options.
#![allow(
    dead_code,
    reason = "the flags of variants are for hosts: `Variant::bit` has their values"
)]

use std::ffi::c_char;

use super::limits::limits_of;
use super::status::SUDOKIT_ERROR_BAD_ARGUMENT;
use super::{SudokitCancel, SudokitLayout, SudokitStatus};
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::growable::{self, Growable};
use crate::ffi::handles::LAYOUTS;
use crate::ffi::pointers::text_of_field;
use crate::game::{Kind, Options, Settings};
use crate::generate::{Date, Request, Symmetry};
use crate::grid::{Layout, LayoutBuilder, Variant};
use crate::logic::{Grade, Level, Rating, Technique};

/// No level. In options it leaves the choice to the engine, and in statistics it means all levels.
pub const SUDOKIT_LEVEL_NONE: u32 = 0;
/// Sudoku Explainer rating up to 1.2. A classic one is generated with 41 to 46 givens.
pub const SUDOKIT_LEVEL_EASY: u32 = 1;
/// Rated 1.5 to 2.3. A classic one is generated with 27 to 32 givens.
pub const SUDOKIT_LEVEL_MEDIUM: u32 = 2;
/// Rated 2.5 to 4.0. A classic one is generated with at most 26 givens.
pub const SUDOKIT_LEVEL_HARD: u32 = 3;
/// Rated 4.2 to 6.2. A classic one is generated with at most 26 givens.
pub const SUDOKIT_LEVEL_EXPERT: u32 = 4;
/// Rated 6.5 and up. A classic one is generated with at most 26 givens.
pub const SUDOKIT_LEVEL_EXTREME: u32 = 5;

/// A grade says how hard a puzzle feels, from 1 up to this. It is what to show a player, and what to
/// ask for. Grades 1 to 4 need only singles, and 9 and 10 need chains. 0 stands for no grade.
pub const SUDOKIT_HIGHEST_GRADE: u32 = 10;
const _: () = assert!(SUDOKIT_HIGHEST_GRADE == Grade::HARDEST.get() as u32);

/// Take a `seed` of 0 as a seed like any other. Without this flag, 0 asks for a random one.
pub const SUDOKIT_OPTION_SEEDED: u32 = 1;
/// Start by typing in the givens. The board is empty, unless you supply a puzzle.
pub const SUDOKIT_OPTION_MANUAL_INPUT: u32 = 2;
/// Disguise the puzzle by swapping its lines and digits, as far as its rules allow. A puzzle that
/// has entries or notes, or that was generated with symmetry, is left as it is.
pub const SUDOKIT_OPTION_SHUFFLE: u32 = 4;
/// You supply the time, with sudokit_advance_clock. The game reads no clock of its own.
pub const SUDOKIT_OPTION_HOST_CLOCK: u32 = 8;
/// Generate a minimal puzzle: one that would have several solutions without any one of its givens.
pub const SUDOKIT_OPTION_MINIMAL: u32 = 16;
/// You show a puzzle's clues, with sudokit_figures or sudokit_describe_clue. Without this flag, a
/// puzzle that has any is refused as UNSUPPORTED, since its player could not solve it.
pub const SUDOKIT_OPTION_DRAWS_CLUES: u32 = 32;

/// Each of the two main diagonals must hold every digit once.
pub const SUDOKIT_VARIANT_DIAGONAL: u32 = 1;
/// Each shaded window, as in windoku, must hold every digit once.
pub const SUDOKIT_VARIANT_WINDOKU: u32 = 2;
/// Irregular regions take the place of the boxes. The generator makes them up; a puzzle that you
/// supply must have its own.
pub const SUDOKIT_VARIANT_JIGSAW: u32 = 4;
/// Cages must add up to their sums. The generator makes them up; a puzzle that you supply must have
/// its own.
pub const SUDOKIT_VARIANT_KILLER: u32 = 8;
/// Further groups of cells, of any shape, must hold every digit once. They come from a layout or a
/// text: the generator makes none up.
pub const SUDOKIT_VARIANT_EXTRA_HOUSES: u32 = 16;
/// There are clues, such as thermometers or dots, so a game needs SUDOKIT_OPTION_DRAWS_CLUES.
/// Further flags, from SUDOKIT_VARIANT_THERMOMETER on, say which.
pub const SUDOKIT_VARIANT_CLUES: u32 = 32;

/// The givens may be anywhere.
pub const SUDOKIT_SYMMETRY_NONE: u32 = 0;
/// The pattern of the givens is the same upside down.
pub const SUDOKIT_SYMMETRY_HALF_TURN: u32 = 1;
/// The pattern is the same after a quarter turn.
pub const SUDOKIT_SYMMETRY_QUARTER_TURN: u32 = 2;
/// The pattern is the same with left and right swapped.
pub const SUDOKIT_SYMMETRY_MIRROR: u32 = 3;
/// The pattern is the same with rows and columns swapped.
pub const SUDOKIT_SYMMETRY_DIAGONAL: u32 = 4;

/// How a game starts. Set `struct_size`, and leave at 0 whatever you do not care about. A generated
/// puzzle meets all that you ask for. The same options with the same seed give the same puzzle, on
/// every platform and in every release.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitOptions {
    pub struct_size: u32,
    /// The SUDOKIT_LEVEL to generate, or to draw from a list. The default is medium, or easy at
    /// size 4. If you instead ask for a grade, ratings, givens, a technique or a minimal puzzle, the
    /// default is any level.
    pub level: u32,
    /// The length of a side, from 4 to 25. The default is 9, or the size of the layout or the text.
    /// A prime size has no boxes, so it must be a jigsaw.
    pub size: u32,
    /// SUDOKIT_VARIANT constants, or-ed together.
    pub variants: u32,
    /// SUDOKIT_OPTION constants, or-ed together.
    pub flags: u32,
    /// A day, to make this that day's daily puzzle, or 0. Its default seed is the one that
    /// sudokit_daily_seed gives with no salt.
    pub daily: u32,
    /// The same seed gives the same puzzle. 0 asks for a random seed, unless SUDOKIT_OPTION_SEEDED
    /// is set.
    pub seed: u64,
    /// A seed has an endless series of puzzles. This picks one of them, counting from 0.
    pub index: u64,
    /// Your own rules, or 0 for none. They and the variants are added to any puzzle: generated,
    /// supplied or typed in.
    pub layout: SudokitLayout,
    /// The lowest rating to generate, times ten: 42 for 4.2. Ratings run from 0 to 200.
    pub lowest_rating_tenths: u32,
    /// The highest rating to generate, times ten. 0 means no upper limit.
    pub highest_rating_tenths: u32,
    /// The fewest givens to generate. If this and `most_givens` are both 0, the grade or the level
    /// decides.
    pub fewest_givens: u32,
    /// The most givens to generate. 0 means no upper limit.
    pub most_givens: u32,
    /// A SUDOKIT_SYMMETRY.
    pub symmetry: u32,
    /// Which version of the generator to use. The default is always version 1, so that seeds keep
    /// their puzzles. A version that this library lacks is IMPOSSIBLE.
    pub generator_version: u32,
    /// The id of a technique, such as "x-wing", to generate a practice puzzle that needs it and
    /// nothing harder. "" asks for an ordinary puzzle.
    pub technique: [c_char; 32],
    /// The most work for generating or solving each puzzle, as in SudokitLimits.
    pub budget: u64,
    /// A switch that stops that work, or 0 for none.
    pub cancel: SudokitCancel,
    /// The grade to generate, or to draw from a list, from 1 to 10. 0 means any.
    /// A generated puzzle of a grade never needs trial and error.
    pub grade: u32,
    /// Leave it at 0.
    pub reserved: u32,
    /// More variants, by their ids from sudokit_named_variants with commas between, as in
    /// "arrow,kropki". The generator lays their clues; a puzzle that you supply must have its own.
    /// A rule for the whole board, such as "anti-knight", is added to any puzzle.
    pub named_variants: [c_char; 320],
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitOptions {}

impl Default for SudokitOptions {
    fn default() -> Self {
        // SAFETY: it has only integers, for which 0 is a value.
        unsafe { std::mem::zeroed() }
    }
}

/// Fills in the default options. `struct_size` is sizeof(SudokitOptions).
/// Errors: BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_options_init(
    options: *mut SudokitOptions,
    struct_size: usize,
) -> SudokitStatus {
    let defaults = SudokitOptions::default();
    // SAFETY: the host's pointer is NULL or valid for `struct_size` bytes.
    guard(|| unsafe { growable::set_defaults(options, struct_size, defaults, "options") })
}

/// # Safety
/// `options` is NULL, or points to a struct that starts with its own size.
pub(super) unsafe fn options_from(options: *const SudokitOptions) -> Result<Options> {
    if options.is_null() {
        return SudokitOptions::default().check();
    }
    // SAFETY: by the contract above.
    unsafe { growable::read(options, SudokitOptions::default(), "options") }?.check()
}

impl SudokitOptions {
    fn check(self) -> Result<Options> {
        if self.reserved != 0 {
            return Err(Failure::unknown("reserved option", self.reserved));
        }
        let mut unknown = self.flags;
        let mut has = |flag: u32| {
            unknown &= !flag;
            self.flags & flag != 0
        };
        let options = Options {
            request: self.request(has(SUDOKIT_OPTION_MINIMAL))?,
            index: self.index,
            daily: (self.daily != 0).then(|| Date::from_number(self.daily)).transpose()?,
            limits: limits_of(self.budget, self.cancel)?,
            seed: (has(SUDOKIT_OPTION_SEEDED) || self.seed != 0).then_some(self.seed),
            manual_input: has(SUDOKIT_OPTION_MANUAL_INPUT),
            shuffle: has(SUDOKIT_OPTION_SHUFFLE),
            host_clock: has(SUDOKIT_OPTION_HOST_CLOCK),
            draws_clues: has(SUDOKIT_OPTION_DRAWS_CLUES),
            settings: Settings::default(),
        };
        if unknown == 0 { Ok(options) } else { Err(Failure::unknown("option flag", unknown)) }
    }

    fn variants(&self) -> Result<Vec<Variant>> {
        let unknown = || Failure::unknown("set of variants", self.variants);
        let flagged = Variant::from_bits(self.variants).ok_or_else(unknown)?;
        if flagged.iter().any(|variant| matches!(variant, Variant::ExtraHouses | Variant::Clues)) {
            let message = "extra houses and clues come from a layout, a text or `named_variants`, \
                           and those two flags do not say which";
            return Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message));
        }
        let names = text_of_field(&self.named_variants);
        let named = names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(|name| {
            name.parse().map_err(|error| Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, error))
        });
        flagged.into_iter().map(Ok).chain(named).collect()
    }

    fn layout(&self) -> Result<Option<LayoutBuilder>> {
        let rules = match (self.layout, self.size as usize) {
            (0, 0) => return Ok(None),
            (0, size) => LayoutBuilder::new(size)?,
            (layout, _) => LAYOUTS.with(layout, |rules| Ok(rules.clone()))?,
        };
        if ![0, rules.size()].contains(&(self.size as usize)) {
            let message =
                format!("the size is {}, but the layout's is {}", self.size, rules.size());
            return Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message));
        }
        Ok(Some(rules))
    }

    fn request(&self, minimal: bool) -> Result<Request> {
        let rating = |tenths: u32| match u8::try_from(tenths).map(Rating::from_tenths) {
            Ok(rating) if rating <= Rating::BEYOND_THE_SCALE => Ok(rating),
            _ => {
                let highest = Rating::BEYOND_THE_SCALE.tenths();
                let message = format!("a rating is from 0 to {highest} tenths, not {tenths}");
                Err(Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, message))
            }
        };
        let ratings = match (self.lowest_rating_tenths, self.highest_rating_tenths) {
            (0, 0) => None,
            (lowest, 0) => Some(rating(lowest)?..=Rating::BEYOND_THE_SCALE),
            (lowest, highest) => Some(rating(lowest)?..=rating(highest)?),
        };
        let givens = match (self.fewest_givens as usize, self.most_givens as usize) {
            (0, 0) => None,
            (fewest, 0) => Some(fewest..=fewest.max(Layout::MAX_CELLS)),
            (fewest, most) => Some(fewest..=most),
        };
        let symmetry = match self.symmetry {
            SUDOKIT_SYMMETRY_NONE => Symmetry::None,
            SUDOKIT_SYMMETRY_HALF_TURN => Symmetry::HalfTurn,
            SUDOKIT_SYMMETRY_QUARTER_TURN => Symmetry::QuarterTurn,
            SUDOKIT_SYMMETRY_MIRROR => Symmetry::Mirror,
            SUDOKIT_SYMMETRY_DIAGONAL => Symmetry::Diagonal,
            unknown => return Err(Failure::unknown("symmetry", unknown)),
        };
        let id = text_of_field(&self.technique);
        let technique = (!id.is_empty()).then(|| id.parse::<Technique>()).transpose();
        Ok(Request {
            variants: self.variants()?,
            layout: self.layout()?,
            grade: (self.grade != 0).then(|| grade_from(self.grade)).transpose()?,
            level: (self.level != SUDOKIT_LEVEL_NONE)
                .then(|| level_from(self.level))
                .transpose()?,
            ratings,
            givens,
            symmetry,
            minimal,
            technique: technique
                .map_err(|error| Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, error))?,
            version: self.generator_version.max(1),
        })
    }
}

pub(super) fn kind_from(size: u32, variants: u32) -> Result<Kind> {
    let unknown =
        || Failure::unknown("kind of puzzle", format!("size {size} with variants {variants}"));
    Kind::from_bits(size as usize, variants).ok_or_else(unknown)
}

pub(super) fn grade_from(number: u32) -> Result<Grade> {
    Grade::new(number).map_err(|error| Failure::new(SUDOKIT_ERROR_BAD_ARGUMENT, error))
}

pub(super) fn grade_number(grade: Option<Grade>) -> u32 {
    grade.map_or(0, |grade| grade.get().into())
}

pub(super) fn level_from(number: u32) -> Result<Level> {
    let level = Level::ALL.iter().copied().find(|&level| level_number(Some(level)) == number);
    level.ok_or_else(|| Failure::unknown("level", number))
}

pub(super) fn level_number(level: Option<Level>) -> u32 {
    match level {
        None => SUDOKIT_LEVEL_NONE,
        Some(Level::Easy) => SUDOKIT_LEVEL_EASY,
        Some(Level::Medium) => SUDOKIT_LEVEL_MEDIUM,
        Some(Level::Hard) => SUDOKIT_LEVEL_HARD,
        Some(Level::Expert) => SUDOKIT_LEVEL_EXPERT,
        Some(Level::Extreme) => SUDOKIT_LEVEL_EXTREME,
    }
}
