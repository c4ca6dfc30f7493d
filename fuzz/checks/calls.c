// The input is a run of calls with any arguments. None may meet a bug, a call that fails must
// change nothing and write nothing, and the game must always survive a save.
//
// Each call is the bytes of `Arguments`, and then its text.

#include "common.h"

enum { GAME, STATISTICS, READER, LIST, LAYOUT, CANCEL, STEPS, REVIEW, KINDS };
enum { ROOM = 1 << 15, UNWRITTEN = 0xa5, MOST_CALLS = 64 };
enum { REWIND = 21, SOLVE_BATCH = 75, FUNCTIONS = 130 };

static SudokitStatus (*const destroy[KINDS])(uint64_t) = {
    sudokit_destroy,        sudokit_statistics_destroy, sudokit_reader_destroy,
    sudokit_list_destroy,   sudokit_layout_destroy,     sudokit_cancel_destroy,
    sudokit_steps_destroy,  sudokit_review_destroy};

// The latest object of each kind, which may have been destroyed.
static uint64_t handles[KINDS];
static SudokitOptions options;
// The last text or save that came out, for a later call to take in.
static uint8_t last_output[ROOM];
static size_t last_length;

// Ways to misuse a call.
enum { FAIRLY, OTHER_HANDLE, NULL_OUTPUT, NULL_INPUT, SHORT_BUFFER, ODD_SIZE, SIZE_ALONE, MISUSES };

typedef struct {
    uint8_t function, misuse, numbers[4], text_length;
} Arguments;

// Mostly small, and sometimes at an edge.
static uint64_t number_from(uint8_t byte) {
    static const uint64_t edges[] = {255,      256,        624,       625,
                                     10101,    20270131,   99991231,  INT32_MAX,
                                     1u << 31, UINT32_MAX, INT64_MAX, UINT64_MAX};
    return byte < 128 ? byte % 8u : byte < 244 ? byte - 128u : edges[byte - 244];
}

static void set_option(uint32_t field, uint64_t value) {
    uint32_t *const fields[] = {&options.level,         &options.size,
                                &options.variants,      &options.flags,
                                &options.daily,         &options.lowest_rating_tenths,
                                &options.fewest_givens, &options.highest_rating_tenths,
                                &options.most_givens,   &options.generator_version,
                                &options.symmetry,      &options.grade};
    uint64_t *const wide[] = {&options.seed, &options.index};
    if (field < COUNT(fields))
        *fields[field] = (uint32_t)value;
    else
        *wide[field % 2] = value;
    options.flags |= SUDOKIT_OPTION_SEEDED;
}

// Keeps a new object in place of the last of its kind.
static SudokitStatus keep(int kind, SudokitStatus status, const uint64_t *made) {
    if (status == SUDOKIT_OK) {
        destroy[kind](handles[kind]);
        handles[kind] = *made;
    }
    return status;
}

static SudokitStatus keep_output(SudokitStatus status, const void *out, const size_t *needed) {
    if (status == SUDOKIT_OK && out)
        memcpy(last_output, out, last_length = *needed);
    return status;
}

static SudokitStatus merge_bytes(SudokitStatistics into, const uint8_t *bytes, size_t length) {
    SudokitStatistics from;
    SudokitStatus status = sudokit_statistics_load(bytes, length, &from);
    if (status == SUDOKIT_OK) {
        status = sudokit_statistics_merge(into, from);
        MUST(sudokit_statistics_destroy(from));
    }
    return status;
}

static void name_a_clue(SudokitConstraint *constraint, uint32_t number) {
    strcpy(constraint->clue_kind, clue_kind(number)->id);
    constraint->kind = 0;
}

