//! A file for each family of techniques.

mod almost_locked_sets;
mod alternating_chains;
pub(super) mod areas;
mod cell_groups;
mod coloring;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod intersections;
pub(super) mod killer;
pub(super) mod leftovers;
mod locked_sets;
pub(super) mod singles;
pub(super) mod subsets;
mod sue_de_coq;
mod turbots;
pub(super) mod uniqueness;
pub(super) mod wings;

use super::Technique;
use super::position::Position;
use super::sink::{Search, Sink};
use intersections::Direction;

/// Offers the steps of one technique.
pub(super) fn find<const W: usize>(
    technique: Technique,
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    if !technique.applies_to(position.layout) {
        return Ok(());
    }
    sink.meter.spend(position.work_of_a_scan())?;
    match technique {
        Technique::FullHouse => singles::full_house_steps(position, sink),
        Technique::HiddenSingle => singles::hidden_steps(position, sink),
        Technique::NakedSingle => singles::naked_steps(position, sink),
        Technique::Pointing => intersections::steps(position, Direction::Pointing, sink),
        Technique::Claiming => intersections::steps(position, Direction::Claiming, sink),
        Technique::CommonPeer => intersections::common_peer_steps(position, sink),
        Technique::LawOfLeftovers => leftovers::steps(position, sink),
        Technique::NakedPair => subsets::naked_steps(position, technique, 2, sink),
        Technique::NakedTriple => subsets::naked_steps(position, technique, 3, sink),
        Technique::NakedQuad => subsets::naked_steps(position, technique, 4, sink),
        Technique::HiddenPair => subsets::hidden_steps(position, technique, 2, sink),
        Technique::HiddenTriple => subsets::hidden_steps(position, technique, 3, sink),
        Technique::HiddenQuad => subsets::hidden_steps(position, technique, 4, sink),

        Technique::CageSingle
        | Technique::CageCombination
        | Technique::CageArrangement
        | Technique::CageLockedDigit
        | Technique::CageClaiming
        | Technique::CageConflict => killer::cage_steps(position, technique, sink),
        Technique::RuleOf45
        | Technique::WideRuleOf45
        | Technique::Innies
        | Technique::Outies
        | Technique::InnieOutieDifference => killer::rule_of_45_steps(position, technique, sink),

        Technique::XWing => fish::steps(position, technique, 2, sink),
        Technique::Swordfish => fish::steps(position, technique, 3, sink),
        Technique::Jellyfish => fish::steps(position, technique, 4, sink),
        Technique::FinnedXWing => fish::finned_steps(position, technique, 2, sink),
        Technique::FinnedSwordfish => fish::finned_steps(position, technique, 3, sink),
        Technique::FinnedJellyfish => fish::finned_steps(position, technique, 4, sink),
        Technique::Skyscraper => turbots::skyscraper_steps(position, sink),
        Technique::TwoStringKite => turbots::kite_steps(position, sink),
        Technique::EmptyRectangle => turbots::empty_rectangle_steps(position, sink),
        Technique::SimpleColoring => coloring::steps(position, sink),
        Technique::XChain => alternating_chains::steps(position, alternating_chains::X_CHAIN, sink),
        Technique::XyChain => {
            alternating_chains::steps(position, alternating_chains::XY_CHAIN, sink)
        }
        Technique::Aic => alternating_chains::steps(position, alternating_chains::AIC, sink),
        Technique::SueDeCoq => sue_de_coq::steps(position, sink),
        Technique::AlsXz => almost_locked_sets::steps(position, sink),

        Technique::XyWing => wings::steps(position, wings::Pivot::Xy, sink),
        Technique::XyzWing => wings::steps(position, wings::Pivot::Xyz, sink),
        Technique::WWing => wings::w_wing_steps(position, sink),
        Technique::UniqueRectangle
        | Technique::HiddenRectangle
        | Technique::UniqueLoop
        | Technique::Bug => uniqueness::steps(position, technique, sink),
        Technique::AlignedPairExclusion => exclusion::pair_steps(position, sink),
        Technique::AlignedTripleExclusion => exclusion::triple_steps(position, sink),

        Technique::Nishio
        | Technique::ForcingChain
        | Technique::DynamicForcingChain
        | Technique::NestedForcingChain => forcing::steps(position, technique, sink),

        Technique::TrialAndError => singles::trial_and_error_steps(position, sink),
    }
}
