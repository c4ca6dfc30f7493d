use std::fmt;

use super::{GroupKind, Layout};

/// A family of rules beyond rows, columns and rectangular boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A diagonal is a house.
    Diagonal,
    /// There are windows.
    Windoku,
    /// The boxes are not rectangles.
    Jigsaw,
    /// There are cages.
    Killer,
    /// There are further houses of some other shape.
    ExtraHouses,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] =
        &[Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer, Self::ExtraHouses];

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

    /// Its flag in stored data and in the C ABI, which is why a new variant goes last.
    pub(crate) fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Layout {
    /// Whether its rules include a variant.
    pub fn has(&self, variant: Variant) -> bool {
        let kind = match variant {
            Variant::Jigsaw => return self.box_shape().is_none(),
            Variant::Diagonal => GroupKind::Diagonal,
            Variant::Windoku => GroupKind::Window,
            Variant::Killer => GroupKind::Cage,
            Variant::ExtraHouses => GroupKind::ExtraHouse,
        };
        !self.groups_of_kind(kind).is_empty()
    }
}
