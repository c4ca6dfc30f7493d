//! The highlights of a picture.

use super::notes::{Marks, Spot};
use super::{Picture, group, path, square};
use crate::grid::{Candidate, Cell, Highlight, Role, Target};

const ARROW: &str = "#c2410c";

fn colour(role: Role) -> &'static str {
    match role {
        Role::Base => "#8fc1fa",
        Role::Cover => "#fbd561",
        Role::Extra => "#d3b0f7",
        Role::On => "#7fdcc8",
        Role::Off => "#fcc28a",
        Role::Placement => "#7fdc84",
        Role::Elimination | Role::Mistake => "#fb9a9a",
    }
}

/// Colour over whole groups, which shows where they cross, and then over cells.
pub fn washes(picture: &Picture) -> String {
    let (layout, digits) = (picture.puzzle.layout(), picture.puzzle.digits());
    let wash = |cells: &[Cell], role, opacity: f64| {
        let squares: String = cells.iter().map(|&cell| square(layout, cell)).collect();
        path(&squares, &format!(r#"fill="{}" fill-opacity="{opacity}""#, colour(role)))
    };
    let (mut groups, mut cells) = (String::new(), String::new());
    for &Highlight { role, target } in &picture.highlights {
        match target {
            Target::Group(kind, number) => {
                groups.extend(layout.group(kind, number).map(|it| wash(it.cells(), role, 0.25)));
            }
            Target::Candidate(Candidate { cell, .. }) if digits.get(cell).is_none() => {}
            Target::Clue(_) => {}
            Target::Cell(cell) | Target::Candidate(Candidate { cell, .. }) => {
                cells += &wash(&[cell], role, 0.4);
            }
        }
    }
    groups + &cells
}

fn marked(picture: &Picture) -> impl Iterator<Item = (Candidate, Role)> {
    picture.highlights.iter().filter_map(|mark| match mark.target {
        Target::Candidate(candidate) => Some((candidate, mark.role)),
        _ => None,
    })
}

/// Every candidate that has a mark or an arrow.
pub fn candidates(picture: &Picture) -> Vec<Candidate> {
    let ends = picture.links.iter().flat_map(|link| [link.from, link.to]);
    marked(picture).map(|(candidate, _)| candidate).chain(ends).collect()
}

/// A disc behind each marked candidate. One that goes is also struck out, for print without colour.
pub fn discs(picture: &Picture, marks: &Marks) -> String {
    let digits = picture.puzzle.digits();
    let disc = |(Candidate { cell, digit }, role)| {
        let Spot { x, y, room } = marks.spot(cell, digit);
        let (radius, fill) = (room / 2.0, colour(role));
        let disc = format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#);
        if role != Role::Elimination {
            return disc;
        }
        let reach = radius * 0.7;
        let stroke =
            format!("M{:.1} {:.1}L{:.1} {:.1}", x - reach, y + reach, x + reach, y - reach);
        disc + &path(&stroke, r##"stroke="#c81e1e""##)
    };
    marked(picture).filter(|(it, _)| digits.get(it.cell).is_none()).map(disc).collect()
}

/// Strong links are solid and weak ones dashed. They bend, to pass beside the notes between their
/// ends. A link within a cell has no room for an arrow.
pub fn arrows(picture: &Picture, marks: &Marks) -> String {
    const HEAD: f64 = 6.0;
    let mut arrows = String::new();
    for link in picture.links.iter().filter(|link| link.from.cell != link.to.cell) {
        let [from, to] = [link.from, link.to].map(|it| marks.spot(it.cell, it.digit));
        let (across, down) = (to.x - from.x, to.y - from.y);
        let bend = (44.0 / across.hypot(down)).min(0.25);
        let control = (from.x + across / 2.0 + down * bend, from.y + down / 2.0 - across * bend);
        // The point so far from the edge of an end towards the control point, and so far to the side.
        let near = |Spot { x, y, room }, beyond: f64, aside: f64| {
            let along = room / 2.0 + beyond;
            let length = (control.0 - x).hypot(control.1 - y);
            let (dx, dy) = ((control.0 - x) / length, (control.1 - y) / length);
            format!("{:.1} {:.1}", x + dx * along - dy * aside, y + dy * along + dx * aside)
        };
        let (start, end) = (near(from, 0.0, 0.0), near(to, HEAD, 0.0));
        let curve = format!("M{start}Q{:.1} {:.1} {end}", control.0, control.1);
        let dashes = if link.is_strong { "" } else { r#" stroke-dasharray="4 3""# };
        arrows += &path(&curve, &format!(r#"fill="none" stroke="{ARROW}"{dashes}"#));
        let [left, right] = [0.45, -0.45].map(|side| near(to, HEAD, HEAD * side));
        let head = format!("M{}L{left}L{right}z", near(to, 0.0, 0.0));
        arrows += &path(&head, &format!(r#"fill="{ARROW}""#));
    }
    group(r#"stroke-width="1.5" opacity="0.85""#, &arrows)
}
