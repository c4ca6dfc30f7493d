//! Simple coloring: the houses in which a digit has two places join its candidates into clusters
//! of two colours, one all true and the other all false.

use crate::grid::{Candidate, Cell, CellSet, Digit, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique, Template};
use crate::sort::Arrange;

/// A lone pair removes only what pointing or claiming does.
const FEWEST_LINKS: usize = 2;

struct Cluster<'a, const W: usize> {
    digit: Digit,
    colors: [CellSet<W>; 2],
    /// How each cell but the first was reached: from which cell, and through which house.
    links: Vec<(Cell, Cell, &'a House)>,
}

impl<'a, const W: usize> Cluster<'a, W> {
    fn around(position: &Position<'a, W>, digit: Digit, start: Cell) -> Self {
        let mut cluster = Self { digit, colors: [start.into(), CellSet::EMPTY], links: Vec::new() };
        let mut pending = CellSet::<W>::from(start);
        while let Some(from) = pending.first() {
            pending -= from.into();
            let other_color = usize::from(cluster.colors[0].contains(from));
            for (to, house) in position.conjugates(Candidate { cell: from, digit }) {
                if !cluster.cells().contains(to) {
                    cluster.colors[other_color] |= to.into();
                    cluster.links.push((from, to, house));
                    pending |= to.into();
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet<W> {
        self.colors[0] | self.colors[1]
    }

    fn offer_steps(&self, position: &Position<W>, sink: &mut Sink) -> Search {
        for color in self.colors {
            let clash = color.iter().find_map(|cell| {
                Some(CellSet::<W>::from_iter([cell, (position.peers(cell) & color).first()?]))
            });
            if let Some(clash) = clash {
                sink.offer(self.step(position, COLOR_WRAP, color).with("clash", clash))?;
            }
        }
        let [first, second] = self.colors.map(|color| {
            color.iter().fold(CellSet::EMPTY, |seen, cell| seen | position.peers(cell))
        });
        let trapped = first & second & (position.places(self.digit) - self.cells());
        if trapped.is_empty() {
            Ok(())
        } else {
            sink.offer(self.step(position, COLOR_TRAP, trapped))
        }
    }

    fn step(&self, position: &Position<W>, template: Template, targets: CellSet<W>) -> Step {
        let (digit, [first, second]) = (self.digit, self.colors);
        let step = Step::new(Technique::SimpleColoring, template)
            .with("digit", digit)
            .with("first", first)
            .with("second", second)
            .eliminating(position, Elimination { cells: targets, digits: digit.into() })
            .highlighting_candidates(Role::On, position.candidates_among(first, digit.into()))
            .highlighting_candidates(Role::Off, position.candidates_among(second, digit.into()));
        self.links.iter().fold(step, |step, &(from, to, house)| {
            step.linking(Candidate { cell: from, digit }, Candidate { cell: to, digit }, true)
                .given_places(house, digit, position.places(digit))
        })
    }
}

pub(in crate::logic) fn steps<const W: usize>(position: &Position<W>, sink: &mut Sink) -> Search {
    let mut clusters = Vec::new();
    for digit in position.layout.digits().iter() {
        let mut uncolored = position.places(digit);
        sink.meter.spend(1 + uncolored.len() as u64 / 16)?;
        while let Some(start) = uncolored.first() {
            let cluster = Cluster::around(position, digit, start);
            uncolored -= cluster.cells();
            if cluster.links.len() >= FEWEST_LINKS {
                clusters.push(cluster);
            }
        }
    }
    clusters.arrange_by_key(|cluster| cluster.links.len());
    clusters.iter().try_for_each(|cluster| cluster.offer_steps(position, sink))
}
