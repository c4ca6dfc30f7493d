// The header of sudokit 1.0, without its comments. Never change this file.

#ifndef SUDOKIT_H
#define SUDOKIT_H
#include <stddef.h>
#include <stdint.h>
#define SUDOKIT_VERSION "1.0.0"
#ifdef __cplusplus
extern "C" {
#endif
typedef int32_t SudokitStatus;
#define SUDOKIT_OK 0
#define SUDOKIT_ERROR_NULL_POINTER 1
#define SUDOKIT_ERROR_BAD_HANDLE 2
#define SUDOKIT_ERROR_BAD_ROW 3
#define SUDOKIT_ERROR_BAD_COLUMN 4
#define SUDOKIT_ERROR_BAD_DIGIT 5
#define SUDOKIT_ERROR_BAD_ARGUMENT 6
#define SUDOKIT_ERROR_BUFFER_TOO_SMALL 7
#define SUDOKIT_ERROR_GIVEN 8
#define SUDOKIT_ERROR_BAD_TEXT 9
#define SUDOKIT_ERROR_CLASH 10
#define SUDOKIT_ERROR_NO_SOLUTION 11
#define SUDOKIT_ERROR_MULTIPLE_SOLUTIONS 12
#define SUDOKIT_ERROR_INVALID_INPUT 13
#define SUDOKIT_ERROR_WRONG_PHASE 14
#define SUDOKIT_ERROR_PAUSED 15
#define SUDOKIT_ERROR_END_OF_HISTORY 16
#define SUDOKIT_ERROR_EMPTY_LIST 17
#define SUDOKIT_ERROR_BAD_DATA 18
#define SUDOKIT_ERROR_NEWER_DATA 19
#define SUDOKIT_ERROR_TOO_MANY_HANDLES 20
#define SUDOKIT_ERROR_INTERNAL 21
#define SUDOKIT_ERROR_OUT_OF_BUDGET 22
#define SUDOKIT_ERROR_CANCELLED 23
#define SUDOKIT_ERROR_NO_HINT 24
#define SUDOKIT_ERROR_IMPOSSIBLE 25
#define SUDOKIT_ERROR_BAD_LAYOUT 26
#define SUDOKIT_ERROR_UNSUPPORTED 27
const char *sudokit_last_error(void);
const char *sudokit_last_message(void);
typedef uint64_t SudokitGame;
typedef uint64_t SudokitStatistics;
typedef uint64_t SudokitReader;
typedef uint64_t SudokitList;
typedef uint64_t SudokitLayout;
typedef uint64_t SudokitCancel;
#define SUDOKIT_LEVEL_NONE 0
#define SUDOKIT_LEVEL_EASY 1
#define SUDOKIT_LEVEL_MEDIUM 2
#define SUDOKIT_LEVEL_HARD 3
#define SUDOKIT_LEVEL_EXPERT 4
#define SUDOKIT_LEVEL_EXTREME 5
#define SUDOKIT_OPTION_SEEDED 1
#define SUDOKIT_OPTION_MANUAL_INPUT 2
#define SUDOKIT_OPTION_SHUFFLE 4
#define SUDOKIT_OPTION_HOST_CLOCK 8
#define SUDOKIT_OPTION_MINIMAL 16
#define SUDOKIT_VARIANT_DIAGONAL 1
#define SUDOKIT_VARIANT_WINDOKU 2
#define SUDOKIT_VARIANT_JIGSAW 4
#define SUDOKIT_VARIANT_KILLER 8
#define SUDOKIT_VARIANT_EXTRA_HOUSES 16
#define SUDOKIT_SYMMETRY_NONE 0
#define SUDOKIT_SYMMETRY_HALF_TURN 1
#define SUDOKIT_SYMMETRY_QUARTER_TURN 2
#define SUDOKIT_SYMMETRY_MIRROR 3
#define SUDOKIT_SYMMETRY_DIAGONAL 4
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
} SudokitOptions;
SudokitStatus sudokit_options_init(SudokitOptions *options, size_t struct_size);
SudokitStatus sudokit_create(const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_create_from_text(const char *text, size_t length,
                                       const SudokitOptions *options, SudokitGame *game);
SudokitStatus sudokit_save(SudokitGame game, uint8_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_load(const uint8_t *bytes, size_t length, SudokitGame *game);
SudokitStatus sudokit_destroy(SudokitGame game);
#define SUDOKIT_CELL_GIVEN 1
#define SUDOKIT_CELL_REVEALED 2
#define SUDOKIT_CELL_SELECTED 4
#define SUDOKIT_CELL_PEER 8
#define SUDOKIT_CELL_SAME_DIGIT 16
#define SUDOKIT_CELL_BREAKS_RULE 32
#define SUDOKIT_CELL_WRONG 64
#define SUDOKIT_OUTLINE_BOX_TOP 1
#define SUDOKIT_OUTLINE_BOX_RIGHT 2
#define SUDOKIT_OUTLINE_BOX_BOTTOM 4
#define SUDOKIT_OUTLINE_BOX_LEFT 8
#define SUDOKIT_OUTLINE_CAGE_TOP 16
#define SUDOKIT_OUTLINE_CAGE_RIGHT 32
#define SUDOKIT_OUTLINE_CAGE_BOTTOM 64
#define SUDOKIT_OUTLINE_CAGE_LEFT 128
#define SUDOKIT_OUTLINE_CAGE_TOP_LEFT 256
#define SUDOKIT_OUTLINE_CAGE_TOP_RIGHT 512
#define SUDOKIT_OUTLINE_CAGE_BOTTOM_RIGHT 1024
#define SUDOKIT_OUTLINE_CAGE_BOTTOM_LEFT 2048
#define SUDOKIT_OUTLINE_FALLING_DIAGONAL 4096
#define SUDOKIT_OUTLINE_RISING_DIAGONAL 8192
#define SUDOKIT_OUTLINE_SHADED 16384
#define SUDOKIT_OUTLINE_CAGED 32768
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
} SudokitCell;
SudokitStatus sudokit_view(SudokitGame game, size_t item_size, SudokitCell *buffer, size_t capacity,
                           size_t *needed);
#define SUDOKIT_PHASE_PLAYING 0
#define SUDOKIT_PHASE_WON 1
#define SUDOKIT_PHASE_REVEALED 2
#define SUDOKIT_PHASE_EDITING 3
#define SUDOKIT_PHASE_PREVIEWING 4
#define SUDOKIT_PHASE_LOST 5
#define SUDOKIT_CAN_ENTER_DIGITS 1
#define SUDOKIT_CAN_TAKE_NOTES 2
#define SUDOKIT_CAN_UNDO 4
#define SUDOKIT_CAN_REDO 8
#define SUDOKIT_CAN_CHECKPOINT 16
#define SUDOKIT_CAN_REWIND_TO_CHECKPOINT 32
#define SUDOKIT_CAN_REWIND_TO_MISTAKE 64
#define SUDOKIT_CAN_HINT 128
#define SUDOKIT_CAN_VALIDATE 256
#define SUDOKIT_CAN_RESTART 512
#define SUDOKIT_CAN_SOLVE 1024
#define SUDOKIT_CAN_GIVE_UP 2048
#define SUDOKIT_CAN_LOCK_GIVENS 4096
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
} SudokitInfo;
typedef struct {
  uint32_t struct_size;
  uint32_t cells_by_state[7];
  uint32_t complete_rows;
  uint32_t complete_columns;
  uint32_t complete_boxes;
  float filled_share;
} SudokitProgress;
SudokitStatus sudokit_info(SudokitGame game, SudokitInfo *info);
SudokitStatus sudokit_progress(SudokitGame game, SudokitProgress *progress);
#define SUDOKIT_TOOL_DIGIT 0
#define SUDOKIT_TOOL_CENTER 1
#define SUDOKIT_TOOL_CORNER 2
#define SUDOKIT_TOOL_COLOR 3
#define SUDOKIT_TOOL_ERASE 4
#define SUDOKIT_REWIND_CHECKPOINT 0
#define SUDOKIT_REWIND_MISTAKE 1
SudokitStatus sudokit_set_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t digit);
SudokitStatus sudokit_clear_cell(SudokitGame game, uint32_t row, uint32_t column);
SudokitStatus sudokit_type_cell(SudokitGame game, uint32_t row, uint32_t column, const char *text,
                                size_t length);
