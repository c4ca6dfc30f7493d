//! Everything that follows from one assumption.

use super::Strength;
use super::consequences::SoFar;
use super::graph::{Constraint, Graph, Id, Statement};
use super::proof::Reasoning;
use super::tables::Lists;
use crate::grid::CellSet;
use crate::solve::{Interrupted, Meter};

/// A place in a trace.
pub(super) type At = u16;

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// A rival is true.
    Rival,
    /// The rest of a constraint is false.
    LastOf(Constraint),
    /// One of the trace's lemmas rules it out.
    Lemma(u16),
    /// One of the graph's sums forces it. Within a tracer, the number is that of a [`SumUse`].
    Sum(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub statement: Statement,
    /// The length of a line of statements that leads to it, so it depends on at least so many.
    pub depth: u16,
    pub cause: Cause,
}

/// An inner step of a chain: a pattern, or another chain.
pub(super) struct Lemma {
    pub eliminations: Vec<Id>,
    /// The outer chain's eliminations that it needs.
    pub given_false: Vec<Id>,
    pub reasoning: Reasoning,
    /// What it adds to the outer chain's. A pattern adds nothing.
    pub complexity: u32,
}

/// Finds the lemmas that hold, given all that a tracer has found so far.
pub(super) type FindLemmas = fn(&Tracer, &mut Meter) -> Result<Vec<Lemma>, Interrupted>;

pub(super) struct Trace {
    /// In the order found, from the assumption.
    pub nodes: Vec<Node>,
    /// By node, the earlier ones that it follows from.
    pub parents: Lists<At>,
    pub lemmas: Vec<Lemma>,
    /// Two nodes that contradict each other. The second is the last of the trace.
    pub clash: Option<[At; 2]>,
    /// A bit for each statement, but for the second of a clash.
    pub holds: Vec<u64>,
}

/// The members of a constraint that are not yet false: their count, above the sum of their ids.
/// When one is left, the sum names it.
#[derive(Clone, Copy)]
struct Tally(u32);

impl Tally {
    const ONE: u32 = 1 << 24;

    fn of(members: &[Id]) -> Self {
        Self(members.iter().map(|&id| Self::ONE + u32::from(id)).sum())
    }

    fn without(self, id: Id) -> Self {
        Self(self.0 - Self::ONE - u32::from(id))
    }

    fn count(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    fn single(self) -> Option<Id> {
        (self.count() == 1).then_some(self.0 as Id)
    }
}

/// A time that a sum forced something. Finding out just why is slow, so that waits until it matters.
struct SumUse {
    sum: u16,
    /// How many nodes there were before.
    nodes: At,
}

const NOWHERE: At = At::MAX;

/// Follows assumptions, one after another, in the same working space.
pub(super) struct Tracer<'a> {
    pub graph: &'a Graph<'a>,
    pub strength: Strength,
    find_lemmas: FindLemmas,
    nodes: Vec<Node>,
    parents: Lists<At>,
    lemmas: Vec<Lemma>,
    sum_uses: Vec<SumUse>,
    /// By statement.
    places: Vec<At>,
    full_tallies: Vec<Tally>,
    tallies: Vec<Tally>,
}

/// The newest node contradicts an earlier one.
struct Clash;

impl<'a> Tracer<'a> {
    pub fn new(graph: &'a Graph, strength: Strength, find_lemmas: FindLemmas) -> Self {
        let tallies: Vec<_> = graph
            .all_constraints()
            .map(|constraint| Tally::of(&graph.members[constraint]))
            .collect();
        Self {
            graph,
            strength,
            find_lemmas,
            nodes: Vec::with_capacity(graph.len()),
            parents: Lists::with_capacity(graph.len(), 2 * graph.len()),
            lemmas: Vec::new(),
            sum_uses: Vec::new(),
            places: vec![NOWHERE; 2 * graph.len()],
            full_tallies: tallies.clone(),
            tallies,
        }
    }

