"""The structs of sudokit.h."""

# Generated from sudokit.h by `make abi`. Do not edit.

import ctypes as c

from ._bases import Growable


class SudokitOptions(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("level", c.c_uint32),
        ("size", c.c_uint32),
        ("variants", c.c_uint32),
        ("flags", c.c_uint32),
        ("daily", c.c_uint32),
        ("seed", c.c_uint64),
        ("index", c.c_uint64),
        ("layout", c.c_uint64),
        ("lowest_rating_tenths", c.c_uint32),
        ("highest_rating_tenths", c.c_uint32),
        ("fewest_givens", c.c_uint32),
        ("most_givens", c.c_uint32),
        ("symmetry", c.c_uint32),
        ("generator_version", c.c_uint32),
        ("technique", c.c_char * 32),
        ("budget", c.c_uint64),
        ("cancel", c.c_uint64),
        ("grade", c.c_uint32),
        ("reserved", c.c_uint32),
        ("named_variants", c.c_char * 320),
    )


class SudokitCell(c.Structure):
    _fields_ = (
        ("digit", c.c_uint32),
        ("state", c.c_uint32),
        ("candidates", c.c_uint32),
        ("forced_digit", c.c_uint32),
        ("flags", c.c_uint32),
        ("center_marks", c.c_uint32),
        ("corner_marks", c.c_uint32),
        ("colors", c.c_uint32),
        ("outline", c.c_uint32),
        ("cage_sum", c.c_uint32),
        ("box_number", c.c_uint32),
        ("cage_number", c.c_uint32),
        ("impossible_marks", c.c_uint32),
    )


class SudokitInfo(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("size", c.c_uint32),
        ("variants", c.c_uint32),
        ("level", c.c_uint32),
        ("seed", c.c_uint64),
        ("revision", c.c_uint64),
        ("daily", c.c_uint32),
        ("phase", c.c_uint32),
        ("can", c.c_uint32),
        ("cursor_row", c.c_uint32),
        ("cursor_column", c.c_uint32),
        ("undo_steps", c.c_uint32),
        ("redo_steps", c.c_uint32),
        ("checkpoints", c.c_uint32),
        ("mistakes", c.c_uint32),
        ("mistakes_left", c.c_uint32),
        ("paused_by_player", c.c_uint32),
        ("paused_in_background", c.c_uint32),
        ("clock_is_running", c.c_uint32),
        ("has_host_clock", c.c_uint32),
        ("is_hidden", c.c_uint32),
        ("is_timed", c.c_uint32),
        ("hint_stage", c.c_uint32),
        ("hint_pages", c.c_uint32),
        ("hint_needs_candidates", c.c_uint32),
        ("hints_used", c.c_uint32),
        ("hints_explained", c.c_uint32),
        ("hints_applied", c.c_uint32),
        ("remaining", c.c_uint32 * 25),
        ("symbols", c.c_char * 28),
        ("selected_digit", c.c_uint32),
        ("highlighted_digit", c.c_uint32),
        ("checks_used", c.c_uint32),
        ("reveals_used", c.c_uint32),
        ("fills_used", c.c_uint32),
        ("second_chances", c.c_uint32),
        ("grade", c.c_uint32),
        ("reserved", c.c_uint32),
    )


class SudokitProgress(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("cells_by_state", c.c_uint32 * 7),
        ("complete_rows", c.c_uint32),
        ("complete_columns", c.c_uint32),
        ("complete_boxes", c.c_uint32),
        ("filled_share", c.c_float),
    )


class SudokitEvent(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("kind", c.c_uint32),
        ("cell", c.c_uint32),
        ("digit", c.c_uint32),
        ("group_kind", c.c_uint32),
        ("group_number", c.c_uint32),
        ("move_kind", c.c_uint32),
        ("source", c.c_uint32),
        ("clue", c.c_uint32),
    )


class SudokitLimits(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("budget", c.c_uint64),
        ("cancel", c.c_uint64),
    )


class SudokitHighlight(c.Structure):
    _fields_ = (
        ("shape", c.c_uint32),
        ("role", c.c_uint32),
        ("group_kind", c.c_uint32),
        ("group_number", c.c_uint32),
        ("cell", c.c_uint32),
        ("digit", c.c_uint32),
        ("to_cell", c.c_uint32),
        ("to_digit", c.c_uint32),
        ("clue", c.c_uint32),
    )


class SudokitMove(c.Structure):
    _fields_ = (
        ("milliseconds", c.c_uint64),
        ("has_time", c.c_uint32),
        ("kind", c.c_uint32),
        ("source", c.c_uint32),
        ("original", c.c_uint32),
        ("is_in_force", c.c_uint32),
        ("changed", c.c_uint32),
        ("cell_count", c.c_uint32),
        ("cell", c.c_uint32),
        ("digit_before", c.c_uint32),
        ("digit_after", c.c_uint32),
    )


class SudokitSettings(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("mistake_mode", c.c_uint32),
        ("mistake_limit", c.c_uint32),
        ("flags", c.c_uint32),
    )


class SudokitConstraint(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("kind", c.c_uint32),
        ("value", c.c_uint32),
        ("has_value", c.c_uint32),
        ("clue_kind", c.c_char * 32),
    )


