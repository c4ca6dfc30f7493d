//! What the rules say about a board as it stands. None of it looks at the solution.

use super::clue_check::ClueCheck;
use super::survey::Survey;
use super::{Board, CellState, Content};
use crate::grid::{Cell, Condition, DigitSet, Group, GroupCheck, GroupKind, Relation};
use crate::sort::StableSort;

/// One way in which a cell's digit breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict<'a> {
    /// This other cell of the house or cage holds the same digit.
    Repeat(&'a Group, Cell),
    /// With the digits that it holds, the cage cannot make its sum.
    Sum(&'a Group),
    /// It breaks the clue with this number among the layout's. If it does so together with just one
    /// other digit, that one's cell is given.
    Clue(usize, Option<Cell>),
}

/// How a board, a group or a clue stands against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing is wrong so far, and some cells are empty.
    Incomplete,
    /// There is a clash or invalid input, whether or not the board is full.
    BreaksRule,
    /// Full, with no clash.
    Solved,
}

/// Counts over a whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a count of cells for each `CellState`, then of complete houses")]
pub struct Progress {
    pub empty: usize,
    pub valid: usize,
    pub invalid_input: usize,
    pub collision: usize,
    pub no_candidates: usize,
    pub single_value: usize,
    pub unique_value: usize,
    pub complete_rows: usize,
    pub complete_columns: usize,
    pub complete_boxes: usize,
}

impl Progress {
    /// The share of cells that are filled, rightly or not, from 0 to 1.
    pub fn filled_share(&self) -> f64 {
        let filled = self.valid + self.invalid_input + self.collision;
        let unfilled = self.empty + self.no_candidates + self.single_value + self.unique_value;
        filled as f64 / (filled + unfilled) as f64
    }
}

