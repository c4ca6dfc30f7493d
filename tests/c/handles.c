// The lives of handles. sweep.c gives bad ones to every function.

#include <stdlib.h>

#include "check.h"

static void handles_fit_a_double_and_are_never_zero(void) {
    const uint64_t handles[] = {game, list, statistics, cancel};
    for (size_t i = 0; i < COUNT(handles); i++)
        CHECK(handles[i] > 0 && handles[i] < UINT64_C(1) << 53);
}

static void every_bit_of_a_handle_counts(void) {
    for (int bit = 0; bit < 64; bit++)
        REFUSES(BAD_HANDLE, sudokit_set_cell(game ^ UINT64_C(1) << bit, 0, 0, 3));
}

static void the_message_tells_a_stale_handle_from_one_of_another_kind(void) {
    const SudokitGame old = game;
    replace_game(PUZZLE, 0);
    REFUSES(BAD_HANDLE, sudokit_undo(old));
    CHECK_MESSAGE("stale");
    REFUSES(BAD_HANDLE, sudokit_undo(statistics));
    CHECK_MESSAGE("not a game handle");
}

// A leak checker does not mind a table that grows, so this looks at the slot, which is a handle's
// low 24 bits. SUDOKIT_TEST_GAMES says how many games to make, in the cheapest way that there is.
static void a_destroyed_game_gives_its_slot_to_the_next(void) {
    const char *asked = getenv("SUDOKIT_TEST_GAMES");
    long games = asked ? atol(asked) : 1000;
    SudokitOptions options = options_with(SUDOKIT_OPTION_SEEDED | SUDOKIT_OPTION_HOST_CLOCK);
    options.size = 4;
    options.level = SUDOKIT_LEVEL_EASY;
    SUCCEEDS(sudokit_list_add(list, options.level, TEXT(".234341221434321"), NULL));
    CHECK(games > 1);
    for (SudokitGame last = 0, next; games-- > 0; last = next) {
        SUCCEEDS(sudokit_create_from_list(list, &options, &next));
        SUCCEEDS(sudokit_destroy(next));
        CHECK(!last || (next != last && next % (1 << 24) == last % (1 << 24)));
    }
}

void test_handles(void) {
    RUN(handles_fit_a_double_and_are_never_zero);
    RUN(every_bit_of_a_handle_counts);
    RUN(the_message_tells_a_stale_handle_from_one_of_another_kind);
    RUN(a_destroyed_game_gives_its_slot_to_the_next);
}
