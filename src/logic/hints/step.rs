use std::ops::Deref;

use crate::grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Group, GroupKind, Highlight, Link, Role, Target,
};
use crate::language::Template;
use crate::logic::frozen::searches::cell_subsets::CellSubset;
use crate::logic::frozen::{DualPosition, Position};
use crate::logic::{Argument, Message, Technique};

/// One deduction: what follows, why, and what to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digits that must go in.
    pub placements: Vec<Candidate>,
    /// The candidates that cannot.
    pub eliminations: Vec<Candidate>,
    /// The houses, cells and candidates that make up the pattern.
    pub highlights: Vec<Highlight>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
    reason: Message,
    /// The reasoning that leads up to the sentence, such as the links of a chain. A leg has a
    /// sentence and highlights of its own, and a hint gives it a page. It has eliminations only if
    /// it is there to account for those.
    legs: Vec<Step>,
    /// The candidates whose absence the reasoning needs. A hint uses them to leave out the earlier
    /// steps that its digit does not depend on.
    premises: Vec<(Cell, DigitSet)>,
}

impl Step {
    /// The explanation. Its arguments include `placements` and `eliminations`, where it has any.
    /// For a chain the English tells every link in words, and an argument has the notation.
    pub fn message(&self) -> Message {
        self.conclusion().after(self.legs().map(|leg| leg.conclusion()).collect())
    }

    /// What is still of use in its legs, as a hint may have dropped some eliminations.
    pub(crate) fn legs(&self) -> impl Iterator<Item = Self> {
        self.legs.iter().filter_map(|whole| {
            let mut leg = whole.clone();
            leg.eliminations.retain(|gone| self.eliminations.contains(gone));
            (whole.eliminations.is_empty() || !leg.eliminations.is_empty()).then_some(leg)
        })
    }

    /// What is left to say after the legs.
    pub(crate) fn conclusion(&self) -> Message {
        let mut message = self.reason.clone();
        if !self.placements.is_empty() {
            message = message.with("placements", Argument::Candidates(self.placements.clone()));
        }
        if !self.eliminations.is_empty() {
            message = message.with("eliminations", Argument::Removals(self.eliminations.clone()));
        }
        message
    }

    pub(super) fn apply_to(&self, position: &mut DualPosition) {
        position.cross_out(&self.eliminations);
        self.placements.iter().for_each(|&placement| position.place(placement));
    }

    /// Whether the reasoning needs this candidate to be gone.
    pub(super) fn relies_on_absence_of(&self, candidate: Candidate) -> bool {
        let mut premises = self.premises.iter();
        premises.any(|&(cell, digits)| cell == candidate.cell && digits.contains(candidate.digit))
    }