    /// Follows an assumption as far as the first clash, and says whether there is one. It may leave
    /// out whatever depends on more than `limit` statements.
    pub fn follow(
        &mut self,
        assumption: Statement,
        limit: u32,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        self.nodes.drain(..).for_each(|node| self.places[node.statement.index()] = NOWHERE);
        self.parents.clear();
        self.lemmas.clear();
        self.sum_uses.clear();
        if self.strength != Strength::Multiple {
            self.tallies.copy_from_slice(&self.full_tallies);
        }
        self.add(assumption, 1, Cause::Assumed);

        // Depth only grows along a trace until a lemma or a sum starts afresh from early nodes.
        let (has_lemmas, has_sums) = (self.strength >= Strength::Plus, !self.graph.sums.is_empty());
        let limit = if has_lemmas || has_sums { u32::MAX } else { limit };
        let (mut next, mut summed) = (0, 0);
        let mut outcome = if assumption.is_true() { self.rule_out_rivals(0) } else { Ok(()) };
        loop {
            outcome = outcome.and_then(|()| self.spread(next, limit));
            meter.spend(((self.nodes.len() - next) as u64).div_ceil(64))?;
            next = self.nodes.len();
            if outcome.is_err() {
                return Ok(true);
            }
            if has_sums {
                let mut work = 0;
                outcome = self.apply_sums(std::mem::replace(&mut summed, next), &mut work);
                meter.spend(work / 10)?;
            } else if has_lemmas {
                for lemma in (self.find_lemmas)(self, meter)? {
                    self.apply(lemma);
                }
            }
            if self.nodes.len() == next {
                return Ok(false);
            }
        }
    }

    /// What the last call to `follow` found.
    pub fn trace(&mut self, has_clash: bool, meter: &mut Meter) -> Result<Trace, Interrupted> {
        let last = self.nodes.len() - 1;
        let opposite = self.places[(!self.nodes[last].statement).index()];
        let mut holds = vec![0; self.places.len().div_ceil(64)];
        for node in &self.nodes[..self.nodes.len() - usize::from(has_clash)] {
            holds[node.statement.index() / 64] |= 1 << (node.statement.index() % 64);
        }
        let mut trace = Trace {
            nodes: self.nodes.clone(),
            parents: self.parents.clone(),
            lemmas: std::mem::take(&mut self.lemmas),
            clash: has_clash.then_some([opposite, last as At]),
            holds,
        };
        if !self.sum_uses.is_empty() {
            self.add_grounds(&mut trace, meter)?;
        }
        Ok(trace)
    }

    /// Gives their parents to the nodes that sums have forced. A chain through clues is wanted only
    /// for its clash, so there it is enough to work back from that.
    fn add_grounds(&self, trace: &mut Trace, meter: &mut Meter) -> Result<(), Interrupted> {
        let mut is_needed = vec![!self.strength.goes_through_clues(); trace.nodes.len()];
        trace.clash.iter().flatten().for_each(|&end| is_needed[usize::from(end)] = true);
        let mut parents = vec![Vec::new(); trace.nodes.len()];
        for (at, node) in trace.nodes.iter_mut().enumerate().rev() {
            if !is_needed[at] {
                continue;
            }
            parents[at] = self.parents[at as At].to_vec();
            if let Cause::Sum(number) = &mut node.cause {
                let SumUse { sum, nodes } = self.sum_uses[usize::from(*number)];
                *number = sum;
                let sum = &self.graph.sums[usize::from(sum)];
                meter.spend(sum.work() * sum.cells.len() as u64 / 5)?;
                let so_far =
                    SoFar { graph: self.graph, holds: &|it| self.places[it.index()] < nodes };
                let grounds = so_far.grounds(sum, node.statement).into_iter();
                parents[at].extend(grounds.map(|ground| self.places[ground.index()]));
            }
            parents[at].iter().for_each(|&parent| is_needed[usize::from(parent)] = true);
        }
        trace.parents.clear();
        for (at, parents) in parents.into_iter().enumerate() {
            let depths = parents.iter().map(|&parent| trace.nodes[usize::from(parent)].depth);
            trace.nodes[at].depth = 1 + depths.max().unwrap_or(0);
            parents.into_iter().for_each(|parent| trace.parents.push(parent));
            trace.parents.end_list();
        }
        Ok(())
    }

    /// Whether a candidate is not known to be false.
    pub fn is_left(&self, id: Id) -> bool {
        !self.holds(Statement::new(id, false))
    }

    pub fn count_left(&self, constraint: Constraint) -> usize {
        self.tallies[usize::from(constraint)].count()
    }

    #[inline]
    fn holds(&self, statement: Statement) -> bool {
        self.places[statement.index()] != NOWHERE
    }

