//! Simple coloring, remote pairs and 3D Medusa. Each joins candidates in pairs of which exactly one
//! is true. That makes clusters with two sides, one all true and the other all false.

use super::finder::{Finder, Search};
use super::pattern::{Cluster, Pattern, Verdict};
use crate::grid::{Candidate, House};
use crate::logic::frozen::{Elimination, Position};
use crate::sort::StableSort;

/// Which candidates are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A digit's two places in a house.
    Simple,
    /// A cell's two candidates, and the like ones of cells that see it and have the same two.
    RemotePair,
    /// A digit's two places in a house, and a cell's two candidates.
    Medusa,
}

impl Kind {
    /// The candidates that are joined to one, each with its house if that is what joins them.
    fn partners<'a>(
        self,
        position: &Position<'a>,
        of: Candidate,
        partners: &mut Vec<(Candidate, Option<&'a House>)>,
    ) {
        partners.clear();
        let digits = position.candidates(of.cell);
        let other_digit = (digits - of.digit.into()).single().filter(|_| self != Self::Simple);
        partners.extend(other_digit.map(|digit| (Candidate { digit, ..of }, None)));
        if self != Self::RemotePair {
            for (cell, house) in position.conjugates(of) {
                partners.push((Candidate { cell, ..of }, Some(house)));
            }
        } else if other_digit.is_some() {
            let peers = position.peers(of.cell) & position.places(of.digit);
            for cell in peers.iter().filter(|&cell| position.candidates(cell) == digits) {
                partners.push((Candidate { cell, ..of }, None));
            }
        }
    }

    /// A smaller cluster removes only what a simpler technique does.
    fn is_met_by(self, cluster: &Cluster) -> bool {
        let [first, second] = &cluster.sides;
        match self {
            Self::Simple => cluster.links.len() >= 2,
            Self::RemotePair => first.len() >= 4,
            Self::Medusa => {
                cluster.links.len() >= 2
                    && first.iter().chain(second).any(|it| it.digit != first[0].digit)
            }
        }
    }
}

/// Offers the smallest clusters first.
pub(super) fn search(kind: Kind, finder: &mut Finder) -> Search {
    let position = finder.position;
    let mut uncolored = position.clone();
    let mut clusters = Vec::new();
    let digits = if kind == Kind::Simple { finder.digits() } else { position.layout.digits() };
    for digit in digits.iter() {
        finder.meter.spend(position.work_of_a_scan() + position.places(digit).len() as u64 / 8)?;
        while let Some(cell) = uncolored.places(digit).first() {
            let cluster = color(Candidate { cell, digit }, kind, position, &mut uncolored);
            clusters.extend(kind.is_met_by(&cluster).then_some(cluster));
        }
    }
    clusters.stable_sort_by_key(|cluster| cluster.links.len());
    clusters.iter().try_for_each(|cluster| offer(cluster, kind, finder))
}

/// The cluster of a candidate, which it takes out of `uncolored`.
fn color<'a>(
    start: Candidate,
    kind: Kind,
    position: &Position<'a>,
    uncolored: &mut Position,
) -> Cluster<'a> {
    let mut cluster = Cluster { sides: [Vec::new(), Vec::new()], links: Vec::new() };
    let (mut reached, mut next, mut partners) = (vec![(start, 0)], 0, Vec::new());
    uncolored.eliminate(start.into());
    while let Some(&(from, side)) = reached.get(next) {
        next += 1;
        cluster.sides[side].push(from);
        kind.partners(position, from, &mut partners);
        for &(to, house) in &partners {
            if uncolored.candidates(to.cell).contains(to.digit) {
                uncolored.eliminate(to.into());
                cluster.links.push((from, to, house));
                reached.push((to, 1 - side));
            }
        }
    }
    cluster.sides.iter_mut().for_each(|side| side.stable_sort());
    cluster
}

fn offer<'a>(cluster: &Cluster<'a>, kind: Kind, finder: &mut Finder<'a, '_>) -> Search {
    let position = finder.position;
    finder.meter.spend(position.work_of_a_scan() * (2 + cluster.links.len() as u64 / 4))?;
    let mut offer = |verdict, targets: &[Candidate]| {
        let eliminations = Vec::from_iter(targets.iter().map(|&target| target.into()));
        finder.offer_eliminations(&eliminations, Pattern::Coloring(cluster.clone(), verdict))
    };

    let left_by = cluster.sides.each_ref().map(|side| left_if_true(side, position));
    let is_left = |left: &Position, it: &Candidate| left.candidates(it.cell).contains(it.digit);
    for (side, (candidates, left)) in cluster.sides.iter().zip(&left_by).enumerate() {
        if let Some(&lost) = candidates.iter().find(|it| !is_left(left, it))
            && let Some(&rival) = candidates.iter().find(|&&it| position.are_rivals(it, lost))
        {
            offer(Verdict::Clash { side, pair: [lost, rival] }, candidates)?;
        } else if kind == Kind::Medusa
            && let Some(cell) = left.cells_by_candidate_count()[0].first()
        {
            offer(Verdict::EmptyCell { side, cell }, candidates)?;
        }
    }

    let mut trapped = Vec::new();
    for digit in position.layout.digits().iter() {
        let lost = position.places(digit) - left_by[0].places(digit) - left_by[1].places(digit);
        trapped.extend(lost.iter().map(|cell| Candidate { cell, digit }));
    }
    trapped.retain(|it| !cluster.sides.iter().any(|side| side.contains(it)));
    if trapped.is_empty() { Ok(()) } else { offer(Verdict::Trap, &trapped) }
}

/// The candidates that none of these rules out.
fn left_if_true<'a>(side: &[Candidate], position: &Position<'a>) -> Position<'a> {
    let mut left = position.clone();
    for &Candidate { cell, digit } in side {
        let other_digits = position.candidates(cell) - digit.into();
        left.eliminate(Elimination { cells: cell.into(), digits: other_digits });
        left.eliminate(Elimination { cells: position.peers(cell), digits: digit.into() });
    }
    left
}