impl Board {
    /// The digits that no peer holds, with which any cage can still make its sum, and that no clue
    /// rules out; none for a filled cell. A clue is taken alone, with the digits that are on it. In a
    /// practice game whose exercise is to find what those rule out, only the peers count.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.content(cell) != Content::Empty {
            return DigitSet::EMPTY;
        }
        if self.is_exercise {
            let peers = self.layout().peers(cell).iter();
            return self.layout().digits() - peers.filter_map(|&peer| self.digit(peer)).collect();
        }
        let allowed = self.layout().groups_of(cell).map(|group| self.check(group).allowed);
        let mut check = ClueCheck::of(self);
        let by_clues = self.layout().conditions_at(cell).map(|it| check.allowed_in(cell, it));
        allowed.chain(by_clues).fold(self.layout().digits(), |all, allowed| all & allowed)
    }

    /// The centre marks that the view shows in a cell.
    pub(super) fn shown_marks(&self, cell: Cell, has_auto_candidates: bool) -> DigitSet {
        match self.content(cell) {
            Content::Empty if has_auto_candidates => {
                self.candidates(cell) - self.notes(cell).struck
            }
            Content::Empty => self.notes(cell).center,
            _ => DigitSet::EMPTY,
        }
    }

    /// Every rule that a cell's digit breaks, group by group and then clue by clue.
    pub fn conflicts(&self, cell: Cell) -> impl Iterator<Item = Conflict<'_>> {
        let digit = self.digit(cell);
        let groups = self.layout().groups_of(cell).filter(move |_| digit.is_some());
        let in_groups = groups.flat_map(move |group| {
            let twins =
                group.cells().iter().filter(move |&&it| it != cell && self.digit(it) == digit);
            let sum = self.check(group).misses_sum.then_some(Conflict::Sum(group));
            twins.map(move |&twin| Conflict::Repeat(group, twin)).chain(sum)
        });
        in_groups.chain(self.conflicts_with_clues(cell))
    }

    fn conflicts_with_clues(&self, cell: Cell) -> Vec<Conflict<'_>> {
        let mut found = Vec::new();
        for condition in self.broken_conditions(cell) {
            let (clue, is_about_repeats) =
                (condition.clue, matches!(condition.relation, Relation::Differ));
            let is_party = |&other: &Cell| match is_about_repeats {
                true => other != cell && self.digit(other) == self.digit(cell),
                false => other != cell && self.digit(other).is_some(),
            };
            let others = Vec::from_iter(condition.cells.iter().copied().filter(is_party));
            if is_about_repeats || others.len() == 1 && condition.cells.len() == 2 {
                found.extend(others.into_iter().map(|other| (clue, Some(other))));
            } else {
                found.push((clue, None));
            }
        }
        found.stable_sort_by_key(|&(clue, other)| (clue, other.is_none(), other));
        // A clue that has been listed with another cell need not come again without one.
        found.dedup_by(|later, first| later == first || *later == (first.0, None));
        found.into_iter().map(|(clue, other)| Conflict::Clue(clue, other)).collect()
    }

    /// The conditions that a cell's digit breaks.
    pub(super) fn broken_conditions(&self, cell: Cell) -> impl Iterator<Item = &Condition> {
        let (mut check, is_filled) = (ClueCheck::of(self), self.digit(cell).is_some());
        let conditions = self.layout().conditions_at(cell);
        conditions.filter(move |it| is_filled && check.allowed_in(cell, it).is_empty())
    }

    /// The state of one cell. [`Game::view`](super::Game::view) gives them all for the same work.
    pub fn state(&self, cell: Cell) -> CellState {
        Survey::of(self).state(cell)
    }

    /// How the board stands against the rules.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.layout().groups().iter().map(|group| self.verdict_on(group));
        if self.is_solved() {
            Verdict::Solved
        } else if verdicts.any(|verdict| verdict == Verdict::BreaksRule) || self.breaks_a_clue() {
            Verdict::BreaksRule
        } else {
            Verdict::Incomplete
        }
    }

    /// How one house or cage stands against its own rule.
    pub fn verdict_on(&self, group: &Group) -> Verdict {
        let is_invalid = |&cell: &Cell| self.content(cell) == Content::InvalidInput;
        if self.is_complete(group) {
            Verdict::Solved
        } else if group.cells().iter().any(is_invalid) || !self.check(group).offending().is_empty()
        {
            Verdict::BreaksRule
        } else {
            Verdict::Incomplete
        }
    }

    /// How the clue with this number stands against its own rule. It is solved once every cell that
    /// it bears on is filled. Panics if the layout has no such clue.
    pub fn verdict_on_clue(&self, number: usize) -> Verdict {
        let (clue, conditions) =
            (&self.layout().clues()[number], self.layout().conditions_of(number));
        let cells = clue.cells().iter().chain(conditions.iter().flat_map(|it| &it.cells));
        let mut contents = cells.map(|&cell| self.content(cell));
        let mut check = ClueCheck::of(self);
        if contents.clone().any(|content| content == Content::InvalidInput)
            || conditions.iter().any(|condition| check.is_broken(condition))
        {
            Verdict::BreaksRule
        } else if contents.any(|content| content == Content::Empty) {
            Verdict::Incomplete
        } else {
            Verdict::Solved
        }
    }

    /// Cells in each state, and the houses that hold every digit.
    pub fn progress(&self) -> Progress {
        let complete = |kind| {
            let houses = self.layout().groups_of_kind(kind).iter();
            houses.filter(|house| self.is_complete(house)).count()
        };
        let mut progress = Progress {
            complete_rows: complete(GroupKind::Row),
            complete_columns: complete(GroupKind::Column),
            complete_boxes: complete(GroupKind::Box),
            ..Progress::default()
        };
        let survey = Survey::of(self);
        for cell in self.layout().cells() {
            *match survey.state(cell) {
                CellState::Empty => &mut progress.empty,
                CellState::Valid => &mut progress.valid,
                CellState::InvalidInput => &mut progress.invalid_input,
                CellState::Collision => &mut progress.collision,
                CellState::NoCandidates => &mut progress.no_candidates,
                CellState::SingleValue(_) => &mut progress.single_value,
                CellState::UniqueValue(_) => &mut progress.unique_value,
            } += 1;
        }
        progress
    }

    pub(super) fn clashes(&self, cell: Cell) -> bool {
        let mut groups = self.layout().groups_of(cell);
        self.digit(cell)
            .is_some_and(|digit| groups.any(|it| self.check(it).offending().contains(digit)))
            || self.broken_conditions(cell).next().is_some()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.layout().groups().iter().all(|group| self.is_complete(group))
            && self.layout().is_finished()
            && !self.breaks_a_clue()
    }

    fn breaks_a_clue(&self) -> bool {
        let mut check = ClueCheck::of(self);
        self.layout().conditions().iter().any(|condition| check.is_broken(condition))
    }

    pub(super) fn is_complete(&self, group: &Group) -> bool {
        group.cells().iter().all(|&cell| self.digit(cell).is_some())
            && self.check(group).offending().is_empty()
    }

    fn check(&self, group: &Group) -> GroupCheck {
        let digit_in = |cell| self.digit(cell).map_or(DigitSet::EMPTY, DigitSet::from);
        GroupCheck::of(group, self.layout().digits(), digit_in)
    }
}
