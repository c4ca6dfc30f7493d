// Each kind of bad input has its own status, and a message that names the cause.

#include <stdio.h>

#include "check.h"

// 256 would pass for 0 in a byte.
static const uint32_t OFF_THE_BOARD[] = {SIZE, 256, UINT32_MAX};

#define CHECK_CELL_IS_REFUSED(error, row, column)                                      \
    do {                                                                               \
        REFUSES(error, sudokit_set_cell(game, row, column, 3));                        \
        REFUSES(error, sudokit_clear_cell(game, row, column));                         \
        REFUSES(error, sudokit_type_cell(game, row, column, TEXT("3")));               \
        REFUSES(error, sudokit_describe_cell(game, row, column, 0, NULL, 0, &needed)); \
        REFUSES(error, sudokit_get_cell(game, row, column, &out.number));              \
        REFUSES(error, sudokit_candidates(game, row, column, &out.number));            \
        REFUSES(error, sudokit_cell_state(game, row, column, &out.number));            \
        REFUSES(error, sudokit_conflicts(game, row, column, 4, NULL, 0, &needed));     \
        REFUSES(error, sudokit_peers(game, row, column, 0, out.numbers, CELLS, NULL)); \
        REFUSES(error, sudokit_select(game, row, column));                             \
    } while (0)

static void a_row_or_column_off_the_board(void) {
    for (size_t i = 0; i < COUNT(OFF_THE_BOARD); i++) {
        CHECK_CELL_IS_REFUSED(BAD_ROW, OFF_THE_BOARD[i], 0);
        CHECK_CELL_IS_REFUSED(BAD_COLUMN, 0, OFF_THE_BOARD[i]);
    }
    CHECK_MESSAGE("column 4294967295");
    const uint32_t cells[] = {0, CELLS};
    REFUSES(BAD_ARGUMENT, sudokit_edit(game, SUDOKIT_TOOL_DIGIT, 3, cells, COUNT(cells)));
    CHECK_MESSAGE("cell 81");
}

static void a_digit_out_of_range(void) {
    const uint32_t digits[] = {0, UINT32_MAX, 257, SIZE + 1};
    for (size_t i = 0; i < COUNT(digits); i++)
        REFUSES(BAD_DIGIT, sudokit_set_cell(game, 0, 0, digits[i]));
    CHECK_MESSAGE("digit 10");
    REFUSES(BAD_DIGIT, sudokit_edit(game, SUDOKIT_TOOL_CENTER, SIZE + 1, NULL, 0));
    REFUSES(BAD_DIGIT, sudokit_edit(game, SUDOKIT_TOOL_DIGIT, 257, NULL, 0));
    REFUSES(BAD_ARGUMENT, sudokit_edit(game, SUDOKIT_TOOL_COLOR, 33, NULL, 0));
    REFUSES(BAD_ARGUMENT, sudokit_edit(game, SUDOKIT_TOOL_ERASE, 1, NULL, 0));

    const uint8_t givens[CELLS] = {[CELLS - 1] = SIZE + 1};
    REFUSES(BAD_DIGIT, sudokit_classic_solve(givens, 1, out.bytes, &out.wide));
}

static void a_change_to_a_given(void) {
    REFUSES(GIVEN, sudokit_set_cell(game, 0, 2, 3));
    REFUSES(GIVEN, sudokit_clear_cell(game, 0, 2));
    REFUSES(GIVEN, sudokit_edit(game, SUDOKIT_TOOL_CORNER, 3, &(uint32_t){2}, 1));
    REFUSES(GIVEN, sudokit_type_cell(game, 0, 2, TEXT("x")));
    CHECK_MESSAGE("r1c3");
    CHECK(strcmp(sudokit_last_message(), "refused-given\ncell=r1c3") == 0);
}

