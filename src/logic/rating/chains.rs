//! Chains, and aligned triples: 6.5 and up.

use super::{Advance, Rating};
use crate::logic::position::Position;
use crate::logic::sink::Sink;
use crate::logic::techniques::forcing::{self, Graph, Kind, Power};
use crate::logic::{Technique, techniques};
use crate::solve::{Interrupted, Meter};

pub(super) const LOWEST: Rating = Rating(65);
const ALIGNED_TRIPLE: Advance =
    Advance { value: Rating(75), technique: Technique::AlignedTripleExclusion };

/// Applies one step of the first rung that finds any.
pub(super) fn advance<const W: usize>(
    position: &mut Position<W>,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    let graph = Graph::of(position);
    if let Some(advance) = apply_easiest(position, &graph, Power::Simple, meter)? {
        return Ok(Some(advance));
    }
    let technique = ALIGNED_TRIPLE.technique;
    if let Some(step) = Sink::first(meter, |sink| techniques::find(technique, position, sink))? {
        position.apply(&step);
        return Ok(Some(ALIGNED_TRIPLE));
    }
    let flat = [Power::Nishio, Power::Multiple, Power::Dynamic, Power::Plus];
    let powers = flat.into_iter().chain(Power::NESTED);
    for power in powers.take_while(|power| power.suits(graph.layout)) {
        if let Some(advance) = apply_easiest(position, &graph, power, meter)? {
            return Ok(Some(advance));
        }
    }
    Ok(None)
}

fn apply_easiest<const W: usize>(
    position: &mut Position<W>,
    graph: &Graph,
    power: Power,
    meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    let Some(proof) = forcing::easiest(graph, power, meter)? else { return Ok(None) };
    match proof.placement {
        Some(placement) => position.place(placement),
        None => position.cross_out(&proof.eliminations),
    }
    let technique = match (power, proof.rank.kind) {
        (Power::Simple, Kind::X) => Technique::XChain,
        (Power::Simple, Kind::Y) => Technique::XyChain,
        (Power::Simple, _) => Technique::Aic,
        (Power::Nishio, _) => Technique::Nishio,
        (Power::Multiple, _) => Technique::ForcingChain,
        (Power::Dynamic | Power::Plus, _) => Technique::DynamicForcingChain,
        _ => Technique::NestedForcingChain,
    };
    Ok(Some(Advance { value: Rating(proof.rank.tenths), technique }))
}
