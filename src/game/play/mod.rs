//! A game: its state, how it starts, and what can be asked of it.

mod help;
mod moves;

use std::sync::Arc;
use std::time::Duration;

use super::board::Square;
use super::clock::Clock;
use super::history::History;
use super::statistics::{Ending, Outcome};
use super::{Board, Content, CursorRules, Direction, GameError, Options, PauseReason, cursor};
use crate::format;
use crate::generate::{self, Generator, Symmetry, fresh_seed};
use crate::grid::{Candidate, Cell, Grid, Layout, Pencilmarks, Puzzle, RangeError};
use crate::logic::{self, Level};
use crate::solve::{self, Budget, Meter, Solvability};
pub use help::HelpUsed;
use help::ShownHint;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The player is solving the puzzle.
    Playing,
    /// The player solved it. The board is closed.
    Won,
    /// Show Solution ended the game. The board is closed.
    Revealed,
    /// Manual input: the player is typing the givens.
    Editing,
    /// Manual input: the solution is shown, until Restart returns to editing.
    Previewing,
}

impl Phase {
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Playing => "the game is being played",
            Self::Won => "the game is already won",
            Self::Revealed => "the solution has been shown",
            Self::Editing => "the givens are still being edited",
            Self::Previewing => "the solution is shown; restart to edit the givens again",
        }
    }
}

/// One game of Sudoku.
#[derive(Clone, Debug)]
pub struct Game {
    history: History,
    phase: Phase,
    clock: Clock,
    cursor: Cell,
    level: Option<Level>,
    seed: u64,
    /// Tells games apart in the statistics, even two of one seed.
    id: u64,
    win_on_validate: bool,
    /// The player typed the givens, or began part of the way through.
    had_head_start: bool,
    hint: Option<ShownHint>,
    help: HelpUsed,
    title: Option<String>,
    source: Option<String>,
}

/// Starting a game.
impl Game {
    /// A game on a generated puzzle, or on an empty board for manual input. A practice puzzle
    /// starts where its technique applies: the entries and notes that lead there are its first move.
    pub fn new(options: &Options) -> Result<Self, GameError> {
        let seed = options.seed.unwrap_or_else(fresh_seed);
        if options.manual_input {
            return Ok(Self::start(&Grid::empty(Layout::classic()), None, options, seed));
        }
        let puzzle =
            Generator::new(&options.request)?.generate(seed, options.index, &options.budget)?;
        let level = options.request.level.or_else(|| level_of(&puzzle.givens));
        // A shuffle would lose the symmetry, or the place in a practice puzzle.
        let is_shuffled = options.shuffle
            && options.request.symmetry == Symmetry::None
            && puzzle.practice.is_none();
        let mut game = Self::start(
            &puzzle.givens,
            level,
            &Options { shuffle: is_shuffled, ..options.clone() },
            seed,
        );
        if let Some(position) = &puzzle.practice {
            game.skip_to(position);
        }
        Ok(game)
    }

    fn skip_to(&mut self, position: &Pencilmarks) {
        let reached = Board::new(position.digits());
        let mut notes: Vec<_> =
            self.layout().cells().map(|cell| reached.candidates(cell)).collect();
        position
            .crossed_out()
            .iter()
            .for_each(|gone| notes[gone.cell.index()] -= gone.digit.into());
        let square = |cell: Cell| Square {
            content: reached.digit(cell).map_or(Content::Empty, Content::Entry),
            notes: notes[cell.index()],
        };
        let changes: Vec<_> = self
            .layout()
            .cells()
            .filter(|&cell| !self.is_fixed(cell))
            .map(|cell| (cell, square(cell)))
            .collect();
        self.history.apply(changes);
        self.cursor = self
            .layout()
            .cells()
            .find(|&cell| reached.digit(cell).is_none())
            .unwrap_or(self.cursor);
        self.had_head_start = true;
    }

    /// A game on the one puzzle in a text. See [`Game::from_givens`].
    pub fn from_text(text: impl AsRef<[u8]>, options: &Options) -> Result<Self, GameError> {
        Self::from_givens(&format::parse(text)?, options)
    }

    /// A game on these givens. They need at least one solution, unless the options ask for manual
    /// input. The level is the puzzle's own, and not that of the options.
    pub fn from_givens(givens: &Grid, options: &Options) -> Result<Self, GameError> {
        if !options.manual_input {
            any_solution(givens)?;
        }
        let seed = options.seed.unwrap_or_else(fresh_seed);
        Ok(Self::start(givens, level_of(givens), options, seed))
    }

