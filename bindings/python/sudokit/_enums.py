"""The constants of sudokit.h, which says what each one means."""

# Generated from sudokit.h by `make abi`. Do not edit.

from ._bases import OpenEnum, OpenFlag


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
    MULTIPLE_SOLUTIONS = 12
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
    BAD_LAYOUT = 26
    UNSUPPORTED = 27


class Level(OpenEnum):
    """How hard a puzzle is."""

    NONE = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    EXTREME = 5


class Highest(OpenEnum):
    """The top of a scale that starts at 1."""

    GRADE = 10


class OptionFlag(OpenFlag):
    """The options that are on or off."""

    SEEDED = 1
    MANUAL_INPUT = 2
    SHUFFLE = 4
    HOST_CLOCK = 8
    MINIMAL = 16
    DRAWS_CLUES = 32


class Variant(OpenFlag):
    """The rules beyond rows, columns and boxes."""

    DIAGONAL = 1
    WINDOKU = 2
    JIGSAW = 4
    KILLER = 8
    EXTRA_HOUSES = 16
    CLUES = 32
    THERMOMETER = 64
    ARROW = 128
    WHISPER = 256
    RENBAN = 512
    PALINDROME = 1024
    BETWEEN = 2048
    REGION_SUM = 4096
    ENTROPIC = 8192
    MODULAR = 16384
    ZIPPER = 32768
    KROPKI = 65536
    XV = 131072
    GREATER_THAN = 262144
    ANTI_KNIGHT = 524288
    ANTI_KING = 1048576
    NON_CONSECUTIVE = 2097152
    ODD_EVEN = 4194304
    MIN_MAX = 8388608
    QUADRUPLE = 16777216
    CLONE = 33554432
    LITTLE_KILLER = 67108864
    SANDWICH = 134217728
    X_SUM = 268435456
    SKYSCRAPER = 536870912


class Symmetry(OpenEnum):
    """What leaves the pattern of a puzzle's givens the same."""

    NONE = 0
    HALF_TURN = 1
    QUARTER_TURN = 2
    MIRROR = 3
    DIAGONAL = 4


class CellFlag(OpenFlag):
    """How to draw a cell's content."""

    GIVEN = 1
    REVEALED = 2
    SELECTED = 4
    PEER = 8
    SAME_DIGIT = 16
    BREAKS_RULE = 32
    WRONG = 64
    UNJUDGED = 128
    SAME_MARK = 256
    CHECKED_RIGHT = 512
    CHECKED_WRONG = 1024


class Outline(OpenFlag):
    """The lines and shading that the layout gives a cell."""

    BOX_TOP = 1
    BOX_RIGHT = 2
    BOX_BOTTOM = 4
    BOX_LEFT = 8
    CAGE_TOP = 16
    CAGE_RIGHT = 32
    CAGE_BOTTOM = 64
    CAGE_LEFT = 128
    CAGE_TOP_LEFT = 256
    CAGE_TOP_RIGHT = 512
    CAGE_BOTTOM_RIGHT = 1024
    CAGE_BOTTOM_LEFT = 2048
    FALLING_DIAGONAL = 4096
    RISING_DIAGONAL = 8192
    SHADED = 16384
    CAGED = 32768
    NO_REGION = 65536


class Phase(OpenEnum):
    """Where a game stands."""

    PLAYING = 0
    WON = 1
    REVEALED = 2
    EDITING = 3
    PREVIEWING = 4
    LOST = 5


class Can(OpenFlag):
    """What the phase, the pause and the history allow now."""

    ENTER_DIGITS = 1
    TAKE_NOTES = 2
    UNDO = 4
    REDO = 8
    CHECKPOINT = 16
    REWIND_TO_CHECKPOINT = 32
    REWIND_TO_MISTAKE = 64
    HINT = 128
    VALIDATE = 256
    RESTART = 512
    SOLVE = 1024
    GIVE_UP = 2048
    LOCK_GIVENS = 4096
    REVEAL_CELL = 8192
    CHECK_ENTRIES = 16384
    FILL_DIGITS = 32768
    SECOND_CHANCE = 65536
    EDIT_LAYOUT = 131072


class Tool(OpenEnum):
    """What an edit changes: digits, marks, colours, or the top one of those."""

    DIGIT = 0
    CENTER = 1
    CORNER = 2
    COLOR = 3
    ERASE = 4


class Rewind(OpenEnum):
    """How far a rewind goes back."""

    CHECKPOINT = 0
    MISTAKE = 1


class Direction(OpenEnum):
    """Where to move the cursor."""

    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3


class CursorFlag(OpenFlag):
    """How the cursor moves."""

    STOP_AT_GIVENS = 1
    WRAP = 2


class EventKind(OpenEnum):
    """What has happened."""

    NONE = 0
    OVERFLOW = 1
    CELL_CHANGED = 2
    GROUP_COMPLETED = 3
    DIGIT_COMPLETED = 4
    MISTAKE = 5
    WON = 6
    LOST = 7
    LAYOUT_CHANGED = 8
    CLUE_COMPLETED = 9


class PauseReason(OpenEnum):
    """Why the clock is held. A pause by the player also refuses moves."""

    PLAYER = 0
    BACKGROUND = 1


class Verdict(OpenEnum):
    """The board or a group, judged by the rules."""

    INCOMPLETE = 0
    BREAKS_RULE = 1
    SOLVED = 2


class Solvability(OpenEnum):
    """How many solutions the givens have, or that they clash."""

    NONE = 0
    UNIQUE = 1
    MULTIPLE = 2
    CLASH = 3


class HintStage(OpenEnum):
    """How much of a hint is given away."""

    LOCATION = 1
    TECHNIQUE = 2
    EXPLANATION = 3


