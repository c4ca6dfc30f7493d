// NULL for every pointer that is not optional.

#include "check.h"

static void a_null_input_is_refused(void) {
    REFUSES(NULL_POINTER, sudokit_create_from_text(NULL, CELLS, NULL, &out.handle));
    CHECK_MESSAGE("`text`");
    REFUSES(NULL_POINTER, sudokit_type_cell(game, 0, 0, NULL, 1));
    REFUSES(NULL_POINTER, sudokit_daily_seed(20270131, NULL, 1, &out.wide));
    REFUSES(NULL_POINTER, sudokit_list_add(list, SUDOKIT_LEVEL_EASY, NULL, CELLS, NULL));
    REFUSES(NULL_POINTER, sudokit_edit(game, SUDOKIT_TOOL_DIGIT, 3, NULL, 1));
    REFUSES(NULL_POINTER, sudokit_set_settings(game, NULL));
    REFUSES(NULL_POINTER, sudokit_load(NULL, 1, &out.handle));
    REFUSES(NULL_POINTER, sudokit_statistics_load(NULL, 1, &out.handle));
    REFUSES(NULL_POINTER, sudokit_classic_solve(NULL, 1, out.bytes, &out.wide));
}

static void a_null_place_for_a_handle_is_refused(void) {
    SUCCEEDS(sudokit_list_add(list, SUDOKIT_LEVEL_MEDIUM, TEXT(PUZZLE), NULL));
    SUCCEEDS(sudokit_statistics_save(statistics, out.bytes, sizeof out.bytes, &needed));
    REFUSES(NULL_POINTER, sudokit_create(NULL, NULL));
    CHECK_MESSAGE("`game`");
    REFUSES(NULL_POINTER, sudokit_create_from_text(TEXT(PUZZLE), NULL, NULL));
    REFUSES(NULL_POINTER, sudokit_create_from_list(list, NULL, NULL));
    REFUSES(NULL_POINTER, sudokit_cancel_create(NULL));
    REFUSES(NULL_POINTER, sudokit_list_create(NULL));
    REFUSES(NULL_POINTER, sudokit_statistics_create(NULL));
    REFUSES(NULL_POINTER, sudokit_statistics_load(out.bytes, needed, NULL));
    SUCCEEDS(sudokit_save(game, out.bytes, sizeof out.bytes, &needed));
    REFUSES(NULL_POINTER, sudokit_load(out.bytes, needed, NULL));
    REFUSES(NULL_POINTER, sudokit_layout_create(SIZE, 0, NULL));
}

// buffers.c has the NULL buffers.
static void a_null_output_is_refused(void) {
    const uint8_t givens[CELLS] = {0};
    REFUSES(NULL_POINTER, sudokit_options_init(NULL, sizeof(SudokitOptions)));
    REFUSES(NULL_POINTER, sudokit_validate(game, NULL));
    REFUSES(NULL_POINTER, sudokit_solvability(game, NULL, NULL));
    REFUSES(NULL_POINTER, sudokit_get_cell(game, 0, 0, NULL));
    REFUSES(NULL_POINTER, sudokit_candidates(game, 0, 0, NULL));
    REFUSES(NULL_POINTER, sudokit_cell_state(game, 0, 0, NULL));
    REFUSES(NULL_POINTER, sudokit_settings_init(NULL, sizeof(SudokitSettings)));
    REFUSES(NULL_POINTER, sudokit_get_settings(game, NULL));
    REFUSES(NULL_POINTER, sudokit_poll_event(game, NULL));
    REFUSES(NULL_POINTER, sudokit_statistics_daily(statistics, 20270131, NULL));
    REFUSES(NULL_POINTER, sudokit_info(game, NULL));
    REFUSES(NULL_POINTER, sudokit_progress(game, NULL));
    REFUSES(NULL_POINTER, sudokit_rate(game, NULL, NULL, out.text, sizeof out.text, NULL));
    REFUSES(NULL_POINTER, sudokit_daily_seed(20270131, TEXT("salt"), NULL));
    REFUSES(NULL_POINTER, sudokit_elapsed(game, NULL));
    REFUSES(NULL_POINTER,
            sudokit_statistics_results(statistics, SIZE, 0, SUDOKIT_LEVEL_NONE, NULL));
    REFUSES(NULL_POINTER, sudokit_classic_solve(givens, 1, out.bytes, NULL));
}

static void validate_does_not_win_before_it_sees_the_null(void) {
    change_settings(SUDOKIT_MISTAKES_RULES, 0, SUDOKIT_SETTING_WIN_ON_VALIDATE);
    win();
    REFUSES(NULL_POINTER, sudokit_validate(game, NULL));
    SUCCEEDS(sudokit_info(game, &out.info));
    CHECK_EQUAL(out.info.phase, SUDOKIT_PHASE_PLAYING);
}

void test_pointers(void) {
    RUN(a_null_input_is_refused);
    RUN(a_null_place_for_a_handle_is_refused);
    RUN(a_null_output_is_refused);
    RUN(validate_does_not_win_before_it_sees_the_null);
}
