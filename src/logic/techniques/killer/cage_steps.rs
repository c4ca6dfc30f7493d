//! The sentences, highlights and premises of the steps that look at one cage.

use super::cages::{Neighbour, Remainder};
use super::{Combinations, given_misfit, given_what_matters};
use crate::grid::{Candidate, DigitSet, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Argument, Step, Technique, Template};
use crate::sort::Arrange;

/// Offers the cages with the fewest combinations first.
pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    sink: &mut Sink,
) -> Search {
    let rests = position.layout.cages().iter().filter_map(|cage| Remainder::of(position, cage));
    let mut cages: Vec<_> = rests.map(|rest| (rest, rest.combinations(position))).collect();
    cages.arrange_by_key(|(rest, ways)| (ways.map_or(usize::MAX, |it| it.len()), rest.cells.len()));
    for (rest, combinations) in cages {
        sink.meter.spend(1)?;
        let cage = Subject { position, technique, rest };
        match (technique, &combinations) {
            (Technique::CageSingle, _) => cage.last_cell(sink)?,
            _ if rest.cells.single().is_some() => {}
            (Technique::CageArrangement, _) => cage.arrangements(sink)?,
            (Technique::CageCombination, Some(ways)) => cage.combinations(ways, sink)?,
            (Technique::CageLockedDigit, Some(ways)) => cage.locked_digits(ways, sink)?,
            (Technique::CageClaiming, Some(ways)) => cage.claims(ways, sink)?,
            (Technique::CageConflict, Some(ways)) => cage.conflicts(ways, sink)?,
            _ => {}
        }
    }
    Ok(())
}

struct Subject<'a, const W: usize> {
    position: &'a Position<'a, W>,
    technique: Technique,
    rest: Remainder<'a, W>,
}

impl<const W: usize> Subject<'_, W> {
    fn step(&self, template: Template) -> Step {
        Step::new(self.technique, template)
            .with("cage", self.rest.cage)
            .with("count", Argument::Number(self.rest.cells.len()))
            .with("sum", Argument::Number(self.rest.sum))
            .highlighting_house(Role::Base, self.rest.cage)
    }

    /// A step that says which of the cage's combinations are left, of those that have `needed`.
    fn listing(&self, template: Template, ways: &Combinations, needed: DigitSet) -> Step {
        let step = self.step(template).with("combinations", with_digits(ways, needed));
        self.given_combinations(step, self.rest, ways, needed)
    }

    fn given_combinations(
        &self,
        step: Step,
        rest: Remainder<W>,
        ways: &Combinations,
        needed: DigitSet,
    ) -> Step {
        let cells: Vec<_> = rest.cells.iter().collect();
        given_what_matters(step, self.position, &cells, &|candidates| {
            let wider = Combinations::of(candidates, rest.sum);
            wider.is_some_and(|wider| with_digits(&wider, needed) == with_digits(ways, needed))
        })
    }

    fn last_cell(&self, sink: &mut Sink) -> Search {
        let Some(last) = self.rest.last_cell(self.position) else { return Ok(()) };
        let template = if self.rest.cage.cells().len() == 1 { CAGE_OF_ONE } else { CAGE_SINGLE };
        sink.offer(self.step(template).placing_single(last))
    }

    fn combinations(&self, ways: &Combinations, sink: &mut Sink) -> Search {
        let (position, rest) = (self.position, self.rest);
        let elimination = rest.keeping(position, ways.possible());
        if !position.is_narrowed_by(elimination) {
            return Ok(());
        }
        let blank = vec![position.layout.digits(); rest.cells.len()];
        let template = match ways.len() {
            1 if Combinations::of(&blank, rest.sum) == Some(*ways) => CAGE_ONE_COMBINATION,
            1 => CAGE_ONE_COMBINATION_LEFT,
            _ => CAGE_COMBINATIONS,
        };
        let step = self.listing(template, ways, DigitSet::EMPTY).with("digits", ways.possible());
        sink.offer(step.eliminating(position, elimination))
    }

    fn locked_digits(&self, ways: &Combinations, sink: &mut Sink) -> Search {
        let (position, rest) = (self.position, self.rest);
        for digit in ways.certain().iter() {
            let places = position.places(digit) & rest.cells;
            let elimination = rest.locking(position, digit);
            let step = match places.single() {
                Some(cell) => self
                    .listing(CAGE_HIDDEN_SINGLE, ways, DigitSet::EMPTY)
                    .placing_single(Candidate { cell, digit }),
                None if elimination.cells.is_empty() => continue,
                None => self
                    .listing(CAGE_LOCKED_DIGIT, ways, DigitSet::EMPTY)
                    .with("cells", places)
                    .with("digit", digit)
                    .highlighting_candidates(
                        Role::Base,
                        position.candidates_among(places, digit.into()),
                    )
                    .eliminating(position, elimination),
            };
            sink.offer(step.given_places(rest.cage, digit, places))?;
        }
        Ok(())
    }

    fn arrangements(&self, sink: &mut Sink) -> Search {
        let position = self.position;
        let Some(equation) = self.rest.equation(position) else { return Ok(()) };
        for (cell, digits) in equation.misfits(position) {
            let others = self.rest.cells - cell.into();
            let step = self.step(CAGE_ARRANGEMENT).with("others", others);
            let step = step.highlighting_cells(Role::Cover, others);
            sink.offer(given_misfit(step, position, &equation, cell, digits))?;
        }
        Ok(())
    }

    fn claims(&self, ways: &Combinations, sink: &mut Sink) -> Search {
        let position = self.position;
        let stop = self.rest.find_claim(position, ways, |house, digit, eliminations| {
            let places = position.candidates_among(position.cells_of(house), digit.into());
            let step = self
                .listing(CAGE_CLAIMING, ways, digit.into())
                .with("house", house)
                .with("digit", digit)
                .highlighting_house(Role::Cover, house)
                .highlighting_candidates(Role::Base, places)
                .given_places(house, digit, self.rest.cells);
            let eliminating = |step: Step, it: Elimination<W>| step.eliminating(position, it);
            sink.offer(eliminations.into_iter().fold(step, eliminating)).err()
        });
        stop.map_or(Ok(()), Err)
    }

    fn conflicts(&self, ways: &Combinations, sink: &mut Sink) -> Search {
        let position = self.position;
        let stop = self.rest.find_conflict(position, ways, |neighbour, blocked, elimination| {
            let step = match neighbour {
                Neighbour::Cell(cell) => self
                    .listing(CAGE_CONFLICT_CELL, ways, DigitSet::EMPTY)
                    .with("cell", cell)
                    .highlighting_cells::<W>(Role::Cover, cell.into())
                    .given_candidates::<W>(cell.into(), blocked.certain()),
                Neighbour::Cage(other) => {
                    let other_ways = other.combinations(position)?;
                    let step = self
                        .listing(CAGE_CONFLICT_CAGE, ways, DigitSet::EMPTY)
                        .with("other", other.cage)
                        .with("other_combinations", Argument::Combinations(other_ways.to_vec()))
                        .highlighting_house(Role::Cover, other.cage);
                    self.given_combinations(step, other, &other_ways, DigitSet::EMPTY)
                }
            };
            let step = step.with("blocked", Argument::Combinations(blocked.to_vec()));
            sink.offer(step.eliminating(position, elimination)).err()
        });
        stop.map_or(Ok(()), Err)
    }
}

fn with_digits(ways: &Combinations, digits: DigitSet) -> Argument {
    Argument::Combinations(ways.such_that(|set| (digits - set).is_empty()).to_vec())
}
