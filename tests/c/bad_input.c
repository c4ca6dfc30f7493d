// Each kind of bad input has its own status, and a message that names the cause. sweep.c has
// the faults that any function can meet.

#include <stdio.h>

#include "check.h"

static void a_digit_out_of_range(void) {
    REFUSES(BAD_DIGIT, sudokit_set_cell(game, 0, 0, 0));
    REFUSES(BAD_DIGIT, sudokit_set_cell(game, 0, 0, SIZE + 1));
    CHECK_MESSAGE("digit 10");
    REFUSES(BAD_DIGIT, sudokit_edit(game, SUDOKIT_TOOL_CENTER, SIZE + 1, NULL, 0));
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
    REFUSES(MULTIPLE_SOLUTIONS, add_after_a_good_puzzle(BLANK));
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

static void a_bad_argument_is_named(void) {
    REFUSES(NULL_POINTER, sudokit_create(NULL, NULL));
    CHECK_MESSAGE("`game`");
    REFUSES(BAD_COLUMN, sudokit_select(game, 0, UINT32_MAX));
    CHECK_MESSAGE("column 4294967295");
    REFUSES(BAD_ARGUMENT, sudokit_edit(game, SUDOKIT_TOOL_DIGIT, 3, (uint32_t[]){0, CELLS}, 2));
    CHECK_MESSAGE("cell 81");
    REFUSES(BAD_ARGUMENT, sudokit_options_init(&out.options, 3));
    CHECK_MESSAGE("sizeof");
    REFUSES(BAD_ARGUMENT, sudokit_statistics_daily(statistics, 20270229, &out.daily));
    CHECK_MESSAGE("not a date");
    REFUSES(BAD_ARGUMENT, sudokit_level_name(256, out.text, sizeof out.text, NULL));
    CHECK_MESSAGE("256 is not a known level");
    CHECK(!*sudokit_last_message());
}

static void a_constant_that_this_call_cannot_take(void) {
    REFUSES(BAD_ARGUMENT, sudokit_group_cells(game, SUDOKIT_GROUP_ANY, 0, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_group_cells(game, SUDOKIT_GROUP_BOX, SIZE, NULL, 0, &needed));
    REFUSES(BAD_ARGUMENT, sudokit_list_add(list, SUDOKIT_LEVEL_NONE, TEXT(PUZZLE), NULL));
}

static void validate_does_not_win_before_it_sees_the_null(void) {
    change_settings(SUDOKIT_MISTAKES_RULES, 0, SUDOKIT_SETTING_WIN_ON_VALIDATE);
    win();
    REFUSES(NULL_POINTER, sudokit_validate(game, NULL));
    CHECK_EQUAL(info_of(game).phase, SUDOKIT_PHASE_PLAYING);
}

void test_bad_input(void) {
    RUN(a_digit_out_of_range);
    RUN(a_change_to_a_given);
    RUN(malformed_text);
    RUN(clashing_givens);
    RUN(unsolvable_givens);
    RUN(manual_input_that_cannot_be_played);
    RUN(a_list_takes_all_of_a_text_or_none);
    RUN(a_call_at_the_wrong_time);
    RUN(time_fed_to_a_game_on_the_system_clock);
    RUN(a_bad_argument_is_named);
    RUN(a_constant_that_this_call_cannot_take);
    RUN(validate_does_not_win_before_it_sees_the_null);
}
