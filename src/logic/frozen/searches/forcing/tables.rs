//! Containers that keep allocation out of the searches' inner loops.

use std::ops::Index;

/// Pushes with no branch, for a condition that cannot be predicted.
#[inline]
pub(super) fn push_if<T>(items: &mut Vec<T>, condition: bool, item: T) {
    let length = items.len() + usize::from(condition);
    items.push(item);
    items.truncate(length);
}

/// Numbered lists, end to end in one allocation.
#[derive(Clone)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    /// Adds to the list that is being built.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn push_if(&mut self, condition: bool, item: T) {
        push_if(&mut self.items, condition, item);
    }

    #[inline]
    pub fn end_list(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.bounds.truncate(1);
    }
}

impl Lists<u16> {
    /// For each number below `count`, the lists that hold it.
    pub fn inverse(&self, count: usize) -> Self {
        let mut bounds = vec![0; count + 1];
        self.items.iter().for_each(|&item| bounds[usize::from(item)] += 1);
        for list in 1..=count {
            bounds[list] += bounds[list - 1];
        }
        let mut items = vec![0; self.items.len()];
        for list in (0..self.bounds.len() as u16 - 1).rev() {
            for &item in &self[list] {
                let start = &mut bounds[usize::from(item)];
                *start -= 1;
                items[*start as usize] = list;
            }
        }
        Self { items, bounds }
    }
}

impl<T> Index<u16> for Lists<T> {
    type Output = [T];
    #[inline]
    fn index(&self, list: u16) -> &[T] {
        let list = usize::from(list);
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}

/// A set of small numbers that empties in constant time.
pub(super) struct Visited {
    rounds: Vec<u64>,
    round: u64,
}

impl Visited {
    pub fn new(capacity: usize) -> Self {
        Self { rounds: vec![0; capacity], round: 1 }
    }

    pub fn clear(&mut self) {
        self.round += 1;
    }

    #[inline]
    pub fn contains(&self, number: u16) -> bool {
        self.rounds[usize::from(number)] == self.round
    }

    /// Whether the number is new.
    #[inline]
    pub fn insert(&mut self, number: u16) -> bool {
        std::mem::replace(&mut self.rounds[usize::from(number)], self.round) != self.round
    }
}
