use std::collections::VecDeque;

use crate::grid::{Cell, Digit, GroupKind};

/// Something for a host to sound or animate. The game itself always has the present state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// More than 2048 were waiting, and older events than those that follow were dropped.
    Overflow,
    /// A cell's content or notes changed.
    CellChanged(Cell),
    /// A house or cage, by its kind and number, became full and meets its rule.
    GroupCompleted(GroupKind, usize),
    /// A digit now has all its places, and clashes in none.
    DigitCompleted(Digit),
    /// A move counted as a mistake. This is the first cell at fault.
    Mistake(Cell),
    /// The game was won.
    Won,
    /// The game was lost.
    Lost,
}

/// How many events wait to be polled, at most. No one call makes more.
const CAPACITY: usize = 2048;

#[derive(Clone, Debug, Default)]
pub(super) struct Events {
    queue: VecDeque<Event>,
    has_overflowed: bool,
}

impl Events {
    /// The oldest gives way, so that the end of the game is never lost.
    pub fn push(&mut self, event: Event) {
        if self.queue.len() == CAPACITY {
            self.queue.pop_front();
            self.has_overflowed = true;
        }
        self.queue.push_back(event);
    }

    pub fn poll(&mut self) -> Option<Event> {
        let has_overflowed = std::mem::take(&mut self.has_overflowed);
        has_overflowed.then_some(Event::Overflow).or_else(|| self.queue.pop_front())
    }
}
