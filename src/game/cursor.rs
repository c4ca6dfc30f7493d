use crate::grid::{Cell, Coordinates, Layout};

/// A way for the cursor to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "as seen on the screen")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// How the cursor moves. By default it skips givens and stays put at the edge. Change the fields of
/// `CursorRules::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CursorRules {
    /// Land on givens too.
    pub stop_at_givens: bool,
    /// Go off one edge and come back at the other end of the same line.
    pub wrap: bool,
}

/// The cells that the cursor would pass on its way from `start`, nearest first.
pub(super) fn path(
    layout: &Layout,
    start: Cell,
    direction: Direction,
    wrap: bool,
) -> impl Iterator<Item = Cell> {
    let size = layout.size();
    let Coordinates { row, column } = layout.coordinates(start);
    // A step back is all but one of a full circle forward.
    let (down, across, to_edge) = match direction {
        Direction::Up => (size - 1, 0, row),
        Direction::Down => (1, 0, size - 1 - row),
        Direction::Left => (0, size - 1, column),
        Direction::Right => (0, 1, size - 1 - column),
    };
    let steps = if wrap { size - 1 } else { to_edge };
    (1..=steps)
        .map(move |n| Cell::new((row + n * down) % size * size + (column + n * across) % size))
}
