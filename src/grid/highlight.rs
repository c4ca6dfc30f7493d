use super::{Candidate, Cell, GroupKind};

/// Something to draw beside a step or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlight {
    /// Why it matters; a host gives each role a colour.
    pub role: Role,
    /// What to highlight.
    pub target: Target,
}

/// A part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Target {
    /// By kind, and number from 0.
    Group(GroupKind, usize),
    Cell(Cell),
    Candidate(Candidate),
    /// By its number among the layout's. Its cells that matter have highlights of their own.
    Clue(usize),
}

/// The part that something plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Where the reasoning starts: the pattern itself.
    Base,
    /// What the pattern acts on or through: a fish's crossing lines, a wing's tips, a second set.
    Cover,
    /// An exception that the reasoning allows for: a fin, or an extra candidate.
    Extra,
    /// True under a chain's assumption, or the first of two colours.
    On,
    /// False under a chain's assumption, or the second of two colours.
    Off,
    /// A candidate that goes. Only a hint's page has this role and the next two.
    Elimination,
    /// A digit that goes in.
    Placement,
    /// A cell with a mistake in it.
    Mistake,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts. Of a group of candidates, one stands for all.
    pub from: Candidate,
    /// Where it ends.
    pub to: Candidate,
    /// If `from` is false then `to` is true. Otherwise: if `from` is true then `to` is false.
    pub is_strong: bool,
}
