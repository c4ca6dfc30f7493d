"""What the header's numbers and pointers stand for, which C's types do not say."""

from __future__ import annotations

from .description import Meaning, Role

# By prefix: the name of the type that a host makes of some constants, and what they are for.
ENUMS = {
    "ERROR": ("Status", "Why a call failed."),
    "LEVEL": ("Level", "How hard a puzzle is."),
    "HIGHEST": ("Highest", "The top of a scale that starts at 1."),
    "SYMMETRY": ("Symmetry", "What leaves the pattern of a puzzle's givens the same."),
    "PHASE": ("Phase", "Where a game stands."),
    "TOOL": ("Tool", "What an edit changes: digits, marks, colours, or the top one of those."),
    "REWIND": ("RewindTarget", "How far a rewind goes back."),
    "MOVE": ("MoveKind", "Whether an item of the history is a new move, an undo or a redo."),
    "SOURCE": ("MoveSource", "What made a move."),
    "DIRECTION": ("Direction", "Where to move the cursor."),
    "EVENT": ("EventKind", "What has happened."),
    "PAUSE": ("PauseReason", "Why the clock is held. A pause by the player also refuses moves."),
    "VERDICT": ("Verdict", "The board or a group, judged by the rules."),
    "SOLVABILITY": ("Solvability", "How many solutions the givens have, or that they clash."),
    "HINT": ("HintStage", "How much of a hint is given away."),
    "CHECK": ("EntryCheck", "What a check says of a cell."),
    "SHAPE": ("Shape", "What a highlight is on."),
    "ROLE": ("Role", "The part that a highlight plays in a hint. Give each a colour."),
    "ATTEMPT": ("Attempt", "What a move in a practice game came to."),
    "ENTRY": ("Judgement", "How a digit came to go in, as a review sees it."),
    "QUESTION": ("ReviewQuestion", "What a review can answer with steps."),
    "MISTAKES": ("MistakeMode", "Which entries are shown and counted as mistakes."),
    "TEXT": (
        "TextForm",
        "Whether a text is in English, in the chosen language, or in a form to translate.",
    ),
    "TOPIC": ("Topic", "What a game can describe."),
    "GROUP": ("GroupKind", "A kind of house, or a cage."),
    "FORM": ("ClueForm", "How the cells of a kind of clue lie."),
    "FIGURE": ("FigureKind", "The shape of a figure, and what its points and its size mean."),
    "LAYER": ("Layer", "When to draw a figure."),
    "PAINT": ("Paint", "How a theme may change the colour of a figure."),
    "EXAMINE": ("Examination", "Which cells a setter asks for."),
    "STATE": ("CellState", "A cell is in exactly one of these."),
    "RULE": ("Rule", "What a conflict breaks."),
    "FORMAT": ("Format", "A way to write a puzzle. JSON and SVG can hold every rule."),
    "DAILY": ("DailyState", "How far the player has got with a daily puzzle."),
    "FOUND": ("FoundKind", "What a reader has come to."),
}
# The same for constants that are or-ed together.
FLAGS = {
    "VARIANT": ("Variant", "The rules beyond rows, columns and boxes."),
    "OPTION": ("OptionFlag", "The options that are on or off."),
    "CELL": ("CellFlag", "How to draw a cell's content."),
    "OUTLINE": ("Outline", "The lines and shading that the layout gives a cell."),
    "CAN": ("Action", "What the phase, the pause and the history allow now."),
    "CHANGED": ("Changed", "What a move changed."),
    "CURSOR": ("CursorFlag", "How the cursor moves."),
    "SETTING": ("SettingFlag", "The settings that are on or off."),
    "EXPORT": ("ExportFlag", "What to write beside the givens."),
}

