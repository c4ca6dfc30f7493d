// Programs built against an older header have shorter structs; against a newer one, longer.

#include "check.h"

// The struct is filled as far as its declared size, which stays, and not a byte further.
#define CHECK_SHORTER(output, first_missing_field, call)                        \
    do {                                                                        \
        char *end = (char *)&(output).first_missing_field;                      \
        uint32_t size = (uint32_t)(end - (char *)&(output));                    \
        (output).struct_size = size;                                            \
        SUCCEEDS(call);                                                         \
        CHECK_EQUAL((output).struct_size, size);                                \
        CHECK(!is_poison(end - 1, 1) && is_poison(end, sizeof(output) - size)); \
    } while (0)

static void a_shorter_output_is_not_overrun(void) {
    CHECK_SHORTER(out.options, flags, sudokit_options_init(&out.options, size));
    CHECK_EQUAL(out.options.level, SUDOKIT_LEVEL_NONE);
    CHECK_SHORTER(out.info, phase, sudokit_info(game, &out.info));
    CHECK_EQUAL(out.info.size, SIZE);
    CHECK_SHORTER(out.progress, complete_rows, sudokit_progress(game, &out.progress));
    CHECK_SHORTER(out.results, solved,
                  sudokit_statistics_results(statistics, SIZE, 0, 0, &out.results));
    CHECK_SHORTER(out.settings, flags, sudokit_settings_init(&out.settings, size));
    CHECK_SHORTER(out.settings, flags, sudokit_get_settings(game, &out.settings));
    CHECK_SHORTER(out.event, cell, sudokit_poll_event(game, &out.event));
    CHECK_SHORTER(out.daily, streak, sudokit_statistics_daily(statistics, 20270131, &out.daily));
    CHECK_SHORTER(out.difficulty, level, sudokit_rate(game, NULL, &out.difficulty, NULL, 0, NULL));
}

static void a_longer_output_gets_zeros_in_its_new_fields(void) {
    struct {
        SudokitInfo known;
        uint64_t future;
    } info = {{.struct_size = sizeof info}, UINT64_MAX};
    SUCCEEDS(sudokit_info(game, &info.known));
    CHECK_EQUAL(info.known.struct_size, sizeof info);
    CHECK_EQUAL(info.known.size, SIZE);
    CHECK_EQUAL(info.future, 0);

    struct {
        SudokitDifficulty known;
        uint32_t future;
    } difficulty = {{.struct_size = sizeof difficulty}, UINT32_MAX};
    SUCCEEDS(sudokit_rate(game, NULL, &difficulty.known, NULL, 0, NULL));
    CHECK_EQUAL(difficulty.known.level, SUDOKIT_LEVEL_MEDIUM);
    CHECK_EQUAL(difficulty.future, 0);
}

static void shorter_options_get_defaults_for_the_rest(void) {
    out.options.struct_size = offsetof(SudokitOptions, size); // Poison is no valid size.
    out.options.level = SUDOKIT_LEVEL_EASY;
    SUCCEEDS(sudokit_create(&out.options, &out.handle));
    SUCCEEDS(sudokit_info(out.handle, &out.info));
    CHECK_EQUAL(out.info.level, SUDOKIT_LEVEL_EASY);
    CHECK_EQUAL(out.info.phase, SUDOKIT_PHASE_PLAYING);
    SUCCEEDS(sudokit_destroy(out.handle));
}

static void options_that_end_at_the_seed_give_the_same_puzzle(void) {
    SudokitOptions whole = options_with(SUDOKIT_OPTION_SEEDED);
    whole.seed = 7;
    memcpy(&out.options, &whole, offsetof(SudokitOptions, index)); // The rest stays poison.
    out.options.struct_size = offsetof(SudokitOptions, index);
    SUCCEEDS(sudokit_generate(&whole, 1, out.bytes, CELLS, NULL));
    SUCCEEDS(sudokit_generate(&out.options, 1, out.bytes + CELLS, CELLS, NULL));
    CHECK(memcmp(out.bytes, out.bytes + CELLS, CELLS) == 0);
}

static void shorter_settings_leave_the_rest_as_they_are(void) {
    change_settings(SUDOKIT_MISTAKES_RULES, 3, SUDOKIT_SETTING_CLEAN_NOTES);
    SudokitSettings shorter = {.struct_size = offsetof(SudokitSettings, mistake_limit)};
    SUCCEEDS(sudokit_set_settings(game, &shorter));
    SUCCEEDS(sudokit_get_settings(game, &out.settings));
    const SudokitSettings expected = {sizeof expected, SUDOKIT_MISTAKES_NEVER, 3,
                                      SUDOKIT_SETTING_CLEAN_NOTES};
    CHECK(memcmp(&out.settings, &expected, sizeof expected) == 0);
}

static void longer_options_work_until_a_new_field_is_set(void) {
    struct {
        SudokitOptions known;
        uint64_t future;
    } options = {.future = UINT64_MAX};
    SUCCEEDS(sudokit_options_init(&options.known, sizeof options));
    CHECK_EQUAL(options.future, 0);
    SUCCEEDS(sudokit_create(&options.known, &out.handle));
    SUCCEEDS(sudokit_destroy(out.handle));

    options.future = 1;
    REFUSES(BAD_ARGUMENT, sudokit_create(&options.known, &out.handle));
    CHECK_MESSAGE("newer");
}

