"""A headless Sudoku game engine.

Rows and columns count from 0. Digits count from 1, and 0 is an empty cell.
"""

from . import classic
from ._calls import query_static_text as _query_static_text
from ._enums import (
    CellFlag,
    CellState,
    Direction,
    Export,
    House,
    Level,
    PauseReason,
    Phase,
    Solvability,
    Status,
    Verdict,
)
from ._errors import (
    ArgumentError,
    ClosedError,
    DataError,
    MoveError,
    PositionError,
    PuzzleError,
    SudokitError,
)
from ._game import Game
from ._options import Options
from ._puzzle_list import PuzzleList
from ._statistics import Record, Statistics
from ._time import format_time
from ._view import Cell, Info, Position, Progress

__version__ = _query_static_text("version")

__all__ = [
    "ArgumentError",
    "Cell",
    "CellFlag",
    "CellState",
    "ClosedError",
    "DataError",
    "Direction",
    "Export",
    "Game",
    "House",
    "Info",
    "Level",
    "MoveError",
    "Options",
    "PauseReason",
    "Phase",
    "Position",
    "PositionError",
    "Progress",
    "PuzzleError",
    "PuzzleList",
    "Record",
    "Solvability",
    "Statistics",
    "Status",
    "SudokitError",
    "Verdict",
    "classic",
    "format_time",
]
