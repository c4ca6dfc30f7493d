//! Wings, uniqueness, quads and aligned pairs: 4.2 to 6.2.

use super::{Advance, Rating};
use crate::logic::position::Position;
use crate::solve::{Interrupted, Meter};

pub(super) const LOWEST: Rating = Rating(42);

/// Applies one step of the first rung that finds any.
pub(super) fn advance<const W: usize>(
    _position: &mut Position<W>,
    _meter: &mut Meter,
) -> Result<Option<Advance>, Interrupted> {
    Ok(None)
}
