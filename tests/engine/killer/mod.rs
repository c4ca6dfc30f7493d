//! Hints and ratings on killers, and on every other layout beyond the classic one.

mod mix;
