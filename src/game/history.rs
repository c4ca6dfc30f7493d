use std::ops::Range;
use std::time::Duration;

use super::board::{Board, Square};
use super::layout_edit::{EditedLayout, LayoutEdit};
use super::moves::{Move, MoveKind, MoveSource, Rewrite};
use super::set_aside;
use crate::grid::{Cell, Part};
use crate::sort::StableSort;

/// Distinct cells in reading order, each with the square that it had before a change.
pub(super) type Edit = Vec<(Cell, Square)>;

/// A board and how it came to be. This is the one path by which a board changes.
///
/// Undo and redo go along a stack, from which a new move drops those that were undone. The log
/// drops nothing, so that a review sees the mistakes that were taken back, and the time they cost.
#[derive(Clone, Debug)]
pub(super) struct History {
    board: Board,
    /// Every move that was ever made.
    steps: Vec<Step>,
    /// Those of each step in turn.
    rewrites: Vec<Rewrite>,
    log: Vec<LogEntry>,
    /// The steps that undo and redo can reach, oldest first.
    stack: Vec<usize>,
    /// How many of those are in force. The rest can be redone.
    position: usize,
    /// Positions, in rising order.
    checkpoints: Vec<usize>,
    /// What the move that is being made has overwritten so far.
    draft: Edit,
    draft_source: MoveSource,
    draft_layout_edit: Option<Box<LayoutEdit>>,
    /// There is none until a move changes the layout.
    edited_layout: Option<EditedLayout>,
}

#[derive(Clone, Debug)]
struct Step {
    source: MoveSource,
    rewrites: Range<usize>,
    layout_edit: Option<Box<LayoutEdit>>,
    place_in_log: usize,
}

/// A step was made, undone or redone.
#[derive(Clone, Copy, Debug)]
struct LogEntry {
    step: usize,
    kind: MoveKind,
    time: Option<Duration>,
}

/// Making moves.
impl History {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            steps: Vec::new(),
            rewrites: Vec::new(),
            log: Vec::new(),
            stack: Vec::new(),
            position: 0,
            checkpoints: Vec::new(),
            draft: Vec::new(),
            draft_source: MoveSource::Player,
            draft_layout_edit: None,
            edited_layout: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Changes a cell as part of the move that the next `commit` ends.
    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Square)) {
        let mut square = self.board.square(cell);
        change(&mut square);
        if square != self.board.square(cell) {
            self.draft.push((cell, self.board.replace(cell, square)));
        }
    }

    /// Says what is making the move that the next `commit` ends. Otherwise it is the player's.
    pub fn attribute_to(&mut self, source: MoveSource) {
        self.draft_source = source;
    }

    /// What the move that is being made has overwritten so far. A cell may come more than once.
    pub fn draft(&self) -> &Edit {
        &self.draft
    }

    /// Ends a move, and gives what it overwrote. One that changed nothing is no move.
    pub fn commit(&mut self, time: Option<Duration>) -> Edit {
        let source = std::mem::replace(&mut self.draft_source, MoveSource::Player);
        let overwritten = net(std::mem::take(&mut self.draft), &self.board);
        let layout_edit = self.draft_layout_edit.take();
        if overwritten.is_empty() && layout_edit.is_none() {
            return overwritten;
        }
        for (cell, square) in set_aside::after_move(&self.board, &overwritten) {
            self.board.replace(cell, square);
        }
        let rewrite = |&(cell, before)| Rewrite { cell, before, after: self.board.square(cell) };
        let (step, start) = (self.steps.len(), self.rewrites.len());
        self.rewrites.extend(overwritten.iter().map(rewrite));
        let rewrites = start..self.rewrites.len();
        self.steps.push(Step { source, rewrites, layout_edit, place_in_log: self.log.len() });
        self.log.push(LogEntry { step, kind: MoveKind::Made, time });
        self.forget_redo_beyond(self.position);
        self.stack.push(step);
        self.position += 1;
        if source == MoveSource::Practice {
            self.board.start_practice();
        }
        overwritten
    }

    /// Makes, undoes or redoes a move as another history did, which had the same board before it.
    pub fn repeat(&mut self, other: Move) {
        match other.kind {
            MoveKind::Made => {
                for Rewrite { cell, after, .. } in other.rewrites() {
                    self.change(cell, |it| *it = Square { set_aside: it.set_aside, ..after });
                }
                if let Some(edit) = other.layout_edit {
                    self.edit_layout(edit.clone());
                }
                self.attribute_to(other.source);
                self.commit(other.time)
            }
            MoveKind::Undone => self.travel(self.position - 1, other.time),
            MoveKind::Redone => self.travel(self.position + 1, other.time),
        };
    }
}

