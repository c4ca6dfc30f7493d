use std::sync::Arc;

use super::{GameError, Settings, Variant};
use crate::generate::{Date, Request, daily_seed};
use crate::grid::{Grid, Group, Layout, LayoutBuilder};
use crate::solve::Budget;

/// How a game starts. Change the fields of `Options::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The puzzle to generate: a medium one by default. Its rules are also those of manual input,
    /// and are added to those of a puzzle that is supplied.
    pub request: Request,
    /// A supplied puzzle may be of any size if the request's is 9, and then takes only its diagonals
    /// and windows. True by default.
    pub any_size: bool,
    /// Fixes every random choice. `None` takes the day's seed, or else a fresh one.
    pub seed: Option<u64>,
    /// Which of the seed's puzzles, from 0.
    pub index: u64,
    /// Makes it the daily puzzle of this day.
    pub daily: Option<Date>,
    /// Limits the search for the puzzle or its solution.
    pub budget: Budget,
    /// Start by editing the givens, on an empty board unless a puzzle is supplied.
    pub manual_input: bool,
    /// Play a random equivalent of the puzzle, unless it has been begun or was generated with symmetry.
    pub shuffle: bool,
    /// Time passes only through [`Game::advance_clock`](super::Game::advance_clock).
    pub host_clock: bool,
    /// The settings to begin with.
    pub settings: Settings,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            request: Request::default(),
            any_size: true,
            seed: None,
            index: 0,
            daily: None,
            budget: Budget::default(),
            manual_input: false,
            shuffle: false,
            host_clock: false,
            settings: Settings::default(),
        }
    }
}

impl Options {
    /// The seed, unless it is left to chance.
    pub(crate) fn fixed_seed(&self) -> Option<u64> {
        self.seed.or(self.daily.map(|date| daily_seed(date, "")))
    }

    /// An empty board under the request's rules.
    pub(super) fn empty_board(&self) -> Result<Grid, GameError> {
        let layout = self.request.rules.build()?;
        self.check_variants(&layout)?;
        Ok(Grid::empty(&layout))
    }

    /// The same givens under their own rules and the request's.
    pub(super) fn apply_rules(&self, givens: &Grid) -> Result<Grid, GameError> {
        let own = givens.layout();
        let is_default = self.any_size && self.request.rules == Layout::classic().to_builder();
        let layout = if is_default { own.clone() } else { merge(self.rules_for(own)?, own)? };
        self.check_variants(&layout)?;
        Ok(Grid::from_values(&layout, givens.values())?)
    }

    fn rules_for(&self, own: &Layout) -> Result<LayoutBuilder, GameError> {
        let (asked, found) = (self.request.rules.size(), own.size());
        if asked == found {
            return Ok(self.request.rules.clone());
        }
        if !self.any_size || asked != Layout::classic().size() {
            return Err(GameError::WrongSize { found, asked });
        }
        let (model, mut rules) = (self.request.rules.build()?, LayoutBuilder::new(found)?);
        if let Some((height, _)) = own.box_shape() {
            rules.box_height(height)?;
        }
        if Variant::Diagonal.is_in(&model) {
            rules.diagonals()?;
        }
        if Variant::Windoku.is_in(&model) {
            rules.windows()?;
        }
        Ok(rules)
    }

    /// Only the generator makes up regions and cages.
    fn check_variants(&self, layout: &Layout) -> Result<(), GameError> {
        let asked =
            [(self.request.jigsaw, Variant::Jigsaw), (self.request.killer, Variant::Killer)];
        let lacking = asked.into_iter().find(|&(is_asked, it)| is_asked && !it.is_in(layout));
        lacking.map_or(Ok(()), |(_, variant)| Err(GameError::LacksVariant(variant)))
    }
}

/// Adds a puzzle's own rules. Its boxes win unless they are the usual ones, which a text that says
/// nothing of them gets.
fn merge(mut rules: LayoutBuilder, own: &Layout) -> Result<Arc<Layout>, GameError> {
    let numbers = |group: &Group| group.cells().iter().map(|it| it.index()).collect::<Vec<_>>();
    if !Layout::of_size(own.size()).is_ok_and(|usual| usual.box_shape() == own.box_shape()) {
        rules.region_map(&own.cells().map(|cell| own.box_of(cell)).collect::<Vec<_>>())?;
    }
    for house in own.extra_houses() {
        rules.extra_house(&numbers(house))?;
    }
    let so_far = rules.build()?;
    for cage in own.cages() {
        let is_same = |other: &Group| (other.cells(), other.sum()) == (cage.cells(), cage.sum());
        if !so_far.cages().iter().any(is_same) {
            rules.cage(cage.sum(), &numbers(cage))?;
        }
    }
    Ok(rules.build()?)
}
