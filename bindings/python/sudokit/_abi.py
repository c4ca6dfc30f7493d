"""The structs and functions of sudokit.h. A test holds them to the header, names included."""

from ctypes import (
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_float,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    sizeof,
)
from typing import Any


class Growable(Structure):
    """A struct that tells the library its own size."""

    def __init__(self) -> None:
        super().__init__(struct_size=sizeof(self))


class SudokitOptions(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("level", c_uint32),
        ("flags", c_uint64),
        ("seed", c_uint64),
        ("index", c_uint64),
        ("lowest_rating", c_uint32),
        ("highest_rating", c_uint32),
        ("fewest_givens", c_uint32),
        ("most_givens", c_uint32),
        ("symmetry", c_uint32),
        ("generator_version", c_uint32),
        ("budget", c_uint64),
        ("cancel", c_uint64),
        ("technique", c_char * 32),
    )


class SudokitCell(Structure):
    _fields_ = (
        ("digit", c_uint32),
        ("state", c_uint32),
        ("candidates", c_uint32),
        ("forced_digit", c_uint32),
        ("flags", c_uint32),
        ("notes", c_uint32),
    )


class SudokitInfo(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("size", c_uint32),
        ("phase", c_uint32),
        ("level", c_uint32),
        ("seed", c_uint64),
        ("cursor_row", c_uint32),
        ("cursor_column", c_uint32),
        ("undo_steps", c_uint32),
        ("redo_steps", c_uint32),
        ("paused_by_player", c_uint32),
        ("paused_in_background", c_uint32),
        ("hint_stage", c_uint32),
        ("hint_pages", c_uint32),
        ("hints_used", c_uint32),
        ("hints_explained", c_uint32),
        ("hints_applied", c_uint32),
        ("clock_is_running", c_uint32),
    )


class SudokitProgress(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("cells_by_state", c_uint32 * 7),
        ("complete_rows", c_uint32),
        ("complete_columns", c_uint32),
        ("complete_boxes", c_uint32),
        ("filled_share", c_float),
    )


class SudokitLimits(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("reserved", c_uint32),
        ("budget", c_uint64),
        ("cancel", c_uint64),
    )


class SudokitMark(Structure):
    _fields_ = (
        ("shape", c_uint32),
        ("role", c_uint32),
        ("house_kind", c_uint32),
        ("house_number", c_uint32),
        ("cell", c_uint32),
        ("digit", c_uint32),
        ("to_cell", c_uint32),
        ("to_digit", c_uint32),
    )


class SudokitDifficulty(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("rating_tenths", c_uint32),
        ("level", c_uint32),
        ("seconds", c_uint32),
    )


class SudokitRecord(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("has_best_time", c_uint32),
        ("best_milliseconds", c_uint64),
        ("played", c_uint64),
        ("solved", c_uint64),
        ("revealed", c_uint64),
    )


class Signature:
    """A function's types. It returns a status unless it says otherwise."""

    def __init__(self, returns: Any = c_int32, **parameters: Any) -> None:
        self.returns = returns
        self.parameters = parameters


def buffer_of(pointer: Any) -> dict[str, Any]:
    return {"buffer": pointer, "capacity": c_size_t, "needed": POINTER(c_size_t)}


HANDLE = c_uint64
CELL = {"game": HANDLE, "row": c_uint32, "column": c_uint32}
TEXT = {"text": c_char_p, "length": c_size_t}
NEW_GAME = {"options": POINTER(SudokitOptions), "game": POINTER(HANDLE)}
TEXT_BUFFER = buffer_of(c_char_p)
CELL_NUMBERS = buffer_of(POINTER(c_uint32))