    /// The candidates that the reasoning needs gone, but that a position still has.
    pub(super) fn open_premises(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.premises.iter().flat_map(|&(cell, gone)| {
            (position.candidates(cell) & gone).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// What is left of it in another position of the same puzzle. `None` if it removes nothing there,
    /// or if a candidate that it needs gone is still there.
    pub(super) fn carried_over_to(&self, position: &Position) -> Option<Self> {
        let is_open = |it: &Candidate| position.candidates(it.cell).contains(it.digit);
        let holds = || self.open_premises(position).next().is_none();
        (self.eliminations.iter().any(is_open) && holds()).then(|| {
            let mut step = self.clone();
            step.eliminations.retain(is_open);
            step.highlights
                .retain(|it| !matches!(it.target, Target::Candidate(it) if !is_open(&it)));
            step
        })
    }

    /// A step that has a sentence, and so far nothing else.
    pub(crate) fn because(technique: Technique, reason: Message) -> Self {
        Self {
            technique,
            placements: Vec::new(),
            eliminations: Vec::new(),
            highlights: Vec::new(),
            links: Vec::new(),
            reason,
            legs: Vec::new(),
            premises: Vec::new(),
        }
    }

    /// Sets its legs.
    pub(crate) fn after(self, legs: Vec<Self>) -> Self {
        Self { legs, ..self }
    }

    /// The houses and cages that its pattern starts from.
    pub(crate) fn base_groups(&self) -> Vec<(GroupKind, usize)> {
        let group = |highlight: &Highlight| match (highlight.role, highlight.target) {
            (Role::Base, Target::Group(kind, number)) => Some((kind, number)),
            _ => None,
        };
        self.highlights.iter().filter_map(group).collect()
    }

    /// Its message, without the placements and eliminations.
    pub(crate) fn reason(&self) -> &Message {
        &self.reason
    }
}

/// Building a step. That is rare beside searching, so the techniques share one copy of each part.
impl Step {
    /// A template may use `{placements}` and `{eliminations}`, which are filled in late: a hint may
    /// drop the eliminations that it has no use for.
    pub(super) fn new(technique: Technique, template: Template) -> Self {
        Self::because(technique, Message::new(template))
    }

    #[inline(never)]
    pub(super) fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.reason = self.reason.with(name, argument);
        self
    }

    /// Fills the hole of an optional part, if there is anything to say in it.
    #[inline(never)]
    pub(super) fn with_any(self, name: &'static str, argument: impl Into<Argument>) -> Self {
        let argument: Argument = argument.into();
        if argument.is_empty() { self } else { self.with(name, argument) }
    }

    /// Fills the template's `{cell}` and `{digit}`.
    #[inline(never)]
    pub(super) fn with_single(self, single: Candidate) -> Self {
        self.with("cell", single.cell).with("digit", single.digit)
    }

    /// Sets what follows from the reasoning.
    pub(super) fn concluding(
        self,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
    ) -> Self {
        Self { placements: Vec::from_iter(placement), eliminations, ..self }
    }

    #[inline(never)]
    pub(super) fn highlighting_group(self, role: Role, group: &Group) -> Self {
        self.highlighting(role, [Target::Group(group.kind(), group.number())])
    }

    #[inline(never)]
    pub(super) fn highlighting_groups<'a>(
        self,
        role: Role,
        groups: impl Iterator<Item = &'a (impl Deref<Target = Group> + 'a)>,
    ) -> Self {
        groups.fold(self, |step, group| step.highlighting_group(role, group))
    }

    #[inline(never)]
    pub(super) fn highlighting_cells(self, role: Role, cells: CellSet) -> Self {
        self.highlighting(role, cells.iter().map(Target::Cell))
    }

    #[inline(never)]
    pub(super) fn highlighting_candidates(
        self,
        role: Role,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.highlighting(role, candidates.into_iter().map(Target::Candidate))
    }

    pub(super) fn highlighting(
        mut self,
        role: Role,
        targets: impl IntoIterator<Item = Target>,
    ) -> Self {
        self.highlights.extend(targets.into_iter().map(|target| Highlight { role, target }));
        self
    }

    #[inline(never)]
    pub(super) fn linking(mut self, from: Candidate, to: Candidate, is_strong: bool) -> Self {
        self.links.push(Link { from, to, is_strong });
        self
    }

    /// Links each candidate to the next, strongly and weakly in turn.
    #[inline(never)]
    pub(super) fn linking_alternately(self, chain: impl IntoIterator<Item = Candidate>) -> Self {
        let chain: Vec<_> = chain.into_iter().collect();
        let pairs = chain.windows(2).enumerate();
        pairs.fold(self, |step, (index, pair)| step.linking(pair[0], pair[1], index % 2 == 0))
    }

    /// The reasoning needs a digit to have no place in a house or a cage but these cells.
    #[inline(never)]
    pub(super) fn given_places(mut self, group: &Group, digit: Digit, cells: CellSet) -> Self {
        let others = group.cells().iter().filter(|&&cell| !cells.contains(cell));
        self.premises.extend(others.map(|&cell| (cell, digit.into())));
        self
    }

    /// The reasoning needs a set to have no more digits, and some of those no more places in it.
    #[inline(never)]
    pub(super) fn given_set(self, position: &Position, set: CellSubset, located: DigitSet) -> Self {
        set.cells.iter().fold(self, |step, cell| {
            let allowed = (set.digits - located) | position.candidates(cell);
            step.given_candidates(cell.into(), allowed)
        })
    }

    /// The reasoning needs these cells to have no candidate but these digits.
    #[inline(never)]
    pub(super) fn given_candidates(mut self, cells: CellSet, digits: DigitSet) -> Self {
        self.premises.extend(cells.iter().map(|cell| (cell, DigitSet::ALL - digits)));
        self
    }
}
