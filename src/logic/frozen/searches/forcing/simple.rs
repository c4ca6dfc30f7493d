//! Simple chains and cycles: one line of alternating links that returns to where it began.

use super::Strength;
use super::graph::{Constraint, Graph, Id, Statement};
use super::proof::{Fact, Kind, Rank, Reasoning, Shortlist};
use super::tables::{Lists, Visited, push_if};
use crate::solve::{Interrupted, Meter};

/// A weak link and then a strong one: `off` is false, so `on`, the other of `constraint`, is true.
#[derive(Clone, Copy)]
struct Hop {
    off: Id,
    constraint: Constraint,
    on: Id,
}

/// A true candidate in the tree of a breadth-first search.
#[derive(Clone, Copy)]
struct Reached {
    hop: Hop,
    /// Where the one before it is in the tree. The first of a chain has none.
    parent: Option<u16>,
    /// How many statements lead to it, itself included.
    length: u16,
}

pub(super) fn search(
    graph: &Graph,
    shortlist: &mut Shortlist,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    const SHORTEST: u32 = 4;
    let lowest = Strength::Simple.base();
    for (kind, cycle_base, chain_base) in [
        (Kind::X, lowest, Some(lowest + 1)),
        (Kind::Y, lowest, None),
        (Kind::Mixed, lowest + 5, Some(lowest + 5)),
    ] {
        if Rank::new(cycle_base, SHORTEST, kind) >= shortlist.bar() {
            continue;
        }
        let strong = strong_links(graph, kind);
        if !may_have_a_chain(graph, kind, &strong, meter)? {
            continue;
        }
        let mut search = Search::new(graph, kind, strong, cycle_base, chain_base);
        for source in graph.ids().filter(|&id| graph.cellmates(id).len() > 1) {
            search.assume_true(source, shortlist);
            meter.spend((search.tree.len() as u64 + 16) / 32)?;
            search.assume_false(source, shortlist);
        }
    }
    Ok(())
}

/// By candidate, what follows if it is false.
fn strong_links(graph: &Graph, kind: Kind) -> Lists<Hop> {
    let mut strong = Lists::with_capacity(graph.len(), 2 * graph.len());
    for off in graph.ids() {
        let constraints = match kind {
            Kind::X => graph.house_constraints(off),
            Kind::Y => &graph.constraints[off][..1],
            _ => &graph.constraints[off],
        };
        let mut last = off;
        for &constraint in constraints {
            if let [a, b] = graph.members[constraint]
                && a ^ b ^ off != last
            {
                last = a ^ b ^ off;
                strong.push(Hop { off, constraint, on: last });
            }
        }
        strong.end_list();
    }
    strong
}

/// The candidates that are false if one is true.
#[inline]
fn weak_links<'a>(graph: &'a Graph, kind: Kind, id: Id) -> &'a [Id] {
    if kind == Kind::X { graph.house_rivals(id) } else { &graph.rivals[id] }
}

/// Whatever a chain or a cycle removes, to assume it makes some candidate both true and false. This tries
/// 128 assumptions at once, a bit for each, which is far quicker than a search that finds nothing.
fn may_have_a_chain(
    graph: &Graph,
    kind: Kind,
    strong: &Lists<Hop>,
    meter: &mut Meter,
) -> Result<bool, Interrupted> {
    // It reads weak links backward, and those of a clue may run only one way.
    if !graph.layout.clues().is_empty() {
        return Ok(true);
    }
    let linked = graph.ids().filter(|&off| !strong[off].is_empty());
    let linked =
        Vec::from_iter(linked.map(|off| (off, weak_links(graph, kind, off), &strong[off])));
    let mut true_under = vec![0u128; graph.len()];
    for first in (0..graph.len()).step_by(128) {
        true_under.fill(0);
        true_under[first..].iter_mut().zip(0..128).for_each(|(under, bit)| *under = 1 << bit);
        let mut news = 1;
        while std::mem::take(&mut news) != 0 {
            meter.spend(linked.len() as u64 / 64)?;
            for &(off, rivals, hops) in &linked {
                let false_under =
                    rivals.iter().fold(0, |all, &it| all | true_under[usize::from(it)]);
                if false_under & true_under[usize::from(off)] != 0 {
                    return Ok(true);
                }
                for hop in hops {
                    news |= false_under & !true_under[usize::from(hop.on)];
                    true_under[usize::from(hop.on)] |= false_under;
                }
            }
        }
    }
    Ok(false)
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    kind: Kind,
    cycle_base: u8,
    /// Links within cells alone make no chain that is not a cycle.
    chain_base: Option<u8>,
    /// By candidate, what follows if it is false.
    strong: Lists<Hop>,
    /// By candidate, what follows if it is true.
    hops: Lists<Hop>,
    tree: Vec<Reached>,
    reached: Visited,
    source_rivals: Visited,
    cycle: Cycle,
}

impl<'a> Search<'a> {
    fn new(
        graph: &'a Graph,
        kind: Kind,
        strong: Lists<Hop>,
        cycle_base: u8,
        chain_base: Option<u8>,
    ) -> Self {
        let count = graph.len();
        let mut hops = Lists::with_capacity(count, 8 * count);
        for id in graph.ids() {
            let has_hops = kind != Kind::Y || !strong[id].is_empty();
            for &rival in if has_hops { weak_links(graph, kind, id) } else { &[] } {
                strong[rival].iter().for_each(|&hop| hops.push_if(hop.on != id, hop));
            }
            hops.end_list();
        }
        Self {
            graph,
            kind,
            cycle_base,
            chain_base,
            strong,
            hops,
            tree: Vec::with_capacity(count),
            reached: Visited::new(count),
            source_rivals: Visited::new(count),
            cycle: Cycle::new(graph),
        }
    }