    /// A game on a puzzle as it was passed around. Its entries and notes are the first move.
    pub fn from_puzzle(puzzle: Puzzle, options: &Options) -> Result<Self, GameError> {
        let is_begun = !puzzle.entries.is_empty() || !puzzle.notes.is_empty();
        let options = Options { shuffle: options.shuffle && !is_begun, ..options.clone() };
        let mut game = Self::from_givens(&puzzle.givens, &options)?;
        let mut squares: Vec<_> = game.layout().cells().map(|it| game.board().square(it)).collect();
        for Candidate { cell, digit } in puzzle.entries {
            squares[cell.index()].content = Content::Entry(digit);
        }
        puzzle.notes.iter().for_each(|&(cell, notes)| squares[cell.index()].notes = notes);
        game.history.apply(game.layout().cells().zip(squares));
        game.had_head_start |= is_begun;
        (game.title, game.source) = (puzzle.title, puzzle.source);
        Ok(game)
    }

    /// The givens, entries and notes, to pass around.
    pub fn to_puzzle(&self) -> Puzzle {
        let board = self.board();
        let mut puzzle = Puzzle::from(board.givens());
        for cell in self.layout().cells() {
            match board.content(cell) {
                Content::Entry(digit) | Content::Revealed(digit) => {
                    puzzle.entries.push(Candidate { cell, digit })
                }
                Content::Empty if !board.notes(cell).is_empty() => {
                    puzzle.notes.push((cell, board.notes(cell)))
                }
                _ => {}
            }
        }
        (puzzle.title, puzzle.source) = (self.title.clone(), self.source.clone());
        puzzle
    }

    pub(super) fn start(givens: &Grid, level: Option<Level>, options: &Options, seed: u64) -> Self {
        let shuffled = options.shuffle.then(|| generate::shuffle(givens, seed));
        let mut game = Self {
            history: History::new(Board::new(shuffled.as_ref().unwrap_or(givens))),
            phase: if options.manual_input { Phase::Editing } else { Phase::Playing },
            clock: Clock::start(options.host_clock),
            cursor: Cell::new(0),
            level: level.filter(|_| !options.manual_input),
            seed,
            id: fresh_seed(),
            win_on_validate: options.win_on_validate,
            had_head_start: options.manual_input,
            hint: None,
            help: HelpUsed::default(),
            title: None,
            source: None,
        };
        game.begin();
        game
    }

    /// Ends manual input and starts to play the givens, with a new clock and no history.
    pub fn lock_givens(&mut self) -> Result<(), GameError> {
        self.permit("lock the givens", &[Phase::Editing])?;
        self.solution()?;
        self.level = level_of(&self.board().givens());
        self.id = fresh_seed();
        self.phase = Phase::Playing;
        self.history.forget();
        self.clock.reset();
        self.begin();
        Ok(())
    }

    fn begin(&mut self) {
        let first_free = self.layout().cells().find(|&cell| !self.is_fixed(cell));
        self.cursor = first_free.unwrap_or(self.cursor);
        self.after_move();
    }
}

/// Reading a game.
impl Game {
    /// The cells, with their states, candidates and conflicts.
    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// The geometry of the board.
    pub fn layout(&self) -> &Arc<Layout> {
        self.board().layout()
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The level of the puzzle; `None` while it is edited, or if it has several solutions.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The seed that was given or drawn. With the same options, it starts the same game again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many times [`Game::undo`] would succeed in a row, pauses aside.
    pub fn undo_steps(&self) -> usize {
        if OPEN.contains(&self.phase) { self.history.undo_steps() } else { 0 }
    }

    /// How many times [`Game::redo`] would succeed in a row, pauses aside.
    pub fn redo_steps(&self) -> usize {
        if OPEN.contains(&self.phase) { self.history.redo_steps() } else { 0 }
    }

    /// Whether the givens clash, or have no solution, one or several.
    pub fn solvability(&self) -> Solvability {
        solvability(&self.board().givens())
    }

    /// The player's entries that no solution of the puzzle has, whether or not they clash.
    pub fn wrong_entries(&self) -> Vec<Cell> {
        let givens = self.board().givens();
        let solvability = solvability(&givens);
        let is_wrong = |cell, digit| match &solvability {
            Solvability::Unique(solution) => solution.get(cell) != Some(digit),
            _ => {
                let mut assumed = givens.clone();
                assumed.set(cell, Some(digit));
                any_solution(&assumed).is_err()
            }
        };
        let cells = self.layout().cells();
        cells
            .filter(|&cell| matches!(self.board().content(cell), Content::Entry(digit) if is_wrong(cell, digit)))
            .collect()
    }

    /// What [`Statistics::record`](super::Statistics::record) needs to know.
    pub fn outcome(&self) -> Outcome {
        // A board that was full from the start was not solved against the clock.
        let is_timed =
            !self.had_head_start && self.help.hints == 0 && self.history.undo_steps() > 0;
        let ending = match self.phase {
            Phase::Editing => Ending::NotStarted,
            Phase::Playing => Ending::Unfinished,
            Phase::Won => Ending::Won(is_timed.then(|| self.elapsed())),
            Phase::Revealed | Phase::Previewing => Ending::Revealed,
        };
        Outcome { game: self.id, level: self.level, ending }
    }
}

/// The phases in which cells can change.
const OPEN: &[Phase] = &[Phase::Playing, Phase::Editing];

/// What every kind of move shares.
impl Game {
    fn after_move(&mut self) {
        if !self.win_on_validate {
            self.win_if_solved();
        }
    }