/// Changing the layout. A run of such moves costs one new layout, at the `update_layout` that must
/// end it.
impl History {
    /// Gives the board these parts, as the move that the next `commit` ends.
    pub fn change_layout(&mut self, parts: &[Part]) {
        if let Some(edit) = LayoutEdit::between(self.edited_layout().parts(), parts) {
            self.edit_layout(edit);
        }
    }

    /// The same, from an edit whose run is in the present parts.
    pub fn edit_layout(&mut self, edit: LayoutEdit) {
        self.edited_layout().apply(&edit, false);
        self.draft_layout_edit = Some(edit.into());
    }

    pub fn edited_layout(&mut self) -> &mut EditedLayout {
        self.edited_layout.get_or_insert_with(|| EditedLayout::of(self.board.layout()))
    }

    /// Gives the board the layout that the moves have led to, and says whether that is another.
    pub fn update_layout(&mut self) -> bool {
        self.edited_layout.as_mut().is_some_and(|edited| edited.update(&mut self.board))
    }
}

/// Going back and forth.
impl History {
    /// Undoes or redoes as far as a position from `floor` to `len`, and gives what that overwrote.
    pub fn travel(&mut self, position: usize, time: Option<Duration>) -> Edit {
        let mut overwritten = Vec::new();
        while self.position != position {
            let is_back = position < self.position;
            let step = self.stack[self.position - usize::from(is_back)];
            for it in &self.rewrites[self.steps[step].rewrites.clone()] {
                let square = if is_back { it.before } else { it.after };
                overwritten.push((it.cell, self.board.replace(it.cell, square)));
            }
            if let Some((edited, edit)) =
                self.edited_layout.as_mut().zip(self.steps[step].layout_edit.as_ref())
            {
                edited.apply(edit, is_back);
            }
            let kind = if is_back { MoveKind::Undone } else { MoveKind::Redone };
            self.log.push(LogEntry { step, kind, time });
            self.position = if is_back { self.position - 1 } else { self.position + 1 };
        }
        net(overwritten, &self.board)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The furthest that redo goes.
    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// The furthest back that undo goes: a practice game keeps its prepared position.
    pub fn floor(&self) -> usize {
        self.steps.first().is_some_and(|first| first.source == MoveSource::Practice).into()
    }

    /// Makes the first move the prepared position of a practice game.
    pub fn keep_first_move(&mut self) {
        if let Some(first) = self.steps.first_mut() {
            first.source = MoveSource::Practice;
            self.board.start_practice();
        }
    }

    /// Marks a position, and says whether that is news.
    pub fn set_checkpoint(&mut self, position: usize) -> bool {
        let place = self.checkpoints.binary_search(&position);
        place.inspect_err(|&at| self.checkpoints.insert(at, position)).is_err()
    }

    pub fn has_checkpoint(&self, position: usize) -> bool {
        self.checkpoints.binary_search(&position).is_ok()
    }

    pub fn checkpoints_reached(&self) -> usize {
        self.checkpoints.partition_point(|&at| at <= self.position)
    }

    pub fn previous_checkpoint(&self) -> Option<usize> {
        let behind = self.checkpoints.partition_point(|&at| at < self.position);
        self.checkpoints[..behind].last().copied()
    }
}

/// Forgetting.
impl History {
    /// Shortens the stack to a length that is not below the position.
    pub fn forget_redo_beyond(&mut self, length: usize) {
        self.stack.truncate(length);
        self.checkpoints.truncate(self.checkpoints.partition_point(|&at| at <= length));
    }

