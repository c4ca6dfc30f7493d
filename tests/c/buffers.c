// The buffer protocol, at every function that follows it.

#include "check.h"

// Room for the largest output, with more to spare.
static char *const BUFFER = (char *)out.cells;

#define CHECK_PROTOCOL(item, function, ...)                                                   \
    do {                                                                                      \
        size_t count = 0;                                                                     \
        memset(BUFFER, POISON, sizeof out.cells);                                             \
        SUCCEEDS(function(__VA_ARGS__, NULL, 0, &count));                                     \
        REFUSES(NULL_POINTER, function(__VA_ARGS__, NULL, count, &needed));                   \
        REFUSES(NULL_POINTER, function(__VA_ARGS__, NULL, 0, NULL));                          \
        REFUSES(BUFFER_TOO_SMALL, function(__VA_ARGS__, (item *)BUFFER, 0, NULL));            \
        needed = 0;                                                                           \
        REFUSES(BUFFER_TOO_SMALL, function(__VA_ARGS__, (item *)BUFFER, count - 1, &needed)); \
        CHECK_EQUAL(needed, count);                                                           \
        SUCCEEDS(function(__VA_ARGS__, (item *)BUFFER, count, NULL));                         \
        CHECK(is_filled_to(count * sizeof(item)));                                            \
        needed = 0;                                                                           \
        SUCCEEDS(function(__VA_ARGS__, (item *)BUFFER, count + 1, &needed));                  \
        CHECK(needed == count && is_filled_to(count * sizeof(item)));                         \
    } while (0)

static bool is_filled_to(size_t length) {
    return !is_poison(BUFFER + length - 1, 1) &&
           is_poison(BUFFER + length, sizeof out.cells - length);
}

static void lists_are_counted_in_items(void) {
    SUCCEEDS(sudokit_set_cell(game, 0, 1, 9));
    CHECK_PROTOCOL(SudokitConflict, sudokit_conflicts, game, 0, 1, sizeof(SudokitConflict));
    CHECK_PROTOCOL(SudokitGroup, sudokit_groups, game, SUDOKIT_GROUP_ANY, sizeof(SudokitGroup));
    CHECK_PROTOCOL(uint32_t, sudokit_wrong_entries, game);
    CHECK_PROTOCOL(uint32_t, sudokit_peers, game, 4, 4, SUDOKIT_GROUP_ANY);
    CHECK_PROTOCOL(uint32_t, sudokit_group_cells, game, SUDOKIT_GROUP_ROW, 8);
    CHECK_PROTOCOL(SudokitCell, sudokit_view, game, sizeof(SudokitCell));
    SUCCEEDS(sudokit_hint(game, SUDOKIT_HINT_EXPLANATION, NULL));
    CHECK_PROTOCOL(SudokitHighlight, sudokit_hint_highlights, game, 0, sizeof(SudokitHighlight));
    CHECK_PROTOCOL(uint8_t, sudokit_statistics_save, statistics);
    SUCCEEDS(sudokit_statistics_record(statistics, game, NULL));
    CHECK_PROTOCOL(SudokitKind, sudokit_statistics_kinds, statistics, sizeof(SudokitKind));
    replace_game(PUZZLE, SUDOKIT_OPTION_SEEDED); // So that the last byte is surely not POISON.
    CHECK_PROTOCOL(uint8_t, sudokit_save, game);
    CHECK_PROTOCOL(uint8_t, sudokit_generate, NULL, 3);
    CHECK_EQUAL(needed, 3 * CELLS);
}

static void text_is_counted_with_its_nul(void) {
    CHECK_PROTOCOL(char, sudokit_format_time, 0);
    CHECK_EQUAL(needed, sizeof "0:00:00");
    CHECK_PROTOCOL(char, sudokit_export, game, SUDOKIT_FORMAT_GRID, 0);
    CHECK_EQUAL(needed, strlen(BUFFER) + 1);
    CHECK_PROTOCOL(char, sudokit_describe, game, SUDOKIT_TOPIC_RULES, SUDOKIT_TEXT_ENGLISH);
    CHECK_EQUAL(needed, strlen(BUFFER) + 1);
    CHECK_PROTOCOL(char, sudokit_describe_cell, game, 0, 0, SUDOKIT_TEXT_MESSAGE);
    CHECK_PROTOCOL(char, sudokit_kind_name, SIZE, 0);
    CHECK_EQUAL(needed, sizeof "9x9");
    CHECK_PROTOCOL(char, sudokit_level_name, SUDOKIT_LEVEL_EASY);
    CHECK_EQUAL(needed, sizeof "easy");
    SUCCEEDS(sudokit_hint(game, SUDOKIT_HINT_LOCATION, NULL));
    CHECK_PROTOCOL(char, sudokit_hint_text, game, 0, SUDOKIT_TEXT_ENGLISH);
    CHECK_EQUAL(needed, strlen(BUFFER) + 1);
    CHECK_PROTOCOL(char, sudokit_hint_technique, game, 0, SUDOKIT_TEXT_ENGLISH);
    CHECK_EQUAL(needed, sizeof "");
}

// Its buffer is optional, which CHECK_PROTOCOL would not allow.
static void a_rating_is_not_written_unless_its_techniques_fit(void) {
    SudokitDifficulty sized = {.struct_size = sizeof sized};
    size_t size = 0;
    SUCCEEDS(sudokit_rate(game, NULL, &sized, NULL, 0, &size));
    REFUSES(NULL_POINTER, sudokit_rate(game, NULL, &out.difficulty, NULL, size, NULL));
    needed = 0;
    REFUSES(BUFFER_TOO_SMALL, sudokit_rate(game, NULL, &out.difficulty, BUFFER, size - 1, &needed));
    CHECK_EQUAL(needed, size);
    SUCCEEDS(sudokit_rate(game, NULL, &out.difficulty, BUFFER, size, NULL));
    CHECK(is_filled_to(size) && strlen(BUFFER) + 1 == size);
}

static void an_empty_list_fits_any_buffer(void) {
    needed = 1;
    SUCCEEDS(sudokit_wrong_entries(game, out.numbers, 0, &needed));
    CHECK_EQUAL(needed, 0);
    CHECK(is_poison(out.numbers, sizeof out.numbers));
}

void test_buffers(void) {
    RUN(lists_are_counted_in_items);
    RUN(text_is_counted_with_its_nul);
    RUN(a_rating_is_not_written_unless_its_techniques_fit);
    RUN(an_empty_list_fits_any_buffer);
}