# By name without the prefix "sudokit_", in the header's order.
FUNCTIONS = {
    "last_error": Signature(returns=c_char_p),
    "version": Signature(returns=c_char_p),
    "kernel": Signature(returns=c_char_p),
    "options_init": Signature(options=POINTER(SudokitOptions), struct_size=c_size_t),
    "create": Signature(**NEW_GAME),
    "create_from_text": Signature(**TEXT, **NEW_GAME),
    "destroy": Signature(game=HANDLE),
    "set_cell": Signature(**CELL, digit=c_uint32),
    "clear_cell": Signature(**CELL),
    "type_cell": Signature(**CELL, **TEXT),
    "set_notes": Signature(**CELL, digits=c_uint32),
    "undo": Signature(game=HANDLE),
    "redo": Signature(game=HANDLE),
    "validate": Signature(game=HANDLE, verdict=POINTER(c_uint32)),
    "solve": Signature(game=HANDLE),
    "restart": Signature(game=HANDLE),
    "solvability": Signature(game=HANDLE, solvability=POINTER(c_uint32)),
    "lock_givens": Signature(game=HANDLE),
    "get_cell": Signature(**CELL, digit=POINTER(c_uint32)),
    "candidates": Signature(**CELL, digits=POINTER(c_uint32)),
    "cell_state": Signature(**CELL, state=POINTER(c_uint32)),
    "conflicts": Signature(**CELL, **CELL_NUMBERS),
    "wrong_entries": Signature(game=HANDLE, **CELL_NUMBERS),
    "peers": Signature(**CELL, kind=c_uint32, **CELL_NUMBERS),
    "house_cells": Signature(game=HANDLE, kind=c_uint32, number=c_uint32, **CELL_NUMBERS),
    "view": Signature(game=HANDLE, cell_size=c_size_t, **buffer_of(POINTER(SudokitCell))),
    "info": Signature(game=HANDLE, info=POINTER(SudokitInfo)),
    "progress": Signature(game=HANDLE, progress=POINTER(SudokitProgress)),
    "select": Signature(**CELL),
    "move_cursor": Signature(game=HANDLE, direction=c_uint32, flags=c_uint32),
    "elapsed": Signature(game=HANDLE, milliseconds=POINTER(c_uint64)),
    "pause": Signature(game=HANDLE, reason=c_uint32),
    "resume": Signature(game=HANDLE, reason=c_uint32),
    "advance_clock": Signature(game=HANDLE, milliseconds=c_uint64),
    "format_time": Signature(milliseconds=c_uint64, **TEXT_BUFFER),
    "export": Signature(game=HANDLE, what=c_uint32, **TEXT_BUFFER),
    "rules": Signature(game=HANDLE, **TEXT_BUFFER),
    "cancel_create": Signature(cancel=POINTER(HANDLE)),
    "cancel_request": Signature(cancel=HANDLE),
    "cancel_destroy": Signature(cancel=HANDLE),
    "hint": Signature(game=HANDLE, stage=c_uint32, limits=POINTER(SudokitLimits)),
    "hint_text": Signature(game=HANDLE, page=c_uint32, what=c_uint32, **TEXT_BUFFER),
    "hint_marks": Signature(
        game=HANDLE, page=c_uint32, mark_size=c_size_t, **buffer_of(POINTER(SudokitMark))
    ),
    "apply_hint": Signature(game=HANDLE),
    "rate": Signature(
        game=HANDLE,
        limits=POINTER(SudokitLimits),
        difficulty=POINTER(SudokitDifficulty),
        **TEXT_BUFFER,
    ),
    "level_name": Signature(level=c_uint32, **TEXT_BUFFER),
    "generate": Signature(
        options=POINTER(SudokitOptions), count=c_size_t, **buffer_of(POINTER(c_uint8))
    ),
    "daily_seed": Signature(
        year=c_uint32,
        month=c_uint32,
        day=c_uint32,
        salt=c_char_p,
        length=c_size_t,
        seed=POINTER(c_uint64),
    ),
    "list_create": Signature(list=POINTER(HANDLE)),
    "list_add": Signature(list=HANDLE, level=c_uint32, **TEXT),
    "create_from_list": Signature(list=HANDLE, **NEW_GAME),
    "list_destroy": Signature(list=HANDLE),
    "statistics_create": Signature(statistics=POINTER(HANDLE)),
    "statistics_record": Signature(statistics=HANDLE, game=HANDLE, new_best=POINTER(c_uint32)),
    "statistics_get": Signature(statistics=HANDLE, level=c_uint32, record=POINTER(SudokitRecord)),
    "statistics_save": Signature(statistics=HANDLE, **buffer_of(POINTER(c_uint8))),
    "statistics_load": Signature(
        bytes=POINTER(c_uint8), length=c_size_t, statistics=POINTER(HANDLE)
    ),
    "statistics_destroy": Signature(statistics=HANDLE),
    "classic_solve": Signature(
        givens=POINTER(c_uint8), limit=c_uint64, solution=POINTER(c_uint8), count=POINTER(c_uint64)
    ),
    "classic_solve_batch": Signature(
        givens=POINTER(c_uint8),
        puzzles=c_size_t,
        limit=c_uint64,
        threads=c_uint32,
        solutions=POINTER(c_uint8),
        counts=POINTER(c_uint64),
    ),
}
