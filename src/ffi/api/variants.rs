//! Variants with clues.
#![allow(
    dead_code,
    reason = "the flags of variants are for hosts: `Variant::bit` has their values"
)]

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::SudokitStatus;
use super::text::text_field;
use crate::ffi::failure::guard;
use crate::ffi::growable::Growable;
use crate::ffi::language::say;
use crate::ffi::pointers::Buffer;
use crate::grid::Variant;

/// This and the flags below each stand for a modern rule, and keep its statistics apart. A game
/// that has one has SUDOKIT_VARIANT_CLUES too, which you need not set. In options, each does what
/// its id does in `named_variants`. A rare kind of clue has no flag.
pub const SUDOKIT_VARIANT_THERMOMETER: u32 = 0x40;
pub const SUDOKIT_VARIANT_ARROW: u32 = 0x80;
pub const SUDOKIT_VARIANT_WHISPER: u32 = 0x100;
pub const SUDOKIT_VARIANT_RENBAN: u32 = 0x200;
pub const SUDOKIT_VARIANT_PALINDROME: u32 = 0x400;
pub const SUDOKIT_VARIANT_BETWEEN: u32 = 0x800;
pub const SUDOKIT_VARIANT_REGION_SUM: u32 = 0x1000;
pub const SUDOKIT_VARIANT_ENTROPIC: u32 = 0x2000;
pub const SUDOKIT_VARIANT_MODULAR: u32 = 0x4000;
pub const SUDOKIT_VARIANT_ZIPPER: u32 = 0x8000;
pub const SUDOKIT_VARIANT_KROPKI: u32 = 0x10000;
pub const SUDOKIT_VARIANT_XV: u32 = 0x20000;
pub const SUDOKIT_VARIANT_GREATER_THAN: u32 = 0x40000;
pub const SUDOKIT_VARIANT_ANTI_KNIGHT: u32 = 0x80000;
pub const SUDOKIT_VARIANT_ANTI_KING: u32 = 0x100000;
pub const SUDOKIT_VARIANT_NON_CONSECUTIVE: u32 = 0x200000;
pub const SUDOKIT_VARIANT_ODD_EVEN: u32 = 0x400000;
pub const SUDOKIT_VARIANT_MIN_MAX: u32 = 0x800000;
pub const SUDOKIT_VARIANT_QUADRUPLE: u32 = 0x1000000;
pub const SUDOKIT_VARIANT_CLONE: u32 = 0x2000000;
pub const SUDOKIT_VARIANT_LITTLE_KILLER: u32 = 0x4000000;
pub const SUDOKIT_VARIANT_SANDWICH: u32 = 0x8000000;
pub const SUDOKIT_VARIANT_X_SUM: u32 = 0x10000000;
pub const SUDOKIT_VARIANT_SKYSCRAPER: u32 = 0x20000000;

/// A variant that the generator can make.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SudokitNamedVariant {
    /// What `named_variants` in SudokitOptions takes, such as "kropki". It never changes.
    pub id: [c_char; 32],
    /// What players call it, in the language of sudokit_set_language.
    pub name: [c_char; 128],
    /// The SUDOKIT_VARIANT constants that it counts as, or-ed together.
    pub variants: u32,
}

// SAFETY: `repr(C)` integers with no padding.
unsafe impl Growable for SudokitNamedVariant {}

/// Lists every variant that the generator can make. A later version may add more.
/// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudokit_named_variants(
    item_size: usize,
    buffer: *mut SudokitNamedVariant,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> SudokitStatus {
    let all = Vec::from_iter(Variant::named().map(|variant| SudokitNamedVariant {
        id: text_field(variant.name()),
        name: text_field(&say(&variant)),
        variants: variant.bit(),
    }));
    // SAFETY: the host's pointer is NULL or valid, for items of `item_size` bytes.
    guard(|| unsafe {
        Buffer::new(buffer, capacity, needed).fill_sized(item_size, all.into_iter())
    })
}
