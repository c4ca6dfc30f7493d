// A program written for sudokit 1.0, which calls every function. Never change this file: if it
// fails, mend the library. It checks nothing that a release may improve, such as English wording,
// exact ratings, or which of several hints comes first.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudokit.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == SUDOKIT_OK)
#define FAILS(error, call) CHECK((call) == SUDOKIT_ERROR_##error)
#define TEXT(string) string, strlen(string)
#define INTO(array) array, sizeof array / sizeof *array, &needed
#define DIGIT(digit) (1u << ((digit)-1))

static const char PUZZLE[] =
    "..981.2.58..679...7.12....8.9.7.......6.9....4....2.36...5674...7.4...8...4.....3";
static const char SOLUTION[] =
    "369814275825679314741253698193746852286395147457182936938567421672431589514928763";

static SudokitGame game;
static SudokitCell cells[81];
static SudokitInfo info = {.struct_size = sizeof info};
static char text[4096];
static uint8_t bytes[8192];
static uint32_t number, numbers[81];
static uint64_t wide;
static size_t needed;

static void check(int holds, const char *code, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s (%s)\n", __FILE__, line, code, sudokit_last_error());
        exit(EXIT_FAILURE);
    }
}

static void look(void) {
    OK(sudokit_info(game, &info));
    OK(sudokit_view(game, sizeof *cells, INTO(cells)));
    CHECK(info.struct_size == sizeof info && needed == info.size * info.size);
}

static SudokitOptions options_with(uint32_t flags) {
    struct {
        SudokitOptions options;
        uint64_t neighbour;
    } memory = {.neighbour = 42};
    OK(sudokit_options_init(&memory.options, sizeof memory.options));
    CHECK(memory.options.struct_size == sizeof memory.options && memory.neighbour == 42);
    memory.options.flags = flags | SUDOKIT_OPTION_HOST_CLOCK;
    return memory.options;
}

static void start(void) {
    SudokitOptions options = options_with(SUDOKIT_OPTION_SEEDED);
    options.seed = 77;
    options.daily = 20270131;
    OK(sudokit_create_from_text(TEXT(PUZZLE), &options, &game));
    look();
    CHECK(info.size == 9 && info.variants == 0 && info.level == SUDOKIT_LEVEL_MEDIUM);
    CHECK(info.seed == 77 && info.daily == 20270131 && info.phase == SUDOKIT_PHASE_PLAYING);
    CHECK(info.has_host_clock && info.clock_is_running && info.is_timed && !info.is_hidden);
    CHECK(info.remaining[2] == 7 && strcmp(info.symbols, "123456789") == 0);
}

static SudokitEvent next_event_of(uint32_t kind) {
    SudokitEvent event = {.struct_size = sizeof event};
    do {
        OK(sudokit_poll_event(game, &event));
        CHECK(event.kind != SUDOKIT_EVENT_NONE);
    } while (event.kind != kind);
    return event;
}

static void board(void) {
    start();
    CHECK(cells[2].digit == 9 && cells[2].state == SUDOKIT_STATE_VALID);
    CHECK(cells[2].flags & SUDOKIT_CELL_GIVEN && cells[2].outline & SUDOKIT_OUTLINE_BOX_RIGHT);
    CHECK(cells[0].candidates == (DIGIT(3) | DIGIT(6)) && cells[7].forced_digit == 7);
    CHECK(cells[80].box_number == 8);
    OK(sudokit_get_cell(game, 1, 0, &number));
    CHECK(number == 8);
    OK(sudokit_candidates(game, 0, 1, &number));
    CHECK(number == (DIGIT(3) | DIGIT(4) | DIGIT(6)));
    OK(sudokit_cell_state(game, 0, 7, &number));
    CHECK(number == SUDOKIT_STATE_UNIQUE_VALUE);
    OK(sudokit_peers(game, 0, 1, SUDOKIT_GROUP_COLUMN, INTO(numbers)));
    CHECK(needed == 8 && numbers[0] == 10);
    OK(sudokit_group_cells(game, SUDOKIT_GROUP_BOX, 1, INTO(numbers)));
    CHECK(needed == 9 && numbers[8] == 23);

    OK(sudokit_select(game, 1, 2));
    OK(sudokit_move_cursor(game, SUDOKIT_DIRECTION_RIGHT, SUDOKIT_CURSOR_STOP_AT_GIVENS));
    look();
    CHECK(info.cursor_row == 1 && info.cursor_column == 3);

    FAILS(GIVEN, sudokit_set_cell(game, 0, 2, 1));
    CHECK(*sudokit_last_error() && strstr(sudokit_last_message(), "refused-given\n"));
    FAILS(BAD_ROW, sudokit_set_cell(game, 9, 0, 1));
    FAILS(BAD_COLUMN, sudokit_set_cell(game, 0, 9, 1));
    FAILS(BAD_DIGIT, sudokit_set_cell(game, 0, 0, 10));
    FAILS(NULL_POINTER, sudokit_get_cell(game, 0, 0, NULL));
    FAILS(BUFFER_TOO_SMALL, sudokit_view(game, sizeof *cells, cells, 80, NULL));
    OK(sudokit_destroy(game));
    FAILS(BAD_HANDLE, sudokit_destroy(game));
}

