//! Solving as a person does, by named techniques, and the difficulty that follows from it.

mod fish;
mod intersections;
mod level;
mod locked_sets;
mod position;
mod rating;
mod singles;
mod subsets;

pub use level::{Level, UnknownLevel};
pub use rating::Rating;
pub(crate) use rating::rate_up_to;
