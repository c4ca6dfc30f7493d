// Stale, forged and wrong-kind handles, at every function that takes one.

#include "check.h"

static void check_is_no_game(uint64_t handle) {
    REFUSES(BAD_HANDLE, sudokit_set_cell(handle, 0, 0, 3));
    REFUSES(BAD_HANDLE, sudokit_clear_cell(handle, 0, 0));
    REFUSES(BAD_HANDLE, sudokit_type_cell(handle, 0, 0, TEXT("3")));
    REFUSES(BAD_HANDLE, sudokit_edit(handle, SUDOKIT_TOOL_CENTER, 3, NULL, 0));
    REFUSES(BAD_HANDLE, sudokit_fill_notes(handle));
    REFUSES(BAD_HANDLE, sudokit_checkpoint(handle));
    REFUSES(BAD_HANDLE, sudokit_rewind(handle, SUDOKIT_REWIND_MISTAKE));
    REFUSES(BAD_HANDLE, sudokit_give_up(handle));
    REFUSES(BAD_HANDLE, sudokit_get_settings(handle, &out.settings));
    REFUSES(BAD_HANDLE, sudokit_set_settings(handle, &out.settings));
    REFUSES(BAD_HANDLE, sudokit_poll_event(handle, &out.event));
    REFUSES(BAD_HANDLE, sudokit_save(handle, NULL, 0, &needed));
    REFUSES(BAD_HANDLE,
            sudokit_groups(handle, SUDOKIT_GROUP_ANY, sizeof(SudokitGroup), NULL, 0, &needed));
    REFUSES(BAD_HANDLE,
            sudokit_describe_cell(handle, 0, 0, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
    REFUSES(BAD_HANDLE, sudokit_undo(handle));
    REFUSES(BAD_HANDLE, sudokit_redo(handle));
    REFUSES(BAD_HANDLE, sudokit_validate(handle, &out.number));
    REFUSES(BAD_HANDLE, sudokit_solve(handle));
    REFUSES(BAD_HANDLE, sudokit_restart(handle));
    REFUSES(BAD_HANDLE, sudokit_solvability(handle, NULL, &out.number));
    REFUSES(BAD_HANDLE, sudokit_lock_givens(handle, NULL));
    REFUSES(BAD_HANDLE, sudokit_get_cell(handle, 0, 0, &out.number));
    REFUSES(BAD_HANDLE, sudokit_candidates(handle, 0, 0, &out.number));
    REFUSES(BAD_HANDLE, sudokit_cell_state(handle, 0, 0, &out.number));
    REFUSES(BAD_HANDLE, sudokit_conflicts(handle, 0, 0, sizeof(SudokitConflict), NULL, 0, &needed));
    REFUSES(BAD_HANDLE, sudokit_wrong_entries(handle, out.numbers, CELLS, NULL));
    REFUSES(BAD_HANDLE, sudokit_peers(handle, 0, 0, SUDOKIT_GROUP_ANY, out.numbers, CELLS, NULL));
    REFUSES(BAD_HANDLE, sudokit_group_cells(handle, SUDOKIT_GROUP_ROW, 0, out.numbers, SIZE, NULL));
    REFUSES(BAD_HANDLE, sudokit_view(handle, sizeof(SudokitCell), out.cells, CELLS, NULL));
    REFUSES(BAD_HANDLE, sudokit_info(handle, &out.info));
    REFUSES(BAD_HANDLE, sudokit_progress(handle, &out.progress));
    REFUSES(BAD_HANDLE, sudokit_select(handle, 0, 1));
    REFUSES(BAD_HANDLE, sudokit_move_cursor(handle, SUDOKIT_DIRECTION_RIGHT, 0));
    REFUSES(BAD_HANDLE, sudokit_elapsed(handle, &out.wide));
    REFUSES(BAD_HANDLE, sudokit_pause(handle, SUDOKIT_PAUSE_PLAYER));
    REFUSES(BAD_HANDLE, sudokit_resume(handle, SUDOKIT_PAUSE_PLAYER));
    REFUSES(BAD_HANDLE, sudokit_advance_clock(handle, 1));
    REFUSES(BAD_HANDLE,
            sudokit_export(handle, SUDOKIT_FORMAT_GRID, SUDOKIT_EXPORT_ENTRIES, NULL, 0, &needed));
    REFUSES(BAD_HANDLE, sudokit_describe(handle, SUDOKIT_TOPIC_RULES, SUDOKIT_TEXT_ENGLISH,
                                         out.text, sizeof out.text, NULL));
    REFUSES(BAD_HANDLE, sudokit_hint(handle, SUDOKIT_HINT_NEXT, NULL));
    REFUSES(BAD_HANDLE, sudokit_hint_text(handle, 0, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
    REFUSES(BAD_HANDLE,
            sudokit_hint_highlights(handle, 0, sizeof(SudokitHighlight), NULL, 0, &needed));
    REFUSES(BAD_HANDLE, sudokit_apply_hint(handle));
    REFUSES(BAD_HANDLE, sudokit_rate(handle, NULL, &out.difficulty, NULL, 0, NULL));
    REFUSES(BAD_HANDLE, sudokit_statistics_record(statistics, handle, &out.number));
    REFUSES(BAD_HANDLE, sudokit_destroy(handle));
}

static void check_is_no_list(uint64_t handle) {
    REFUSES(BAD_HANDLE, sudokit_list_add(handle, SUDOKIT_LEVEL_EASY, TEXT(PUZZLE), NULL));
    REFUSES(BAD_HANDLE, sudokit_create_from_list(handle, NULL, &out.handle));
    REFUSES(BAD_HANDLE, sudokit_list_destroy(handle));
}

static void check_is_no_statistics(uint64_t handle) {
    REFUSES(BAD_HANDLE, sudokit_statistics_record(handle, game, &out.number));
    REFUSES(BAD_HANDLE,
            sudokit_statistics_results(handle, SIZE, 0, SUDOKIT_LEVEL_NONE, &out.results));
    REFUSES(BAD_HANDLE, sudokit_statistics_save(handle, out.bytes, sizeof out.bytes, NULL));
    REFUSES(BAD_HANDLE, sudokit_statistics_kinds(handle, sizeof(SudokitKind), NULL, 0, &needed));
    REFUSES(BAD_HANDLE, sudokit_statistics_daily(handle, 20270131, &out.daily));
    REFUSES(BAD_HANDLE, sudokit_statistics_destroy(handle));
}

static void check_is_no_layout(uint64_t handle) {
    const uint32_t cell = 0;
    REFUSES(BAD_HANDLE, sudokit_layout_add(handle, SUDOKIT_GROUP_CAGE, 1, &cell, 1));
    REFUSES(BAD_HANDLE, sudokit_layout_destroy(handle));
    if (handle != 0) { // In options, 0 means none.
        SudokitOptions options = options_with(0);
        options.layout = handle;
        REFUSES(BAD_HANDLE, sudokit_create(&options, &out.handle));
    }
}

static void check_is_no_cancel(uint64_t handle) {
    REFUSES(BAD_HANDLE, sudokit_cancel_request(handle));
    REFUSES(BAD_HANDLE, sudokit_cancel_destroy(handle));
    if (handle != 0) { // In limits, 0 means none.
        SudokitLimits limits = {.struct_size = sizeof limits, .cancel = handle};
        REFUSES(BAD_HANDLE, sudokit_hint(game, SUDOKIT_HINT_NEXT, &limits));
        REFUSES(BAD_HANDLE, sudokit_rate(game, &limits, &out.difficulty, NULL, 0, NULL));
    }
}

static void handles_fit_a_double_and_are_never_zero(void) {
    const uint64_t handles[] = {game, list, statistics, cancel};
    for (size_t i = 0; i < COUNT(handles); i++)
        CHECK(handles[i] > 0 && handles[i] < UINT64_C(1) << 53);
}

static void zero_and_forged_handles_are_refused(void) {
    const uint64_t forgeries[] = {0, 1, 0xdeadbeef, (UINT64_C(1) << 53) - 1, UINT64_MAX};
    for (size_t i = 0; i < COUNT(forgeries); i++) {
        check_is_no_game(forgeries[i]);
        check_is_no_list(forgeries[i]);
        check_is_no_statistics(forgeries[i]);
        check_is_no_cancel(forgeries[i]);
        check_is_no_layout(forgeries[i]);
    }
}

static void every_bit_of_a_handle_counts(void) {
    for (int bit = 0; bit < 64; bit++)
        REFUSES(BAD_HANDLE, sudokit_set_cell(game ^ UINT64_C(1) << bit, 0, 0, 3));
}

static void a_handle_of_another_kind_is_refused(void) {
    check_is_no_game(list);
    check_is_no_game(statistics);
    CHECK_MESSAGE("not a game handle");
    check_is_no_list(game);
    check_is_no_list(statistics);
    check_is_no_statistics(game);
    check_is_no_statistics(list);
    check_is_no_game(cancel);
    check_is_no_cancel(game);
    check_is_no_layout(game);
}

static void a_stale_handle_never_reaches_its_successor(void) {
    const uint64_t old_game = game, old_list = list, old_statistics = statistics,
                   old_cancel = cancel;
    replace_game(PUZZLE, 0);
    SUCCEEDS(sudokit_list_destroy(list));
    SUCCEEDS(sudokit_list_create(&list));
    SUCCEEDS(sudokit_statistics_destroy(statistics));
    SUCCEEDS(sudokit_statistics_create(&statistics));
    SUCCEEDS(sudokit_cancel_destroy(cancel));
    SUCCEEDS(sudokit_cancel_create(&cancel));

    check_is_no_game(old_game);
    CHECK_MESSAGE("stale");
    check_is_no_list(old_list);
    check_is_no_statistics(old_statistics);
    check_is_no_cancel(old_cancel);
}

void test_handles(void) {
    RUN(handles_fit_a_double_and_are_never_zero);
    RUN(zero_and_forged_handles_are_refused);
    RUN(every_bit_of_a_handle_counts);
    RUN(a_handle_of_another_kind_is_refused);
    RUN(a_stale_handle_never_reaches_its_successor);
}
