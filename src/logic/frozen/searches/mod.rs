//! The search for each technique, with a file for each family. Practice puzzles, the ladder and
//! the hints all share them.

mod almost_locked_sets;
pub mod areas;
mod blossoms;
pub mod cell_subsets;
pub mod chains;
pub mod clues;
mod coloring;
pub mod exclusion;
mod finder;
pub mod fish;
pub mod forcing;
mod franken_fish;
pub mod intersections;
pub mod killer;
pub mod leftovers;
mod locked_sets;
mod overlay;
pub mod pattern;
pub mod singles;
pub mod subsets;
mod sue_de_coq;
mod turbots;
pub mod uniqueness;
pub mod wings;
mod wxyz_wings;

pub use finder::{Finder, Finding, Known, Search, Wanted};
use franken_fish::Fins;
use intersections::Direction;

use super::DualPosition;
use super::parts::Depth;
use crate::grid::NARROW;
use crate::logic::Technique;
use crate::solve::{Interrupted, Meter};

/// What one technique finds in a position, in an order that never changes.
pub fn find<'a>(
    technique: Technique,
    position: &DualPosition<'a>,
    wanted: Wanted,
    meter: &mut Meter,
) -> Result<Vec<Finding<'a>>, Interrupted> {
    find_knowing(&Known::NOTHING, technique, position, wanted, meter)
}

/// The same, for a caller that searches one puzzle again and again.
pub fn find_knowing<'a>(
    known: &Known,
    technique: Technique,
    position: &DualPosition<'a>,
    wanted: Wanted,
    meter: &mut Meter,
) -> Result<Vec<Finding<'a>>, Interrupted> {
    if !technique.applies_to(position.layout) {
        return Ok(Vec::new());
    }
    meter.spend(position.work_of_a_scan())?;
    let search = search_for(technique);
    match search.narrow.zip(position.narrow()) {
        Some((search, position)) => Finder::run(position, wanted, known.resized(), meter, search),
        None => Finder::run(position, wanted, *known, meter, search.wide),
    }
}

/// A search, in each width of cell set that it is compiled for.
struct Compiled {
    wide: fn(&mut Finder) -> Search,
    narrow: Option<fn(&mut Finder<NARROW>) -> Search>,
}

/// A search that serves every board with one copy of its code.
fn once(search: fn(&mut Finder) -> Search) -> Compiled {
    Compiled { wide: search, narrow: None }
}

/// A search that is generic over the width, because hints or the generator spend much time in it.
macro_rules! hot {
    ($search:expr) => {
        Compiled { wide: $search, narrow: Some($search) }
    };
}

