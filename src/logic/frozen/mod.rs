//! The reasoning that seeds rest on.
//!
//! The generator keeps a puzzle or drops it by what the [`ladder`], [`practice`] and [`grading`]
//! say of it, and those go by what the [`searches`] find. So code here may be made faster, and may
//! be added to, but what it finds, and the order in which it finds things, must never change.
//!
//! It imports nothing from the rest of `logic` but the list of techniques, and makes no sentence
//! and no highlight. Those belong to the hints, which are free to change.

mod changes;
mod dual_position;
mod grade;
mod grading;
pub(super) mod ladder;
mod level;
pub(super) mod parts;
mod position;
pub(crate) mod practice;
mod rating;
mod requirements;
pub(super) mod searches;

pub(super) use dual_position::DualPosition;
pub use grade::{Grade, InvalidGrade};
pub(crate) use grading::Walk;
pub(crate) use ladder::{Height, LAST_SOUND_RUNG, rate, rate_up_to};
pub use level::Level;
pub(super) use position::{Elimination, Position, with_position};
pub use rating::{InvalidRating, Rating};