SudokitStatus sudokit_edit(SudokitGame game, uint32_t tool, uint32_t value, const uint32_t *cells,
                           size_t count);
SudokitStatus sudokit_fill_notes(SudokitGame game);
SudokitStatus sudokit_undo(SudokitGame game);
SudokitStatus sudokit_redo(SudokitGame game);
SudokitStatus sudokit_checkpoint(SudokitGame game);
SudokitStatus sudokit_rewind(SudokitGame game, uint32_t target);
#define SUDOKIT_DIRECTION_UP 0
#define SUDOKIT_DIRECTION_DOWN 1
#define SUDOKIT_DIRECTION_LEFT 2
#define SUDOKIT_DIRECTION_RIGHT 3
#define SUDOKIT_CURSOR_STOP_AT_GIVENS 1
#define SUDOKIT_CURSOR_WRAP 2
SudokitStatus sudokit_select(SudokitGame game, uint32_t row, uint32_t column);
SudokitStatus sudokit_move_cursor(SudokitGame game, uint32_t direction, uint32_t flags);
#define SUDOKIT_EVENT_NONE 0
#define SUDOKIT_EVENT_OVERFLOW 1
#define SUDOKIT_EVENT_CELL_CHANGED 2
#define SUDOKIT_EVENT_GROUP_COMPLETED 3
#define SUDOKIT_EVENT_DIGIT_COMPLETED 4
#define SUDOKIT_EVENT_MISTAKE 5
#define SUDOKIT_EVENT_WON 6
#define SUDOKIT_EVENT_LOST 7
typedef struct {
  uint32_t struct_size;
  uint32_t kind;
  uint32_t cell;
  uint32_t digit;
  uint32_t group_kind;
  uint32_t group_number;
} SudokitEvent;
SudokitStatus sudokit_poll_event(SudokitGame game, SudokitEvent *event);
#define SUDOKIT_PAUSE_PLAYER 0
#define SUDOKIT_PAUSE_BACKGROUND 1
SudokitStatus sudokit_elapsed(SudokitGame game, uint64_t *milliseconds);
SudokitStatus sudokit_pause(SudokitGame game, uint32_t reason);
SudokitStatus sudokit_resume(SudokitGame game, uint32_t reason);
SudokitStatus sudokit_advance_clock(SudokitGame game, uint64_t milliseconds);
SudokitStatus sudokit_format_time(uint64_t milliseconds, char *buffer, size_t capacity,
                                  size_t *needed);
