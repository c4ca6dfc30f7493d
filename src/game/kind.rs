use std::fmt;

use crate::grid::{GroupKind, Layout};

/// A family of rules beyond rows, columns and rectangular boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// A diagonal is a house.
    Diagonal = 1,
    /// There are windows.
    Windoku = 2,
    /// The boxes are not rectangles.
    Jigsaw = 4,
    /// There are cages.
    Killer = 8,
    /// There are further houses of some other shape.
    ExtraHouses = 16,
}

impl Variant {
    /// Every variant.
    pub const ALL: [Self; 5] =
        [Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer, Self::ExtraHouses];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::ExtraHouses => "extra-house",
        }
    }

    pub(super) fn is_in(self, layout: &Layout) -> bool {
        let has = |kind| !layout.groups_of_kind(kind).is_empty();
        match self {
            Self::Diagonal => has(GroupKind::Diagonal),
            Self::Windoku => has(GroupKind::Window),
            Self::Jigsaw => layout.box_shape().is_none(),
            Self::Killer => has(GroupKind::Cage),
            Self::ExtraHouses => has(GroupKind::ExtraHouse),
        }
    }
}

/// A size and its variants: puzzles whose times can be compared. It displays as `9x9 killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    size: usize,
    variants: u32,
}

impl Kind {
    /// The 9x9 board with no further rule.
    pub const CLASSIC: Self = Self { size: 9, variants: 0 };

    /// The kind of a layout.
    pub fn of(layout: &Layout) -> Self {
        let variants = Variant::ALL.into_iter().filter(|variant| variant.is_in(layout));
        Self { size: layout.size(), variants: variants.map(|variant| variant as u32).sum() }
    }

    /// From a size and the values of some [`Variant`]s or-ed together, if both are in range.
    pub fn new(size: usize, variants: u32) -> Option<Self> {
        let is_size = (Layout::MIN_SIZE..=Layout::MAX_SIZE).contains(&size);
        (is_size && variants >> Variant::ALL.len() == 0).then_some(Self { size, variants })
    }

    /// The length of a side.
    pub fn size(self) -> usize {
        self.size
    }

    /// The values of its variants, or-ed together.
    pub fn variants(self) -> u32 {
        self.variants
    }

    /// Whether it has a variant.
    pub fn has(self, variant: Variant) -> bool {
        self.variants & variant as u32 != 0
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size)?;
        let mut variants = Variant::ALL.into_iter().filter(|&variant| self.has(variant));
        variants.try_for_each(|variant| write!(f, " {}", variant.name()))
    }
}
