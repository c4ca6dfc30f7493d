"""A headless Sudoku game engine.

Rows and columns count from 0. Digits count from 1, and 0 is an empty cell.
"""

from . import classic
from ._calls import query_static_text as _query_static_text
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
from ._hint import Candidate, CandidateMark, CellMark, GroupMark, HintPage, Link, Mark, Technique
from ._layout import Cage, GroupId, Kind, Layout, Position
from ._limits import Cancel
from ._options import Options, Rules
from ._puzzle import Puzzle, read
from ._puzzle_list import PuzzleList
from ._request import Request
from ._settings import Settings
from ._statistics import DailyRecord, Record, Statistics
from ._text import Message, Text
from ._time import daily_seed, format_time
from ._view import Cell, Conflict, Event, Group, Info, Progress

__version__ = _query_static_text("version")

__all__ = [
    "ArgumentError",
    "Cage",
    "Can",
    "Cancel",
    "CancelledError",
    "Candidate",
    "CandidateMark",
    "Cell",
    "CellFlag",
    "CellMark",
    "CellState",
    "ClosedError",
    "Conflict",
    "DailyRecord",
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
    "GroupMark",
    "HintPage",
    "HintStage",
    "ImpossibleError",
    "Info",
    "Kind",
    "Layout",
    "LayoutError",
    "Level",
    "Link",
    "Mark",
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
    "Record",
    "Request",
    "Rewind",
    "Role",
    "Rule",
    "Rules",
    "Settings",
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
    "classic",
    "daily_seed",
    "format_time",
    "generate",
    "level_name",
    "read",
]
