use super::board::{Board, Square};
use crate::grid::Cell;

/// What one gesture did: cells, each with the square that it does not have at present. Swapping
/// those with the board both applies an edit and reverses it.
#[derive(Clone, Debug)]
struct Edit(Box<[(Cell, Square)]>);

impl Edit {
    fn swap_with(mut self, board: &mut Board) -> Self {
        for (cell, square) in &mut self.0 {
            *square = board.replace(*cell, *square);
        }
        self
    }
}

/// A board and how it came to be. This is the one path by which a board changes.
#[derive(Clone, Debug)]
pub(super) struct History {
    board: Board,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// Rises with every change to the board.
    revision: u64,
}

impl History {
    pub fn new(board: Board) -> Self {
        Self { board, done: Vec::new(), undone: Vec::new(), revision: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Changes distinct cells as one step. A gesture that changes nothing is no step.
    pub fn apply(&mut self, changes: impl IntoIterator<Item = (Cell, Square)>) {
        let changes = changes.into_iter();
        let edit = Edit(changes.filter(|&(cell, new)| self.board.square(cell) != new).collect());
        if !edit.0.is_empty() {
            self.done.push(edit.swap_with(&mut self.board));
            self.undone.clear();
            self.revision += 1;
        }
    }

    pub fn undo(&mut self) -> Option<()> {
        self.undone.push(self.done.pop()?.swap_with(&mut self.board));
        self.revision += 1;
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        self.done.push(self.undone.pop()?.swap_with(&mut self.board));
        self.revision += 1;
        Some(())
    }

    /// Takes back the last step for good.
    pub fn discard_last(&mut self) {
        self.undo();
        self.undone.clear();
    }

    /// Takes back every step for good.
    pub fn discard_all(&mut self) {
        while self.undo().is_some() {}
        self.undone.clear();
    }

    /// Makes the present board the starting point.
    pub fn forget(&mut self) {
        self.done.clear();
        self.undone.clear();
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn undo_steps(&self) -> usize {
        self.done.len()
    }

    pub fn redo_steps(&self) -> usize {
        self.undone.len()
    }
}