static void moves(void) {
    SudokitSettings settings;
    SudokitConflict conflicts[4];
    const uint32_t first[] = {0};
    start();
    OK(sudokit_settings_init(&settings, sizeof settings));
    CHECK(settings.mistake_mode == SUDOKIT_MISTAKES_RULES && !settings.mistake_limit);
    settings.mistake_mode = SUDOKIT_MISTAKES_SOLUTION;
    settings.mistake_limit = 5;
    settings.flags = SUDOKIT_SETTING_CLEAN_NOTES;
    OK(sudokit_set_settings(game, &settings));
    settings.mistake_limit = 0;
    OK(sudokit_get_settings(game, &settings));
    CHECK(settings.mistake_limit == 5 && settings.flags == SUDOKIT_SETTING_CLEAN_NOTES);

    OK(sudokit_fill_notes(game));
    OK(sudokit_edit(game, SUDOKIT_TOOL_CORNER, 6, first, 1));
    OK(sudokit_edit(game, SUDOKIT_TOOL_COLOR, 32, NULL, 0));
    OK(sudokit_checkpoint(game));
    OK(sudokit_set_cell(game, 0, 7, 5));
    CHECK(next_event_of(SUDOKIT_EVENT_MISTAKE).cell == 7);
    OK(sudokit_conflicts(game, 0, 7, sizeof *conflicts, INTO(conflicts)));
    CHECK(needed == 2 && conflicts[1].rule == SUDOKIT_RULE_NO_REPEAT && conflicts[1].cell == 8);
    SudokitConflict in_box = conflicts[conflicts[1].group_kind == SUDOKIT_GROUP_BOX];
    CHECK(in_box.group_kind == SUDOKIT_GROUP_BOX && in_box.group_number == 2);
    OK(sudokit_wrong_entries(game, INTO(numbers)));
    CHECK(needed == 1 && numbers[0] == 7);
    OK(sudokit_validate(game, &number));
    CHECK(number == SUDOKIT_VERDICT_BREAKS_RULE);
    OK(sudokit_clear_cell(game, 0, 7));
    OK(sudokit_undo(game));
    OK(sudokit_redo(game));
    OK(sudokit_rewind(game, SUDOKIT_REWIND_CHECKPOINT));

    OK(sudokit_advance_clock(game, 61500));
    OK(sudokit_pause(game, SUDOKIT_PAUSE_PLAYER));
    OK(sudokit_advance_clock(game, 1000));
    FAILS(PAUSED, sudokit_undo(game));
    look();
    CHECK(info.paused_by_player && !info.paused_in_background && info.is_hidden);
    OK(sudokit_resume(game, SUDOKIT_PAUSE_PLAYER));

    OK(sudokit_save(game, INTO(bytes)));
    OK(sudokit_destroy(game));
    FAILS(BAD_DATA, sudokit_load(bytes, needed - 1, &game));
    OK(sudokit_load(bytes, needed, &game));
    look();
    CHECK(cells[0].center_marks == (DIGIT(3) | DIGIT(6)) && cells[0].corner_marks == DIGIT(6));
    CHECK(cells[0].colors == 1u << 31 && info.can & SUDOKIT_CAN_REDO && info.revision > 0);
    CHECK(info.undo_steps == 3 && info.redo_steps == 2 && info.checkpoints == 1);
    CHECK(info.mistakes == 1 && info.mistakes_left == 4);
    OK(sudokit_elapsed(game, &wide));
    CHECK(wide == 61500);
    OK(sudokit_format_time(wide, INTO(text)));
    CHECK(strcmp(text, "0:01:01") == 0 && needed == 8);

    OK(sudokit_give_up(game));
    OK(sudokit_describe(game, SUDOKIT_TOPIC_STATUS, SUDOKIT_TEXT_MESSAGE, INTO(text)));
    CHECK(strncmp(text, TEXT("status-lost")) == 0);
    OK(sudokit_restart(game));
    OK(sudokit_describe_cell(game, 0, 1, SUDOKIT_TEXT_MESSAGE, INTO(text)));
    CHECK(strstr(text, "cell-empty\n") && strstr(text, "\ncolumn=2"));
    FAILS(END_OF_HISTORY, sudokit_undo(game));
    OK(sudokit_solve(game));
    FAILS(WRONG_PHASE, sudokit_restart(game));
    OK(sudokit_destroy(game));
}

