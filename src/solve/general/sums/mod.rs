//! Cages, and the sums that they imply.

mod combinations;
mod implied;
mod narrowing;
mod sum;

pub(super) use combinations::sets_making;
pub(super) use implied::implied;
pub(super) use sum::{Sum, Term, Tightness};
