#include "common.h"

#include <stdio.h>

#define BRIEF_BUDGET 2000

const SudokitLimits brief_limits = {.struct_size = sizeof(SudokitLimits), .budget = BRIEF_BUDGET};
const SudokitOptions brief_options = {.struct_size = sizeof(SudokitOptions),
                                      .flags = SUDOKIT_OPTION_SEEDED | SUDOKIT_OPTION_HOST_CLOCK |
                                               SUDOKIT_OPTION_DRAWS_CLUES,
                                      .budget = BRIEF_BUDGET};

void fail(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what, sudokit_last_error());
    abort();
}

bool succeeded(SudokitStatus status, const char *what, const char *file, int line) {
    if (status == SUDOKIT_ERROR_INTERNAL || (status != SUDOKIT_OK && !*sudokit_last_error()))
        fail(what, file, line);
    return status == SUDOKIT_OK;
}

uint8_t take(Input *input) {
    if (input->length == 0)
        return 0;
    input->length--;
    return *input->bytes++;
}

bool are_equal(Bytes a, Bytes b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static void put_little_endian(uint8_t *place, uint64_t number, int width) {
    for (int i = 0; i < width; i++)
        place[i] = (uint8_t)(number >> 8 * i);
}

Bytes resealed(Input input) {
    enum { LENGTH_AT = 10, HEADER = 18, CHECKSUM = 4 };
    size_t sealed = input.length < HEADER + CHECKSUM ? HEADER : input.length - CHECKSUM;
    Bytes copy = {calloc(sealed + CHECKSUM, 1), sealed + CHECKSUM};
    for (size_t i = 0; i < sealed; i++)
        copy.bytes[i] = take(&input);
    put_little_endian(copy.bytes + LENGTH_AT, sealed - HEADER, 8);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < sealed; i++) {
        crc ^= copy.bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    put_little_endian(copy.bytes + sealed, ~crc, CHECKSUM);
    return copy;
}

static Bytes saved(uint64_t handle, SudokitStatus save(uint64_t, uint8_t *, size_t, size_t *)) {
    Bytes out = {malloc(4096), 4096};
    if (save(handle, out.bytes, out.length, &out.length) != SUDOKIT_OK) {
        out.bytes = realloc(out.bytes, out.length);
        MUST(save(handle, out.bytes, out.length, NULL));
    }
    return out;
}

Bytes saved_game(SudokitGame game) {
    return saved(game, sudokit_save);
}

Bytes saved_statistics(SudokitStatistics statistics) {
    return saved(statistics, sudokit_statistics_save);
}

SudokitInfo info_of(SudokitGame game) {
    SudokitInfo info = {.struct_size = sizeof info};
    MUST(sudokit_info(game, &info));
    return info;
}

const SudokitClueKind *clue_kind(uint32_t number) {
    static SudokitClueKind kinds[128];
    static size_t count;
    // Listing them is slow, and what the targets read of them is the same at every size.
    if (count == 0)
        MUST(sudokit_clue_kinds(9, sizeof *kinds, kinds, COUNT(kinds), &count));
    return &kinds[number % count];
}

SudokitStatus solve_briefly(SudokitGame game) {
    SudokitStatus status = sudokit_solve_within(game, &brief_limits);
    // Where that did not run out, the call without limits is as quick.
    return status == SUDOKIT_OK || status == SUDOKIT_ERROR_OUT_OF_BUDGET ? status
                                                                         : sudokit_solve(game);
}

bool may_search_long(SudokitGame game) {
    uint32_t solvability;
    return sudokit_solvability(game, &brief_limits, &solvability) == SUDOKIT_OK &&
           solvability == SUDOKIT_SOLVABILITY_MULTIPLE && info_of(game).size > 6;
}

// It is statistics that know this, so a save does not.
static bool was_seen_before(SudokitGame game) {
    char why[64];
    MUST(sudokit_describe(game, SUDOKIT_TOPIC_TIMING, SUDOKIT_TEXT_MESSAGE, why, sizeof why, NULL));
    return strstr(why, "untimed-seen") != NULL;
}

void check_save(SudokitGame game) {
    static SudokitCell views[2][MAX_CELLS];
    SudokitGame copy;
    size_t cells;
    Bytes first = saved_game(game);
    MUST(sudokit_load_with(first.bytes, first.length, &brief_options, &copy));
    MUST(sudokit_view(game, sizeof(SudokitCell), views[0], MAX_CELLS, &cells));
    MUST(sudokit_view(copy, sizeof(SudokitCell), views[1], MAX_CELLS, NULL));
    REQUIRE(memcmp(views[0], views[1], cells * sizeof(SudokitCell)) == 0);

    Bytes second = saved_game(copy);
    SudokitInfo before = info_of(game), after = info_of(copy);
    bool time_passes = !after.has_host_clock && after.clock_is_running;
    bool dropped_slow_hint = before.hint_stage != 0 && after.hint_stage == 0;
    after.is_timed &= !was_seen_before(game);
    after.paused_in_background = before.paused_in_background;
    after.clock_is_running &= !before.paused_in_background;
    REQUIRE(dropped_slow_hint || memcmp(&before, &after, sizeof before) == 0);
    REQUIRE(dropped_slow_hint || time_passes || are_equal(first, second));
    free(first.bytes);
    free(second.bytes);
    MUST(sudokit_destroy(copy));
}

static void look_at(SudokitGame game) {
    SudokitInfo info = info_of(game);
    SudokitProgress progress = {.struct_size = sizeof progress};
    uint32_t row = info.cursor_row, column = info.cursor_column;
    size_t needed;
    MUST(sudokit_progress(game, &progress));
    MUST(sudokit_wrong_entries(game, NULL, 0, &needed));
    MUST(sudokit_conflicts(game, row, column, sizeof(SudokitConflict), NULL, 0, &needed));
    MUST(sudokit_groups(game, SUDOKIT_GROUP_ANY, sizeof(SudokitGroup), NULL, 0, &needed));
    MUST(sudokit_describe_cell(game, row, column, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
    for (uint32_t topic = 0; topic <= SUDOKIT_TOPIC_TIMING; topic++)
        MUST(sudokit_describe(game, topic, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
    for (uint32_t page = 0; page < info.hint_pages; page++) {
        MUST(sudokit_hint_text(game, page, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
        MUST(sudokit_hint_highlights(game, page, sizeof(SudokitHighlight), NULL, 0, &needed));
    }
    check_save(game);
}

// Reads the last of some steps, which depends on all before it, and destroys them.
static void look_at_steps(SudokitSteps steps) {
    size_t count, needed;
    MUST(sudokit_steps_list(steps, sizeof(SudokitStep), NULL, 0, &count));
    MUST(sudokit_steps_view(steps, (uint32_t)count, sizeof(SudokitCell), NULL, 0, &needed));
    if (count > 0)
        MUST(sudokit_hint_text(steps, (uint32_t)count - 1, SUDOKIT_TEXT_ENGLISH, NULL, 0, &needed));
    MUST(sudokit_steps_destroy(steps));
}

static void take_help(SudokitGame game) {
    SudokitPractice practice = {.struct_size = sizeof practice};
    SudokitInfo info = info_of(game);
    SudokitSteps steps;
    uint32_t row = info.cursor_row, column = info.cursor_column, answer;
    TRY(sudokit_practice(game, &brief_limits, &practice));
    TRY(sudokit_second_chance(game));
    TRY(sudokit_check_entry(game, row, column, &answer));
    TRY(sudokit_update_notes(game));
    TRY(sudokit_hint_for_cell(game, row, column, SUDOKIT_HINT_EXPLANATION, &brief_limits));
    if (TRY(sudokit_available_steps(game, "", 0, &brief_limits, &steps))) {
        TRY(sudokit_apply_step(game, steps, 0));
        look_at_steps(steps);
    }
    if (!may_search_long(game)) {
        TRY(sudokit_reveal_cell(game, row, column));
        TRY(sudokit_fill_lone_marks(game));
    }
    MUST(sudokit_only_singles_left(game, &answer));
    if (!answer) // Otherwise the game would be over too soon.
        TRY(sudokit_fill_singles(game));
    check_save(game);
}

static void look_back(SudokitGame game) {
    SudokitReview review;
    SudokitSteps steps;
    size_t moves, needed;
    MUST(sudokit_history(game, sizeof(SudokitMove), NULL, 0, &moves));
    uint32_t midway = (uint32_t)moves / 2;
    MUST(sudokit_view_at(game, midway, sizeof(SudokitCell), NULL, 0, &needed));
    if (TRY(sudokit_walkthrough(game, &brief_limits, &steps)))
        look_at_steps(steps);
    if (!TRY(sudokit_review(game, &brief_limits, &review)))
        return;
    for (uint32_t question = 0; question <= SUDOKIT_QUESTION_AVAILABLE; question++)
        if (TRY(sudokit_review_steps(review, question, midway, &brief_limits, &steps)))
            look_at_steps(steps);
    MUST(sudokit_review_destroy(review));
}

void play_out(SudokitGame game) {
    SudokitDifficulty difficulty = {.struct_size = sizeof difficulty};
    size_t needed;
    look_at(game);
    MUST(sudokit_resume(game, SUDOKIT_PAUSE_PLAYER));
    TRY(sudokit_advance_clock(game, 1000));
    TRY(sudokit_redo(game));
    SudokitConstraint cage = {sizeof cage, .kind = SUDOKIT_GROUP_CAGE};
    TRY(sudokit_remove_constraint(game, &cage, NULL, 0));
    TRY(sudokit_examine(game, SUDOKIT_EXAMINE_AMBIGUOUS_CELLS, &brief_limits, NULL, 0, &needed));
    TRY(sudokit_rate(game, &brief_limits, &difficulty, NULL, 0, &needed));
    if (TRY(sudokit_hint(game, SUDOKIT_HINT_EXPLANATION, &brief_limits))) {
        look_at(game);
        TRY(sudokit_export(game, SUDOKIT_FORMAT_SVG, SUDOKIT_EXPORT_HINT, NULL, 0, &needed));
        MUST(sudokit_apply_hint(game));
    }
    TRY(sudokit_edit(game, SUDOKIT_TOOL_DIGIT, 1, NULL, 0));
    TRY(sudokit_rewind(game, SUDOKIT_REWIND_MISTAKE));
    TRY(sudokit_rewind(game, SUDOKIT_REWIND_CHECKPOINT));
    TRY(sudokit_undo(game));
    take_help(game);
    TRY(solve_briefly(game));
    look_back(game);
    check_save(game);
    TRY(sudokit_restart(game));
    TRY(sudokit_lock_givens(game, &brief_limits));
    MUST(sudokit_destroy(game));
}