static void hints_and_limits(void) {
    SudokitLimits limits;
    SudokitDifficulty difficulty = {.struct_size = sizeof difficulty};
    SudokitHighlight highlights[256], placed = {.digit = 0};
    start();
    OK(sudokit_limits_init(&limits, sizeof limits));
    OK(sudokit_cancel_create(&limits.cancel));
    OK(sudokit_rate(game, &limits, &difficulty, INTO(text)));
    CHECK(difficulty.rating_tenths >= 15 && difficulty.rating_tenths <= 23 && *text);
    CHECK(difficulty.level == SUDOKIT_LEVEL_MEDIUM && difficulty.seconds > 23);
    OK(sudokit_level_name(difficulty.level, INTO(text)));
    CHECK(strcmp(text, "medium") == 0);

    FAILS(NO_HINT, sudokit_apply_hint(game));
    OK(sudokit_hint(game, SUDOKIT_HINT_EXPLANATION, &limits));
    look();
    CHECK(info.hint_stage == SUDOKIT_HINT_EXPLANATION && info.hint_pages == 1);
    CHECK(info.hints_used == 1 && info.hints_explained == 1 && info.hints_applied == 0);
    OK(sudokit_hint_text(game, 0, SUDOKIT_TEXT_ENGLISH, INTO(text)));
    CHECK(needed > 1 && needed == strlen(text) + 1);
    OK(sudokit_hint_technique(game, 0, SUDOKIT_TEXT_MESSAGE, INTO(text)));
    CHECK(strstr(text, "-single") != NULL);
    OK(sudokit_hint_highlights(game, 0, sizeof *highlights, INTO(highlights)));
    for (size_t i = 0; i < needed; i++)
        if (highlights[i].role == SUDOKIT_ROLE_PLACEMENT &&
            highlights[i].shape == SUDOKIT_SHAPE_CANDIDATE)
            placed = highlights[i];
    CHECK(placed.cell < 81 && SOLUTION[placed.cell] == (char)('0' + placed.digit));
    OK(sudokit_apply_hint(game));
    look();
    CHECK(cells[placed.cell].digit == placed.digit && info.hints_applied == 1 && !info.is_timed);

    OK(sudokit_cancel_request(limits.cancel));
    FAILS(CANCELLED, sudokit_rate(game, &limits, &difficulty, NULL, 0, NULL));
    OK(sudokit_cancel_destroy(limits.cancel));
    limits.cancel = 0;
    limits.budget = 1;
    FAILS(OUT_OF_BUDGET, sudokit_rate(game, &limits, &difficulty, NULL, 0, NULL));
    OK(sudokit_destroy(game));
}

