//! Chains, and aligned triples: 6.5 and up.

use super::advance::Advance;
use super::memo::SearchMemo;
use crate::logic::Technique;
use crate::logic::frozen::searches::exclusion;
use crate::logic::frozen::searches::forcing::{self, Graph, Kind, Strength};
use crate::logic::frozen::{Position, Rating};
use crate::solve::{Interrupted, Meter};

pub(super) const LOWEST: Rating = Rating(65);
const ALIGNED_TRIPLE: Advance =
    Advance { value: Rating(75), technique: Technique::AlignedTripleExclusion };

/// Applies one step of the first rung that finds any.
pub(super) fn advance<const W: usize>(
    position: &mut Position<W>,
    memo: &mut SearchMemo<W>,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    let graph = Graph::of(position);
    if let Some(advance) = apply_easiest(position, &graph, Strength::Simple, meter)? {
        return Ok(Some(advance));
    }
    meter.spend(position.work_of_a_scan())?;
    if memo.aligned_triples.advance(position, exclusion::triples, meter)? {
        return Ok(Some(ALIGNED_TRIPLE));
    }
    let flat = [Strength::Nishio, Strength::Multiple, Strength::Dynamic, Strength::Plus];
    let strengths = flat.into_iter().chain(Strength::NESTED);
    for strength in strengths.filter(|strength| strength.suits(graph.layout)) {
        if let Some(advance) = apply_easiest(position, &graph, strength, meter)? {
            return Ok(Some(advance));
        }
    }
    Ok(None)
}

fn apply_easiest<const W: usize>(
    position: &mut Position<W>,
    graph: &Graph,
    strength: Strength,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    let Some(proof) = forcing::easiest(graph, strength, meter)? else { return Ok(None) };
    match proof.placement {
        Some(placement) => position.place(placement),
        None => position.cross_out(&proof.eliminations),
    }
    let technique = match strength {
        Strength::Simple if proof.rank.kind == Kind::X => Technique::XChain,
        Strength::Simple if proof.rank.kind == Kind::Y => Technique::XyChain,
        Strength::Simple => Technique::Aic,
        Strength::Nishio => Technique::Nishio,
        Strength::Multiple => Technique::ForcingChain,
        Strength::Dynamic
        | Strength::Clues
        | Strength::CluesInDepth
        | Strength::CageSums
        | Strength::AreaSums
        | Strength::Plus => Technique::DynamicForcingChain,
        Strength::NestedSimple
        | Strength::NestedMultiple
        | Strength::NestedDynamic
        | Strength::NestedTwice => Technique::NestedForcingChain,
    };
    Ok(Some(Advance { value: Rating(proof.rank.tenths), technique }))
}