static void malformed_text(void) {
    static const struct {
        const char *text, *line;
    } cases[] = {
        {"", "line 1"},
        {"123", "line 1"},
        {".........\n.........\n....x....\n", "line 3"},
        {".........\n........\n", "line 2"},
        {".........\n\xff\xfe\n", "line 2"},
        {"[\"1\",\n\"2\",\n}", "line 3"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        REFUSES(BAD_TEXT, sudokit_create_from_text(TEXT(cases[i].text), NULL, &out.handle));
        CHECK_MESSAGE(cases[i].line);
    }
    REFUSES(BAD_TEXT, sudokit_create_from_text("12\0......", SIZE, NULL, &out.handle));
    CHECK_MESSAGE("binary data");
    REFUSES(BAD_ARGUMENT, sudokit_create_from_text(PUZZLE, SIZE_MAX, NULL, &out.handle));
}

static void clashing_givens(void) {
    REFUSES(CLASH, sudokit_create_from_text(TEXT(CLASHING), NULL, &out.handle));
    CHECK_MESSAGE("r1c1");
    CHECK_MESSAGE("r1c9");
}

static void unsolvable_givens(void) {
    REFUSES(NO_SOLUTION, sudokit_create_from_text(TEXT(UNSOLVABLE), NULL, &out.handle));
    CHECK_MESSAGE("no solution");
}

static void manual_input_that_cannot_be_played(void) {
    replace_game(UNSOLVABLE, SUDOKIT_OPTION_MANUAL_INPUT);
    REFUSES(NO_SOLUTION, sudokit_lock_givens(game, NULL));
    SUCCEEDS(sudokit_set_cell(game, 0, 8, 1));
    REFUSES(CLASH, sudokit_solve(game));
    SUCCEEDS(sudokit_type_cell(game, 0, 8, TEXT("x")));
    REFUSES(INVALID_INPUT, sudokit_solvability(game, NULL, &out.number));
    REFUSES(INVALID_INPUT, sudokit_lock_givens(game, NULL));
    CHECK_MESSAGE("r1c9");
}

static SudokitStatus add_after_a_good_puzzle(const char *puzzle) {
    char text[256];
    snprintf(text, sizeof text, "%s\n%s\n", PUZZLE, puzzle);
    return sudokit_list_add(list, SUDOKIT_LEVEL_MEDIUM, TEXT(text), NULL);
}

static void a_list_takes_all_of_a_text_or_none(void) {
    REFUSES(BAD_TEXT, add_after_a_good_puzzle("123"));
    REFUSES(CLASH, add_after_a_good_puzzle(CLASHING));
    REFUSES(NO_SOLUTION, add_after_a_good_puzzle(UNSOLVABLE));
    REFUSES(SEVERAL_SOLUTIONS, add_after_a_good_puzzle(BLANK));
    CHECK_MESSAGE("line 2");
    REFUSES(EMPTY_LIST, sudokit_create_from_list(list, NULL, &out.handle));
}

static void a_call_at_the_wrong_time(void) {
    REFUSES(END_OF_HISTORY, sudokit_undo(game));
    REFUSES(END_OF_HISTORY, sudokit_redo(game));
    REFUSES(END_OF_HISTORY, sudokit_rewind(game, SUDOKIT_REWIND_CHECKPOINT));
    REFUSES(END_OF_HISTORY, sudokit_rewind(game, SUDOKIT_REWIND_MISTAKE));
    REFUSES(WRONG_PHASE, sudokit_lock_givens(game, NULL));
    SUCCEEDS(sudokit_pause(game, SUDOKIT_PAUSE_PLAYER));
    REFUSES(PAUSED, sudokit_set_cell(game, 0, 0, 3));
    SUCCEEDS(sudokit_resume(game, SUDOKIT_PAUSE_PLAYER));
    SUCCEEDS(sudokit_solve(game));
    REFUSES(WRONG_PHASE, sudokit_validate(game, &out.number));
    REFUSES(WRONG_PHASE, sudokit_restart(game));
}

static void time_fed_to_a_game_on_the_system_clock(void) {
    SUCCEEDS(sudokit_create_from_text(TEXT(PUZZLE), NULL, &out.handle));
    REFUSES(BAD_ARGUMENT, sudokit_advance_clock(out.handle, 1));
    SUCCEEDS(sudokit_destroy(out.handle));
}

static void an_unknown_constant(void) {
    const uint32_t unknown = 256;
    REFUSES(BAD_ARGUMENT, sudokit_peers(game, 0, 0, unknown, out.numbers, CELLS, NULL));
    REFUSES(BAD_ARGUMENT, sudokit_group_cells(game, unknown, 0, out.numbers, CELLS, NULL));
    REFUSES(BAD_ARGUMENT, sudokit_group_cells(game, SUDOKIT_GROUP_ANY, 0, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_group_cells(game, SUDOKIT_GROUP_BOX, SIZE, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_move_cursor(game, unknown, 0));
    REFUSES(BAD_ARGUMENT, sudokit_move_cursor(game, SUDOKIT_DIRECTION_RIGHT, unknown));
    REFUSES(BAD_ARGUMENT, sudokit_edit(game, unknown, 1, NULL, 0));
    REFUSES(BAD_ARGUMENT, sudokit_rewind(game, unknown));
    REFUSES(BAD_ARGUMENT, sudokit_set_settings(game, &(SudokitSettings){sizeof out.settings,
                                                                        .mistake_mode = unknown}));
    REFUSES(BAD_ARGUMENT,
            sudokit_set_settings(game, &(SudokitSettings){sizeof out.settings, .flags = unknown}));
    REFUSES(BAD_ARGUMENT, sudokit_describe(game, unknown, 0, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_describe(game, SUDOKIT_TOPIC_TITLE, unknown, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_kind_name(SIZE, unknown, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_statistics_results(statistics, unknown, 0, 0, &out.results));
    REFUSES(BAD_ARGUMENT, sudokit_statistics_daily(statistics, unknown, &out.daily));
    REFUSES(BAD_ARGUMENT, sudokit_pause(game, unknown));
    REFUSES(BAD_ARGUMENT, sudokit_resume(game, unknown));
    REFUSES(BAD_ARGUMENT, sudokit_export(game, unknown, 0, out.text, sizeof out.text, NULL));
    REFUSES(BAD_ARGUMENT, sudokit_list_add(list, SUDOKIT_LEVEL_NONE, TEXT(PUZZLE), NULL));
    REFUSES(BAD_ARGUMENT, sudokit_statistics_results(statistics, SIZE, 0, unknown, &out.results));
    CHECK_MESSAGE("256 is not a known level");
    CHECK(!*sudokit_last_message());
}

static void unknown_options(void) {
    SudokitOptions options = options_with(UINT32_C(1) << 31);
    REFUSES(BAD_ARGUMENT, sudokit_create(&options, &out.handle));
    REFUSES(BAD_ARGUMENT, sudokit_create_from_text(TEXT(PUZZLE), &options, &out.handle));
    REFUSES(BAD_ARGUMENT, sudokit_create_from_list(list, &options, &out.handle));
    CHECK_MESSAGE("flag");
    options.flags = 0;
    options.level = SUDOKIT_LEVEL_EXTREME + 1;
    REFUSES(BAD_ARGUMENT, sudokit_create(&options, &out.handle));
    CHECK_MESSAGE("level");
    options = options_with(0);
    options.daily = 20270229;
    REFUSES(BAD_ARGUMENT, sudokit_create(&options, &out.handle));
    CHECK_MESSAGE("not a date");
}

void test_bad_input(void) {
    RUN(a_row_or_column_off_the_board);
    RUN(a_digit_out_of_range);
    RUN(a_change_to_a_given);
    RUN(malformed_text);
    RUN(clashing_givens);
    RUN(unsolvable_givens);
    RUN(manual_input_that_cannot_be_played);
    RUN(a_list_takes_all_of_a_text_or_none);
    RUN(a_call_at_the_wrong_time);
    RUN(time_fed_to_a_game_on_the_system_clock);
    RUN(an_unknown_constant);
    RUN(unknown_options);
}