    fn win_if_solved(&mut self) {
        if self.phase == Phase::Playing && self.board().is_solved() {
            self.phase = Phase::Won;
            self.clock.stop();
        }
    }

    fn solution(&self) -> Result<Grid, GameError> {
        let board = self.board();
        if self.phase == Phase::Editing
            && let Some(cell) = board.first_invalid_input()
        {
            return Err(GameError::InvalidInput(self.layout().coordinates(cell)));
        }
        any_solution(&board.digits()).or_else(|_| any_solution(&board.givens()))
    }

    fn permit(&self, action: &'static str, phases: &[Phase]) -> Result<(), GameError> {
        if !phases.contains(&self.phase) {
            Err(GameError::WrongPhase { action, phase: self.phase })
        } else if self.is_paused(PauseReason::Player) {
            Err(GameError::Paused)
        } else {
            Ok(())
        }
    }

    fn check_cell(&self, cell: Cell) -> Result<(), RangeError> {
        let (cell, cells) = (cell.index(), self.layout().cell_count());
        if cell < cells { Ok(()) } else { Err(RangeError::Cell { cell, cells }) }
    }

    fn is_fixed(&self, cell: Cell) -> bool {
        self.phase != Phase::Editing && self.board().content(cell).given().is_some()
    }
}

/// The cursor.
impl Game {
    /// The selected cell. It starts on the first that can change.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Puts the cursor on any cell, a given too.
    pub fn select(&mut self, cell: Cell) -> Result<(), GameError> {
        self.check_cell(cell)?;
        self.cursor = cell;
        Ok(())
    }

    /// Moves the cursor to the nearest cell that the rules let it land on, if there is one. While
    /// the givens are being edited, it lands on them too.
    pub fn move_cursor(&mut self, direction: Direction, rules: CursorRules) {
        let landing = cursor::path(self.layout(), self.cursor, direction, rules.wrap)
            .find(|&cell| rules.stop_at_givens || !self.is_fixed(cell));
        self.cursor = landing.unwrap_or(self.cursor);
    }
}

/// The clock.
impl Game {
    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Tells a game with [`Options::host_clock`] that time has passed. It counts only while the
    /// clock runs.
    pub fn advance_clock(&mut self, time: Duration) -> Result<(), GameError> {
        self.clock.advance(time)
    }

    /// Holds the clock for a reason. Repeating it is harmless.
    pub fn pause(&mut self, reason: PauseReason) {
        self.clock.set_paused(reason, true);
    }

    /// Lifts one reason. The clock runs again when neither holds, unless the game is over.
    pub fn resume(&mut self, reason: PauseReason) {
        self.clock.set_paused(reason, false);
    }

    /// Whether time counts: the game is neither paused nor over.
    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Whether this reason holds.
    pub fn is_paused(&self, reason: PauseReason) -> bool {
        self.clock.is_paused(reason)
    }
}

fn solvability(givens: &Grid) -> Solvability {
    solve::solvability(givens, &Budget::UNLIMITED).unwrap_or(Solvability::None)
}

fn level_of(givens: &Grid) -> Option<Level> {
    let meter = &mut Meter::new(&Budget::UNLIMITED);
    logic::only_solution(givens, meter).ok()?;
    logic::level_of(givens, meter).ok()
}

fn any_solution(givens: &Grid) -> Result<Grid, GameError> {
    let solution = solve::solutions(givens, 1, &Budget::UNLIMITED)?.first;
    solution.ok_or_else(|| givens.find_clash().map_or(GameError::NoSolution, GameError::Clash))
}
