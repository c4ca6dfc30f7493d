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
/// The same for the last two lists, and how many such are gathered before they are counted.
type LastTwo = [u64; WORDS - 2];
const MOST_WAITING: usize = 4 * BITS;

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

    // Each row starts as a pattern of each list, and ends as the patterns that take one cell.
    let (mut all, mut by_cell) = ([0; WORDS], [[0; WORDS]; BITS]);
    for (word, patterns) in middle.into_iter().chain(last.chunks(BITS)).enumerate() {
        by_cell.iter_mut().zip(patterns).for_each(|(row, &pattern)| row[word] = pattern);
        all[word] = !u64::MAX.unbounded_shl(patterns.len() as u32);
    }
    transpose(&mut by_cell);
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
    let (mut count, mut waiting, mut length) = (0, [[0; WORDS - 2]; MOST_WAITING], 0);
    for &pattern in first {
        for left in choose_from(0, clear_of(pattern)) {
            for [_, _, left @ ..] in choose_from(1, left) {
                waiting[length % MOST_WAITING] = left;
                length += usize::from(left[0] != 0);
            }
            if length >= MOST_WAITING - BITS {
                count += count_last_two(&mut waiting[..std::mem::take(&mut length)], &clear[2]);
            }
        }
    }
    count + count_last_two(&mut waiting[..length], &clear[2])
}

/// It takes one pattern from each in turn. To finish each by itself would be a loop too short to predict.
#[inline(always)]
fn count_last_two(mut waiting: &mut [LastTwo], clear: &[Choices; BITS]) -> u64 {
    let mut count = 0;
    while !waiting.is_empty() {
        let mut kept = 0;
        for at in 0..waiting.len() {
            let [choices, last @ ..] = waiting[at];
            let row = &clear[choices.trailing_zeros() as usize % BITS][LAST..];
            count +=
                u64::from(last.iter().zip(row).map(|(a, b)| (a & b).count_ones()).sum::<u32>());
            let rest = choices & (choices - 1);
            waiting[kept] = [rest, last[0], last[1], last[2]];
            kept += usize::from(rest != 0);
        }
        waiting = &mut waiting[..kept];
    }
    count
}

/// Mirrors each word's square of bits in its diagonal, by swapping ever smaller blocks.
#[inline(always)]
fn transpose(rows: &mut [Choices; BITS]) {
    swap_blocks::<32>(rows);
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}

#[inline(always)]
fn swap_blocks<const SIDE: usize>(rows: &mut [Choices; BITS]) {
    // With a side of 4, this is 0x0f0f....
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for band in rows.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = band.as_flattened_mut().split_at_mut(SIDE * WORDS);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIDE ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ difference << SIDE, *lower ^ difference);
        }
    }
}

#[inline(always)]
fn within(choices: Choices, others: &Choices) -> Choices {
    std::array::from_fn(|word| choices[word] & others[word])
}

#[inline(always)]
fn without(choices: Choices, others: &Choices) -> Choices {
    std::array::from_fn(|word| choices[word] & !others[word])
}