    /// Finds the cycles through a candidate, and the shortest chain that makes it false.
    fn assume_true(&mut self, source: Id, shortlist: &mut Shortlist) {
        let graph = self.graph;
        self.tree.clear();
        if self.hops[source].is_empty() {
            return;
        }
        let hop = Hop { off: source, constraint: graph.constraints[source][0], on: source };
        self.tree.push(Reached { hop, parent: None, length: 1 });
        self.reached.clear();
        self.reached.insert(source);
        self.source_rivals.clear();
        for &rival in &graph.rivals[source] {
            self.source_rivals.insert(rival);
        }

        let mut chain_end = None;
        let mut at = 0;
        while let Some(&Reached { hop: Hop { on, .. }, length, .. }) = self.tree.get(at) {
            let rank = Rank::new(self.cycle_base, u32::from(length) + 1, self.kind);
            if rank >= shortlist.bar() {
                break;
            }
            if chain_end.is_none() && self.source_rivals.contains(on) {
                chain_end = Some(at);
            }
            for &hop in &self.hops[on] {
                let next = Reached { hop, parent: Some(at as u16), length: length + 2 };
                push_if(&mut self.tree, self.reached.insert(hop.on), next);
                if hop.on == source && self.cycle.close(hop, path(&self.tree, at)) {
                    self.cycle.offer(graph, rank, shortlist);
                }
            }
            at += 1;
        }

        if let (Some(end), Some(base)) = (chain_end, self.chain_base) {
            let rank = Rank::new(base, u32::from(self.tree[end].length) + 1, self.kind);
            let conclusion = Statement::new(source, false);
            shortlist.offer(graph, rank, conclusion, || reasoning(graph, path(&self.tree, end)));
        }
    }

    /// Finds the shortest chain that makes a candidate true.
    fn assume_false(&mut self, source: Id, shortlist: &mut Shortlist) {
        let Some(base) = self.chain_base else { return };
        self.tree.clear();
        self.reached.clear();
        for &hop in self.strong[source].iter().filter(|hop| self.reached.insert(hop.on)) {
            self.tree.push(Reached { hop, parent: None, length: 2 });
        }

        let mut at = 0;
        while let Some(&Reached { hop: Hop { on, .. }, length, .. }) = self.tree.get(at) {
            let rank = Rank::new(base, u32::from(length) + 2, self.kind);
            if rank >= shortlist.bar() {
                return;
            }
            for &hop in &self.hops[on] {
                let next = Reached { hop, parent: Some(at as u16), length: length + 2 };
                push_if(&mut self.tree, self.reached.insert(hop.on), next);
                if hop.on == source {
                    let why = || reasoning(self.graph, path(&self.tree, self.tree.len() - 1));
                    return shortlist.offer(self.graph, rank, Statement::new(source, true), why);
                }
            }
            at += 1;
        }
    }
}

/// The hops that lead to a place in the tree, last first.
fn path(tree: &[Reached], end: usize) -> impl Iterator<Item = Hop> {
    let line = std::iter::successors(Some(tree[end]), |node| Some(tree[usize::from(node.parent?)]));
    line.filter(|node| node.length > 1).map(|node| node.hop)
}

/// Simple chains are only rated, never drawn, so this leaves out the inferences.
fn reasoning(graph: &Graph, hops: impl Iterator<Item = Hop>) -> Reasoning {
    let (mut facts, mut premises) = (Vec::new(), Vec::new());
    for Hop { off, constraint, on } in hops {
        let statements = [Statement::new(on, true), Statement::new(off, false)];
        facts.extend(statements.map(|statement| Fact::new(graph, statement)));
        premises.push(constraint);
    }
    facts.reverse();
    Reasoning { branches: vec![facts], premises, ..Reasoning::default() }
}

/// A closed loop of hops. Either all its `on` candidates are true, or all its `off` ones.
struct Cycle {
    hops: Vec<Hop>,
    sees_off: Visited,
    eliminations: Vec<Id>,
}

impl Cycle {
    fn new(graph: &Graph) -> Self {
        Self { hops: Vec::new(), sees_off: Visited::new(graph.len()), eliminations: Vec::new() }
    }

    /// Whether the last hop makes a loop of a path, and does not merely turn back along it.
    fn close(&mut self, last: Hop, path: impl Iterator<Item = Hop>) -> bool {
        self.hops.clear();
        self.hops.push(last);
        self.hops.extend(path);
        self.hops[1..].iter().all(|hop| hop.off != last.off)
    }

    /// Removes what sees both halves, from cells that the loop does not pass through.
    fn offer(&mut self, graph: &Graph, rank: Rank, shortlist: &mut Shortlist) {
        let cell = |id| graph.candidate(id).cell;
        self.sees_off.clear();
        for hop in &self.hops {
            for &rival in graph.house_rivals(hop.off) {
                self.sees_off.insert(rival);
            }
        }
        self.eliminations.clear();
        for hop in &self.hops {
            for &id in graph.house_rivals(hop.on).iter().filter(|&&id| self.sees_off.contains(id)) {
                if self.hops.iter().all(|hop| cell(hop.on) != cell(id) && cell(hop.off) != cell(id))
                {
                    self.eliminations.push(id);
                }
            }
        }
        shortlist.offer_any(graph, rank, None, self.eliminations.iter().copied(), || {
            let mut reasoning = reasoning(graph, self.hops.iter().copied());
            // The scale reads a cycle both ways, and so counts its weak links among the premises.
            let weak = self.hops.iter().zip(self.hops.iter().cycle().skip(1));
            let constraints =
                weak.map(|(hop, before)| graph.shared_constraints(hop.off, before.on).next());
            reasoning.premises.extend(constraints.flatten());
            reasoning
        });
    }
}
