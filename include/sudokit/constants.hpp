// Generated from sudokit.h by `make abi`. Do not edit.
// A newer library may give a value that has no name here.

#ifndef SUDOKIT_CONSTANTS_HPP
#define SUDOKIT_CONSTANTS_HPP

#include "../sudokit.h"

#include <cstdint>

namespace sudokit {

// Why a call failed.
enum class StatusCode : SudokitStatus {
    ok = SUDOKIT_OK,
    null_pointer = SUDOKIT_ERROR_NULL_POINTER,
    bad_handle = SUDOKIT_ERROR_BAD_HANDLE,
    bad_row = SUDOKIT_ERROR_BAD_ROW,
    bad_column = SUDOKIT_ERROR_BAD_COLUMN,
    bad_digit = SUDOKIT_ERROR_BAD_DIGIT,
    bad_argument = SUDOKIT_ERROR_BAD_ARGUMENT,
    buffer_too_small = SUDOKIT_ERROR_BUFFER_TOO_SMALL,
    given = SUDOKIT_ERROR_GIVEN,
    bad_text = SUDOKIT_ERROR_BAD_TEXT,
    clash = SUDOKIT_ERROR_CLASH,
    no_solution = SUDOKIT_ERROR_NO_SOLUTION,
    multiple_solutions = SUDOKIT_ERROR_MULTIPLE_SOLUTIONS,
    invalid_input = SUDOKIT_ERROR_INVALID_INPUT,
    wrong_phase = SUDOKIT_ERROR_WRONG_PHASE,
    paused = SUDOKIT_ERROR_PAUSED,
    end_of_history = SUDOKIT_ERROR_END_OF_HISTORY,
    empty_list = SUDOKIT_ERROR_EMPTY_LIST,
    bad_data = SUDOKIT_ERROR_BAD_DATA,
    newer_data = SUDOKIT_ERROR_NEWER_DATA,
    too_many_handles = SUDOKIT_ERROR_TOO_MANY_HANDLES,
    internal = SUDOKIT_ERROR_INTERNAL,
    out_of_budget = SUDOKIT_ERROR_OUT_OF_BUDGET,
    cancelled = SUDOKIT_ERROR_CANCELLED,
    no_hint = SUDOKIT_ERROR_NO_HINT,
    impossible = SUDOKIT_ERROR_IMPOSSIBLE,
    bad_layout = SUDOKIT_ERROR_BAD_LAYOUT,
    unsupported = SUDOKIT_ERROR_UNSUPPORTED,
};

// How hard a puzzle is.
enum class Level : std::uint32_t {
    none = SUDOKIT_LEVEL_NONE,
    easy = SUDOKIT_LEVEL_EASY,
    medium = SUDOKIT_LEVEL_MEDIUM,
    hard = SUDOKIT_LEVEL_HARD,
    expert = SUDOKIT_LEVEL_EXPERT,
    extreme = SUDOKIT_LEVEL_EXTREME,
};

// The top of a scale that starts at 1.
enum class Highest : std::uint32_t {
    grade = SUDOKIT_HIGHEST_GRADE,
};

// The rules beyond rows, columns and boxes.
enum class Variant : std::uint32_t {
    diagonal = SUDOKIT_VARIANT_DIAGONAL,
    windoku = SUDOKIT_VARIANT_WINDOKU,
    jigsaw = SUDOKIT_VARIANT_JIGSAW,
    killer = SUDOKIT_VARIANT_KILLER,
    extra_houses = SUDOKIT_VARIANT_EXTRA_HOUSES,
    clues = SUDOKIT_VARIANT_CLUES,
    thermometer = SUDOKIT_VARIANT_THERMOMETER,
    arrow = SUDOKIT_VARIANT_ARROW,
    whisper = SUDOKIT_VARIANT_WHISPER,
    renban = SUDOKIT_VARIANT_RENBAN,
    palindrome = SUDOKIT_VARIANT_PALINDROME,
    between = SUDOKIT_VARIANT_BETWEEN,
    region_sum = SUDOKIT_VARIANT_REGION_SUM,
    entropic = SUDOKIT_VARIANT_ENTROPIC,
    modular = SUDOKIT_VARIANT_MODULAR,
    zipper = SUDOKIT_VARIANT_ZIPPER,
    kropki = SUDOKIT_VARIANT_KROPKI,
    xv = SUDOKIT_VARIANT_XV,
    greater_than = SUDOKIT_VARIANT_GREATER_THAN,
    anti_knight = SUDOKIT_VARIANT_ANTI_KNIGHT,
    anti_king = SUDOKIT_VARIANT_ANTI_KING,
    non_consecutive = SUDOKIT_VARIANT_NON_CONSECUTIVE,
    odd_even = SUDOKIT_VARIANT_ODD_EVEN,
    min_max = SUDOKIT_VARIANT_MIN_MAX,
    quadruple = SUDOKIT_VARIANT_QUADRUPLE,
    clone = SUDOKIT_VARIANT_CLONE,
    little_killer = SUDOKIT_VARIANT_LITTLE_KILLER,
    sandwich = SUDOKIT_VARIANT_SANDWICH,
    x_sum = SUDOKIT_VARIANT_X_SUM,
    skyscraper = SUDOKIT_VARIANT_SKYSCRAPER,
};

// What leaves the pattern of a puzzle's givens the same.
enum class Symmetry : std::uint32_t {
    none = SUDOKIT_SYMMETRY_NONE,
    half_turn = SUDOKIT_SYMMETRY_HALF_TURN,
    quarter_turn = SUDOKIT_SYMMETRY_QUARTER_TURN,
    mirror = SUDOKIT_SYMMETRY_MIRROR,
    diagonal = SUDOKIT_SYMMETRY_DIAGONAL,
};

// How to draw a cell's content.
enum class CellFlag : std::uint32_t {
    given = SUDOKIT_CELL_GIVEN,
    revealed = SUDOKIT_CELL_REVEALED,
    selected = SUDOKIT_CELL_SELECTED,
    peer = SUDOKIT_CELL_PEER,
    same_digit = SUDOKIT_CELL_SAME_DIGIT,
    breaks_rule = SUDOKIT_CELL_BREAKS_RULE,
    wrong = SUDOKIT_CELL_WRONG,
    unjudged = SUDOKIT_CELL_UNJUDGED,
    same_mark = SUDOKIT_CELL_SAME_MARK,
    checked_right = SUDOKIT_CELL_CHECKED_RIGHT,
    checked_wrong = SUDOKIT_CELL_CHECKED_WRONG,
};

// The lines and shading that the layout gives a cell.
enum class Outline : std::uint32_t {
    box_top = SUDOKIT_OUTLINE_BOX_TOP,
    box_right = SUDOKIT_OUTLINE_BOX_RIGHT,
    box_bottom = SUDOKIT_OUTLINE_BOX_BOTTOM,
    box_left = SUDOKIT_OUTLINE_BOX_LEFT,
    cage_top = SUDOKIT_OUTLINE_CAGE_TOP,
    cage_right = SUDOKIT_OUTLINE_CAGE_RIGHT,
    cage_bottom = SUDOKIT_OUTLINE_CAGE_BOTTOM,
    cage_left = SUDOKIT_OUTLINE_CAGE_LEFT,
    cage_top_left = SUDOKIT_OUTLINE_CAGE_TOP_LEFT,
    cage_top_right = SUDOKIT_OUTLINE_CAGE_TOP_RIGHT,
    cage_bottom_right = SUDOKIT_OUTLINE_CAGE_BOTTOM_RIGHT,
    cage_bottom_left = SUDOKIT_OUTLINE_CAGE_BOTTOM_LEFT,
    falling_diagonal = SUDOKIT_OUTLINE_FALLING_DIAGONAL,
    rising_diagonal = SUDOKIT_OUTLINE_RISING_DIAGONAL,
    shaded = SUDOKIT_OUTLINE_SHADED,
    caged = SUDOKIT_OUTLINE_CAGED,
    no_region = SUDOKIT_OUTLINE_NO_REGION,
};

// Where a game stands.
enum class Phase : std::uint32_t {
    playing = SUDOKIT_PHASE_PLAYING,
    won = SUDOKIT_PHASE_WON,
    revealed = SUDOKIT_PHASE_REVEALED,
    editing = SUDOKIT_PHASE_EDITING,
    previewing = SUDOKIT_PHASE_PREVIEWING,
    lost = SUDOKIT_PHASE_LOST,
};

// What the phase, the pause and the history allow now.
enum class Can : std::uint32_t {
    enter_digits = SUDOKIT_CAN_ENTER_DIGITS,
    take_notes = SUDOKIT_CAN_TAKE_NOTES,
    undo = SUDOKIT_CAN_UNDO,
    redo = SUDOKIT_CAN_REDO,
    checkpoint = SUDOKIT_CAN_CHECKPOINT,
    rewind_to_checkpoint = SUDOKIT_CAN_REWIND_TO_CHECKPOINT,
    rewind_to_mistake = SUDOKIT_CAN_REWIND_TO_MISTAKE,
    hint = SUDOKIT_CAN_HINT,
    validate = SUDOKIT_CAN_VALIDATE,
    restart = SUDOKIT_CAN_RESTART,
    solve = SUDOKIT_CAN_SOLVE,
    give_up = SUDOKIT_CAN_GIVE_UP,
    lock_givens = SUDOKIT_CAN_LOCK_GIVENS,
    reveal_cell = SUDOKIT_CAN_REVEAL_CELL,
    check_entries = SUDOKIT_CAN_CHECK_ENTRIES,
    fill_digits = SUDOKIT_CAN_FILL_DIGITS,
    second_chance = SUDOKIT_CAN_SECOND_CHANCE,
    edit_layout = SUDOKIT_CAN_EDIT_LAYOUT,
};

// What an edit changes: digits, marks, colours, or the top one of those.
enum class Tool : std::uint32_t {
    digit = SUDOKIT_TOOL_DIGIT,
    center = SUDOKIT_TOOL_CENTER,
    corner = SUDOKIT_TOOL_CORNER,
    color = SUDOKIT_TOOL_COLOR,
    erase = SUDOKIT_TOOL_ERASE,
};

// How far a rewind goes back.
enum class Rewind : std::uint32_t {
    checkpoint = SUDOKIT_REWIND_CHECKPOINT,
    mistake = SUDOKIT_REWIND_MISTAKE,
};

// Where to move the cursor.
enum class Direction : std::uint32_t {
    up = SUDOKIT_DIRECTION_UP,
    down = SUDOKIT_DIRECTION_DOWN,
    left = SUDOKIT_DIRECTION_LEFT,
    right = SUDOKIT_DIRECTION_RIGHT,
};

// How the cursor moves.
enum class CursorFlag : std::uint32_t {
    stop_at_givens = SUDOKIT_CURSOR_STOP_AT_GIVENS,
    wrap = SUDOKIT_CURSOR_WRAP,
};

// What has happened.
enum class EventKind : std::uint32_t {
    none = SUDOKIT_EVENT_NONE,
    overflow = SUDOKIT_EVENT_OVERFLOW,
    cell_changed = SUDOKIT_EVENT_CELL_CHANGED,
    group_completed = SUDOKIT_EVENT_GROUP_COMPLETED,
    digit_completed = SUDOKIT_EVENT_DIGIT_COMPLETED,
    mistake = SUDOKIT_EVENT_MISTAKE,
    won = SUDOKIT_EVENT_WON,
    lost = SUDOKIT_EVENT_LOST,
    layout_changed = SUDOKIT_EVENT_LAYOUT_CHANGED,
    clue_completed = SUDOKIT_EVENT_CLUE_COMPLETED,
};

// Why the clock is held. A pause by the player also refuses moves.
enum class Pause : std::uint32_t {
    player = SUDOKIT_PAUSE_PLAYER,
    background = SUDOKIT_PAUSE_BACKGROUND,
};

// The board or a group, judged by the rules.
enum class Verdict : std::uint32_t {
    incomplete = SUDOKIT_VERDICT_INCOMPLETE,
    breaks_rule = SUDOKIT_VERDICT_BREAKS_RULE,
    solved = SUDOKIT_VERDICT_SOLVED,
};

// How many solutions the givens have, or that they clash.
enum class Solvability : std::uint32_t {
    none = SUDOKIT_SOLVABILITY_NONE,
    unique = SUDOKIT_SOLVABILITY_UNIQUE,
    multiple = SUDOKIT_SOLVABILITY_MULTIPLE,
    clash = SUDOKIT_SOLVABILITY_CLASH,
};

// How much of a hint is given away.
enum class HintStage : std::uint32_t {
    next = SUDOKIT_HINT_NEXT,
    location = SUDOKIT_HINT_LOCATION,
    technique = SUDOKIT_HINT_TECHNIQUE,
    explanation = SUDOKIT_HINT_EXPLANATION,
};

// What a highlight is on.
enum class Shape : std::uint32_t {
    group = SUDOKIT_SHAPE_GROUP,
    cell = SUDOKIT_SHAPE_CELL,
    candidate = SUDOKIT_SHAPE_CANDIDATE,
    strong_link = SUDOKIT_SHAPE_STRONG_LINK,
    weak_link = SUDOKIT_SHAPE_WEAK_LINK,
    clue = SUDOKIT_SHAPE_CLUE,
};

// The part that a highlight plays in a hint. Give each a colour.
enum class Role : std::uint32_t {
    base = SUDOKIT_ROLE_BASE,
    cover = SUDOKIT_ROLE_COVER,
    extra = SUDOKIT_ROLE_EXTRA,
    on = SUDOKIT_ROLE_ON,
    off = SUDOKIT_ROLE_OFF,
    elimination = SUDOKIT_ROLE_ELIMINATION,
    placement = SUDOKIT_ROLE_PLACEMENT,
    mistake = SUDOKIT_ROLE_MISTAKE,
};

// What a check says of a cell.
enum class EntryCheck : std::uint32_t {
    no_entry = SUDOKIT_CHECK_NO_ENTRY,
    right = SUDOKIT_CHECK_RIGHT,
    wrong = SUDOKIT_CHECK_WRONG,
    unjudged = SUDOKIT_CHECK_UNJUDGED,
};

// Whether an item of the history is a new move, an undo or a redo.
enum class MoveKind : std::uint32_t {
    made = SUDOKIT_MOVE_MADE,
    undone = SUDOKIT_MOVE_UNDONE,
    redone = SUDOKIT_MOVE_REDONE,
};

// What made a move.
enum class MoveSource : std::uint32_t {
    unknown = SUDOKIT_SOURCE_UNKNOWN,
    player = SUDOKIT_SOURCE_PLAYER,
    hint = SUDOKIT_SOURCE_HINT,
    reveal = SUDOKIT_SOURCE_REVEAL,
    singles = SUDOKIT_SOURCE_SINGLES,
    lone_marks = SUDOKIT_SOURCE_LONE_MARKS,
    solution = SUDOKIT_SOURCE_SOLUTION,
    import = SUDOKIT_SOURCE_IMPORT,
    practice = SUDOKIT_SOURCE_PRACTICE,
};

// What a move changed.
enum class Changed : std::uint32_t {
    digits = SUDOKIT_CHANGED_DIGITS,
    notes = SUDOKIT_CHANGED_NOTES,
    layout = SUDOKIT_CHANGED_LAYOUT,
};

// Which entries are shown and counted as mistakes.
enum class MistakeMode : std::uint32_t {
    rules = SUDOKIT_MISTAKES_RULES,
    solution = SUDOKIT_MISTAKES_SOLUTION,
    never = SUDOKIT_MISTAKES_NEVER,
};

// Whether a text is in English, in the chosen language, or in a form to translate.
enum class Text : std::uint32_t {
    english = SUDOKIT_TEXT_ENGLISH,
    message = SUDOKIT_TEXT_MESSAGE,
    translated = SUDOKIT_TEXT_TRANSLATED,
};

// What a game can describe.
enum class Topic : std::uint32_t {
    rules = SUDOKIT_TOPIC_RULES,
    status = SUDOKIT_TOPIC_STATUS,
    title = SUDOKIT_TOPIC_TITLE,
    source = SUDOKIT_TOPIC_SOURCE,
    timing = SUDOKIT_TOPIC_TIMING,
};

// A kind of house, or a cage.
enum class GroupKind : std::uint32_t {
    any = SUDOKIT_GROUP_ANY,
    row = SUDOKIT_GROUP_ROW,
    column = SUDOKIT_GROUP_COLUMN,
    box = SUDOKIT_GROUP_BOX,
    diagonal = SUDOKIT_GROUP_DIAGONAL,
    window = SUDOKIT_GROUP_WINDOW,
    extra_house = SUDOKIT_GROUP_EXTRA_HOUSE,
    cage = SUDOKIT_GROUP_CAGE,
};

// How the cells of a kind of clue lie.
enum class ClueForm : std::uint32_t {
    board = SUDOKIT_FORM_BOARD,
    line = SUDOKIT_FORM_LINE,
    pair = SUDOKIT_FORM_PAIR,
    corner = SUDOKIT_FORM_CORNER,
    row_or_column = SUDOKIT_FORM_ROW_OR_COLUMN,
    diagonal = SUDOKIT_FORM_DIAGONAL,
    cells = SUDOKIT_FORM_CELLS,
};

// The shape of a figure, and what its points and its size mean.
enum class FigureKind : std::uint32_t {
    line = SUDOKIT_FIGURE_LINE,
    circle = SUDOKIT_FIGURE_CIRCLE,
    rectangle = SUDOKIT_FIGURE_RECTANGLE,
    triangle = SUDOKIT_FIGURE_TRIANGLE,
    text = SUDOKIT_FIGURE_TEXT,
};

// When to draw a figure.
enum class Layer : std::uint32_t {
    background = SUDOKIT_LAYER_BACKGROUND,
    under_grid = SUDOKIT_LAYER_UNDER_GRID,
    over_grid = SUDOKIT_LAYER_OVER_GRID,
};

// How a theme may change the colour of a figure.
enum class Paint : std::uint32_t {
    ink = SUDOKIT_PAINT_INK,
    paper = SUDOKIT_PAINT_PAPER,
    tint = SUDOKIT_PAINT_TINT,
    exact = SUDOKIT_PAINT_EXACT,
};

// Which cells a setter asks for.
enum class Examination : std::uint32_t {
    ambiguous_cells = SUDOKIT_EXAMINE_AMBIGUOUS_CELLS,
    redundant_givens = SUDOKIT_EXAMINE_REDUNDANT_GIVENS,
};

// A cell is in exactly one of these.
enum class State : std::uint32_t {
    empty = SUDOKIT_STATE_EMPTY,
    valid = SUDOKIT_STATE_VALID,
    invalid_input = SUDOKIT_STATE_INVALID_INPUT,
    collision = SUDOKIT_STATE_COLLISION,
    no_candidates = SUDOKIT_STATE_NO_CANDIDATES,
    single_value = SUDOKIT_STATE_SINGLE_VALUE,
    unique_value = SUDOKIT_STATE_UNIQUE_VALUE,
};

// What a conflict breaks.
enum class Rule : std::uint32_t {
    no_repeat = SUDOKIT_RULE_NO_REPEAT,
    sum = SUDOKIT_RULE_SUM,
    clue = SUDOKIT_RULE_CLUE,
};

// What a move in a practice game came to.
enum class Attempt : std::uint32_t {
    none = SUDOKIT_ATTEMPT_NONE,
    found = SUDOKIT_ATTEMPT_FOUND,
    other = SUDOKIT_ATTEMPT_OTHER,
    wrong = SUDOKIT_ATTEMPT_WRONG,
    helped = SUDOKIT_ATTEMPT_HELPED,
};

// How a digit came to go in, as a review sees it.
enum class Judgement : std::uint32_t {
    deduced = SUDOKIT_ENTRY_DEDUCED,
    guess = SUDOKIT_ENTRY_GUESS,
    mistake = SUDOKIT_ENTRY_MISTAKE,
    helped = SUDOKIT_ENTRY_HELPED,
    choice = SUDOKIT_ENTRY_CHOICE,
    unjudged = SUDOKIT_ENTRY_UNJUDGED,
};

// What a review can answer with steps.
enum class ReviewQuestion : std::uint32_t {
    reason = SUDOKIT_QUESTION_REASON,
    way_on = SUDOKIT_QUESTION_WAY_ON,
    available = SUDOKIT_QUESTION_AVAILABLE,
};

// A way to write a puzzle. JSON and SVG can hold every rule.
enum class Format : std::uint32_t {
    grid = SUDOKIT_FORMAT_GRID,
    line = SUDOKIT_FORMAT_LINE,
    bordered = SUDOKIT_FORMAT_BORDERED,
    pencilmarks = SUDOKIT_FORMAT_PENCILMARKS,
    json = SUDOKIT_FORMAT_JSON,
    csv = SUDOKIT_FORMAT_CSV,
    sdk = SUDOKIT_FORMAT_SDK,
    opensudoku = SUDOKIT_FORMAT_OPENSUDOKU,
    hodoku = SUDOKIT_FORMAT_HODOKU,
    svg = SUDOKIT_FORMAT_SVG,
    sdm = SUDOKIT_FORMAT_SDM,
    code = SUDOKIT_FORMAT_CODE,
    link = SUDOKIT_FORMAT_LINK,
    sudokupad = SUDOKIT_FORMAT_SUDOKUPAD,
    sudokuexchange = SUDOKIT_FORMAT_SUDOKUEXCHANGE,
};

// What to write beside the givens.
enum class Export : std::uint32_t {
    entries = SUDOKIT_EXPORT_ENTRIES,
    notes = SUDOKIT_EXPORT_NOTES,
    hint = SUDOKIT_EXPORT_HINT,
};

// What a reader has come to.
enum class FoundKind : std::uint32_t {
    end = SUDOKIT_FOUND_END,
    puzzle = SUDOKIT_FOUND_PUZZLE,
    unreadable = SUDOKIT_FOUND_UNREADABLE,
};

// How far the player has got with a daily puzzle.
enum class DailyState : std::uint32_t {
    started = SUDOKIT_DAILY_STARTED,
    lost = SUDOKIT_DAILY_LOST,
    won = SUDOKIT_DAILY_WON,
};

} // namespace sudokit

#endif
