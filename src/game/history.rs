use super::{Board, Content};
use crate::grid::Cell;

/// What one gesture did: cells, each with the content that it does not have at present. Swapping
/// those with the board both applies an edit and reverses it.
#[derive(Clone, Debug)]
struct Edit(Box<[(Cell, Content)]>);

impl Edit {
    fn swap_with(mut self, board: &mut Board) -> Self {
        for (cell, content) in &mut self.0 {
            *content = board.replace(*cell, *content);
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
}

impl History {
    pub fn new(board: Board) -> Self {
        Self { board, done: Vec::new(), undone: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Changes distinct cells as one step. A gesture that changes nothing is no step.
    pub fn apply(&mut self, changes: impl IntoIterator<Item = (Cell, Content)>) {
        let changes = changes.into_iter();
        let edit = Edit(changes.filter(|&(cell, new)| self.board.content(cell) != new).collect());
        if !edit.0.is_empty() {
            self.done.push(edit.swap_with(&mut self.board));
            self.undone.clear();
        }
    }

    pub fn undo(&mut self) -> Option<()> {
        self.undone.push(self.done.pop()?.swap_with(&mut self.board));
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        self.done.push(self.undone.pop()?.swap_with(&mut self.board));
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

    pub fn undo_steps(&self) -> usize {
        self.done.len()
    }

    pub fn redo_steps(&self) -> usize {
        self.undone.len()
    }
}