# The next two are by `owner.name` or else by name alone. An owner is a struct or a function.
FAMILY_OF = {
    "SudokitCell.flags": "CELL",
    "SudokitClueKind.form": "FORM",
    "SudokitDailyResult.state": "DAILY",
    "SudokitEvent.kind": "EVENT",
    "SudokitEvent.move_kind": "MOVE",
    "SudokitEvent.source": "SOURCE",
    "SudokitFigure.kind": "FIGURE",
    "SudokitFound.kind": "FOUND",
    "SudokitMove.changed": "CHANGED",
    "SudokitMove.kind": "MOVE",
    "SudokitMove.source": "SOURCE",
    "SudokitOptions.flags": "OPTION",
    "SudokitPractice.attempt": "ATTEMPT",
    "SudokitReviewEntry.judgement": "ENTRY",
    "SudokitSettings.flags": "SETTING",
    "check_entry.result": "CHECK",
    "export.flags": "EXPORT",
    "export_link.flags": "EXPORT",
    "move_cursor.flags": "CURSOR",
    "reader_export.flags": "EXPORT",
    "review_steps.question": "QUESTION",
    "can": "CAN",
    "cells_by_state": "STATE",
    "direction": "DIRECTION",
    "examination": "EXAMINE",
    "form": "TEXT",
    "format": "FORMAT",
    "group_kind": "GROUP",
    "hint_stage": "HINT",
    "kind": "GROUP",
    "layer": "LAYER",
    "level": "LEVEL",
    "mistake_mode": "MISTAKES",
    "outline": "OUTLINE",
    "paint": "PAINT",
    "phase": "PHASE",
    "reason": "PAUSE",
    "role": "ROLE",
    "rule": "RULE",
    "shape": "SHAPE",
    "solvability": "SOLVABILITY",
    "stage": "HINT",
    "state": "STATE",
    "symmetry": "SYMMETRY",
    "target": "REWIND",
    "tool": "TOOL",
    "topic": "TOPIC",
    "variants": "VARIANT",
    "verdict": "VERDICT",
}
MEANING_OF = {
    "add_constraint.digits": Meaning.COUNT,
    "layout_add_constraint.digits": Meaning.COUNT,
    "budget": Meaning.CEILING,
    "candidates": Meaning.DIGIT_SET,
    "cells_by_state": Meaning.COUNT_BY_CONSTANT,
    "center_marks": Meaning.DIGIT_SET,
    "clock_is_running": Meaning.BOOLEAN,
    "colors": Meaning.DIGIT_SET,
    "corner_marks": Meaning.DIGIT_SET,
    "daily": Meaning.DAY,
    "day": Meaning.DAY,
    "digits": Meaning.DIGIT_SET,
    "first_day": Meaning.DAY,
    "hint_needs_candidates": Meaning.BOOLEAN,
    "hint_stage": Meaning.OPTIONAL_CONSTANT,
    "impossible_marks": Meaning.DIGIT_SET,
    "last_day": Meaning.DAY,
    "limit": Meaning.CEILING,
    "new_best": Meaning.BOOLEAN,
    "paused_by_player": Meaning.BOOLEAN,
    "paused_in_background": Meaning.BOOLEAN,
    "seed": Meaning.SEED,
}


def meaning_of(owner: str, name: str, scalar: str) -> tuple[Meaning, str]:
    """The meaning of a number that is no handle, and the prefix of its constants or ""."""
    family = FAMILY_OF.get(f"{owner}.{name}") or FAMILY_OF.get(name, "")
    if listed := MEANING_OF.get(f"{owner}.{name}") or MEANING_OF.get(name):
        return listed, family
    if family:
        return Meaning.FLAGS if family in FLAGS else Meaning.CONSTANT, family
    if name == "flags":
        raise SyntaxError(f"add {owner}.flags to FAMILY_OF in {__file__}")
    if name.startswith(("is_", "has_", "takes_")):
        return Meaning.BOOLEAN, ""
    if name.endswith("_tenths"):
        return Meaning.TENTHS, ""
    if name.endswith("milliseconds"):
        return Meaning.MILLISECONDS, ""
    return Meaning.COUNT if scalar == "uint32_t" else Meaning.PLAIN, ""


def pointer_role(name: str, type: str, is_const: bool, is_struct: bool, following: str) -> Role:
    """By the header's conventions. `following` is the name of the next parameter, or ""."""
    if name in ("buffer", "needed"):
        return Role(name)
    if is_const and is_struct:
        return Role.STRUCT_IN
    if is_const and following in ("length", "count", "digit_count"):
        return Role.ITEMS_IN
    return Role.ARRAY if is_const or type == "uint8_t" or name == "counts" else Role.OUT


def value_role(name: str, preceding: Role | None) -> Role:
    if preceding is Role.ITEMS_IN:
        return Role.LENGTH
    if preceding is Role.BUFFER:
        return Role.CAPACITY
    return Role.ITEM_SIZE if name == "item_size" else Role.VALUE