// `out` is ROOM bytes, of which `capacity` are offered.
static SudokitStatus call(Arguments in, Input text_in, void *out, size_t capacity) {
    int misuse = in.misuse;
    uint64_t wide = number_from(in.numbers[1]);
    uint32_t a = (uint32_t)number_from(in.numbers[0]), b = (uint32_t)wide;
    uint32_t c = (uint32_t)number_from(in.numbers[2]), d = (uint32_t)number_from(in.numbers[3]);
    uint32_t cells[UINT8_MAX];
    uint8_t grids[3 * 81] = {0};
    for (size_t i = 0; i < in.text_length % 128u && i < text_in.length; i++)
        cells[i] = grids[i] = text_in.bytes[i];
    size_t count = in.text_length < 128 ? text_in.length : 0, length = text_in.length, needed = 0;
    const void *text = misuse == NULL_INPUT ? NULL : text_in.bytes;
    const uint32_t *some_cells = misuse == NULL_INPUT ? NULL : cells;
    SudokitLimits limits = {sizeof limits, 0, d == 7 ? 1 : options.budget, options.cancel};
    SudokitConstraint constraint = {sizeof constraint, a, .value = b};
    if (a > SUDOKIT_GROUP_CAGE)
        name_a_clue(&constraint, a);
    SudokitDifficulty difficulty = {.struct_size = sizeof difficulty};
    if (misuse == NULL_OUTPUT || misuse == SIZE_ALONE)
        out = NULL;
    capacity = misuse == SIZE_ALONE ? 0 : capacity;

#define H(kind) (misuse == OTHER_HANDLE ? handles[d % KINDS] + c : handles[kind])
#define SIZE(type) (misuse == ODD_SIZE ? d % 256 : sizeof(type))
#define SIZED(type) (out ? *(uint32_t *)out = (uint32_t)SIZE(type), out : NULL)
#define BUFFER(item_size) out, capacity / ((item_size) ? (item_size) : 1), &needed
#define TEXT BUFFER(1)
#define ITEMS(type) SIZE(type), BUFFER(SIZE(type))
    // clang-format off
    switch (in.function % FUNCTIONS) {
    case 0: set_option(a, wide); return SUDOKIT_OK;
    case 1: memcpy(options.technique, grids, sizeof options.technique); return SUDOKIT_OK;
    case 2: options.layout = a & 1 ? H(LAYOUT) : 0; options.cancel = a & 2 ? H(CANCEL) : 0;
            return SUDOKIT_OK;
    case 3: return destroy[a % KINDS](H(a % KINDS));
    case 4: return keep(GAME, sudokit_create(&options, out), out);
    case 5: return keep(GAME, sudokit_create_from_text(text, length, &options, out), out);
    case 6: return keep(GAME, sudokit_create_from_reader(H(READER), &options, out), out);
    case 7: return keep(GAME, sudokit_create_from_list(H(LIST), &options, out), out);
    case 8: return keep(GAME, sudokit_load(text, length, out), out);
    case 9: return keep_output(sudokit_save(H(GAME), TEXT), out, &needed);
    case 10: return sudokit_view(H(GAME), ITEMS(SudokitCell));
    case 11: return sudokit_info(H(GAME), SIZED(SudokitInfo));
    case 12: return sudokit_progress(H(GAME), SIZED(SudokitProgress));
    case 13: return sudokit_set_cell(H(GAME), a, b, c);
    case 14: return sudokit_clear_cell(H(GAME), a, b);
    case 15: return sudokit_type_cell(H(GAME), a, b, text, length);
    case 16: return sudokit_edit(H(GAME), a, b, some_cells, count);
    case 17: return sudokit_fill_notes(H(GAME));
    case 18: return sudokit_undo(H(GAME));
    case 19: return sudokit_redo(H(GAME));
    case 20: return sudokit_checkpoint(H(GAME));
    case REWIND: return sudokit_rewind(H(GAME), a);
    case 22: return sudokit_select(H(GAME), a, b);
    case 23: return sudokit_move_cursor(H(GAME), a, b);
    case 24: return sudokit_poll_event(H(GAME), SIZED(SudokitEvent));
    case 25: return sudokit_elapsed(H(GAME), out);
    case 26: return sudokit_pause(H(GAME), a);
    case 27: return sudokit_resume(H(GAME), a);
    case 28: return sudokit_advance_clock(H(GAME), wide);
    case 29: return sudokit_format_time(wide, TEXT);
    case 30: return sudokit_validate(H(GAME), out);
    case 31: return solve_briefly(H(GAME));
    case 32: return sudokit_give_up(H(GAME));
    case 33: return sudokit_restart(H(GAME));
    case 34: return sudokit_solvability(H(GAME), &limits, out);
    case 35: return sudokit_lock_givens(H(GAME), &limits);
    case 36: return sudokit_hint(H(GAME), a, &limits);
    case 37: return sudokit_hint_text(H(GAME), a, b, TEXT);
    case 38: return sudokit_hint_technique(H(GAME), a, b, TEXT);
    case 39: return sudokit_hint_highlights(H(GAME), a, ITEMS(SudokitHighlight));
    case 40: return sudokit_apply_hint(H(GAME));
    case 41: return sudokit_get_settings(H(GAME), SIZED(SudokitSettings));
    case 42: return sudokit_set_settings(H(GAME), &(SudokitSettings){16, a, b, c});
    case 43: return sudokit_describe(H(GAME), a, b, TEXT);
    case 44: return sudokit_describe_cell(H(GAME), a, b, c, TEXT);
    case 45: return sudokit_get_cell(H(GAME), a, b, out);
    case 46: return sudokit_candidates(H(GAME), a, b, out);
    case 47: return sudokit_cell_state(H(GAME), a, b, out);
    case 48: return sudokit_conflicts(H(GAME), a, b, ITEMS(SudokitConflict));
    case 49: return sudokit_wrong_entries(H(GAME), BUFFER(4));
    case 50: return sudokit_peers(H(GAME), a, b, c, BUFFER(4));
    case 51: return sudokit_groups(H(GAME), a, ITEMS(SudokitGroup));
    case 52: return sudokit_group_cells(H(GAME), a, b, BUFFER(4));
    case 53: return sudokit_rate(H(GAME), &limits, &difficulty, TEXT);
    case 54: return keep_output(sudokit_export(H(GAME), a, b, TEXT), out, &needed);
    case 55: return keep(READER, sudokit_reader_create(text, length, out), out);
    case 56: return sudokit_reader_next(H(READER), SIZED(SudokitFound));
    case 57: return sudokit_reader_describe(H(READER), a, b, TEXT);
    case 58: return keep_output(sudokit_reader_export(H(READER), a, b, TEXT), out, &needed);
    case 59: return keep(STATISTICS, sudokit_statistics_create(out), out);
    case 60: return sudokit_statistics_record(H(STATISTICS), H(GAME), out);
    case 61: return sudokit_statistics_results(H(STATISTICS), a, b, c, SIZED(SudokitResults));
    case 62: return sudokit_statistics_kinds(H(STATISTICS), ITEMS(SudokitKind));
    case 63: return sudokit_statistics_daily(H(STATISTICS), a, SIZED(SudokitDaily));
    case 64: return keep_output(sudokit_statistics_save(H(STATISTICS), TEXT), out, &needed);
    case 65: return keep(STATISTICS, sudokit_statistics_load(text, length, out), out);
    case 66: return keep(LIST, sudokit_list_create(out), out);
    case 67: return sudokit_list_add(H(LIST), a, text, length, &options);
    case 68: return keep(LAYOUT, sudokit_layout_create(a, b, out), out);
    case 69: return sudokit_layout_add(H(LAYOUT), a, b, some_cells, count);
    case 70: return keep(CANCEL, sudokit_cancel_create(out), out);
    case 71: return sudokit_cancel_request(H(CANCEL));
    case 72: return sudokit_generate(&options, wide < 3 || wide > ROOM ? wide : 1, TEXT);
    case 73: return sudokit_daily_seed(a, text, length, out);
    case 74: return sudokit_classic_solve(grids, a % 64, b ? grids : NULL, out);
    case SOLVE_BATCH:
        return d % 2 ? sudokit_classic_solve_within(grids, a % 4, b % 64, c % 3, &limits, NULL, out)
                     : sudokit_classic_solve_batch(grids, a % 4, b % 64, c % 3, NULL, out);
    case 76: return sudokit_kind_name(a, b, TEXT);
    case 77: return sudokit_level_name(a, TEXT);
    case 78: return sudokit_options_init(out, SIZE(SudokitOptions));
    case 79: return a % 2 ? sudokit_limits_init(out, SIZE(SudokitLimits))
                          : sudokit_settings_init(out, SIZE(SudokitSettings));
    case 80: return sudokit_history(H(GAME), ITEMS(SudokitMove));
    case 81: return sudokit_view_at(H(GAME), a, ITEMS(SudokitCell));
    case 82: return may_search_long(H(GAME)) ? SUDOKIT_OK : sudokit_reveal_cell(H(GAME), a, b);
    case 83: return sudokit_check_entry(H(GAME), a, b, out);
    case 84: return sudokit_check_entries(H(GAME), BUFFER(4));
    case 85: return sudokit_hint_for_cell(H(GAME), a, b, c, &limits);
    case 86: return sudokit_fill_singles(H(GAME));
    case 87: return may_search_long(H(GAME)) ? SUDOKIT_OK : sudokit_fill_lone_marks(H(GAME));
    case 88: return sudokit_only_singles_left(H(GAME), out);
    case 89: return sudokit_update_notes(H(GAME));
    case 90: return sudokit_second_chance(H(GAME));
    case 91: return sudokit_select_digit(H(GAME), a);
    case 92: return sudokit_techniques(ITEMS(SudokitTechnique));
    case 93: return sudokit_lesson(text, length, a, TEXT);
    case 94: return keep(STEPS, sudokit_available_steps(H(GAME), text, length, &limits, out), out);
    case 95: return keep(STEPS, sudokit_walkthrough(H(GAME), &limits, out), out);
    case 96: return sudokit_steps_list(H(STEPS), ITEMS(SudokitStep));
    case 97: return sudokit_steps_view(H(STEPS), a, ITEMS(SudokitCell));
    case 98: return sudokit_hint_text(H(c % 2 ? REVIEW : STEPS), a, b, TEXT);
    case 99: return sudokit_hint_technique(H(c % 2 ? REVIEW : STEPS), a, b, TEXT);
    case 100: return sudokit_hint_highlights(H(c % 2 ? REVIEW : STEPS), a, ITEMS(SudokitHighlight));
    case 101: return sudokit_apply_step(H(GAME), H(STEPS), a);
    case 102: return sudokit_practice(H(GAME), &limits, SIZED(SudokitPractice));
    case 103: return keep(REVIEW, sudokit_review(H(GAME), &limits, out), out);
    case 104: return sudokit_review_entries(H(REVIEW), ITEMS(SudokitReviewEntry));
    case 105: return sudokit_review_stalls(H(REVIEW), ITEMS(SudokitStall));
    case 106: return keep(STEPS, sudokit_review_steps(H(REVIEW), a, b, &limits, out), out);
    case 107: return keep_output(sudokit_export_link(H(GAME), text, length, a, TEXT), out, &needed);
    case 108: return sudokit_statistics_record_at(H(STATISTICS), H(GAME), wide, out);
    case 109: return sudokit_statistics_merge(H(STATISTICS), H(STATISTICS));
    case 110: return merge_bytes(H(STATISTICS), text, length);
    case 111: return sudokit_statistics_calendar(H(STATISTICS), a, b, ITEMS(SudokitDailyResult));
    case 112: return sudokit_statistics_skills(H(STATISTICS), ITEMS(SudokitSkill));
    case 113: return sudokit_constraint_init(out, SIZE(SudokitConstraint));
    case 114: return sudokit_add_constraint(H(GAME), &constraint, some_cells, count, NULL, 0);
    case 115: return sudokit_remove_constraint(H(GAME), &constraint, some_cells, count);
    case 116: return sudokit_statistics_grade_results(H(STATISTICS), a, b, c, SIZED(SudokitResults));
    case 117: return sudokit_examine(H(GAME), a, &limits, BUFFER(4));
    case 118: return sudokit_named_variants(ITEMS(SudokitNamedVariant));
    case 119: return sudokit_clue_kinds(a, ITEMS(SudokitClueKind));
    case 120: return sudokit_clues(H(GAME), ITEMS(SudokitClue));
    case 121: return sudokit_clue_cells(H(GAME), a, BUFFER(4));
    case 122: return sudokit_clue_digits(H(GAME), a, BUFFER(4));
    case 123: return sudokit_describe_clue(H(GAME), a, b, TEXT);
    case 124: return sudokit_figures(H(GAME), ITEMS(SudokitFigure));
    case 125: return sudokit_margins(H(GAME), SIZED(SudokitMargins));
    case 126: return keep(GAME, sudokit_load_with(text, length, &options, out), out);
    case 127: return keep(READER, sudokit_reader_generate(&options, a % 3, out), out);
    case 129: return sudokit_set_language(text, length);
    default: return sudokit_layout_add_constraint(H(LAYOUT), &constraint, some_cells, count, NULL, 0);
    }
    // clang-format on
}

