"""The constants of sudokit.h, which says what each one means."""

from __future__ import annotations

from enum import IntEnum, IntFlag


class OpenEnum(IntEnum):
    """Constants that a later library may add to: an unknown one becomes UNKNOWN_n."""

    @classmethod
    def _missing_(cls, value: object) -> OpenEnum | None:
        if not isinstance(value, int):
            return None
        member = int.__new__(cls, value)
        member._name_ = f"UNKNOWN_{value}"
        member._value_ = value
        return member


class Status(OpenEnum):
    """Why a call failed."""

    OK = 0
    NULL_POINTER = 1
    BAD_HANDLE = 2
    BAD_ROW = 3
    BAD_COLUMN = 4
    BAD_DIGIT = 5
    BAD_ARGUMENT = 6
    BUFFER_TOO_SMALL = 7
    GIVEN = 8
    BAD_TEXT = 9
    CLASH = 10
    NO_SOLUTION = 11
    SEVERAL_SOLUTIONS = 12
    INVALID_INPUT = 13
    WRONG_PHASE = 14
    PAUSED = 15
    END_OF_HISTORY = 16
    EMPTY_LIST = 17
    BAD_DATA = 18
    NEWER_DATA = 19
    TOO_MANY_HANDLES = 20
    INTERNAL = 21
    OUT_OF_BUDGET = 22
    CANCELLED = 23
    NO_HINT = 24
    IMPOSSIBLE = 25


class Level(IntEnum):
    """How hard a puzzle is. NONE, which is false, is for a puzzle that has no level."""

    NONE = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    EXTREME = 5


class OptionFlag(IntFlag):
    """Private: these are keyword arguments of a game or of a Request."""

    SEEDED = 1
    MANUAL_INPUT = 2
    SHUFFLE = 4
    WIN_ON_VALIDATE = 8
    HOST_CLOCK = 16
    MINIMAL = 32


class Symmetry(IntEnum):
    """What leaves the pattern of a puzzle's givens the same."""

    NONE = 0
    HALF_TURN = 1
    QUARTER_TURN = 2
    MIRROR = 3
    DIAGONAL = 4


class Verdict(IntEnum):
    """The board, judged by the rules."""

    INCOMPLETE = 0
    BREAKS_RULE = 1
    SOLVED = 2


class Solvability(IntEnum):
    """How many solutions the givens have, or that they clash."""

    NONE = 0
    UNIQUE = 1
    MULTIPLE = 2
    CLASH = 3


class CellState(IntEnum):
    """A cell is in exactly one of these."""

    EMPTY = 0
    VALID = 1
    INVALID_INPUT = 2
    COLLISION = 3
    NO_CANDIDATES = 4
    SINGLE_VALUE = 5
    UNIQUE_VALUE = 6


class House(IntEnum):
    """A kind of house: a group of cells that holds each digit once."""

    ANY = 0
    ROW = 1
    COLUMN = 2
    BOX = 3


class Phase(OpenEnum):
    """Where a game stands. EDITING and PREVIEWING belong to manual input."""

    PLAYING = 0
    WON = 1
    REVEALED = 2
    EDITING = 3
    PREVIEWING = 4


class CellFlag(IntFlag):
    """How to draw a cell, beyond its state."""

    GIVEN = 1
    REVEALED = 2
    SELECTED = 4
    PEER = 8
    BORDER_RIGHT = 16
    BORDER_BELOW = 32


class Direction(IntEnum):
    """Where to move the cursor."""

    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3


class CursorFlag(IntFlag):
    """Private: these are keyword arguments of Game.move_cursor."""

    STOP_AT_GIVENS = 1
    WRAP = 2


class PauseReason(IntEnum):
    """Why the clock is held. A pause by the player also refuses moves."""

    PLAYER = 0
    BACKGROUND = 1


class Export(IntEnum):
    """Which digits to export."""

    GIVENS = 0
    BOARD = 1


class HintStage(IntEnum):
    """How much of a hint is given away: where to look, what to look for, or the reasoning."""

    LOCATION = 1
    TECHNIQUE = 2
    EXPLANATION = 3


class HintText(IntEnum):
    """Private: these are fields of HintPage."""

    SENTENCE = 0
    MESSAGE = 1
    TECHNIQUE_ID = 2
    TECHNIQUE_NAME = 3


class Shape(IntEnum):
    """Private: these are the classes of marks, and Link."""

    HOUSE = 0
    CELL = 1
    CANDIDATE = 2
    STRONG_LINK = 3
    WEAK_LINK = 4


class Role(OpenEnum):
    """The part that a mark plays in a hint. Give each a colour."""

    BASE = 0
    COVER = 1
    EXTRA = 2
    ON = 3
    OFF = 4
    ELIMINATION = 5
    PLACEMENT = 6
    MISTAKE = 7
