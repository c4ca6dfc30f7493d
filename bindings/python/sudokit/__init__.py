"""A headless Sudoku game engine.

Rows and columns count from 0. Digits count from 1, and 0 is an empty cell.
"""

from ._calls import query_static_text as _query_static_text
from ._classic import BatchSolutions, Solutions, classic_solve, classic_solve_batch, kernel
from ._difficulty import Difficulty, level_name
from ._enums import (
    Can,
    CellFlag,
    CellState,
    Direction,
    EventKind,
    Format,
    GroupKind,
    HintStage,
    Level,
    MistakeMode,
    Outline,
    PauseReason,
    Phase,
    Rewind,
    Role,
    Rule,
    Shape,
    Solvability,
    Status,
    Symmetry,
    Tool,
    Topic,
    Variant,
    Verdict,
)
from ._errors import (
    ArgumentError,
    CancelledError,
    ClosedError,
    DataError,
    ImpossibleError,
    LayoutError,
    MoveError,
    OutOfBudgetError,
    PositionError,
    PuzzleError,
    SudokitError,
    UnsupportedError,
)
from ._game import Game
from ._generate import generate
from ._hint import Highlight, HintPage, Technique
from ._layout import Cage, GroupId, Kind, Layout, Position
from ._limits import UNLIMITED, Cancel
from ._options import Options
from ._puzzle import Puzzle, Reader
from ._puzzle_list import PuzzleList
from ._settings import Settings
from ._statistics import Daily, Results, Statistics
from ._text import Message, Text
from ._time import daily_seed, format_time
from ._view import Cell, Conflict, Event, Group, Info, Progress

__version__ = _query_static_text("version")

__all__ = [
    "UNLIMITED",
    "ArgumentError",
    "BatchSolutions",
    "Cage",
    "Can",
    "Cancel",
    "CancelledError",
    "Cell",
    "CellFlag",
    "CellState",
    "ClosedError",
    "Conflict",
    "Daily",
    "DataError",
    "Difficulty",
    "Direction",
    "Event",
    "EventKind",
    "Format",
    "Game",
    "Group",
    "GroupId",
    "GroupKind",
    "Highlight",
    "HintPage",
    "HintStage",
    "ImpossibleError",
    "Info",
    "Kind",
    "Layout",
    "LayoutError",
    "Level",
    "Message",
    "MistakeMode",
    "MoveError",
    "Options",
    "OutOfBudgetError",
    "Outline",
    "PauseReason",
    "Phase",
    "Position",
    "PositionError",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "PuzzleList",
    "Reader",
    "Results",
    "Rewind",
    "Role",
    "Rule",
    "Settings",
    "Shape",
    "Solutions",
    "Solvability",
    "Statistics",
    "Status",
    "SudokitError",
    "Symmetry",
    "Technique",
    "Text",
    "Tool",
    "Topic",
    "UnsupportedError",
    "Variant",
    "Verdict",
    "classic_solve",
    "classic_solve_batch",
    "daily_seed",
    "format_time",
    "generate",
    "kernel",
    "level_name",
]
