"""A headless Sudoku game engine.

Rows and columns count from 0. Digits count from 1, and 0 is an empty cell.
"""

from . import classic
from ._calls import query_static_text as _query_static_text
from ._difficulty import Difficulty, level_name
from ._enums import (
    CellFlag,
    CellState,
    Direction,
    Export,
    HintStage,
    House,
    Level,
    PauseReason,
    Phase,
    Role,
    Solvability,
    Status,
    Symmetry,
    Verdict,
)
from ._errors import (
    ArgumentError,
    CancelledError,
    ClosedError,
    DataError,
    ImpossibleError,
    MoveError,
    OutOfBudgetError,
    PositionError,
    PuzzleError,
    SudokitError,
)
from ._game import Game
from ._generate import daily, daily_seed, generate
from ._hint import Candidate, CandidateMark, CellMark, HintPage, HouseMark, Link, Mark, Technique
from ._limits import Cancel
from ._options import Options
from ._puzzle import Puzzle
from ._puzzle_list import PuzzleList
from ._request import Request
from ._statistics import Record, Statistics
from ._time import format_time
from ._view import Cell, Info, Position, Progress

__version__ = _query_static_text("version")

__all__ = [
    "ArgumentError",
    "Cancel",
    "CancelledError",
    "Candidate",
    "CandidateMark",
    "Cell",
    "CellFlag",
    "CellMark",
    "CellState",
    "ClosedError",
    "DataError",
    "Difficulty",
    "Direction",
    "Export",
    "Game",
    "HintPage",
    "HintStage",
    "House",
    "HouseMark",
    "ImpossibleError",
    "Info",
    "Level",
    "Link",
    "Mark",
    "MoveError",
    "Options",
    "OutOfBudgetError",
    "PauseReason",
    "Phase",
    "Position",
    "PositionError",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "PuzzleList",
    "Record",
    "Request",
    "Role",
    "Solvability",
    "Statistics",
    "Status",
    "SudokitError",
    "Symmetry",
    "Technique",
    "Verdict",
    "classic",
    "daily",
    "daily_seed",
    "format_time",
    "generate",
    "level_name",
]
