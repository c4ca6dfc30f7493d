//! The candidates of a position, numbered, with the links between them worked out once.

use std::ops::Not;

use super::Strength;
use super::sums::{Source, Sum};
use super::tables::{Lists, Visited};
use crate::grid::{Candidate, Cell, Digit, GroupKind, House, Layout};
use crate::logic::frozen::Position;

/// A candidate's number in a [`Graph`]. They run cell by cell, and by digit within a cell.
pub(super) type Id = u16;

/// Candidates of which exactly one is true: those of a cell, or of a digit in a house. Each has
/// the same number in every graph on a layout.
pub type Constraint = u16;

/// What a [`Constraint`] stands for.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Cell(Cell),
    House(&'a House, Digit),
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Statement(u16);

impl Statement {
    pub fn new(id: Id, is_true: bool) -> Self {
        Self(id << 1 | u16::from(is_true))
    }

    pub fn id(self) -> Id {
        self.0 >> 1
    }

    pub fn is_true(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its place in a table twice as long as the graph.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Statement {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub struct Graph<'a> {
    pub layout: &'a Layout,
    candidates: Vec<Candidate>,
    /// By candidate: its cell, then its box, row and column.
    pub(super) constraints: Lists<Constraint>,
    /// By constraint, in order.
    pub(super) members: Lists<Id>,
    /// By candidate: those that share a constraint with it, in the order of its constraints, then
    /// those of its digit in its cage, then those that a clue would rule out.
    pub(super) rivals: Lists<Id>,
    /// The sums that its chains may use.
    pub(super) sums: Vec<Sum<'a>>,
}

impl<'a> Graph<'a> {
    pub fn of<const W: usize>(position: &Position<'a, W>) -> Self {
        let layout = position.layout;
        let candidates = position.candidates_among(position.open(), layout.digits()).collect();
        Self::new(layout, candidates, &|it| position.rivals_by_clues(it).collect())
    }

    /// With the sums that chains of some strength use, if they use any.
    pub fn for_strength(position: &Position<'a>, strength: Strength) -> Self {
        let mut graph = Self::of(position);
        if Strength::WITH_SUMS.contains(&strength) {
            graph.sums = Sum::of_cages(position);
        }
        if strength.goes_through_clues() {
            graph.sums.extend(Sum::of_clues(position, strength == Strength::CluesInDepth));
        }
        if matches!(strength, Strength::AreaSums | Strength::CluesInDepth) {
            graph.sums.extend(Sum::of_areas(position));
        }
        graph
    }

    /// Where the sum of an inference comes from.
    pub fn sum(&self, number: u16) -> &Source<'a> {
        &self.sums[usize::from(number)].source
    }

    /// The graph of some of its candidates.
    pub(super) fn narrowed(&self, keep: impl Fn(Id) -> bool) -> Self {
        let kept = self.ids().filter(|&id| keep(id));
        Self::new(self.layout, kept.map(|id| self.candidate(id)).collect(), &|_| Vec::new())
    }

    fn new(
        layout: &'a Layout,
        candidates: Vec<Candidate>,
        rivals_by_clues: &dyn Fn(Candidate) -> Vec<Candidate>,
    ) -> Self {
        let count = candidates.len();
        let mut constraints = Lists::with_capacity(count, 4 * count);
        for &Candidate { cell, digit } in &candidates {
            constraints.push(cell.index() as Constraint);
            for columns in [false, true] {
                let houses = layout.houses_of(cell);
                for house in houses.filter(|house| (house.kind() == GroupKind::Column) == columns) {
                    let constraint =
                        layout.cell_count() + house.id() * layout.size() + digit.index();
                    constraints.push(constraint as Constraint);
                }
            }
            constraints.end_list();
        }
        let members = constraints.inverse(constraint_count(layout));

        let mut rivals = Lists::with_capacity(count, 12 * count);
        let mut seen = Visited::new(count);
        for id in 0..count as Id {
            seen.clear();
            seen.insert(id);
            for &constraint in &constraints[id] {
                for &rival in &members[constraint] {
                    rivals.push_if(seen.insert(rival), rival);
                }
            }
            let Candidate { cell, digit } = candidates[usize::from(id)];
            for other in layout.cage_at(cell).map_or(&[][..], |cage| cage.cells()) {
                for &rival in &members[other.index() as Constraint] {
                    if candidates[usize::from(rival)].digit == digit && seen.insert(rival) {
                        rivals.push(rival);
                    }
                }
            }
            if !layout.clues().is_empty() {
                let by_clues = rivals_by_clues(Candidate { cell, digit }).into_iter();
                let ids = by_clues.filter_map(|it| candidates.binary_search(&it).ok());
                ids.filter(|&it| seen.insert(it as Id)).for_each(|it| rivals.push(it as Id));
            }
            rivals.end_list();
        }
        Self { layout, candidates, constraints, members, rivals, sums: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.len() as Id
    }

    pub(super) fn all_constraints(&self) -> impl Iterator<Item = Constraint> + use<> {
        0..constraint_count(self.layout) as Constraint
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.candidates[usize::from(id)]
    }

    pub(super) fn id_of(&self, candidate: Candidate) -> Option<Id> {
        let in_cell = &self.members[candidate.cell.index() as Constraint];
        in_cell.iter().copied().find(|&id| self.candidate(id) == candidate)
    }

    pub fn scope(&self, constraint: Constraint) -> Scope<'a> {
        let size = self.layout.size();
        match usize::from(constraint).checked_sub(self.layout.cell_count()) {
            None => Scope::Cell(Cell::new(constraint.into())),
            Some(at) => {
                Scope::House(&self.layout.all_houses()[at / size], Digit::from_index(at % size))
            }
        }
    }

    /// The candidates of a candidate's cell, itself included.
    #[inline]
    pub(super) fn cellmates(&self, id: Id) -> &[Id] {
        &self.members[self.candidate(id).cell.index() as Constraint]
    }

    #[inline]
    pub(super) fn house_constraints(&self, id: Id) -> &[Constraint] {
        &self.constraints[id][1..]
    }

    /// Its rivals in other cells.
    #[inline]
    pub(super) fn house_rivals(&self, id: Id) -> &[Id] {
        &self.rivals[id][self.cellmates(id).len() - 1..]
    }

    pub(super) fn shared_constraints(&self, a: Id, b: Id) -> impl Iterator<Item = Constraint> {
        self.constraints[a]
            .iter()
            .copied()
            .filter(move |constraint| self.constraints[b].contains(constraint))
    }

    /// The candidates of its own cell that a statement rules out.
    pub(super) fn ruled_out_by(&self, statement: Statement) -> impl Iterator<Item = Id> + Clone {
        let cellmates = self.cellmates(statement.id()).iter().copied();
        cellmates.filter(move |&id| (id == statement.id()) != statement.is_true())
    }
}

fn constraint_count(layout: &Layout) -> usize {
    layout.cell_count() + layout.all_houses().len() * layout.size()
}