static void winning_and_statistics(void) {
    SudokitStatistics statistics;
    SudokitProgress progress = {.struct_size = sizeof progress};
    SudokitResults results = {.struct_size = sizeof results};
    SudokitDaily daily = {.struct_size = sizeof daily};
    SudokitKind kinds[2];
    start();
    OK(sudokit_advance_clock(game, 5000));
    for (uint32_t cell = 0; cell < 81; cell++) {
        if (PUZZLE[cell] == '.')
            OK(sudokit_type_cell(game, cell / 9, cell % 9, &SOLUTION[cell], 1));
        if (cell == 17)
            OK(sudokit_progress(game, &progress));
    }
    CHECK(progress.cells_by_state[SUDOKIT_STATE_VALID] == 39 && progress.complete_rows == 2);
    CHECK(!progress.complete_columns && (int)(progress.filled_share * 81 + 0.5f) == 39);
    CHECK(next_event_of(SUDOKIT_EVENT_GROUP_COMPLETED).group_kind == SUDOKIT_GROUP_ROW);
    CHECK(next_event_of(SUDOKIT_EVENT_GROUP_COMPLETED).group_number == 1);
    CHECK(next_event_of(SUDOKIT_EVENT_DIGIT_COMPLETED).digit != 0);
    next_event_of(SUDOKIT_EVENT_WON);

    OK(sudokit_statistics_create(&statistics));
    OK(sudokit_statistics_record(statistics, game, &number));
    CHECK(number == 1);
    OK(sudokit_statistics_save(statistics, INTO(bytes)));
    OK(sudokit_statistics_destroy(statistics));
    OK(sudokit_statistics_load(bytes, needed, &statistics));
    OK(sudokit_statistics_kinds(statistics, sizeof *kinds, INTO(kinds)));
    CHECK(needed == 1 && kinds[0].size == 9 && kinds[0].variants == 0);
    OK(sudokit_statistics_results(statistics, 9, 0, SUDOKIT_LEVEL_MEDIUM, &results));
    CHECK(results.played == 1 && results.won == 1 && !results.lost && !results.revealed);
    CHECK(results.streak == 1 && results.best_streak == 1 && results.timed == 1);
    CHECK(results.best_milliseconds == 5000 && results.average_milliseconds == 5000);
    OK(sudokit_statistics_daily(statistics, 20270301, &daily));
    CHECK(!daily.is_won && !daily.streak && daily.best_streak == 1 && daily.days_won == 1);
    OK(sudokit_statistics_destroy(statistics));
    OK(sudokit_destroy(game));
}

static void layouts_and_manual_input(void) {
    SudokitOptions options = options_with(SUDOKIT_OPTION_MANUAL_INPUT);
    SudokitGroup groups[4];
    const uint32_t single[] = {0}, pair[] = {4, 5};
    OK(sudokit_layout_create(6, 0, &options.layout));
    OK(sudokit_layout_add(options.layout, SUDOKIT_GROUP_CAGE, 1, single, 1));
    OK(sudokit_layout_add(options.layout, SUDOKIT_GROUP_CAGE, 11, pair, 2));
    FAILS(BAD_LAYOUT, sudokit_layout_add(options.layout, SUDOKIT_GROUP_CAGE, 11, pair, 2));
    options.variants = SUDOKIT_VARIANT_DIAGONAL;
    OK(sudokit_create(&options, &game));
    OK(sudokit_layout_destroy(options.layout));
    look();
    CHECK(info.phase == SUDOKIT_PHASE_EDITING && cells[4].cage_sum == 11);
    CHECK(cells[5].cage_number == 1 && cells[5].outline & SUDOKIT_OUTLINE_RISING_DIAGONAL);
    CHECK(info.variants == (SUDOKIT_VARIANT_DIAGONAL | SUDOKIT_VARIANT_KILLER));
    OK(sudokit_kind_name(info.size, info.variants, INTO(text)));
    CHECK(strstr(text, "6x6") != NULL);
    OK(sudokit_groups(game, SUDOKIT_GROUP_CAGE, sizeof *groups, INTO(groups)));
    CHECK(needed == 2 && groups[1].kind == SUDOKIT_GROUP_CAGE && groups[1].number == 1);
    CHECK(groups[1].cell_count == 2 && groups[1].sum == 11);
    CHECK(groups[1].verdict == SUDOKIT_VERDICT_INCOMPLETE);
    OK(sudokit_solvability(game, NULL, &number));
    CHECK(number == SUDOKIT_SOLVABILITY_MULTIPLE);
    OK(sudokit_lock_givens(game, NULL));
    FAILS(UNSUPPORTED, sudokit_export(game, SUDOKIT_FORMAT_SDK, 0, INTO(text)));
    OK(sudokit_destroy(game));
}

