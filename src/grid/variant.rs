use std::fmt;
use std::str::FromStr;

use super::{Cell, Family, Group, GroupKind, Layout, LayoutBuilder, LayoutError, Rule};
use crate::language::{Phrase, ToPhrase, phrase};
use crate::name::{self, UnknownName};

/// Rules beyond rows, columns and rectangular boxes.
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
    /// There are [clues](super::Clue) of any kind.
    Clues,
    /// The cells that have the same place in their boxes are a house.
    Disjoint,
    /// There are clues of one family, such as thermometers.
    Family(Family),
}

impl Variant {
    /// The broad variants. Each of the others counts as one of these.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::ExtraHouses,
        Self::Clues,
    ];

    /// Every variant that can be generated, and that its name is parsed as.
    ///
    /// ```
    /// let kropki: sudokit::grid::Variant = "kropki".parse()?;
    /// assert!(sudokit::grid::Variant::named().any(|variant| variant == kropki));
    /// # Ok::<(), sudokit::UnknownName>(())
    /// ```
    pub fn named() -> impl Iterator<Item = Self> {
        let of_groups = [Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer, Self::Disjoint];
        of_groups.into_iter().chain(Family::all().map(Self::Family))
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::ExtraHouses => "extra-house",
            Self::Clues => "clues",
            Self::Disjoint => "disjoint",
            Self::Family(family) => family.name(),
        }
    }

    /// What a menu calls it, in English.
    pub fn title(self) -> String {
        self.to_phrase().to_string()
    }

    /// Its name for an error, or for a part of a longer name.
    pub(crate) fn id_phrase(self) -> Phrase {
        self.to_phrase().in_english(self.name())
    }

    /// Whether each puzzle has regions, cages or clues of its own.
    pub(crate) fn differs_by_puzzle(self) -> bool {
        match self {
            Self::Diagonal | Self::Windoku | Self::Disjoint => false,
            Self::Family(family) => !family.is_whole_board(),
            Self::Jigsaw | Self::Killer | Self::ExtraHouses | Self::Clues => true,
        }
    }

    /// Its flag in stored data and in the C ABI. A family has that of all clues too.
    pub(crate) fn bit(self) -> u32 {
        match self {
            Self::Diagonal => 1,
            Self::Windoku => 2,
            Self::Jigsaw => 4,
            Self::Killer => 8,
            Self::ExtraHouses | Self::Disjoint => 16,
            Self::Clues => 32,
            Self::Family(family) => Self::Clues.bit() | family.bit(),
        }
    }

    /// Those that have flags of their own: the broad ones, and then families.
    fn flagged() -> impl Iterator<Item = Self> {
        let families = Family::all().filter(|family| family.bit() != 0).map(Self::Family);
        Self::ALL.iter().copied().chain(families)
    }

    /// The variants that some flags stand for, unless one is unknown. A family's own flag is enough, and
    /// leaves no need to list [`Variant::Clues`].
    pub(crate) fn from_bits(bits: u32) -> Option<Vec<Self>> {
        let is_set = |variant: &Self| match variant {
            Self::Family(family) => bits & family.bit() != 0,
            Self::Clues => bits & Self::Clues.bit() != 0 && bits >> Self::ALL.len() == 0,
            broad => bits & broad.bit() != 0,
        };
        let variants = Vec::from_iter(Self::flagged().filter(is_set));
        (bits & !Self::bits_of(variants.iter().copied()) == 0).then_some(variants)
    }

    pub(crate) fn bits_of(variants: impl IntoIterator<Item = Self>) -> u32 {
        variants.into_iter().fold(0, |bits, variant| bits | variant.bit())
    }
}

impl ToPhrase for Variant {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Diagonal => phrase!("variant-diagonal" "Diagonal"),
            Self::Windoku => phrase!("variant-windoku" "Windoku"),
            Self::Jigsaw => phrase!("variant-jigsaw" "Jigsaw"),
            Self::Killer => phrase!("variant-killer" "Killer"),
            Self::ExtraHouses => phrase!("variant-extra-house" "Extra-house"),
            Self::Clues => phrase!("variant-clues" "Clues"),
            Self::Disjoint => phrase!("variant-disjoint" "Disjoint"),
            Self::Family(family) => match Rule::from_id(family.name()) {
                Some(namesake) => namesake.to_phrase(),
                None => {
                    let (initial, rest) = family.name().split_at(1);
                    let (id, title) = (format!("variant-{self}"), initial.to_uppercase() + rest);
                    Phrase::with_id(id.into(), title.into(), Vec::new())
                }
            },
        }
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::find(text, "variant", &Vec::from_iter(Self::named()), Self::name)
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
            Variant::Disjoint => return self.has_disjoint_groups(),
            Variant::Family(family) => {
                return self.clues().iter().any(|clue| Family::of(clue.rule) == Some(family));
            }
            Variant::Clues => return !self.clues().is_empty(),
            Variant::Diagonal => GroupKind::Diagonal,
            Variant::Windoku => GroupKind::Window,
            Variant::Killer => GroupKind::Cage,
            Variant::ExtraHouses => GroupKind::ExtraHouse,
        };
        !self.groups_of_kind(kind).is_empty()
    }

    /// Disjoint groups cover the board, so they are stated in words and not shaded.
    pub(crate) fn is_disjoint_group(&self, house: &Group) -> bool {
        let place = |cell: &Cell| {
            self.groups_of_kind(GroupKind::Box)[self.box_of(*cell)].cells().binary_search(cell)
        };
        house.kind() == GroupKind::ExtraHouse
            && self.is_finished()
            && house.cells().windows(2).all(|pair| place(&pair[0]) == place(&pair[1]))
            && self.has_disjoint_groups()
    }

    fn has_disjoint_groups(&self) -> bool {
        let boxes = self.groups_of_kind(GroupKind::Box);
        let is_at = |house: &Group, place| boxes.iter().all(|it| house.contains(it.cells()[place]));
        self.is_finished()
            && (0..self.size()).all(|place| self.houses().iter().any(|house| is_at(house, place)))
    }
}

impl LayoutBuilder {
    /// Adds a variant that leaves nothing to choose, such as the diagonals or anti-knight. One that
    /// needs regions, cages or clues of its own adds nothing.
    pub fn variant(&mut self, variant: Variant) -> Result<&mut Self, LayoutError> {
        match variant {
            Variant::Diagonal => self.diagonals(),
            Variant::Windoku => self.windows(),
            Variant::Disjoint => self.disjoint_groups(),
            Variant::Family(family) if family.is_whole_board() => {
                family.rules().try_fold(self, |rules, rule| rules.clue(rule.id, &[], None, &[]))
            }
            Variant::Jigsaw
            | Variant::Killer
            | Variant::ExtraHouses
            | Variant::Clues
            | Variant::Family(_) => Ok(self),
        }
    }
}
