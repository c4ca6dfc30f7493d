//! The last few choices of a count, where a list is a set of bits, and one AND tests a pattern against all.

use crate::grid::set_bits;

/// A bit for each open cell that a digit takes.
pub(in crate::solve::classic) type Pattern = u64;

const MOST_LISTS: usize = 5;
const BITS: usize = u64::BITS as usize;
/// The first list is only walked, and the next three have a word each. The last has the rest.
const LAST: usize = MOST_LISTS - 2;
const WORDS: usize = LAST + 3;

/// A bit for each pattern that may still be chosen.
type Choices = [u64; WORDS];

/// The lists are in order of length.
pub(super) fn has_room_for(lists: &[&mut [Pattern]]) -> bool {
    let mut rooms = [(WORDS - LAST) * BITS].into_iter().chain([BITS; MOST_LISTS - 1]);
    lists.iter().rev().all(|list| rooms.next().is_some_and(|room| list.len() <= room))
}

/// The ways to take a pattern from each list, so that no two share a cell.
#[inline(always)]
pub(in crate::solve::classic) fn count(given: &[&mut [Pattern]]) -> u64 {
    // A list that is not there has one pattern, which takes no cell.
    let mut lists: [&[Pattern]; MOST_LISTS] = [&[0]; MOST_LISTS];
    lists.iter_mut().rev().zip(given.iter().rev()).for_each(|(list, given)| *list = given);
    let [first, middle @ .., last] = lists;

    let (mut all, mut by_cell) = ([0; WORDS], [[0; WORDS]; BITS]);
    for (word, patterns) in middle.into_iter().chain(last.chunks(BITS)).enumerate() {
        for (number, &pattern) in patterns.iter().enumerate() {
            all[word] |= 1 << number;
            set_bits(pattern).for_each(|cell| by_cell[cell][word] |= 1 << number);
        }
    }
    let clear_of =
        |pattern| set_bits(pattern).fold(all, |left, cell| without(left, &by_cell[cell]));
    let mut clear = [[[0; WORDS]; BITS]; LAST];
    for (rows, patterns) in clear.iter_mut().zip(middle) {
        rows.iter_mut().zip(patterns).for_each(|(row, &pattern)| *row = clear_of(pattern));
    }

    let choose_from = |list: usize, left: Choices| {
        let rows = &clear[list];
        set_bits(left[list]).map(move |number| within(left, &rows[number]))
    };
    let mut count = 0;
    for &pattern in first {
        for left in choose_from(0, clear_of(pattern)) {
            for left in choose_from(1, left) {
                for left in choose_from(2, left) {
                    count += u64::from(left[LAST..].iter().map(|it| it.count_ones()).sum::<u32>());
                }
            }
        }
    }
    count
}

#[inline(always)]
fn within(choices: Choices, others: &Choices) -> Choices {
    std::array::from_fn(|word| choices[word] & others[word])
}

#[inline(always)]
fn without(choices: Choices, others: &Choices) -> Choices {
    std::array::from_fn(|word| choices[word] & !others[word])
}
