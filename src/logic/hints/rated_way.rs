//! The way by which a puzzle is rated, and the uniqueness steps that it counts on.
//!
//! Most patterns only get simpler as the board fills. A unique rectangle or loop can vanish instead,
//! when one of its cells is filled or loses a candidate, though what it proves stays true. So a hint
//! recalls it from the givens, rather than turn to something harder than the puzzle needs.

use super::techniques;
use crate::grid::Grid;
use crate::logic::frozen::ladder::{self, Climb, Height};
use crate::logic::frozen::searches::Wanted;
use crate::logic::frozen::{DualPosition, Position, with_position};
use crate::logic::{Level, Step, Technique};
use crate::solve::{Interrupted, Meter};

/// The simplest technique whose pattern can vanish.
const FIRST_FRAGILE: Technique = Technique::UniqueRectangle;

/// It is worked out when it is first needed.
pub(super) struct RatedWay<'a> {
    /// Those of a puzzle that has exactly one solution. Without them nothing is known.
    givens: Option<&'a Grid>,
    known: Option<Known>,
}

pub(super) struct Known {
    /// `None` if the puzzle is extreme.
    pub climb: Option<Climb>,
    fragile_steps: Vec<Step>,
}

impl<'a> RatedWay<'a> {
    pub fn new(givens: Option<&'a Grid>) -> Self {
        Self { givens, known: None }
    }

    pub fn known(&mut self, meter: &mut Meter) -> Result<Option<&Known>, Interrupted> {
        if let (Some(givens), None) = (self.givens, &self.known) {
            self.known = Some(Known::of(givens, meter)?);
        }
        Ok(self.known.as_ref())
    }

    /// If the technique that just failed is the hardest on the rated way, the first fragile step
    /// that still removes a candidate, and whose premises have been reached.
    pub fn recall_after(
        &mut self,
        failed: Technique,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Interrupted> {
        if failed < FIRST_FRAGILE {
            return Ok(None);
        }
        let Some(Known { climb, fragile_steps }) = self.known(meter)? else { return Ok(None) };
        let hardest = climb.as_ref().and_then(|climb| climb.techniques.last().copied());
        if failed != hardest.unwrap_or(Technique::FinnedSwordfish) {
            return Ok(None);
        }
        Ok(fragile_steps.iter().find_map(|step| step.carried_over_to(position)))
    }
}

impl Known {
    fn of(givens: &Grid, meter: &mut Meter) -> Result<Self, Interrupted> {
        // Rating the chains as well could take seconds.
        let height = Height::up_to(*Level::Expert.ratings().end());
        let (mut stops, mut fragile_steps) = (Vec::new(), Vec::new());
        let climb = with_position!(givens, true, |position| {
            ladder::climb(&mut position, height, Some(&mut stops), meter)?
        });
        for (technique, position) in stops {
            let position = DualPosition::from(position);
            fragile_steps.extend(techniques::find(technique, &position, Wanted::All, meter)?);
        }
        Ok(Self { climb, fragile_steps })
    }
}
