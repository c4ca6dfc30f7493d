use std::fmt;

use crate::grid::{Family, Layout, Variant};
use crate::language::{Joint, Phrase, ToPhrase};

/// A name with more variants than this says only "clues" for its families, and so stays short.
const MOST_NAMED: usize = 4;

/// A size and its variants: puzzles whose times can be compared. It displays as `9x9 killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    size: usize,
    variants: u32,
}

impl Kind {
    /// The 9x9 board with no further rule.
    pub const CLASSIC: Self = Self { size: 9, variants: 0 };

    /// The kind of this size and these variants, unless the size is out of range.
    pub fn new(size: usize, variants: &[Variant]) -> Option<Self> {
        Self::from_bits(size, Variant::bits_of(variants.iter().copied()))
    }

    pub(super) fn of(layout: &Layout) -> Self {
        let broad = Variant::ALL.iter().copied().filter(|&variant| layout.has(variant));
        let families = layout.clues().iter().filter_map(|clue| Family::of(clue.rule()));
        let variants = Variant::bits_of(broad.chain(families.map(Variant::Family)));
        Self { size: layout.size(), variants }
    }

    pub(crate) fn from_bits(size: usize, variants: u32) -> Option<Self> {
        let is_size = (Layout::MIN_SIZE..=Layout::MAX_SIZE).contains(&size);
        let variants = Variant::bits_of(Variant::from_bits(variants)?);
        is_size.then_some(Self { size, variants })
    }

    /// The length of a side.
    pub fn size(self) -> usize {
        self.size
    }

    /// Its variants, in the order of [`Variant::ALL`]. Clues come as their families, if they have any.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::from_bits(self.variants).into_iter().flatten()
    }

    pub(crate) fn bits(self) -> u32 {
        self.variants
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_phrase().fmt(f)
    }
}

impl ToPhrase for Kind {
    fn to_phrase(&self) -> Phrase {
        let size = format!("{0}x{0}", self.size).to_phrase();
        let mut variants = Vec::from_iter(self.variants());
        if variants.len() > MOST_NAMED {
            variants = Vec::from_iter(
                Variant::ALL.iter().copied().filter(|it| self.variants & it.bit() != 0),
            );
        }
        Phrase::list(
            [size].into_iter().chain(variants.into_iter().map(Variant::id_phrase)),
            Joint::SPACES,
        )
    }
}
