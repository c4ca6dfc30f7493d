use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A switch that stops work from another thread. Clones share it, and it stays thrown.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every call that has this switch in its limits, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// What a long call may do. The default is about a minute's work, with no switch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The most work, in units of roughly a microsecond on a desktop CPU. They are counted, not
    /// timed, so one version of the library stops at the same point on every machine.
    pub budget: u64,
    /// Stops the call early.
    pub cancel: Option<Cancel>,
}

impl Limits {
    /// The call takes as long as it needs.
    pub const NONE: Self = Self::with_budget(u64::MAX);

    /// At most this much work.
    pub const fn with_budget(budget: u64) -> Self {
        Self { budget, cancel: None }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::with_budget(60_000_000)
    }
}

/// A call stopped before it had an answer. That says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum Interrupted {
    #[error("the budget ran out before there was an answer")]
    OutOfBudget,
    #[error("the call was cancelled")]
    Cancelled,
}

/// What is left of some limits.
pub(crate) struct Meter {
    left: u64,
    cancel: Option<Cancel>,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self { left: limits.budget, cancel: limits.cancel.clone() }
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Interrupted> {
        if self.cancel.as_ref().is_some_and(|cancel| cancel.0.load(Ordering::Relaxed)) {
            return Err(Interrupted::Cancelled);
        }
        self.left = self.left.checked_sub(work).ok_or(Interrupted::OutOfBudget)?;
        Ok(())
    }
}
