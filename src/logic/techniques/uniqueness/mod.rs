//! Techniques that rest on the puzzle having one solution.
//!
//! Each finds a deadly pattern: open cells with two core digits each, such that every house and
//! cage has a core digit twice or not at all. If they all held core digits, each could take its other one,
//! and that would be a second solution. So one of them holds an extra candidate.

mod escapes;
mod grave;
mod loops;
mod wording;

pub(in crate::logic) use escapes::{Deduction, Escape, Reason};
pub(in crate::logic) use grave::Grave;
pub(in crate::logic) use loops::{Shape, find_loops};

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Technique;
use crate::logic::position::Position;
use crate::logic::sink::{Search, Sink};
use crate::sort::Arrange;

#[derive(Clone, Copy)]
pub(in crate::logic) struct Pattern<'a, const W: usize> {
    pub cells: CellSet<W>,
    /// Those of the cells that have an extra candidate.
    roof: CellSet<W>,
    core: Core<'a>,
}

#[derive(Clone, Copy)]
enum Core<'a> {
    /// A rectangle or a loop has the same two digits throughout.
    Pair(DigitSet),
    ByCell(&'a [DigitSet]),
}

impl<const W: usize> Pattern<'_, W> {
    fn core_of(&self, cell: Cell) -> DigitSet {
        match self.core {
            Core::Pair(digits) => digits,
            Core::ByCell(digits) => digits[cell.index()],
        }
    }

    /// The core digits that every cell of the roof has.
    pub fn shared_core(&self) -> DigitSet {
        self.roof.iter().fold(DigitSet::ALL, |shared, cell| shared & self.core_of(cell))
    }

    /// The digits of the extra candidates.
    pub fn extras(&self, position: &Position<W>) -> DigitSet {
        let extras = self.roof.iter().map(|cell| position.candidates(cell) - self.core_of(cell));
        extras.fold(DigitSet::EMPTY, |all, digits| all | digits)
    }
}

pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    sink: &mut Sink,
) -> Search {
    if !position.is_unique {
        return Ok(());
    }
    let grave;
    let patterns = match technique {
        Technique::Bug => {
            grave = Grave::find(position);
            grave.iter().map(Grave::pattern).collect()
        }
        Technique::UniqueLoop => {
            let mut loops = find_loops(position, Shape::Loop, sink.meter)?;
            loops.retain(|pattern| pattern.cells.len() > loops::CORNERS);
            loops.arrange_by_key(|pattern| pattern.cells.len());
            loops
        }
        _ => find_loops(position, Shape::Rectangle, sink.meter)?,
    };
    let escapes: &[Escape] = match technique {
        Technique::HiddenRectangle => &[Escape::Hidden],
        Technique::UniqueRectangle => &Escape::OF_A_RECTANGLE,
        _ => &Escape::OF_ANY_PATTERN,
    };
    for escape in escapes {
        for pattern in &patterns {
            sink.meter.spend(escape.work(position))?;
            let stop = escape.find(position, pattern, |deduction| {
                sink.offer(wording::step(position, technique, pattern, deduction)).err()
            });
            stop.map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}
