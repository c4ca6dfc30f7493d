-- The declarations of sudokit.h, for LuaJIT. The header says what each one means.
-- Generated from sudokit.h by `make abi`. Do not edit.

require("ffi").cdef([[
enum {
    SUDOKIT_OK = 0,
    SUDOKIT_ERROR_NULL_POINTER = 1,
    SUDOKIT_ERROR_BAD_HANDLE = 2,
    SUDOKIT_ERROR_BAD_ROW = 3,
    SUDOKIT_ERROR_BAD_COLUMN = 4,
    SUDOKIT_ERROR_BAD_DIGIT = 5,
    SUDOKIT_ERROR_BAD_ARGUMENT = 6,
    SUDOKIT_ERROR_BUFFER_TOO_SMALL = 7,
    SUDOKIT_ERROR_GIVEN = 8,
    SUDOKIT_ERROR_BAD_TEXT = 9,
    SUDOKIT_ERROR_CLASH = 10,
    SUDOKIT_ERROR_NO_SOLUTION = 11,
    SUDOKIT_ERROR_MULTIPLE_SOLUTIONS = 12,
    SUDOKIT_ERROR_INVALID_INPUT = 13,
    SUDOKIT_ERROR_WRONG_PHASE = 14,
    SUDOKIT_ERROR_PAUSED = 15,
    SUDOKIT_ERROR_END_OF_HISTORY = 16,
    SUDOKIT_ERROR_EMPTY_LIST = 17,
    SUDOKIT_ERROR_BAD_DATA = 18,
    SUDOKIT_ERROR_NEWER_DATA = 19,
    SUDOKIT_ERROR_TOO_MANY_HANDLES = 20,
    SUDOKIT_ERROR_INTERNAL = 21,
    SUDOKIT_ERROR_OUT_OF_BUDGET = 22,
    SUDOKIT_ERROR_CANCELLED = 23,
    SUDOKIT_ERROR_NO_HINT = 24,
    SUDOKIT_ERROR_IMPOSSIBLE = 25,
    SUDOKIT_ERROR_BAD_LAYOUT = 26,
    SUDOKIT_ERROR_UNSUPPORTED = 27,
};

enum {
    SUDOKIT_LEVEL_NONE = 0,
    SUDOKIT_LEVEL_EASY = 1,
    SUDOKIT_LEVEL_MEDIUM = 2,
    SUDOKIT_LEVEL_HARD = 3,
    SUDOKIT_LEVEL_EXPERT = 4,
    SUDOKIT_LEVEL_EXTREME = 5,
};

enum {
    SUDOKIT_HIGHEST_GRADE = 10,
};

enum {
    SUDOKIT_OPTION_SEEDED = 1,
    SUDOKIT_OPTION_MANUAL_INPUT = 2,
    SUDOKIT_OPTION_SHUFFLE = 4,
    SUDOKIT_OPTION_HOST_CLOCK = 8,
    SUDOKIT_OPTION_MINIMAL = 16,
    SUDOKIT_OPTION_DRAWS_CLUES = 32,
};

enum {
    SUDOKIT_VARIANT_DIAGONAL = 1,
    SUDOKIT_VARIANT_WINDOKU = 2,
    SUDOKIT_VARIANT_JIGSAW = 4,
    SUDOKIT_VARIANT_KILLER = 8,
    SUDOKIT_VARIANT_EXTRA_HOUSES = 16,
    SUDOKIT_VARIANT_CLUES = 32,
    SUDOKIT_VARIANT_THERMOMETER = 64,
    SUDOKIT_VARIANT_ARROW = 128,
    SUDOKIT_VARIANT_WHISPER = 256,
    SUDOKIT_VARIANT_RENBAN = 512,
    SUDOKIT_VARIANT_PALINDROME = 1024,
    SUDOKIT_VARIANT_BETWEEN = 2048,
    SUDOKIT_VARIANT_REGION_SUM = 4096,
    SUDOKIT_VARIANT_ENTROPIC = 8192,
    SUDOKIT_VARIANT_MODULAR = 16384,
    SUDOKIT_VARIANT_ZIPPER = 32768,
    SUDOKIT_VARIANT_KROPKI = 65536,
    SUDOKIT_VARIANT_XV = 131072,
    SUDOKIT_VARIANT_GREATER_THAN = 262144,
    SUDOKIT_VARIANT_ANTI_KNIGHT = 524288,
    SUDOKIT_VARIANT_ANTI_KING = 1048576,
    SUDOKIT_VARIANT_NON_CONSECUTIVE = 2097152,
    SUDOKIT_VARIANT_ODD_EVEN = 4194304,
    SUDOKIT_VARIANT_MIN_MAX = 8388608,
    SUDOKIT_VARIANT_QUADRUPLE = 16777216,
    SUDOKIT_VARIANT_CLONE = 33554432,
    SUDOKIT_VARIANT_LITTLE_KILLER = 67108864,
    SUDOKIT_VARIANT_SANDWICH = 134217728,
    SUDOKIT_VARIANT_X_SUM = 268435456,
    SUDOKIT_VARIANT_SKYSCRAPER = 536870912,
};

enum {
    SUDOKIT_SYMMETRY_NONE = 0,
    SUDOKIT_SYMMETRY_HALF_TURN = 1,
    SUDOKIT_SYMMETRY_QUARTER_TURN = 2,
    SUDOKIT_SYMMETRY_MIRROR = 3,
    SUDOKIT_SYMMETRY_DIAGONAL = 4,
};

enum {
    SUDOKIT_CELL_GIVEN = 1,
    SUDOKIT_CELL_REVEALED = 2,
    SUDOKIT_CELL_SELECTED = 4,
    SUDOKIT_CELL_PEER = 8,
    SUDOKIT_CELL_SAME_DIGIT = 16,
    SUDOKIT_CELL_BREAKS_RULE = 32,
    SUDOKIT_CELL_WRONG = 64,
    SUDOKIT_CELL_UNJUDGED = 128,
    SUDOKIT_CELL_SAME_MARK = 256,
    SUDOKIT_CELL_CHECKED_RIGHT = 512,
    SUDOKIT_CELL_CHECKED_WRONG = 1024,
};

enum {
    SUDOKIT_OUTLINE_BOX_TOP = 1,
    SUDOKIT_OUTLINE_BOX_RIGHT = 2,
    SUDOKIT_OUTLINE_BOX_BOTTOM = 4,
    SUDOKIT_OUTLINE_BOX_LEFT = 8,
    SUDOKIT_OUTLINE_CAGE_TOP = 16,
    SUDOKIT_OUTLINE_CAGE_RIGHT = 32,
    SUDOKIT_OUTLINE_CAGE_BOTTOM = 64,
    SUDOKIT_OUTLINE_CAGE_LEFT = 128,
    SUDOKIT_OUTLINE_CAGE_TOP_LEFT = 256,
    SUDOKIT_OUTLINE_CAGE_TOP_RIGHT = 512,
    SUDOKIT_OUTLINE_CAGE_BOTTOM_RIGHT = 1024,
    SUDOKIT_OUTLINE_CAGE_BOTTOM_LEFT = 2048,
    SUDOKIT_OUTLINE_FALLING_DIAGONAL = 4096,
    SUDOKIT_OUTLINE_RISING_DIAGONAL = 8192,
    SUDOKIT_OUTLINE_SHADED = 16384,
    SUDOKIT_OUTLINE_CAGED = 32768,
    SUDOKIT_OUTLINE_NO_REGION = 65536,
};

enum {
    SUDOKIT_PHASE_PLAYING = 0,
    SUDOKIT_PHASE_WON = 1,
    SUDOKIT_PHASE_REVEALED = 2,
    SUDOKIT_PHASE_EDITING = 3,
    SUDOKIT_PHASE_PREVIEWING = 4,
    SUDOKIT_PHASE_LOST = 5,
};

enum {
    SUDOKIT_CAN_ENTER_DIGITS = 1,
    SUDOKIT_CAN_TAKE_NOTES = 2,
    SUDOKIT_CAN_UNDO = 4,
    SUDOKIT_CAN_REDO = 8,
    SUDOKIT_CAN_CHECKPOINT = 16,
    SUDOKIT_CAN_REWIND_TO_CHECKPOINT = 32,
    SUDOKIT_CAN_REWIND_TO_MISTAKE = 64,
    SUDOKIT_CAN_HINT = 128,
    SUDOKIT_CAN_VALIDATE = 256,
    SUDOKIT_CAN_RESTART = 512,
    SUDOKIT_CAN_SOLVE = 1024,
    SUDOKIT_CAN_GIVE_UP = 2048,
    SUDOKIT_CAN_LOCK_GIVENS = 4096,
    SUDOKIT_CAN_REVEAL_CELL = 8192,
    SUDOKIT_CAN_CHECK_ENTRIES = 16384,
    SUDOKIT_CAN_FILL_DIGITS = 32768,
    SUDOKIT_CAN_SECOND_CHANCE = 65536,
    SUDOKIT_CAN_EDIT_LAYOUT = 131072,
};

enum {
    SUDOKIT_TOOL_DIGIT = 0,
    SUDOKIT_TOOL_CENTER = 1,
    SUDOKIT_TOOL_CORNER = 2,
    SUDOKIT_TOOL_COLOR = 3,
    SUDOKIT_TOOL_ERASE = 4,
};

enum {
    SUDOKIT_REWIND_CHECKPOINT = 0,
    SUDOKIT_REWIND_MISTAKE = 1,
};

enum {
    SUDOKIT_DIRECTION_UP = 0,
    SUDOKIT_DIRECTION_DOWN = 1,
    SUDOKIT_DIRECTION_LEFT = 2,
    SUDOKIT_DIRECTION_RIGHT = 3,
};

enum {
    SUDOKIT_CURSOR_STOP_AT_GIVENS = 1,
    SUDOKIT_CURSOR_WRAP = 2,
};

enum {
    SUDOKIT_EVENT_NONE = 0,
    SUDOKIT_EVENT_OVERFLOW = 1,
    SUDOKIT_EVENT_CELL_CHANGED = 2,
    SUDOKIT_EVENT_GROUP_COMPLETED = 3,
    SUDOKIT_EVENT_DIGIT_COMPLETED = 4,
    SUDOKIT_EVENT_MISTAKE = 5,
    SUDOKIT_EVENT_WON = 6,
    SUDOKIT_EVENT_LOST = 7,
    SUDOKIT_EVENT_LAYOUT_CHANGED = 8,
    SUDOKIT_EVENT_CLUE_COMPLETED = 9,
};

enum {
    SUDOKIT_PAUSE_PLAYER = 0,
    SUDOKIT_PAUSE_BACKGROUND = 1,
};

enum {
    SUDOKIT_VERDICT_INCOMPLETE = 0,
    SUDOKIT_VERDICT_BREAKS_RULE = 1,
    SUDOKIT_VERDICT_SOLVED = 2,
};

enum {
    SUDOKIT_SOLVABILITY_NONE = 0,
    SUDOKIT_SOLVABILITY_UNIQUE = 1,
    SUDOKIT_SOLVABILITY_MULTIPLE = 2,
    SUDOKIT_SOLVABILITY_CLASH = 3,
};

enum {
    SUDOKIT_HINT_NEXT = 0,
    SUDOKIT_HINT_LOCATION = 1,
    SUDOKIT_HINT_TECHNIQUE = 2,
    SUDOKIT_HINT_EXPLANATION = 3,
};

enum {
    SUDOKIT_SHAPE_GROUP = 0,
    SUDOKIT_SHAPE_CELL = 1,
    SUDOKIT_SHAPE_CANDIDATE = 2,
    SUDOKIT_SHAPE_STRONG_LINK = 3,
    SUDOKIT_SHAPE_WEAK_LINK = 4,
    SUDOKIT_SHAPE_CLUE = 5,
};

enum {
    SUDOKIT_ROLE_BASE = 0,
    SUDOKIT_ROLE_COVER = 1,
    SUDOKIT_ROLE_EXTRA = 2,
    SUDOKIT_ROLE_ON = 3,
    SUDOKIT_ROLE_OFF = 4,
    SUDOKIT_ROLE_ELIMINATION = 5,
    SUDOKIT_ROLE_PLACEMENT = 6,
    SUDOKIT_ROLE_MISTAKE = 7,
};

enum {
    SUDOKIT_CHECK_NO_ENTRY = 0,
    SUDOKIT_CHECK_RIGHT = 1,
    SUDOKIT_CHECK_WRONG = 2,
    SUDOKIT_CHECK_UNJUDGED = 3,
};

enum {
    SUDOKIT_MOVE_MADE = 0,
    SUDOKIT_MOVE_UNDONE = 1,
    SUDOKIT_MOVE_REDONE = 2,
};

enum {
    SUDOKIT_SOURCE_UNKNOWN = 0,
    SUDOKIT_SOURCE_PLAYER = 1,
    SUDOKIT_SOURCE_HINT = 2,
    SUDOKIT_SOURCE_REVEAL = 3,
    SUDOKIT_SOURCE_SINGLES = 4,
    SUDOKIT_SOURCE_LONE_MARKS = 5,
    SUDOKIT_SOURCE_SOLUTION = 6,
    SUDOKIT_SOURCE_IMPORT = 7,
    SUDOKIT_SOURCE_PRACTICE = 8,
};

enum {
    SUDOKIT_CHANGED_DIGITS = 1,
    SUDOKIT_CHANGED_NOTES = 2,
    SUDOKIT_CHANGED_LAYOUT = 4,
};

enum {
    SUDOKIT_MISTAKES_RULES = 0,
    SUDOKIT_MISTAKES_SOLUTION = 1,
    SUDOKIT_MISTAKES_NEVER = 2,
};

enum {
    SUDOKIT_SETTING_CLEAN_NOTES = 1,
    SUDOKIT_SETTING_WIN_ON_VALIDATE = 2,
    SUDOKIT_SETTING_SHOW_WHEN_PAUSED = 4,
    SUDOKIT_SETTING_AUTO_CANDIDATES = 8,
};

enum {
    SUDOKIT_TEXT_ENGLISH = 0,
    SUDOKIT_TEXT_MESSAGE = 1,
    SUDOKIT_TEXT_TRANSLATED = 2,
};

enum {
    SUDOKIT_TOPIC_RULES = 0,
    SUDOKIT_TOPIC_STATUS = 1,
    SUDOKIT_TOPIC_TITLE = 2,
    SUDOKIT_TOPIC_SOURCE = 3,
    SUDOKIT_TOPIC_TIMING = 4,
};

enum {
    SUDOKIT_GROUP_ANY = 0,
    SUDOKIT_GROUP_ROW = 1,
    SUDOKIT_GROUP_COLUMN = 2,
    SUDOKIT_GROUP_BOX = 3,
    SUDOKIT_GROUP_DIAGONAL = 4,
    SUDOKIT_GROUP_WINDOW = 5,
    SUDOKIT_GROUP_EXTRA_HOUSE = 6,
    SUDOKIT_GROUP_CAGE = 7,
};

enum {
    SUDOKIT_FORM_BOARD = 0,
    SUDOKIT_FORM_LINE = 1,
    SUDOKIT_FORM_PAIR = 2,
    SUDOKIT_FORM_CORNER = 3,
    SUDOKIT_FORM_ROW_OR_COLUMN = 4,
    SUDOKIT_FORM_DIAGONAL = 5,
    SUDOKIT_FORM_CELLS = 6,
};

enum {
    SUDOKIT_FIGURE_LINE = 0,
    SUDOKIT_FIGURE_CIRCLE = 1,
    SUDOKIT_FIGURE_RECTANGLE = 2,
    SUDOKIT_FIGURE_TRIANGLE = 3,
    SUDOKIT_FIGURE_TEXT = 4,
};

enum {
    SUDOKIT_LAYER_BACKGROUND = 0,
    SUDOKIT_LAYER_UNDER_GRID = 1,
    SUDOKIT_LAYER_OVER_GRID = 2,
};

enum {
    SUDOKIT_PAINT_INK = 0,
    SUDOKIT_PAINT_PAPER = 1,
    SUDOKIT_PAINT_TINT = 2,
    SUDOKIT_PAINT_EXACT = 3,
};

enum {
    SUDOKIT_EXAMINE_AMBIGUOUS_CELLS = 0,
    SUDOKIT_EXAMINE_REDUNDANT_GIVENS = 1,
};

enum {
    SUDOKIT_STATE_EMPTY = 0,
    SUDOKIT_STATE_VALID = 1,
    SUDOKIT_STATE_INVALID_INPUT = 2,
    SUDOKIT_STATE_COLLISION = 3,
    SUDOKIT_STATE_NO_CANDIDATES = 4,
    SUDOKIT_STATE_SINGLE_VALUE = 5,
    SUDOKIT_STATE_UNIQUE_VALUE = 6,
};

enum {
    SUDOKIT_RULE_NO_REPEAT = 0,
    SUDOKIT_RULE_SUM = 1,
    SUDOKIT_RULE_CLUE = 2,
};

enum {
    SUDOKIT_ATTEMPT_NONE = 0,
    SUDOKIT_ATTEMPT_FOUND = 1,
    SUDOKIT_ATTEMPT_OTHER = 2,
    SUDOKIT_ATTEMPT_WRONG = 3,
    SUDOKIT_ATTEMPT_HELPED = 4,
};

enum {
    SUDOKIT_ENTRY_DEDUCED = 0,
    SUDOKIT_ENTRY_GUESS = 1,
    SUDOKIT_ENTRY_MISTAKE = 2,
    SUDOKIT_ENTRY_HELPED = 3,
    SUDOKIT_ENTRY_CHOICE = 4,
    SUDOKIT_ENTRY_UNJUDGED = 5,
};

enum {
    SUDOKIT_QUESTION_REASON = 0,
    SUDOKIT_QUESTION_WAY_ON = 1,
    SUDOKIT_QUESTION_AVAILABLE = 2,
};

enum {
    SUDOKIT_FORMAT_GRID = 0,
    SUDOKIT_FORMAT_LINE = 1,
    SUDOKIT_FORMAT_BORDERED = 2,
    SUDOKIT_FORMAT_PENCILMARKS = 3,
    SUDOKIT_FORMAT_JSON = 4,
    SUDOKIT_FORMAT_CSV = 5,
    SUDOKIT_FORMAT_SDK = 6,
    SUDOKIT_FORMAT_OPENSUDOKU = 7,
    SUDOKIT_FORMAT_HODOKU = 8,
    SUDOKIT_FORMAT_SVG = 9,
    SUDOKIT_FORMAT_SDM = 10,
    SUDOKIT_FORMAT_CODE = 11,
    SUDOKIT_FORMAT_LINK = 12,
    SUDOKIT_FORMAT_SUDOKUPAD = 13,
    SUDOKIT_FORMAT_SUDOKUEXCHANGE = 14,
};

enum {
    SUDOKIT_EXPORT_ENTRIES = 1,
    SUDOKIT_EXPORT_NOTES = 2,
    SUDOKIT_EXPORT_HINT = 4,
};

enum {
    SUDOKIT_FOUND_END = 0,
    SUDOKIT_FOUND_PUZZLE = 1,
    SUDOKIT_FOUND_UNREADABLE = 2,
};

enum {
    SUDOKIT_DAILY_STARTED = 1,
    SUDOKIT_DAILY_LOST = 2,
    SUDOKIT_DAILY_WON = 3,
};

typedef int32_t SudokitStatus;
typedef uint64_t SudokitGame;
typedef uint64_t SudokitStatistics;
typedef uint64_t SudokitReader;
typedef uint64_t SudokitList;
typedef uint64_t SudokitLayout;
typedef uint64_t SudokitSteps;
typedef uint64_t SudokitReview;
typedef uint64_t SudokitCancel;

typedef struct {
    uint32_t struct_size;
    uint32_t level;
    uint32_t size;
    uint32_t variants;
    uint32_t flags;
    uint32_t daily;
    uint64_t seed;
    uint64_t index;
    SudokitLayout layout;
    uint32_t lowest_rating_tenths;
    uint32_t highest_rating_tenths;
    uint32_t fewest_givens;
    uint32_t most_givens;
    uint32_t symmetry;
    uint32_t generator_version;
    char technique[32];
    uint64_t budget;
    SudokitCancel cancel;
    uint32_t grade;
    uint32_t reserved;
    char named_variants[320];
} SudokitOptions;

typedef struct {
    uint32_t digit;
    uint32_t state;
    uint32_t candidates;
    uint32_t forced_digit;
    uint32_t flags;
    uint32_t center_marks;
    uint32_t corner_marks;
    uint32_t colors;
    uint32_t outline;
    uint32_t cage_sum;
    uint32_t box_number;
    uint32_t cage_number;
    uint32_t impossible_marks;
} SudokitCell;

typedef struct {
    uint32_t struct_size;
    uint32_t size;
    uint32_t variants;
    uint32_t level;
    uint64_t seed;
    uint64_t revision;
    uint32_t daily;
    uint32_t phase;
    uint32_t can;
    uint32_t cursor_row;
    uint32_t cursor_column;
    uint32_t undo_steps;
    uint32_t redo_steps;
    uint32_t checkpoints;
    uint32_t mistakes;
    uint32_t mistakes_left;
    uint32_t paused_by_player;
    uint32_t paused_in_background;
    uint32_t clock_is_running;
    uint32_t has_host_clock;
    uint32_t is_hidden;
    uint32_t is_timed;
    uint32_t hint_stage;
    uint32_t hint_pages;
    uint32_t hint_needs_candidates;
    uint32_t hints_used;
    uint32_t hints_explained;
    uint32_t hints_applied;
    uint32_t remaining[25];
    char symbols[28];
    uint32_t selected_digit;
    uint32_t highlighted_digit;
    uint32_t checks_used;
    uint32_t reveals_used;
    uint32_t fills_used;
    uint32_t second_chances;
    uint32_t grade;
    uint32_t reserved;
} SudokitInfo;

typedef struct {
    uint32_t struct_size;
    uint32_t cells_by_state[7];
    uint32_t complete_rows;
    uint32_t complete_columns;
    uint32_t complete_boxes;
    float filled_share;
} SudokitProgress;

typedef struct {
    uint32_t struct_size;
    uint32_t kind;
    uint32_t cell;
    uint32_t digit;
    uint32_t group_kind;
    uint32_t group_number;
    uint32_t move_kind;
    uint32_t source;
    uint32_t clue;
} SudokitEvent;

typedef struct {
    uint32_t struct_size;
    uint32_t reserved;
    uint64_t budget;
    SudokitCancel cancel;
} SudokitLimits;

typedef struct {
    uint32_t shape;
    uint32_t role;
    uint32_t group_kind;
    uint32_t group_number;
    uint32_t cell;
    uint32_t digit;
    uint32_t to_cell;
    uint32_t to_digit;
    uint32_t clue;
} SudokitHighlight;

typedef struct {
    uint64_t milliseconds;
    uint32_t has_time;
    uint32_t kind;
    uint32_t source;
    uint32_t original;
    uint32_t is_in_force;
    uint32_t changed;
    uint32_t cell_count;
    uint32_t cell;
    uint32_t digit_before;
    uint32_t digit_after;
} SudokitMove;

typedef struct {
    uint32_t struct_size;
    uint32_t mistake_mode;
    uint32_t mistake_limit;
    uint32_t flags;
} SudokitSettings;

typedef struct {
    uint32_t struct_size;
    uint32_t kind;
    uint32_t value;
    uint32_t has_value;
    char clue_kind[32];
} SudokitConstraint;

typedef struct {
    char id[32];
    char name[128];
    uint32_t variants;
} SudokitNamedVariant;

typedef struct {
    char id[32];
    char name[128];
    char sentence[768];
    uint32_t form;
    uint32_t takes_value;
    uint32_t usual_value;
    uint32_t takes_digits;
} SudokitClueKind;

typedef struct {
    char clue_kind[32];
    uint32_t has_value;
    uint32_t value;
    uint32_t cell_count;
    uint32_t digit_count;
    uint32_t verdict;
} SudokitClue;

typedef struct {
    uint32_t kind;
    uint32_t layer;
    uint32_t paint;
    uint32_t color;
    uint32_t clue;
    float x1;
    float y1;
    float x2;
    float y2;
    float x3;
    float y3;
    float size;
    float stroke;
    char text[12];
} SudokitFigure;

typedef struct {
    uint32_t struct_size;
    float top;
    float right;
    float bottom;
    float left;
} SudokitMargins;

typedef struct {
    uint32_t rule;
    uint32_t group_kind;
    uint32_t group_number;
    uint32_t cell;
    uint32_t clue;
} SudokitConflict;

typedef struct {
    uint32_t kind;
    uint32_t number;
    uint32_t cell_count;
    uint32_t sum;
    uint32_t verdict;
} SudokitGroup;

typedef struct {
    char id[32];
    char name[128];
    uint32_t order;
    uint32_t has_practice;
    uint32_t variants;
    char practice_variant[32];
} SudokitTechnique;

typedef struct {
    char technique[32];
    uint32_t cell;
    uint32_t digit;
    uint32_t eliminations;
    uint32_t has_more;
} SudokitStep;

typedef struct {
    uint32_t struct_size;
    char technique[32];
    uint32_t attempt;
    uint32_t is_found;
    uint32_t marks_left;
} SudokitPractice;

typedef struct {
    uint64_t milliseconds;
    char technique[32];
    uint32_t move_number;
    uint32_t cell;
    uint32_t digit;
    uint32_t judgement;
    uint32_t is_after_mistake;
    uint32_t reason_steps;
} SudokitReviewEntry;

typedef struct {
    uint64_t milliseconds;
    uint32_t from_move;
    uint32_t to_move;
} SudokitStall;

typedef struct {
    uint32_t struct_size;
    uint32_t rating_tenths;
    uint32_t level;
    uint32_t seconds;
    uint32_t grade;
} SudokitDifficulty;

typedef struct {
    uint32_t struct_size;
    uint32_t kind;
    uint32_t line;
    uint32_t size;
    uint32_t givens;
} SudokitFound;

typedef struct {
    uint32_t struct_size;
    uint32_t reserved;
    uint64_t played;
    uint64_t won;
    uint64_t lost;
    uint64_t revealed;
    uint64_t streak;
    uint64_t best_streak;
    uint64_t timed;
    uint64_t best_milliseconds;
    uint64_t average_milliseconds;
} SudokitResults;

typedef struct {
    uint32_t size;
    uint32_t variants;
} SudokitKind;

typedef struct {
    uint32_t struct_size;
    uint32_t is_won;
    uint32_t streak;
    uint32_t best_streak;
    uint32_t days_won;
} SudokitDaily;

typedef struct {
    uint32_t day;
    uint32_t size;
    uint32_t variants;
    uint32_t level;
    uint32_t state;
    uint32_t grade;
} SudokitDailyResult;

typedef struct {
    uint64_t average_milliseconds;
    char technique[32];
    uint32_t found;
    uint32_t helped;
    uint32_t missed;
    uint32_t need_percent;
} SudokitSkill;

const char *sudokit_last_error(void);
const char *sudokit_last_message(void);
SudokitStatus sudokit_options_init(SudokitOptions *options, size_t struct_size);
SudokitStatus sudokit_create(const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_create_from_text(const char *text, size_t length, const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_save(SudokitGame game, uint8_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_load(const uint8_t *bytes, size_t length, SudokitGame *game);
SudokitStatus sudokit_load_with(const uint8_t *bytes, size_t length, const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_destroy(SudokitGame game);
SudokitStatus sudokit_view(SudokitGame game, size_t item_size, SudokitCell *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_info(SudokitGame game, SudokitInfo *info);
SudokitStatus sudokit_progress(SudokitGame game, SudokitProgress *progress);
SudokitStatus sudokit_set_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t digit);
SudokitStatus sudokit_clear_cell(SudokitGame game, uint32_t row, uint32_t column);
SudokitStatus sudokit_type_cell(SudokitGame game, uint32_t row, uint32_t column, const char *text, size_t length);
SudokitStatus sudokit_edit(SudokitGame game, uint32_t tool, uint32_t value, const uint32_t *cells, size_t count);
SudokitStatus sudokit_fill_notes(SudokitGame game);
SudokitStatus sudokit_update_notes(SudokitGame game);
SudokitStatus sudokit_undo(SudokitGame game);
SudokitStatus sudokit_redo(SudokitGame game);
SudokitStatus sudokit_checkpoint(SudokitGame game);
SudokitStatus sudokit_rewind(SudokitGame game, uint32_t target);
SudokitStatus sudokit_select(SudokitGame game, uint32_t row, uint32_t column);
SudokitStatus sudokit_select_digit(SudokitGame game, uint32_t digit);
SudokitStatus sudokit_move_cursor(SudokitGame game, uint32_t direction, uint32_t flags);
SudokitStatus sudokit_poll_event(SudokitGame game, SudokitEvent *event);
SudokitStatus sudokit_elapsed(SudokitGame game, uint64_t *milliseconds);
SudokitStatus sudokit_pause(SudokitGame game, uint32_t reason);
SudokitStatus sudokit_resume(SudokitGame game, uint32_t reason);
SudokitStatus sudokit_advance_clock(SudokitGame game, uint64_t milliseconds);
SudokitStatus sudokit_format_time(uint64_t milliseconds, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_limits_init(SudokitLimits *limits, size_t struct_size);
SudokitStatus sudokit_cancel_create(SudokitCancel *cancel);
SudokitStatus sudokit_cancel_request(SudokitCancel cancel);
SudokitStatus sudokit_cancel_destroy(SudokitCancel cancel);
SudokitStatus sudokit_validate(SudokitGame game, uint32_t *verdict);
SudokitStatus sudokit_solve(SudokitGame game);
SudokitStatus sudokit_solve_within(SudokitGame game, const SudokitLimits *limits);
SudokitStatus sudokit_give_up(SudokitGame game);
SudokitStatus sudokit_restart(SudokitGame game);
SudokitStatus sudokit_solvability(SudokitGame game, const SudokitLimits *limits, uint32_t *solvability);
SudokitStatus sudokit_lock_givens(SudokitGame game, const SudokitLimits *limits);
SudokitStatus sudokit_hint(SudokitGame game, uint32_t stage, const SudokitLimits *limits);
SudokitStatus sudokit_hint_for_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t stage, const SudokitLimits *limits);
SudokitStatus sudokit_hint_text(SudokitGame game, uint32_t page, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_hint_technique(SudokitGame game, uint32_t page, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_hint_highlights(SudokitGame game, uint32_t page, size_t item_size, SudokitHighlight *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_apply_hint(SudokitGame game);
SudokitStatus sudokit_reveal_cell(SudokitGame game, uint32_t row, uint32_t column);
SudokitStatus sudokit_check_entry(SudokitGame game, uint32_t row, uint32_t column, uint32_t *result);
SudokitStatus sudokit_fill_singles(SudokitGame game);
SudokitStatus sudokit_fill_lone_marks(SudokitGame game);
SudokitStatus sudokit_only_singles_left(SudokitGame game, uint32_t *is_so);
SudokitStatus sudokit_second_chance(SudokitGame game);
SudokitStatus sudokit_history(SudokitGame game, size_t item_size, SudokitMove *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_view_at(SudokitGame game, uint32_t moves, size_t item_size, SudokitCell *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_settings_init(SudokitSettings *settings, size_t struct_size);
SudokitStatus sudokit_get_settings(SudokitGame game, SudokitSettings *settings);
SudokitStatus sudokit_set_settings(SudokitGame game, const SudokitSettings *settings);
SudokitStatus sudokit_set_language(const uint8_t *bytes, size_t length);
SudokitStatus sudokit_describe(SudokitGame game, uint32_t topic, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_describe_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_kind_name(uint32_t size, uint32_t variants, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_layout_create(uint32_t size, uint32_t box_height, SudokitLayout *layout);
SudokitStatus sudokit_layout_add(SudokitLayout layout, uint32_t kind, uint32_t value, const uint32_t *cells, size_t count);
SudokitStatus sudokit_constraint_init(SudokitConstraint *constraint, size_t struct_size);
SudokitStatus sudokit_layout_add_constraint(SudokitLayout layout, const SudokitConstraint *constraint, const uint32_t *cells, size_t count, const uint32_t *digits, size_t digit_count);
SudokitStatus sudokit_layout_destroy(SudokitLayout layout);
SudokitStatus sudokit_named_variants(size_t item_size, SudokitNamedVariant *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_clue_kinds(uint32_t size, size_t item_size, SudokitClueKind *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_clues(SudokitGame game, size_t item_size, SudokitClue *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_clue_cells(SudokitGame game, uint32_t clue, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_clue_digits(SudokitGame game, uint32_t clue, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_describe_clue(SudokitGame game, uint32_t clue, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_figures(SudokitGame game, size_t item_size, SudokitFigure *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_margins(SudokitGame game, SudokitMargins *margins);
SudokitStatus sudokit_add_constraint(SudokitGame game, const SudokitConstraint *constraint, const uint32_t *cells, size_t count, const uint32_t *digits, size_t digit_count);
SudokitStatus sudokit_remove_constraint(SudokitGame game, const SudokitConstraint *constraint, const uint32_t *cells, size_t count);
SudokitStatus sudokit_examine(SudokitGame game, uint32_t examination, const SudokitLimits *limits, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_get_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digit);
SudokitStatus sudokit_candidates(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digits);
SudokitStatus sudokit_cell_state(SudokitGame game, uint32_t row, uint32_t column, uint32_t *state);
SudokitStatus sudokit_conflicts(SudokitGame game, uint32_t row, uint32_t column, size_t item_size, SudokitConflict *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_wrong_entries(SudokitGame game, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_check_entries(SudokitGame game, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_peers(SudokitGame game, uint32_t row, uint32_t column, uint32_t kind, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_groups(SudokitGame game, uint32_t kind, size_t item_size, SudokitGroup *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_group_cells(SudokitGame game, uint32_t kind, uint32_t number, uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_techniques(size_t item_size, SudokitTechnique *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_lesson(const char *technique, size_t length, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_available_steps(SudokitGame game, const char *technique, size_t length, const SudokitLimits *limits, SudokitSteps *steps);
SudokitStatus sudokit_walkthrough(SudokitGame game, const SudokitLimits *limits, SudokitSteps *steps);
SudokitStatus sudokit_steps_list(SudokitSteps steps, size_t item_size, SudokitStep *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_steps_view(SudokitSteps steps, uint32_t step, size_t item_size, SudokitCell *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_apply_step(SudokitGame game, SudokitSteps steps, uint32_t step);
SudokitStatus sudokit_steps_destroy(SudokitSteps steps);
SudokitStatus sudokit_practice(SudokitGame game, const SudokitLimits *limits, SudokitPractice *practice);
SudokitStatus sudokit_review(SudokitGame game, const SudokitLimits *limits, SudokitReview *review);
SudokitStatus sudokit_review_entries(SudokitReview review, size_t item_size, SudokitReviewEntry *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_review_stalls(SudokitReview review, size_t item_size, SudokitStall *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_review_steps(SudokitReview review, uint32_t question, uint32_t number, const SudokitLimits *limits, SudokitSteps *steps);
SudokitStatus sudokit_review_destroy(SudokitReview review);
SudokitStatus sudokit_rate(SudokitGame game, const SudokitLimits *limits, SudokitDifficulty *difficulty, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_level_name(uint32_t level, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_export(SudokitGame game, uint32_t format, uint32_t flags, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_export_link(SudokitGame game, const char *address, size_t length, uint32_t flags, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_reader_create(const char *text, size_t length, SudokitReader *reader);
SudokitStatus sudokit_reader_next(SudokitReader reader, SudokitFound *found);
SudokitStatus sudokit_reader_describe(SudokitReader reader, uint32_t topic, uint32_t form, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_reader_export(SudokitReader reader, uint32_t format, uint32_t flags, char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_create_from_reader(SudokitReader reader, const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_reader_destroy(SudokitReader reader);
SudokitStatus sudokit_statistics_create(SudokitStatistics *statistics);
SudokitStatus sudokit_statistics_record(SudokitStatistics statistics, SudokitGame game, uint32_t *new_best);
SudokitStatus sudokit_statistics_record_at(SudokitStatistics statistics, SudokitGame game, uint64_t unix_milliseconds, uint32_t *new_best);
SudokitStatus sudokit_statistics_merge(SudokitStatistics into, SudokitStatistics from);
SudokitStatus sudokit_statistics_results(SudokitStatistics statistics, uint32_t size, uint32_t variants, uint32_t level, SudokitResults *results);
SudokitStatus sudokit_statistics_grade_results(SudokitStatistics statistics, uint32_t size, uint32_t variants, uint32_t grade, SudokitResults *results);
SudokitStatus sudokit_statistics_kinds(SudokitStatistics statistics, size_t item_size, SudokitKind *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_daily(SudokitStatistics statistics, uint32_t day, SudokitDaily *daily);
SudokitStatus sudokit_statistics_calendar(SudokitStatistics statistics, uint32_t first_day, uint32_t last_day, size_t item_size, SudokitDailyResult *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_skills(SudokitStatistics statistics, size_t item_size, SudokitSkill *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_save(SudokitStatistics statistics, uint8_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_load(const uint8_t *bytes, size_t length, SudokitStatistics *statistics);
SudokitStatus sudokit_statistics_destroy(SudokitStatistics statistics);
SudokitStatus sudokit_list_create(SudokitList *list);
SudokitStatus sudokit_list_add(SudokitList list, uint32_t level, const char *text, size_t length, const SudokitOptions *options);
SudokitStatus sudokit_create_from_list(SudokitList list, const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_list_destroy(SudokitList list);
SudokitStatus sudokit_generate(const SudokitOptions *options, size_t count, uint8_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_reader_generate(const SudokitOptions *options, size_t count, SudokitReader *reader);
SudokitStatus sudokit_daily_seed(uint32_t day, const char *salt, size_t length, uint64_t *seed);
SudokitStatus sudokit_classic_solve(const uint8_t *givens, uint64_t limit, uint8_t *solution, uint64_t *count);
SudokitStatus sudokit_classic_solve_batch(const uint8_t *givens, size_t puzzles, uint64_t limit, uint32_t threads, uint8_t *solutions, uint64_t *counts);
SudokitStatus sudokit_classic_solve_within(const uint8_t *givens, size_t puzzles, uint64_t limit, uint32_t threads, const SudokitLimits *limits, uint8_t *solutions, uint64_t *counts);
const char *sudokit_version(void);
const char *sudokit_kernel(void);
]])

return { VERSION = "1.1.0" }
