use super::{Cell, Coordinates, Digit, DigitSet, Group, GroupKind, Layout};

/// A broken rule. Groups are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the fields hold")]
pub enum Clash {
    #[error("{} and {} both hold {digit} in {kind} {}", cells[0], cells[1], number + 1)]
    Repeat { cells: [Coordinates; 2], digit: Digit, kind: GroupKind, number: usize },
    #[error("with its digits, cage {} at {start} cannot add up to {sum}", number + 1)]
    Sum { number: usize, start: Coordinates, sum: usize },
}

impl Clash {
    /// What is wrong with the digits of one group. A cage's sum is broken as soon as no digits that
    /// the cage lacks could make up the rest.
    pub(crate) fn within(
        group: &Group,
        layout: &Layout,
        digit_in: impl Fn(Cell) -> Option<Digit>,
    ) -> Option<Self> {
        let (cells, kind, number, sum) = (group.cells(), group.kind(), group.number(), group.sum());
        let mut held = DigitSet::EMPTY;
        for &second in cells {
            let Some(digit) = digit_in(second) else { continue };
            if held.contains(digit) {
                let first = *cells.iter().find(|&&cell| digit_in(cell) == Some(digit))?;
                let cells = [first, second].map(|cell| layout.coordinates(cell));
                return Some(Self::Repeat { cells, digit, kind, number });
            }
            held |= digit.into();
        }
        (!group.can_hold(held, layout)).then(|| Self::Sum {
            number,
            start: layout.coordinates(cells[0]),
            sum,
        })
    }
}

impl Group {
    /// Whether these digits, and others in its remaining cells, can make its sum.
    pub(crate) fn can_hold(&self, digits: DigitSet, layout: &Layout) -> bool {
        if self.kind() != GroupKind::Cage {
            return true;
        }
        let rest = self.sum().checked_sub(digits.sum());
        let open = self.cells().len().checked_sub(digits.len());
        rest.zip(open).is_some_and(|(rest, open)| (layout.digits() - digits).can_make(rest, open))
    }
}