static void readers_and_lists(void) {
    SudokitReader reader;
    SudokitList list;
    SudokitFound found = {.struct_size = sizeof found};
    sprintf(text, "\n{\"name\": \"First\", \"givens\": \"%s\"}\n", PUZZLE);
    OK(sudokit_reader_create(TEXT(text), &reader));
    OK(sudokit_reader_next(reader, &found));
    CHECK(found.kind == SUDOKIT_FOUND_PUZZLE && found.line == 2);
    CHECK(found.size == 9 && found.givens == 30);
    OK(sudokit_reader_describe(reader, SUDOKIT_TOPIC_TITLE, SUDOKIT_TEXT_ENGLISH, INTO(text)));
    CHECK(strcmp(text, "First") == 0);
    OK(sudokit_create_from_reader(reader, NULL, &game));
    OK(sudokit_destroy(game));
    OK(sudokit_reader_export(reader, SUDOKIT_FORMAT_JSON, 0, INTO(text)));
    OK(sudokit_reader_destroy(reader));

    OK(sudokit_list_create(&list));
    FAILS(EMPTY_LIST, sudokit_create_from_list(list, NULL, &game));
    FAILS(BAD_TEXT, sudokit_list_add(list, SUDOKIT_LEVEL_MEDIUM, TEXT("123"), NULL));
    OK(sudokit_list_add(list, SUDOKIT_LEVEL_MEDIUM, TEXT(text), NULL));
    OK(sudokit_create_from_list(list, NULL, &game));
    OK(sudokit_list_destroy(list));
    OK(sudokit_export(game, SUDOKIT_FORMAT_LINE, 0, INTO(text)));
    CHECK(strncmp(text, PUZZLE, 81) == 0);
    OK(sudokit_destroy(game));
}

static void generating_and_solving(void) {
    uint8_t solutions[2 * 81];
    uint64_t counts[2];
    SudokitOptions options = options_with(SUDOKIT_OPTION_SEEDED);
    OK(sudokit_daily_seed(20270131, TEXT("salt"), &options.seed));
    options.index = 3;
    options.level = SUDOKIT_LEVEL_MEDIUM;
    options.lowest_rating_tenths = 15;
    options.highest_rating_tenths = 20;
    options.fewest_givens = 30;
    options.most_givens = 34;
    options.symmetry = SUDOKIT_SYMMETRY_HALF_TURN;
    options.generator_version = 1;
    options.budget = UINT64_MAX;
    OK(sudokit_generate(&options, 2, INTO(bytes)));
    CHECK(needed == 2 * 81);
    for (int cell = 0; cell < 81; cell++)
        text[cell] = (char)('0' + bytes[cell]);
    CHECK(
        strncmp(text,
                "500600400009200680040810305000000801000793000604000000903081060071006900005002008",
                81) == 0);

    OK(sudokit_classic_solve_batch(bytes, 2, 2, 1, solutions, counts));
    CHECK(counts[0] == 1 && counts[1] == 1);
    OK(sudokit_classic_solve(bytes + 81, 2, bytes, &wide));
    CHECK(wide == 1 && memcmp(bytes, solutions + 81, 81) == 0 && !memchr(bytes, 0, 81));

    options = options_with(0);
    options.size = 9;
    options.level = SUDOKIT_LEVEL_EASY;
    strcpy(options.technique, "x-wing");
    FAILS(IMPOSSIBLE, sudokit_create(&options, &game));
}

int main(void) {
    CHECK(*sudokit_version() && *sudokit_kernel());
    board();
    moves();
    hints_and_limits();
    winning_and_statistics();
    layouts_and_manual_input();
    readers_and_lists();
    generating_and_solving();
    printf("A program for sudokit %s runs on %s\n", SUDOKIT_VERSION, sudokit_version());
    return EXIT_SUCCESS;
}