fn search_for(technique: Technique) -> Compiled {
    match technique {
        Technique::FullHouse => hot!(singles::full_houses),
        Technique::HiddenSingle => hot!(singles::hidden),
        Technique::NakedSingle => hot!(singles::naked),
        Technique::Pointing => hot!(|it| intersections::search(Direction::Pointing, it)),
        Technique::Claiming => hot!(|it| intersections::search(Direction::Claiming, it)),
        Technique::CommonPeer => hot!(intersections::search_common_peers),
        Technique::LawOfLeftovers => once(leftovers::search),
        Technique::NakedPair => hot!(|it| subsets::naked(2, it)),
        Technique::NakedTriple => hot!(|it| subsets::naked(3, it)),
        Technique::NakedQuad => hot!(|it| subsets::naked(4, it)),
        Technique::HiddenPair => hot!(|it| subsets::hidden(2, it)),
        Technique::HiddenTriple => hot!(|it| subsets::hidden(3, it)),
        Technique::HiddenQuad => hot!(|it| subsets::hidden(4, it)),

        Technique::CageSingle => once(killer::cages::last_cells),
        Technique::CageCombination => once(killer::cages::combinations),
        Technique::CageArrangement => once(killer::cages::arrangements),
        Technique::CageLockedDigit => once(killer::cages::locked_digits),
        Technique::CageClaiming => once(killer::cages::claims),
        Technique::CageConflict => once(killer::cages::conflicts),
        Technique::RuleOf45 => hot!(killer::rule_of_45::singles_of_one_house),
        Technique::WideRuleOf45 => hot!(killer::rule_of_45::singles_of_several_houses),
        Technique::Innies => hot!(|it| killer::rule_of_45::several_cells(killer::Side::Innies, it)),
        Technique::Outies => hot!(|it| killer::rule_of_45::several_cells(killer::Side::Outies, it)),
        Technique::InnieOutieDifference => {
            hot!(|it| killer::rule_of_45::several_cells(killer::Side::Both, it))
        }

        Technique::ClueSingle => once(clues::singles),
        Technique::ClueLimits => once(|it| clues::misfits_of_pieces(Depth::Digits, it)),
        Technique::ClueCandidates => once(|it| clues::misfits_of_pieces(Depth::Candidates, it)),
        Technique::ClueArrangement => once(clues::arrangements),
        Technique::ClueLockedDigit => once(clues::locked_digits),
        Technique::ClueConflict => once(clues::conflicts),
        Technique::ClueRuleOf45 => once(clues::rule_of_45),

        Technique::XWing => hot!(|it| fish::plain(2, it)),
        Technique::Swordfish => hot!(|it| fish::plain(3, it)),
        Technique::Jellyfish => hot!(|it| fish::plain(4, it)),
        Technique::FinnedXWing => hot!(|it| fish::finned(2, it)),
        Technique::FinnedSwordfish => hot!(|it| fish::finned(3, it)),
        Technique::FinnedJellyfish => hot!(|it| fish::finned(4, it)),
        Technique::FrankenFish => once(|it| franken_fish::search(Fins::Without, it)),
        Technique::FinnedFrankenFish => once(|it| franken_fish::search(Fins::With, it)),
        Technique::PatternOverlay => once(overlay::search),
        Technique::Skyscraper => hot!(turbots::skyscrapers),
        Technique::TwoStringKite => hot!(turbots::kites),
        Technique::TurbotFish => hot!(turbots::of_any_shape),
        Technique::EmptyRectangle => hot!(turbots::empty_rectangles),

        Technique::SimpleColoring => once(|it| coloring::search(coloring::Kind::Simple, it)),
        Technique::RemotePair => once(|it| coloring::search(coloring::Kind::RemotePair, it)),
        Technique::Medusa => once(|it| coloring::search(coloring::Kind::Medusa, it)),
        Technique::XChain => once(|it| chains::search(chains::X_CHAIN, it)),
        Technique::XyChain => once(|it| chains::search(chains::XY_CHAIN, it)),
        Technique::Aic => once(|it| chains::search(chains::AIC, it)),
        Technique::GroupedAic => once(chains::grouped),
        Technique::AlsXyWing => once(|it| chains::search(chains::ALS_XY_WING, it)),
        Technique::AlsChain => once(chains::through_sets),
        Technique::DeathBlossom => once(blossoms::search),
        Technique::SueDeCoq => hot!(sue_de_coq::search),
        Technique::AlsXz => hot!(almost_locked_sets::search),

        Technique::XyWing => hot!(|it| wings::search(wings::Pivot::Xy, it)),
        Technique::XyzWing => hot!(|it| wings::search(wings::Pivot::Xyz, it)),
        Technique::WWing => once(wings::w_wings),
        Technique::WxyzWing => once(wxyz_wings::search),
        Technique::AlignedPairExclusion => hot!(exclusion::pairs),
        Technique::AlignedTripleExclusion => hot!(exclusion::triples),

        Technique::UniqueRectangle => hot!(uniqueness::rectangles),
        Technique::HiddenRectangle => hot!(uniqueness::hidden_rectangles),
        Technique::AvoidableRectangle => once(uniqueness::avoidable_rectangles),
        Technique::UniqueLoop => hot!(uniqueness::longer_loops),
        Technique::Bug => hot!(uniqueness::graves),

        // These have no practice puzzles, so the hints are free to find them in their own way.
        Technique::Nishio
        | Technique::ForcingChain
        | Technique::DynamicForcingChain
        | Technique::NestedForcingChain
        | Technique::TrialAndError => once(|_| Ok(())),
    }
}