    /// Once every move above the floor has been undone, forgets that there were any.
    pub fn forget_all(&mut self) {
        self.forget_since(self.floor());
        self.checkpoints.clear();
    }

    /// Once the newest move has been undone, forgets that it was made.
    pub fn forget_undone_move(&mut self) {
        self.forget_since(self.stack[self.position]);
    }

    /// For a clock that has been zeroed, so that times never fall along the log.
    pub fn zero_times(&mut self) {
        self.log.iter_mut().filter_map(|it| it.time.as_mut()).for_each(|it| *it = Duration::ZERO);
    }

    /// Forgets a step that is not in force, and all that has happened since it was made.
    fn forget_since(&mut self, step: usize) {
        if let Some(Step { rewrites, place_in_log, .. }) = self.steps.drain(step..).next() {
            self.rewrites.truncate(rewrites.start);
            self.log.truncate(place_in_log);
        }
        self.forget_redo_beyond(self.position);
    }
}

/// Reading.
impl History {
    /// Every move, undo and redo, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move<'_>> + DoubleEndedIterator + Clone {
        self.log.iter().map(|entry| self.read(entry))
    }

    /// The moves that undo and redo can reach, as they were first made.
    pub fn stacked_moves(&self) -> impl ExactSizeIterator<Item = Move<'_>> {
        self.stack.iter().map(|&step| self.read(&self.log[self.steps[step].place_in_log]))
    }

    /// Whether the board has a clue, or has had one after any move.
    pub fn has_had_clues(&self) -> bool {
        let edits = self.steps.iter().filter_map(|step| step.layout_edit.as_deref());
        let mut edited = edits.flat_map(|edit| edit.removed.iter().chain(&edit.added));
        !self.board.layout().clues().is_empty() || edited.any(|part| part.clue().is_some())
    }

    /// The board as it was after this many of the [`History::moves`].
    pub fn board_at(&self, moves: usize) -> Board {
        let (mut board, mut edited) = (self.board.clone(), self.edited_layout.clone());
        for back in self.log[moves..].iter().rev().map(|entry| self.read(entry).reversed()) {
            back.apply_to(&mut board);
            if let Some((edited, edit)) = edited.as_mut().zip(back.layout_edit) {
                edited.apply(edit, back.kind == MoveKind::Undone);
            }
        }
        if let Some(mut edited) = edited {
            edited.update(&mut board);
        }
        board
    }

    /// For each cell, the position just before it last got its content, if a move gave it that. The
    /// move that is being made counts too.
    pub fn entry_positions(&self) -> Vec<Option<usize>> {
        let mut positions = vec![None; self.board.layout().cell_count()];
        let mut note = |position: usize, cell: Cell, before: &Square| {
            if before.content != self.board.content(cell) {
                positions[cell.index()] = Some(position);
            }
        };
        for (position, &step) in self.stack[..self.position].iter().enumerate() {
            let rewrites = &self.rewrites[self.steps[step].rewrites.clone()];
            rewrites.iter().for_each(|it| note(position, it.cell, &it.before));
        }
        self.draft.iter().for_each(|(cell, before)| note(self.position, *cell, before));
        positions
    }

    fn read(&self, &LogEntry { step, kind, time }: &LogEntry) -> Move<'_> {
        let Step { source, ref rewrites, ref layout_edit, place_in_log: original } =
            self.steps[step];
        let is_in_force = self.stack[..self.position].binary_search(&step).is_ok();
        let (rewrites, layout_edit) = (&self.rewrites[rewrites.clone()], layout_edit.as_deref());
        Move { kind, source, time, original, is_in_force, rewrites, layout_edit }
    }
}

/// Keeps the earliest square of each cell, if the board now has another.
fn net(mut overwritten: Edit, board: &Board) -> Edit {
    overwritten.stable_sort_by_key(|&(cell, _)| cell);
    overwritten.dedup_by_key(|&mut (cell, _)| cell);
    overwritten.retain(|&(cell, square)| square != board.square(cell));
    overwritten
}