class Shape(OpenEnum):
    """What a highlight is on."""

    GROUP = 0
    CELL = 1
    CANDIDATE = 2
    STRONG_LINK = 3
    WEAK_LINK = 4
    CLUE = 5


class Role(OpenEnum):
    """The part that a highlight plays in a hint. Give each a colour."""

    BASE = 0
    COVER = 1
    EXTRA = 2
    ON = 3
    OFF = 4
    ELIMINATION = 5
    PLACEMENT = 6
    MISTAKE = 7


class EntryCheck(OpenEnum):
    """What a check says of a cell."""

    NO_ENTRY = 0
    RIGHT = 1
    WRONG = 2
    UNJUDGED = 3


class MoveKind(OpenEnum):
    """Whether an item of the history is a new move, an undo or a redo."""

    MADE = 0
    UNDONE = 1
    REDONE = 2


class MoveSource(OpenEnum):
    """What made a move."""

    UNKNOWN = 0
    PLAYER = 1
    HINT = 2
    REVEAL = 3
    SINGLES = 4
    LONE_MARKS = 5
    SOLUTION = 6
    IMPORT = 7
    PRACTICE = 8


class Changed(OpenFlag):
    """What a move changed."""

    DIGITS = 1
    NOTES = 2
    LAYOUT = 4


class MistakeMode(OpenEnum):
    """Which entries are shown and counted as mistakes."""

    RULES = 0
    SOLUTION = 1
    NEVER = 2


class SettingFlag(OpenFlag):
    """The settings that are on or off."""

    CLEAN_NOTES = 1
    WIN_ON_VALIDATE = 2
    SHOW_WHEN_PAUSED = 4
    AUTO_CANDIDATES = 8


class TextForm(OpenEnum):
    """Whether a text is in English, in the chosen language, or in a form to translate."""

    ENGLISH = 0
    MESSAGE = 1
    TRANSLATED = 2


class Topic(OpenEnum):
    """What a game can describe."""

    RULES = 0
    STATUS = 1
    TITLE = 2
    SOURCE = 3
    TIMING = 4


class GroupKind(OpenEnum):
    """A kind of house, or a cage."""

    ANY = 0
    ROW = 1
    COLUMN = 2
    BOX = 3
    DIAGONAL = 4
    WINDOW = 5
    EXTRA_HOUSE = 6
    CAGE = 7


class ClueForm(OpenEnum):
    """How the cells of a kind of clue lie."""

    BOARD = 0
    LINE = 1
    PAIR = 2
    CORNER = 3
    ROW_OR_COLUMN = 4
    DIAGONAL = 5
    CELLS = 6


class FigureKind(OpenEnum):
    """The shape of a figure, and what its points and its size mean."""

    LINE = 0
    CIRCLE = 1
    RECTANGLE = 2
    TRIANGLE = 3
    TEXT = 4


class Layer(OpenEnum):
    """When to draw a figure."""

    BACKGROUND = 0
    UNDER_GRID = 1
    OVER_GRID = 2


class Paint(OpenEnum):
    """How a theme may change the colour of a figure."""

    INK = 0
    PAPER = 1
    TINT = 2
    EXACT = 3


class Examination(OpenEnum):
    """Which cells a setter asks for."""

    AMBIGUOUS_CELLS = 0
    REDUNDANT_GIVENS = 1


class CellState(OpenEnum):
    """A cell is in exactly one of these."""

    EMPTY = 0
    VALID = 1
    INVALID_INPUT = 2
    COLLISION = 3
    NO_CANDIDATES = 4
    SINGLE_VALUE = 5
    UNIQUE_VALUE = 6


class Rule(OpenEnum):
    """What a conflict breaks."""

    NO_REPEAT = 0
    SUM = 1
    CLUE = 2


class Attempt(OpenEnum):
    """What a move in a practice game came to."""

    NONE = 0
    FOUND = 1
    OTHER = 2
    WRONG = 3
    HELPED = 4


class Judgement(OpenEnum):
    """How a digit came to go in, as a review sees it."""

    DEDUCED = 0
    GUESS = 1
    MISTAKE = 2
    HELPED = 3
    CHOICE = 4
    UNJUDGED = 5


class ReviewQuestion(OpenEnum):
    """What a review can answer with steps."""

    REASON = 0
    WAY_ON = 1
    AVAILABLE = 2


class Format(OpenEnum):
    """A way to write a puzzle. JSON and SVG can hold every rule."""

    GRID = 0
    LINE = 1
    BORDERED = 2
    PENCILMARKS = 3
    JSON = 4
    CSV = 5
    SDK = 6
    OPENSUDOKU = 7
    HODOKU = 8
    SVG = 9
    SDM = 10
    CODE = 11
    LINK = 12
    SUDOKUPAD = 13
    SUDOKUEXCHANGE = 14


class ExportFlag(OpenFlag):
    """What to write beside the givens."""

    ENTRIES = 1
    NOTES = 2
    HINT = 4


class Found(OpenEnum):
    """What a reader has come to."""

    END = 0
    PUZZLE = 1
    UNREADABLE = 2


class DailyState(OpenEnum):
    """How far the player has got with a daily puzzle."""

    STARTED = 1
    LOST = 2
    WON = 3


# By the name of a parameter or of a field that goes in, the constants that it takes.
BY_PARAMETER: dict[str, type] = {
    "direction": Direction,
    "examination": Examination,
    "form": TextForm,
    "format": Format,
    "kind": GroupKind,
    "level": Level,
    "mistake_mode": MistakeMode,
    "question": ReviewQuestion,
    "reason": PauseReason,
    "stage": HintStage,
    "symmetry": Symmetry,
    "target": Rewind,
    "tool": Tool,
    "topic": Topic,
    "variants": Variant,
}
