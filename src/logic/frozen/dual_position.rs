use std::ops::Deref;

use super::Position;
use crate::grid::{Candidate, Grid, NARROW, Pencilmarks};

/// A position for code that is compiled once. It reads as a plain [`Position`], which holds any
/// board. A small board is also kept in narrow cell sets, in which the hot searches run faster.
#[derive(Clone)]
pub struct DualPosition<'a> {
    wide: Position<'a>,
    narrow: Option<Position<'a, NARROW>>,
}

impl<'a> DualPosition<'a> {
    /// Every candidate that the givens allow.
    pub fn new(givens: &'a Grid, is_unique: bool) -> Self {
        let layout = givens.layout();
        let narrow = layout.narrow_masks().map(|masks| Position::new(givens, masks, is_unique));
        let wide = match &narrow {
            Some(narrow) => narrow.widened(),
            None => Position::new(givens, layout.masks(), is_unique),
        };
        Self { wide, narrow }
    }

    /// Where a player stands.
    pub fn of(marks: &'a Pencilmarks, is_unique: bool) -> Self {
        let mut position = Self::new(marks.digits(), is_unique);
        position.wide.adopt(marks);
        if let Some(narrow) = &mut position.narrow {
            narrow.adopt(marks);
        }
        position
    }

    /// `None` if the board is too large.
    pub fn narrow(&self) -> Option<&Position<'a, NARROW>> {
        self.narrow.as_ref()
    }

    pub fn cross_out(&mut self, candidates: &[Candidate]) {
        self.wide.cross_out(candidates);
        if let Some(narrow) = &mut self.narrow {
            narrow.cross_out(candidates);
        }
    }

    pub fn place(&mut self, placement: Candidate) {
        self.wide.place(placement);
        if let Some(narrow) = &mut self.narrow {
            narrow.place(placement);
        }
    }

    /// Makes many changes at once, by whichever of the two functions is faster on this board.
    pub fn change<T>(
        &mut self,
        if_narrow: impl FnOnce(&mut Position<NARROW>) -> T,
        if_wide: impl FnOnce(&mut Position) -> T,
    ) -> T {
        match &mut self.narrow {
            Some(narrow) => {
                let result = if_narrow(narrow);
                self.wide.catch_up_with(narrow);
                result
            }
            None => if_wide(&mut self.wide),
        }
    }
}

impl<'a> From<Position<'a>> for DualPosition<'a> {
    fn from(wide: Position<'a>) -> Self {
        Self { narrow: wide.layout.narrow_masks().map(|masks| wide.resized(masks)), wide }
    }
}

impl<'a> Deref for DualPosition<'a> {
    type Target = Position<'a>;
    fn deref(&self) -> &Position<'a> {
        &self.wide
    }
}
