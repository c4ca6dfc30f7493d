"""The structs of sudokit.h. A test holds them to the header, names included."""

from ctypes import Structure, c_char, c_float, c_uint32, c_uint64, sizeof


class Growable(Structure):
    """A struct that tells the library its own size."""

    def __init__(self, **fields: object) -> None:
        super().__init__(struct_size=sizeof(self), **fields)


class SudokitOptions(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("level", c_uint32),
        ("size", c_uint32),
        ("variants", c_uint32),
        ("flags", c_uint32),
        ("daily", c_uint32),
        ("seed", c_uint64),
        ("index", c_uint64),
        ("layout", c_uint64),
        ("lowest_rating_tenths", c_uint32),
        ("highest_rating_tenths", c_uint32),
        ("fewest_givens", c_uint32),
        ("most_givens", c_uint32),
        ("symmetry", c_uint32),
        ("generator_version", c_uint32),
        ("technique", c_char * 32),
        ("budget", c_uint64),
        ("cancel", c_uint64),
    )


class SudokitLimits(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("reserved", c_uint32),
        ("budget", c_uint64),
        ("cancel", c_uint64),
    )


class SudokitSettings(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("mistake_mode", c_uint32),
        ("mistake_limit", c_uint32),
        ("flags", c_uint32),
    )


class SudokitConflict(Structure):
    _fields_ = (
        ("rule", c_uint32),
        ("group_kind", c_uint32),
        ("group_number", c_uint32),
        ("cell", c_uint32),
    )


class SudokitGroup(Structure):
    _fields_ = (
        ("kind", c_uint32),
        ("number", c_uint32),
        ("cell_count", c_uint32),
        ("sum", c_uint32),
        ("verdict", c_uint32),
    )


class SudokitCell(Structure):
    _fields_ = (
        ("digit", c_uint32),
        ("state", c_uint32),
        ("candidates", c_uint32),
        ("forced_digit", c_uint32),
        ("flags", c_uint32),
        ("center_marks", c_uint32),
        ("corner_marks", c_uint32),
        ("colors", c_uint32),
        ("outline", c_uint32),
        ("cage_sum", c_uint32),
        ("box_number", c_uint32),
        ("cage_number", c_uint32),
    )


class SudokitInfo(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("size", c_uint32),
        ("variants", c_uint32),
        ("level", c_uint32),
        ("seed", c_uint64),
        ("revision", c_uint64),
        ("daily", c_uint32),
        ("phase", c_uint32),
        ("can", c_uint32),
        ("cursor_row", c_uint32),
        ("cursor_column", c_uint32),
        ("undo_steps", c_uint32),
        ("redo_steps", c_uint32),
        ("checkpoints", c_uint32),
        ("mistakes", c_uint32),
        ("mistakes_left", c_uint32),
        ("paused_by_player", c_uint32),
        ("paused_in_background", c_uint32),
        ("clock_is_running", c_uint32),
        ("has_host_clock", c_uint32),
        ("is_hidden", c_uint32),
        ("is_timed", c_uint32),
        ("hint_stage", c_uint32),
        ("hint_pages", c_uint32),
        ("hint_needs_candidates", c_uint32),
        ("hints_used", c_uint32),
        ("hints_explained", c_uint32),
        ("hints_applied", c_uint32),
        ("remaining", c_uint32 * 25),
        ("symbols", c_char * 28),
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


class SudokitEvent(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("kind", c_uint32),
        ("cell", c_uint32),
        ("digit", c_uint32),
        ("group_kind", c_uint32),
        ("group_number", c_uint32),
    )


class SudokitFound(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("kind", c_uint32),
        ("line", c_uint32),
        ("size", c_uint32),
        ("givens", c_uint32),
    )


class SudokitHighlight(Structure):
    _fields_ = (
        ("shape", c_uint32),
        ("role", c_uint32),
        ("group_kind", c_uint32),
        ("group_number", c_uint32),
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


class SudokitResults(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("reserved", c_uint32),
        ("played", c_uint64),
        ("won", c_uint64),
        ("lost", c_uint64),
        ("revealed", c_uint64),
        ("streak", c_uint64),
        ("best_streak", c_uint64),
        ("timed", c_uint64),
        ("best_milliseconds", c_uint64),
        ("average_milliseconds", c_uint64),
    )


class SudokitKind(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("variants", c_uint32),
    )


class SudokitDaily(Growable):
    _fields_ = (
        ("struct_size", c_uint32),
        ("is_won", c_uint32),
        ("streak", c_uint32),
        ("best_streak", c_uint32),
        ("days_won", c_uint32),
    )