typedef struct {
  uint32_t struct_size;
  uint32_t reserved;
  uint64_t budget;
  SudokitCancel cancel;
} SudokitLimits;
SudokitStatus sudokit_limits_init(SudokitLimits *limits, size_t struct_size);
SudokitStatus sudokit_cancel_create(SudokitCancel *cancel);
SudokitStatus sudokit_cancel_request(SudokitCancel cancel);
SudokitStatus sudokit_cancel_destroy(SudokitCancel cancel);
#define SUDOKIT_VERDICT_INCOMPLETE 0
#define SUDOKIT_VERDICT_BREAKS_RULE 1
#define SUDOKIT_VERDICT_SOLVED 2
#define SUDOKIT_SOLVABILITY_NONE 0
#define SUDOKIT_SOLVABILITY_UNIQUE 1
#define SUDOKIT_SOLVABILITY_MULTIPLE 2
#define SUDOKIT_SOLVABILITY_CLASH 3
SudokitStatus sudokit_validate(SudokitGame game, uint32_t *verdict);
SudokitStatus sudokit_solve(SudokitGame game);
SudokitStatus sudokit_give_up(SudokitGame game);
SudokitStatus sudokit_restart(SudokitGame game);
SudokitStatus sudokit_solvability(SudokitGame game, const SudokitLimits *limits,
                                  uint32_t *solvability);
SudokitStatus sudokit_lock_givens(SudokitGame game, const SudokitLimits *limits);
#define SUDOKIT_HINT_NEXT 0
#define SUDOKIT_HINT_LOCATION 1
#define SUDOKIT_HINT_TECHNIQUE 2
#define SUDOKIT_HINT_EXPLANATION 3
#define SUDOKIT_SHAPE_GROUP 0
#define SUDOKIT_SHAPE_CELL 1
#define SUDOKIT_SHAPE_CANDIDATE 2
#define SUDOKIT_SHAPE_STRONG_LINK 3
#define SUDOKIT_SHAPE_WEAK_LINK 4
#define SUDOKIT_ROLE_BASE 0
#define SUDOKIT_ROLE_COVER 1
#define SUDOKIT_ROLE_EXTRA 2
#define SUDOKIT_ROLE_ON 3
#define SUDOKIT_ROLE_OFF 4
#define SUDOKIT_ROLE_ELIMINATION 5
#define SUDOKIT_ROLE_PLACEMENT 6
#define SUDOKIT_ROLE_MISTAKE 7
typedef struct {
  uint32_t shape;
  uint32_t role;
  uint32_t group_kind;
  uint32_t group_number;
  uint32_t cell;
  uint32_t digit;
  uint32_t to_cell;
  uint32_t to_digit;
} SudokitHighlight;
SudokitStatus sudokit_hint(SudokitGame game, uint32_t stage, const SudokitLimits *limits);
SudokitStatus sudokit_hint_text(SudokitGame game, uint32_t page, uint32_t form, char *buffer,
                                size_t capacity, size_t *needed);