static void limits_are_read_as_far_as_their_size(void) {
    struct {
        SudokitLimits known;
        uint64_t future;
    } limits = {{.struct_size = offsetof(SudokitLimits, cancel), .cancel = cancel}, 0};
    SUCCEEDS(sudokit_cancel_request(cancel));
    SUCCEEDS(sudokit_rate(game, &limits.known, &out.difficulty, NULL, 0, NULL));
    limits.known.struct_size = sizeof limits;
    REFUSES(CANCELLED, sudokit_hint(game, SUDOKIT_HINT_NEXT, &limits.known));
    limits.future = 1;
    REFUSES(BAD_ARGUMENT, sudokit_hint(game, SUDOKIT_HINT_NEXT, &limits.known));
    CHECK_MESSAGE("newer");
}

static void marks_stride_by_the_hosts_mark_size(void) {
    struct {
        SudokitHighlight known;
        uint32_t future;
    } marks[CELLS];
    memset(marks, POISON, sizeof marks);
    SUCCEEDS(sudokit_hint(game, SUDOKIT_HINT_EXPLANATION, NULL));
    SUCCEEDS(sudokit_hint_highlights(game, 0, sizeof *marks, &marks->known, CELLS, &needed));
    CHECK(needed > 1 && marks[needed - 1].known.role == SUDOKIT_ROLE_PLACEMENT);
    CHECK(marks[0].future == 0 && is_poison(&marks[needed], sizeof *marks));

    SUCCEEDS(sudokit_hint_highlights(game, 0, sizeof(uint32_t), (SudokitHighlight *)out.numbers,
                                     CELLS, NULL));
    for (size_t i = 0; i < needed; i++)
        CHECK_EQUAL(out.numbers[i], marks[i].known.shape);
    CHECK(is_poison(&out.numbers[needed], sizeof *out.numbers));
}

static void the_view_strides_by_the_hosts_cell_size(void) {
    SUCCEEDS(sudokit_view(game, sizeof(uint32_t), out.cells, CELLS, NULL));
    memcpy(out.numbers, out.cells, sizeof out.numbers);
    CHECK_EQUAL(out.numbers[CELLS - 1], 3);
    CHECK(is_poison((char *)out.cells + sizeof out.numbers, sizeof out.cells - sizeof out.numbers));

    struct {
        SudokitCell known;
        uint32_t future;
    } cells[CELLS];
    memset(cells, POISON, sizeof cells);
    SUCCEEDS(sudokit_view(game, sizeof *cells, &cells->known, CELLS, NULL));
    CHECK_EQUAL(cells[CELLS - 1].known.digit, 3);
    CHECK_EQUAL(cells[CELLS - 1].future, 0);
}

static void a_size_that_no_struct_has_is_refused(void) {
    const uint32_t sizes[] = {0, 3, 6, UINT32_MAX - 3};
    SUCCEEDS(sudokit_hint(game, SUDOKIT_HINT_LOCATION, NULL));
    for (size_t i = 0; i < COUNT(sizes); i++) {
        out.options = options_with(0);
        out.options.struct_size = out.info.struct_size = sizes[i];
        out.progress.struct_size = out.results.struct_size = out.difficulty.struct_size = sizes[i];
        out.settings.struct_size = out.event.struct_size = out.daily.struct_size = sizes[i];
        SudokitLimits limits = {.struct_size = sizes[i]};
        REFUSES(BAD_ARGUMENT, sudokit_set_settings(game, &out.settings));
        REFUSES(BAD_ARGUMENT, sudokit_poll_event(game, &out.event));
        REFUSES(BAD_ARGUMENT, sudokit_groups(game, SUDOKIT_GROUP_ANY, sizes[i], NULL, 0, &needed));
        REFUSES(BAD_ARGUMENT, sudokit_statistics_daily(statistics, 20270131, &out.daily));
        REFUSES(BAD_ARGUMENT, sudokit_options_init(&out.options, sizes[i]));
        REFUSES(BAD_ARGUMENT, sudokit_create(&out.options, &out.handle));
        REFUSES(BAD_ARGUMENT, sudokit_generate(&out.options, 1, out.bytes, CELLS, NULL));
        REFUSES(BAD_ARGUMENT, sudokit_view(game, sizes[i], out.cells, CELLS, NULL));
        REFUSES(BAD_ARGUMENT, sudokit_info(game, &out.info));
        REFUSES(BAD_ARGUMENT, sudokit_progress(game, &out.progress));
        REFUSES(BAD_ARGUMENT, sudokit_hint(game, SUDOKIT_HINT_NEXT, &limits));
        REFUSES(BAD_ARGUMENT, sudokit_hint_highlights(game, 0, sizes[i], NULL, 0, &needed));
        REFUSES(BAD_ARGUMENT,
                sudokit_rate(game, NULL, &out.difficulty, out.text, sizeof out.text, NULL));
        REFUSES(BAD_ARGUMENT, sudokit_statistics_results(statistics, SIZE, 0, 0, &out.results));
        CHECK_MESSAGE("sizeof");
    }
}

void test_structs(void) {
    RUN(a_shorter_output_is_not_overrun);
    RUN(a_longer_output_gets_zeros_in_its_new_fields);
    RUN(shorter_options_get_defaults_for_the_rest);
    RUN(options_that_end_at_the_seed_give_the_same_puzzle);
    RUN(shorter_settings_leave_the_rest_as_they_are);
    RUN(longer_options_work_until_a_new_field_is_set);
    RUN(limits_are_read_as_far_as_their_size);
    RUN(marks_stride_by_the_hosts_mark_size);
    RUN(the_view_strides_by_the_hosts_cell_size);
    RUN(a_size_that_no_struct_has_is_refused);
}
