//! Handles.

/// One game, from its first move to its last.
pub type SudokitGame = u64;
/// A player's results over many games.
pub type SudokitStatistics = u64;
/// A place in a text that holds many puzzles.
pub type SudokitReader = u64;
/// Puzzles of your own, by level, from which games are drawn.
pub type SudokitList = u64;
/// Rules of your own making. The usual sizes and variants need none.
pub type SudokitLayout = u64;
/// A switch that stops long calls from another thread.
pub type SudokitCancel = u64;