static bool has_game(void) {
    uint64_t milliseconds;
    return sudokit_elapsed(handles[GAME], &milliseconds) == SUDOKIT_OK;
}

// What a failed call must leave alone. A save holds all of a game, but on a running system clock no
// two are the same.
static Bytes state(void) {
    if (!has_game())
        return (Bytes){NULL, 0};
    SudokitInfo info = info_of(handles[GAME]);
    if (info.has_host_clock || !info.clock_is_running)
        return saved_game(handles[GAME]);
    return (Bytes){memcpy(malloc(sizeof info), &info, sizeof info), sizeof info};
}

// A rewind to the mistake is help even if it finds none, so its refusal may change the game.
static bool found_no_mistake(Arguments in, SudokitStatus status) {
    return in.function % FUNCTIONS == REWIND && status == SUDOKIT_ERROR_END_OF_HISTORY &&
           number_from(in.numbers[0]) == SUDOKIT_REWIND_MISTAKE;
}

// A batch that its limits stop still writes its counts.
static bool is_stopped_batch(Arguments in, SudokitStatus status) {
    return in.function % FUNCTIONS == SOLVE_BATCH &&
           (status == SUDOKIT_ERROR_OUT_OF_BUDGET || status == SUDOKIT_ERROR_CANCELLED);
}

