//! Skyscrapers, two-string kites and empty rectangles. In each, two houses have a digit at one of
//! two ends. Their near ends see each other, so one of their far ends holds the digit.

use crate::grid::{Candidate, CellSet, Digit, GroupKind, House, Role};
use crate::logic::position::{Elimination, Position};
use crate::logic::sink::{Search, Sink};
use crate::logic::templates::*;
use crate::logic::{Argument, Step, Technique, Template};

/// A digit's places in a house, split in two: if it is not at one end, it is at the other.
#[derive(Clone, Copy)]
struct Ends<'a, const W: usize> {
    house: &'a House,
    near: CellSet<W>,
    far: CellSet<W>,
}

/// The lines in which a digit has two places, each both ways round.
fn strings<'a, const W: usize>(position: &Position<'a, W>, digit: Digit) -> Vec<Ends<'a, W>> {
    let lines = position.layout.houses().iter().filter(|house| is_line(house));
    let pairs = lines
        .map(|house| (house, position.places_in(house, digit)))
        .filter(|(_, places)| places.len() == 2);
    let both_ways = pairs.flat_map(|(house, places)| {
        places.iter().map(move |near| Ends { house, near: near.into(), far: places - near.into() })
    });
    both_ways.collect()
}

fn is_line(house: &House) -> bool {
    matches!(house.kind(), GroupKind::Row | GroupKind::Column)
}

pub(in crate::logic) fn skyscraper_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    two_line_steps(position, Technique::Skyscraper, SKYSCRAPER, sink, |[a, b], bridge| {
        // With the far ends in line too, it would be an X-wing.
        a.house.kind() == b.house.kind()
            && is_line(bridge)
            && !position.houses_holding(a.far | b.far).any(is_line)
    })
}

pub(in crate::logic) fn kite_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    two_line_steps(position, Technique::TwoStringKite, TWO_STRING_KITE, sink, |[a, b], bridge| {
        a.house.kind() != b.house.kind() && !is_line(bridge)
    })
}

/// `has_shape` gets two lines and a house that joins their near ends.
fn two_line_steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    template: Template,
    sink: &mut Sink,
    has_shape: impl Fn([Ends<W>; 2], &House) -> bool,
) -> Search {
    for digit in position.layout.digits().iter() {
        let strings = strings(position, digit);
        for (index, &a) in strings.iter().enumerate() {
            sink.meter.spend(1)?;
            let seen = position.common_peers(a.near) - a.far;
            for &b in strings[index + 1..].iter().filter(|b| !(b.near & seen).is_empty()) {
                let (near, far) = (a.near | b.near, a.far | b.far);
                let cells = position.common_peers(far) & (position.places(digit) - near);
                if cells.is_empty() || (near | far).len() < 4 {
                    continue;
                }
                let mut bridges = position.houses_holding(near);
                let Some(bridge) = bridges.find(|bridge| has_shape([a, b], bridge)) else {
                    continue;
                };
                let step = Step::new(technique, template)
                    .with("houses", Argument::from_iter([a.house, b.house]))
                    .with("near", near)
                    .with("far", far);
                sink.offer(describe(step, position, digit, [a, b], bridge, cells))?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn empty_rectangle_steps<const W: usize>(
    position: &Position<W>,
    sink: &mut Sink,
) -> Search {
    let layout = position.layout;
    for digit in layout.digits().iter() {
        for string in strings(position, digit) {
            sink.meter.spend(1)?;
            let crosses = |line: &&House| is_line(line) && line.kind() != string.house.kind();
            let Some(bridge) = position.houses_holding(string.near).find(crosses) else { continue };
            for house in layout.groups_of_kind(GroupKind::Box) {
                let places = position.places_in(house, digit);
                let near = places & position.cells_of(bridge);
                if near.is_empty() || !(places & (string.near | string.far)).is_empty() {
                    continue;
                }
                let corner = Ends { house, near, far: places - near };
                let mut arms = position.houses_holding(corner.far);
                let Some(arm) = arms.find(|arm| arm.kind() == string.house.kind()) else {
                    continue;
                };
                let cells =
                    (position.places_in(arm, digit) - places) & position.common_peers(string.far);
                // With all its places in the arm, the box would simply be pointing.
                if cells.is_empty() || (places - position.cells_of(arm)).is_empty() {
                    continue;
                }
                let step = Step::new(Technique::EmptyRectangle, EMPTY_RECTANGLE)
                    .with("line", string.house)
                    .with("near", string.near)
                    .with("far", string.far)
                    .with("box", house)
                    .with("arm", arm)
                    .highlighting_house(Role::Cover, arm);
                sink.offer(describe(step, position, digit, [string, corner], bridge, cells))?;
            }
        }
    }
    Ok(())
}

fn describe<const W: usize>(
    mut step: Step,
    position: &Position<W>,
    digit: Digit,
    [a, b]: [Ends<W>; 2],
    bridge: &House,
    targets: CellSet<W>,
) -> Step {
    let candidates = |cells| position.candidates_among(cells, digit.into());
    for Ends { house, near, far } in [a, b] {
        step = step.highlighting_house(Role::Base, house).given_places(house, digit, near | far);
    }
    let path = [a.far, a.near, b.near, b.far].into_iter().flat_map(CellSet::first);
    step.with("digit", digit)
        .with("bridge", bridge)
        .eliminating(position, Elimination { cells: targets, digits: digit.into() })
        .highlighting_house(Role::Cover, bridge)
        .highlighting_candidates(Role::Base, candidates(a.far | b.far))
        .highlighting_candidates(Role::Cover, candidates(a.near | b.near))
        .linking_alternately(path.map(|cell| Candidate { cell, digit }))
}
