//! Which of some rules are due to be applied, because their cells have changed.

use crate::grid::Cell;

#[derive(Default)]
pub(super) struct Agenda {
    /// A bit for each rule.
    due: Vec<u64>,
    /// For each cell, a bit for each of its rules.
    rules_by_cell: Vec<u64>,
    /// Rules take turns, so that each finds many changes waiting.
    turn: usize,
}

impl Agenda {
    /// From the cells of each rule. All are due.
    pub fn new(cells: usize, rules: impl ExactSizeIterator<Item: Iterator<Item = Cell>>) -> Self {
        let words = rules.len().div_ceil(64);
        let (mut due, mut rules_by_cell) = (vec![0; words], vec![0; words * cells]);
        for (id, cells) in rules.enumerate() {
            due[id / 64] |= 1 << (id % 64);
            cells.for_each(|cell| rules_by_cell[cell.index() * words + id / 64] |= 1 << (id % 64));
        }
        Self { due, rules_by_cell, turn: 0 }
    }

    #[inline]
    pub fn add_rules_of(&mut self, cell: Cell) {
        let rules = &self.rules_by_cell[cell.index() * self.due.len()..];
        // Most agendas have one word, and a loop over it would show.
        if let [due] = &mut *self.due {
            *due |= rules[0];
        } else {
            self.due.iter_mut().zip(rules).for_each(|(due, rules)| *due |= rules);
        }
    }

    #[inline]
    pub fn remove(&mut self, id: usize) {
        self.due[id / 64] &= !(1 << (id % 64));
    }

    pub fn clear(&mut self) {
        self.due.fill(0);
    }

    /// The next that is due. It stays so until it is removed.
    #[inline]
    pub fn next(&mut self) -> Option<usize> {
        let word = self.due.iter().position(|&word| word != 0)?;
        let due = self.due[word];
        let turn = self.turn as u32 % 64;
        self.turn = 64 * word + ((due.rotate_right(turn).trailing_zeros() + turn) % 64) as usize;
        Some(self.turn)
    }
}