SudokitStatus sudokit_hint_technique(SudokitGame game, uint32_t page, uint32_t form, char *buffer,
                                     size_t capacity, size_t *needed);
SudokitStatus sudokit_hint_highlights(SudokitGame game, uint32_t page, size_t item_size,
                                      SudokitHighlight *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_apply_hint(SudokitGame game);
#define SUDOKIT_MISTAKES_RULES 0
#define SUDOKIT_MISTAKES_SOLUTION 1
#define SUDOKIT_MISTAKES_NEVER 2
#define SUDOKIT_SETTING_CLEAN_NOTES 1
#define SUDOKIT_SETTING_WIN_ON_VALIDATE 2
#define SUDOKIT_SETTING_SHOW_WHEN_PAUSED 4
typedef struct {
  uint32_t struct_size;
  uint32_t mistake_mode;
  uint32_t mistake_limit;
  uint32_t flags;
} SudokitSettings;
SudokitStatus sudokit_settings_init(SudokitSettings *settings, size_t struct_size);
SudokitStatus sudokit_get_settings(SudokitGame game, SudokitSettings *settings);
SudokitStatus sudokit_set_settings(SudokitGame game, const SudokitSettings *settings);
#define SUDOKIT_TEXT_ENGLISH 0
#define SUDOKIT_TEXT_MESSAGE 1
#define SUDOKIT_TOPIC_RULES 0
#define SUDOKIT_TOPIC_STATUS 1
#define SUDOKIT_TOPIC_TITLE 2
#define SUDOKIT_TOPIC_SOURCE 3
SudokitStatus sudokit_describe(SudokitGame game, uint32_t topic, uint32_t form, char *buffer,
                               size_t capacity, size_t *needed);
SudokitStatus sudokit_describe_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t form,
                                    char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_kind_name(uint32_t size, uint32_t variants, char *buffer, size_t capacity,
                                size_t *needed);
#define SUDOKIT_GROUP_ANY 0
#define SUDOKIT_GROUP_ROW 1
#define SUDOKIT_GROUP_COLUMN 2
#define SUDOKIT_GROUP_BOX 3
#define SUDOKIT_GROUP_DIAGONAL 4
#define SUDOKIT_GROUP_WINDOW 5
#define SUDOKIT_GROUP_EXTRA_HOUSE 6
#define SUDOKIT_GROUP_CAGE 7
SudokitStatus sudokit_layout_create(uint32_t size, uint32_t box_height, SudokitLayout *layout);
SudokitStatus sudokit_layout_add(SudokitLayout layout, uint32_t kind, uint32_t value,
                                 const uint32_t *cells, size_t count);
SudokitStatus sudokit_layout_destroy(SudokitLayout layout);
#define SUDOKIT_STATE_EMPTY 0
#define SUDOKIT_STATE_VALID 1
#define SUDOKIT_STATE_INVALID_INPUT 2
#define SUDOKIT_STATE_COLLISION 3
#define SUDOKIT_STATE_NO_CANDIDATES 4
#define SUDOKIT_STATE_SINGLE_VALUE 5
#define SUDOKIT_STATE_UNIQUE_VALUE 6
#define SUDOKIT_RULE_NO_REPEAT 0
#define SUDOKIT_RULE_SUM 1
typedef struct {
  uint32_t rule;
  uint32_t group_kind;
  uint32_t group_number;
  uint32_t cell;
} SudokitConflict;
typedef struct {
  uint32_t kind;
  uint32_t number;
  uint32_t cell_count;
  uint32_t sum;
  uint32_t verdict;
} SudokitGroup;
SudokitStatus sudokit_get_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digit);
SudokitStatus sudokit_candidates(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digits);
SudokitStatus sudokit_cell_state(SudokitGame game, uint32_t row, uint32_t column, uint32_t *state);
SudokitStatus sudokit_conflicts(SudokitGame game, uint32_t row, uint32_t column, size_t item_size,
                                SudokitConflict *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_wrong_entries(SudokitGame game, uint32_t *buffer, size_t capacity,
                                    size_t *needed);
SudokitStatus sudokit_peers(SudokitGame game, uint32_t row, uint32_t column, uint32_t kind,
                            uint32_t *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_groups(SudokitGame game, uint32_t kind, size_t item_size,
                             SudokitGroup *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_group_cells(SudokitGame game, uint32_t kind, uint32_t number,
                                  uint32_t *buffer, size_t capacity, size_t *needed);
typedef struct {
  uint32_t struct_size;
  uint32_t rating_tenths;
  uint32_t level;
  uint32_t seconds;
} SudokitDifficulty;
SudokitStatus sudokit_rate(SudokitGame game, const SudokitLimits *limits,
                           SudokitDifficulty *difficulty, char *buffer, size_t capacity,
                           size_t *needed);
SudokitStatus sudokit_level_name(uint32_t level, char *buffer, size_t capacity, size_t *needed);
#define SUDOKIT_FORMAT_GRID 0
#define SUDOKIT_FORMAT_LINE 1
#define SUDOKIT_FORMAT_BORDERED 2
#define SUDOKIT_FORMAT_PENCILMARKS 3
#define SUDOKIT_FORMAT_JSON 4
#define SUDOKIT_FORMAT_CSV 5
#define SUDOKIT_FORMAT_SDK 6
#define SUDOKIT_FORMAT_OPENSUDOKU 7
#define SUDOKIT_FORMAT_HODOKU 8
#define SUDOKIT_FORMAT_SVG 9
#define SUDOKIT_EXPORT_ENTRIES 1
#define SUDOKIT_EXPORT_NOTES 2
#define SUDOKIT_EXPORT_HINT 4
#define SUDOKIT_FOUND_END 0
#define SUDOKIT_FOUND_PUZZLE 1
#define SUDOKIT_FOUND_UNREADABLE 2
typedef struct {
  uint32_t struct_size;
  uint32_t kind;
  uint32_t line;
  uint32_t size;
  uint32_t givens;
} SudokitFound;
SudokitStatus sudokit_export(SudokitGame game, uint32_t format, uint32_t flags, char *buffer,
                             size_t capacity, size_t *needed);
SudokitStatus sudokit_reader_create(const char *text, size_t length, SudokitReader *reader);
SudokitStatus sudokit_reader_next(SudokitReader reader, SudokitFound *found);
SudokitStatus sudokit_reader_describe(SudokitReader reader, uint32_t topic, uint32_t form,
                                      char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_reader_export(SudokitReader reader, uint32_t format, uint32_t flags,
                                    char *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_create_from_reader(SudokitReader reader, const SudokitOptions *options,
                                         SudokitGame *game);
SudokitStatus sudokit_reader_destroy(SudokitReader reader);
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
SudokitStatus sudokit_statistics_create(SudokitStatistics *statistics);
SudokitStatus sudokit_statistics_record(SudokitStatistics statistics, SudokitGame game,
                                        uint32_t *new_best);
SudokitStatus sudokit_statistics_results(SudokitStatistics statistics, uint32_t size,
                                         uint32_t variants, uint32_t level,
                                         SudokitResults *results);
SudokitStatus sudokit_statistics_kinds(SudokitStatistics statistics, size_t item_size,
                                       SudokitKind *buffer, size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_daily(SudokitStatistics statistics, uint32_t day,
                                       SudokitDaily *daily);
SudokitStatus sudokit_statistics_save(SudokitStatistics statistics, uint8_t *buffer,
                                      size_t capacity, size_t *needed);
SudokitStatus sudokit_statistics_load(const uint8_t *bytes, size_t length,
                                      SudokitStatistics *statistics);
SudokitStatus sudokit_statistics_destroy(SudokitStatistics statistics);
SudokitStatus sudokit_list_create(SudokitList *list);
SudokitStatus sudokit_list_add(SudokitList list, uint32_t level, const char *text, size_t length,
                               const SudokitOptions *options);
SudokitStatus sudokit_create_from_list(SudokitList list, const SudokitOptions *options,
                                       SudokitGame *game);
SudokitStatus sudokit_list_destroy(SudokitList list);
SudokitStatus sudokit_generate(const SudokitOptions *options, size_t count, uint8_t *buffer,
                               size_t capacity, size_t *needed);
SudokitStatus sudokit_daily_seed(uint32_t day, const char *salt, size_t length, uint64_t *seed);
SudokitStatus sudokit_classic_solve(const uint8_t *givens, uint64_t limit, uint8_t *solution,
                                    uint64_t *count);
SudokitStatus sudokit_classic_solve_batch(const uint8_t *givens, size_t puzzles, uint64_t limit,
                                          uint32_t threads, uint8_t *solutions, uint64_t *counts);
const char *sudokit_version(void);
const char *sudokit_kernel(void);
#ifdef __cplusplus
}
#endif
#endif
