//! Options.

use std::ffi::c_char;

use super::limits::limits_of;
use super::status::SUDOKIT_ERROR_BAD_ARGUMENT;
use super::{SudokitCancel, SudokitLayout, SudokitStatus};
use crate::ffi::failure::{Failure, Result, guard};
use crate::ffi::growable::{self, Growable};
use crate::ffi::handles::LAYOUTS;
use crate::game::{Kind, Options, Settings};
use crate::generate::{Date, Request, Symmetry};
use crate::grid::{Layout, LayoutBuilder, Variant};
use crate::logic::{Level, Rating, Technique};

/// No level: of a puzzle that has none, in options that choose none, or for the results of all.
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

/// Use `seed` even if it is 0.
pub const SUDOKIT_OPTION_SEEDED: u32 = 1;
/// Start by editing the givens, on an empty board unless a puzzle is supplied.
pub const SUDOKIT_OPTION_MANUAL_INPUT: u32 = 2;
/// Play a random equivalent of the puzzle: lines and digits permuted, as far as its rules allow. It
/// leaves alone a puzzle that has been begun, or was generated with symmetry.
pub const SUDOKIT_OPTION_SHUFFLE: u32 = 4;
/// Time passes only through sudokit_advance_clock.
pub const SUDOKIT_OPTION_HOST_CLOCK: u32 = 8;
/// Generate a puzzle with no given to spare.
pub const SUDOKIT_OPTION_MINIMAL: u32 = 16;

/// Both diagonals are houses.
pub const SUDOKIT_VARIANT_DIAGONAL: u32 = 1;
/// Windoku's windows are houses.
pub const SUDOKIT_VARIANT_WINDOKU: u32 = 2;
/// Regions take the place of the boxes. Each generated puzzle has its own; others must bring them.
pub const SUDOKIT_VARIANT_JIGSAW: u32 = 4;
/// There are cages. Each generated puzzle has its own; others must bring them.
pub const SUDOKIT_VARIANT_KILLER: u32 = 8;
/// There are extra houses of some other shape. Only a layout or a text can ask for them.
pub const SUDOKIT_VARIANT_EXTRA_HOUSES: u32 = 16;

/// The givens may be anywhere.
pub const SUDOKIT_SYMMETRY_NONE: u32 = 0;
/// Their pattern is the same upside down.
pub const SUDOKIT_SYMMETRY_HALF_TURN: u32 = 1;
/// It is the same after turning by a right angle.
pub const SUDOKIT_SYMMETRY_QUARTER_TURN: u32 = 2;
/// It is the same with left and right swapped.
pub const SUDOKIT_SYMMETRY_MIRROR: u32 = 3;
/// It is the same with rows and columns swapped.
pub const SUDOKIT_SYMMETRY_DIAGONAL: u32 = 4;

/// How a game starts. Every field after `struct_size` is 0 by default. A generated puzzle meets
/// every part of this, and equal options with a seed give the same puzzle on every platform and in
/// every release.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SudokitOptions {
    pub struct_size: u32,
    /// The SUDOKIT_LEVEL to generate or to draw from a list. None means medium, or easy at size 4;
    /// but any level will then do if you ask for ratings, givens, a technique or a minimal puzzle.
    pub level: u32,
    /// The length of a side, from 4 to 25; a prime one needs a jigsaw. 0 means 9, or the size of
    /// the layout or of the text.
    pub size: u32,
    /// SUDOKIT_VARIANT constants, or-ed together.
    pub variants: u32,
    /// SUDOKIT_OPTION constants, or-ed together.
    pub flags: u32,
    /// The day whose daily puzzle this is, or 0. Unless you give a seed, it is then
    /// that of sudokit_daily_seed with no salt.
    pub daily: u32,
    /// Fixes every random choice. 0 takes a fresh seed, unless the options are SEEDED.
    pub seed: u64,
    /// Which of the seed's puzzles, from 0.
    pub index: u64,
    /// Rules to which the variants are added, or 0. Both apply to manual input too, and are added
    /// to the rules of a puzzle that is supplied.
    pub layout: SudokitLayout,
    /// A band of ratings, from 0 to 200. None if both are 0; open above if the highest is.
    pub lowest_rating_tenths: u32,
    pub highest_rating_tenths: u32,
    /// A range of givens. The level's own if both are 0; open above if the most is.
    pub fewest_givens: u32,
    pub most_givens: u32,
    /// A SUDOKIT_SYMMETRY.
    pub symmetry: u32,
    /// The generator's method. Later ones may be added, but 0 will always mean 1. One that this
    /// library lacks is IMPOSSIBLE.
    pub generator_version: u32,
    /// An id such as "x-wing", for a practice puzzle that needs it and nothing harder; or "".
    pub technique: [c_char; 32],
    /// As in SudokitLimits, for generating or solving each puzzle.
    pub budget: u64,
    pub cancel: SudokitCancel,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitOptions {}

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
            settings: Settings::default(),
        };
        if unknown == 0 { Ok(options) } else { Err(Failure::unknown("option flag", unknown)) }
    }

    fn variants(&self) -> Result<Vec<Variant>> {
        if self.variants >= SUDOKIT_VARIANT_EXTRA_HOUSES {
            return Err(Failure::unknown("set of variants", self.variants));
        }
        let all = [
            (SUDOKIT_VARIANT_DIAGONAL, Variant::Diagonal),
            (SUDOKIT_VARIANT_WINDOKU, Variant::Windoku),
            (SUDOKIT_VARIANT_JIGSAW, Variant::Jigsaw),
            (SUDOKIT_VARIANT_KILLER, Variant::Killer),
        ];
        Ok(all.into_iter().filter(|it| self.variants & it.0 != 0).map(|it| it.1).collect())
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
        let id: String = self
            .technique
            .iter()
            .take_while(|&&byte| byte != 0)
            .map(|byte| char::from(byte.to_ne_bytes()[0]))
            .collect();
        let technique = (!id.is_empty()).then(|| id.parse::<Technique>()).transpose();
        Ok(Request {
            variants: self.variants()?,
            layout: self.layout()?,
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
