// What it means for an input to be shorter than the library's. sweep.c tries every size everywhere.

#include "check.h"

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
    change_settings(SUDOKIT_MISTAKES_NEVER, 3, SUDOKIT_SETTING_CLEAN_NOTES);
    SudokitSettings shorter = {.struct_size = offsetof(SudokitSettings, mistake_limit)};
    SUCCEEDS(sudokit_set_settings(game, &shorter));
    SUCCEEDS(sudokit_get_settings(game, &out.settings));
    const SudokitSettings expected = {sizeof expected, SUDOKIT_MISTAKES_RULES, 3,
                                      SUDOKIT_SETTING_CLEAN_NOTES};
    CHECK(memcmp(&out.settings, &expected, sizeof expected) == 0);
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

void test_structs(void) {
    RUN(shorter_options_get_defaults_for_the_rest);
    RUN(options_that_end_at_the_seed_give_the_same_puzzle);
    RUN(shorter_settings_leave_the_rest_as_they_are);
    RUN(limits_are_read_as_far_as_their_size);
}