    /// Takes the false statements in turn, from `next`. Each truth is followed up at once.
    fn spread(&mut self, mut next: usize, limit: u32) -> Result<(), Clash> {
        while let Some(&Node { statement, depth, .. }) = self.nodes.get(next) {
            next += 1;
            if statement.is_true() {
                continue;
            }
            if u32::from(depth) >= limit {
                break;
            }
            let first_new = self.nodes.len();
            self.leave_constraints(statement.id(), depth)?;
            (first_new..self.nodes.len()).try_for_each(|at| self.rule_out_rivals(at))?;
        }
        Ok(())
    }

    #[inline]
    fn leave_constraints(&mut self, id: Id, depth: u16) -> Result<(), Clash> {
        let graph = self.graph;
        for &constraint in &graph.constraints[id][usize::from(self.strength == Strength::Nishio)..]
        {
            let tally = self.tallies[usize::from(constraint)].without(id);
            if self.strength != Strength::Multiple {
                self.tallies[usize::from(constraint)] = tally;
            }
            let Some(last) = tally.single() else { continue };
            let statement = Statement::new(last, true);
            if !self.holds(statement) {
                for &other in graph.members[constraint].iter().filter(|&&other| other != last) {
                    self.parents.push(self.places[Statement::new(other, false).index()]);
                }
                self.add(statement, depth + 1, Cause::LastOf(constraint));
                self.check(statement)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn rule_out_rivals(&mut self, at: usize) -> Result<(), Clash> {
        let (graph, Node { statement, depth, .. }) = (self.graph, self.nodes[at]);
        let id = statement.id();
        let rivals = if self.strength == Strength::Nishio {
            graph.house_rivals(id)
        } else {
            &graph.rivals[id]
        };
        for &rival in rivals {
            let statement = Statement::new(rival, false);
            if !self.holds(statement) {
                self.parents.push(at as At);
                self.add(statement, depth + 1, Cause::Rival);
                self.check(statement)?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, lemma: Lemma) {
        let before = self.nodes.len();
        for &id in &lemma.eliminations {
            if self.is_left(id) {
                let parents = lemma.given_false.iter().map(|&id| Statement::new(id, false));
                let depth = self.push_parents(parents);
                let cause = Cause::Lemma(self.lemmas.len() as u16);
                self.add(Statement::new(id, false), depth + 1, cause);
            }
        }
        if self.nodes.len() > before {
            self.lemmas.push(lemma);
        }
    }

    /// Goes once through the sums in which a cell has changed, from node number `since` on.
    fn apply_sums(&mut self, since: usize, work: &mut u64) -> Result<(), Clash> {
        let graph = self.graph;
        let cell_of = |node: &Node| graph.candidate(node.statement.id()).cell;
        let changed: CellSet = self.nodes[since..].iter().map(cell_of).collect();
        for (sum, number) in graph.sums.iter().zip(0..) {
            if !sum.cells.iter().any(|&cell| changed.contains(cell)) {
                continue;
            }
            let consequences = SoFar { graph, holds: &|it| self.holds(it) }.consequences(sum);
            *work += sum.work() * sum.cells.len() as u64;
            if !consequences.is_empty() {
                self.sum_uses.push(SumUse { sum: number, nodes: self.nodes.len() as At });
            }
            for statement in consequences {
                if self.holds(statement) {
                    continue;
                }
                self.add(statement, 1, Cause::Sum(self.sum_uses.len() as u16 - 1));
                self.check(statement)?;
                if statement.is_true() {
                    self.rule_out_rivals(self.nodes.len() - 1)?;
                }
            }
        }
        Ok(())
    }

    /// Returns the greatest of their depths.
    fn push_parents(&mut self, parents: impl Iterator<Item = Statement>) -> u16 {
        parents.fold(0, |depth, parent| {
            let at = self.places[parent.index()];
            self.parents.push(at);
            depth.max(self.nodes[usize::from(at)].depth)
        })
    }

    /// Adds a node whose parents have just been pushed.
    #[inline]
    fn add(&mut self, statement: Statement, depth: u16, cause: Cause) {
        self.places[statement.index()] = self.nodes.len() as At;
        self.nodes.push(Node { statement, depth, cause });
        self.parents.end_list();
    }

    #[inline]
    fn check(&self, statement: Statement) -> Result<(), Clash> {
        if self.holds(!statement) { Err(Clash) } else { Ok(()) }
    }
}