class SudokitNamedVariant(c.Structure):
    _fields_ = (
        ("id", c.c_char * 32),
        ("name", c.c_char * 128),
        ("variants", c.c_uint32),
    )


class SudokitClueKind(c.Structure):
    _fields_ = (
        ("id", c.c_char * 32),
        ("name", c.c_char * 128),
        ("sentence", c.c_char * 768),
        ("form", c.c_uint32),
        ("takes_value", c.c_uint32),
        ("usual_value", c.c_uint32),
        ("takes_digits", c.c_uint32),
    )


class SudokitClue(c.Structure):
    _fields_ = (
        ("clue_kind", c.c_char * 32),
        ("has_value", c.c_uint32),
        ("value", c.c_uint32),
        ("cell_count", c.c_uint32),
        ("digit_count", c.c_uint32),
        ("verdict", c.c_uint32),
    )


class SudokitFigure(c.Structure):
    _fields_ = (
        ("kind", c.c_uint32),
        ("layer", c.c_uint32),
        ("paint", c.c_uint32),
        ("color", c.c_uint32),
        ("clue", c.c_uint32),
        ("x1", c.c_float),
        ("y1", c.c_float),
        ("x2", c.c_float),
        ("y2", c.c_float),
        ("x3", c.c_float),
        ("y3", c.c_float),
        ("size", c.c_float),
        ("stroke", c.c_float),
        ("text", c.c_char * 12),
    )


class SudokitMargins(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("top", c.c_float),
        ("right", c.c_float),
        ("bottom", c.c_float),
        ("left", c.c_float),
    )


class SudokitConflict(c.Structure):
    _fields_ = (
        ("rule", c.c_uint32),
        ("group_kind", c.c_uint32),
        ("group_number", c.c_uint32),
        ("cell", c.c_uint32),
        ("clue", c.c_uint32),
    )


class SudokitGroup(c.Structure):
    _fields_ = (
        ("kind", c.c_uint32),
        ("number", c.c_uint32),
        ("cell_count", c.c_uint32),
        ("sum", c.c_uint32),
        ("verdict", c.c_uint32),
    )


class SudokitTechnique(c.Structure):
    _fields_ = (
        ("id", c.c_char * 32),
        ("name", c.c_char * 128),
        ("order", c.c_uint32),
        ("has_practice", c.c_uint32),
        ("variants", c.c_uint32),
        ("practice_variant", c.c_char * 32),
    )


class SudokitStep(c.Structure):
    _fields_ = (
        ("technique", c.c_char * 32),
        ("cell", c.c_uint32),
        ("digit", c.c_uint32),
        ("eliminations", c.c_uint32),
        ("has_more", c.c_uint32),
    )


class SudokitPractice(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("technique", c.c_char * 32),
        ("attempt", c.c_uint32),
        ("is_found", c.c_uint32),
        ("marks_left", c.c_uint32),
    )


class SudokitReviewEntry(c.Structure):
    _fields_ = (
        ("milliseconds", c.c_uint64),
        ("technique", c.c_char * 32),
        ("move_number", c.c_uint32),
        ("cell", c.c_uint32),
        ("digit", c.c_uint32),
        ("judgement", c.c_uint32),
        ("is_after_mistake", c.c_uint32),
        ("reason_steps", c.c_uint32),
    )


class SudokitStall(c.Structure):
    _fields_ = (
        ("milliseconds", c.c_uint64),
        ("from_move", c.c_uint32),
        ("to_move", c.c_uint32),
    )


class SudokitDifficulty(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("rating_tenths", c.c_uint32),
        ("level", c.c_uint32),
        ("seconds", c.c_uint32),
        ("grade", c.c_uint32),
    )


class SudokitFound(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("kind", c.c_uint32),
        ("line", c.c_uint32),
        ("size", c.c_uint32),
        ("givens", c.c_uint32),
    )


class SudokitResults(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("played", c.c_uint64),
        ("won", c.c_uint64),
        ("lost", c.c_uint64),
        ("revealed", c.c_uint64),
        ("streak", c.c_uint64),
        ("best_streak", c.c_uint64),
        ("timed", c.c_uint64),
        ("best_milliseconds", c.c_uint64),
        ("average_milliseconds", c.c_uint64),
    )


class SudokitKind(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("variants", c.c_uint32),
    )


class SudokitDaily(Growable):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("is_won", c.c_uint32),
        ("streak", c.c_uint32),
        ("best_streak", c.c_uint32),
        ("days_won", c.c_uint32),
    )


class SudokitDailyResult(c.Structure):
    _fields_ = (
        ("day", c.c_uint32),
        ("size", c.c_uint32),
        ("variants", c.c_uint32),
        ("level", c.c_uint32),
        ("state", c.c_uint32),
        ("grade", c.c_uint32),
    )


class SudokitSkill(c.Structure):
    _fields_ = (
        ("average_milliseconds", c.c_uint64),
        ("technique", c.c_char * 32),
        ("found", c.c_uint32),
        ("helped", c.c_uint32),
        ("missed", c.c_uint32),
        ("need_percent", c.c_uint32),
    )
