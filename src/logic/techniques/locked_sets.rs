//! The search behind naked subsets, hidden subsets and fish. In each, n things have only n
//! options between them, so nothing else can take those options.

use crate::grid::{Layout, set_bits};

/// Some things and the options that they use up, both as bit masks.
#[derive(Clone, Copy, Default)]
pub(super) struct LockedSet {
    pub members: u32,
    pub options: u32,
}

/// Offers `accept` each locked set of `size` members, until it takes one. `options` has a bit
/// mask for each thing. Things with one option are left out: they are singles.
pub(super) fn find<T>(
    options: impl Iterator<Item = u32>,
    size: usize,
    mut accept: impl FnMut(LockedSet) -> Option<T>,
) -> Option<T> {
    let mut search = Search { options: [0; Layout::MAX_SIZE], size: size as u32 };
    let mut eligible = 0;
    for (thing, options) in options.enumerate() {
        search.options[thing] = options;
        eligible |= u32::from((2..=search.size).contains(&options.count_ones())) << thing;
    }
    search.extend(LockedSet::default(), eligible, &mut accept)
}

struct Search {
    options: [u32; Layout::MAX_SIZE],
    size: u32,
}

impl Search {
    fn extend<T>(
        &self,
        set: LockedSet,
        eligible: u32,
        accept: &mut impl FnMut(LockedSet) -> Option<T>,
    ) -> Option<T> {
        if set.options.count_ones() > self.size {
            return None;
        }
        if set.members.count_ones() == self.size {
            return accept(set);
        }
        set_bits(eligible).find_map(|thing| {
            let larger = LockedSet {
                members: set.members | 1 << thing,
                options: set.options | self.options[thing],
            };
            self.extend(larger, eligible & u32::MAX << (thing + 1), accept)
        })
    }
}

/// A bit mask of the items that pass a test.
pub(super) fn mask_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> u32 {
    let bits = items.iter().enumerate().map(|(bit, item)| u32::from(test(item)) << bit);
    bits.sum()
}
