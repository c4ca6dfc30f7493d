//! Sue de Coq. A core of cells, where a line crosses a box, has at least two digits to spare. A
//! wing in the line and a wing in the box take different ones from it, until it has none to spare.
//! Then every digit of the three groups is used, and other cells cannot have it.

use super::cell_groups::{self, Group};
use crate::grid::{GroupKind, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Step, Technique};
use crate::solve::{Interrupted, Meter};
use crate::sort::Arrange;

#[derive(Clone, Copy)]
struct Pattern<'a, const W: usize> {
    core: Group<W>,
    /// The line, then the box.
    houses: [&'a House; 2],
    wings: [Group<W>; 2],
}

impl<const W: usize> Pattern<'_, W> {
    fn size(&self) -> usize {
        self.core.size + self.wings[0].size + self.wings[1].size
    }

    /// Each house loses its wing's digits, and those of the core that the other wing cannot take.
    fn eliminations(&self, position: &Position<W>) -> [Elimination<W>; 2] {
        [(0, 1), (1, 0)].map(|(side, other)| Elimination {
            cells: position.open_in(self.houses[side]) - self.core.cells - self.wings[side].cells,
            digits: self.wings[side].digits | (self.core.digits - self.wings[other].digits),
        })
    }

    fn step(&self, position: &Position<W>) -> Step {
        let [in_line, in_box] = self.eliminations(position);
        let mut step = Step::new(Technique::SueDeCoq, SUE_DE_COQ)
            .with("core", self.core.cells)
            .with("line", self.houses[0])
            .with("box", self.houses[1])
            .with("line_wing", self.wings[0].cells)
            .with("box_wing", self.wings[1].cells)
            .with("line_digits", in_line.digits)
            .with("box_digits", in_box.digits)
            .eliminating(position, in_line)
            .eliminating(position, in_box)
            .highlighting_cells(Role::Base, self.core.cells)
            .given_candidates(self.core.cells, self.core.digits);
        for (house, wing) in self.houses.into_iter().zip(self.wings) {
            step = step
                .highlighting_house(Role::Cover, house)
                .highlighting_cells(Role::Cover, wing.cells)
                .given_candidates(wing.cells, wing.digits);
        }
        step
    }
}

/// The groups that must take some of a core's digits, each with how many: one for each of its
/// cells that its other digits cannot fill.
fn wings<const W: usize>(groups: &[Group<W>], core: Group<W>) -> Vec<(Group<W>, usize)> {
    let apart = groups.iter().filter(|wing| (wing.cells & core.cells).is_empty());
    let takers =
        apart.map(|&wing| (wing, wing.size.saturating_sub((wing.digits - core.digits).len())));
    // A wing that may hold all but one of the core's digits leaves too few for the other.
    takers.filter(|&(wing, taken)| taken > 0 && (core.digits - wing.digits).len() >= 2).collect()
}

/// The patterns around one core that remove something. `groups` are those of each house.
fn collect_around<'a, const W: usize>(
    position: &Position<W>,
    core: Group<W>,
    houses: [&'a House; 2],
    groups: [&[Group<W>]; 2],
    patterns: &mut Vec<Pattern<'a, W>>,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    let [in_line, in_box] = groups.map(|groups| wings(groups, core));
    meter.spend(1 + (groups[0].len() + groups[1].len()) as u64 / 256)?;
    for (a, taken_by_a) in in_line {
        meter.spend(in_box.len() as u64 / 256)?;
        for &(b, taken_by_b) in &in_box {
            let pattern = Pattern { core, houses, wings: [a, b] };
            if core.size + taken_by_a + taken_by_b == core.digits.len()
                && (a.digits & b.digits & core.digits).is_empty()
                && (a.cells & b.cells).is_empty()
                && pattern.eliminations(position).into_iter().any(|e| position.is_narrowed_by(e))
            {
                patterns.push(pattern);
            }
        }
    }
    Ok(())
}

/// Offers the patterns with the fewest cells first, and only those that remove something new.
pub(in crate::logic) fn steps<const W: usize>(position: &Position<W>, sink: &mut Sink) -> Search {
    let layout = position.layout;
    let groups = layout.houses().iter().map(|house| cell_groups::of(position, house, sink.meter));
    let groups: Vec<_> = groups.collect::<Result<_, _>>()?;

    let mut patterns = Vec::new();
    for region in layout.groups_of_kind(GroupKind::Box) {
        for line in layout.houses().iter().filter(|house| house.kind() != GroupKind::Box) {
            let shared = position.open_in(line) & position.open_in(region);
            let houses = [line, region];
            let groups = houses.map(|house| &groups[house.id()][..]);
            for &core in groups[0].iter().take_while(|core| core.size <= shared.len()) {
                if core.size >= 2
                    && (core.cells - shared).is_empty()
                    && core.digits.len() >= core.size + 2
                {
                    collect_around(position, core, houses, groups, &mut patterns, sink.meter)?;
                }
            }
        }
    }
    patterns.arrange_by_key(Pattern::size);

    let mut remaining = position.clone();
    for pattern in patterns {
        if pattern.eliminations(position).into_iter().any(|e| remaining.is_narrowed_by(e)) {
            let step = pattern.step(position);
            remaining.apply(&step);
            sink.offer(step)?;
        }
    }
    Ok(())
}