// Returns the state after the call.
static Bytes check_call(Input *input, Bytes before) {
    static uint64_t out[ROOM / 8], unwritten[ROOM / 8];
    Arguments in;
    for (size_t i = 0; i < sizeof in; i++)
        ((uint8_t *)&in)[i] = take(input);
    Input text = {last_output, last_length};
    if (in.text_length < 128) {
        text = (Input){input->bytes, in.text_length < input->length ? in.text_length : 0};
        *input = (Input){input->bytes + text.length, input->length - text.length};
    }
    in.misuse = in.misuse % 32 < MISUSES ? in.misuse % 32 : FAIRLY;
    size_t capacity = in.misuse == SHORT_BUFFER ? in.numbers[3] : ROOM;
    memcpy(out, memset(unwritten, UNWRITTEN, ROOM), ROOM);

    SudokitStatus status = call(in, text, out, capacity);
    bool is_done = TRY(status);
    Bytes after = state();
    bool has_output = is_done || is_stopped_batch(in, status);
    // A struct is written whole, whatever the capacity, and the options are the largest.
    size_t most = capacity < sizeof options ? sizeof options : capacity;
    // The first four bytes may be a struct's size, which `call` wrote.
    size_t written = has_output ? most : 4;
    REQUIRE(memcmp((uint8_t *)out + written, unwritten, ROOM - written) == 0);
    REQUIRE(is_done || are_equal(before, after) ||
            (found_no_mistake(in, status) && !info_of(handles[GAME]).is_timed));
    if (has_game() && !are_equal(before, after))
        check_save(handles[GAME]);
    free(before.bytes);
    return after;
}

void fuzz_calls(Input input) {
    static const char puzzle[] = "1.....2..3.....4";
    options = brief_options;
    last_length = 0;
    MUST(sudokit_create_from_text(puzzle, strlen(puzzle), &options, &handles[GAME]));
    MUST(sudokit_statistics_create(&handles[STATISTICS]));
    MUST(sudokit_reader_create(puzzle, strlen(puzzle), &handles[READER]));
    MUST(sudokit_list_create(&handles[LIST]));
    MUST(sudokit_layout_create(4, 0, &handles[LAYOUT]));
    MUST(sudokit_cancel_create(&handles[CANCEL]));
    Bytes now = state();
    for (int calls = 0; calls < MOST_CALLS && input.length > 0; calls++)
        now = check_call(&input, now);
    free(now.bytes);
    for (int kind = 0; kind < KINDS; kind++)
        destroy[kind](handles[kind]);
    MUST(sudokit_set_language(NULL, 0));
}
