//! The techniques of a walk, each with what it need not search again.

use crate::logic::Technique;
use crate::logic::frozen::DualPosition;
use crate::logic::frozen::changes::{Changes, Snapshot};
use crate::logic::frozen::searches::{self, Finding, Known, Wanted};
use crate::solve::{Interrupted, Meter};

pub(super) struct Techniques {
    list: Vec<Technique>,
    is_simplest_first: bool,
    /// For each of the first few, which have run before, the changes since.
    changes: Vec<Changes>,
    snapshot: Snapshot,
}

impl Techniques {
    pub fn new(list: Vec<Technique>, is_simplest_first: bool) -> Self {
        Self { list, is_simplest_first, changes: Vec::new(), snapshot: Snapshot::new() }
    }

    /// The first that finds anything, and all that it finds, which the caller must apply. The
    /// position has no singles.
    pub fn find<'a>(
        &mut self,
        position: &DualPosition<'a>,
        meter: &mut Meter,
    ) -> Result<Option<(Technique, Vec<Finding<'a>>)>, Interrupted> {
        let latest = self.snapshot.update(position);
        self.changes.iter_mut().for_each(|changes| *changes |= latest);
        for (at, &technique) in self.list.iter().enumerate() {
            if at == self.changes.len() {
                self.changes.push(Changes::ALL);
            }
            let changes = std::mem::replace(&mut self.changes[at], Changes::NONE);
            let known = Known { changes, has_no_simpler: self.is_simplest_first };
            let findings = searches::find_knowing(&known, technique, position, Wanted::All, meter)?;
            if !findings.is_empty() {
                return Ok(Some((technique, findings)));
            }
        }
        Ok(None)
    }
}
