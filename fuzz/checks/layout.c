// The input is a byte each for the size, box height, variants, level, symmetry, option flags and
// seed; then groups, each as its kind, sum and number of cells, and the step to each cell from the
// one before. A kind from 128 up is a kind of clue, whose digits follow. Any rules that are
// accepted must be fit to generate for and to play.

#include "common.h"

enum { FIRST_CLUE = 128 };

static void add_clue(SudokitLayout layout, uint32_t size, uint32_t kind, Input *input) {
    const SudokitClueKind *chosen = clue_kind(kind);
    SudokitConstraint clue = {sizeof clue, .value = chosen->takes_value ? take(input) % 64 : 0};
    strcpy(clue.clue_kind, chosen->id);

    uint32_t count = chosen->form == SUDOKIT_FORM_BOARD ? 0 : take(input) % 32;
    uint32_t cells[32], digits[8], cell = 0;
    for (uint32_t i = 0; i < count; i++)
        cells[i] = cell = (cell + take(input)) % (size * size);
    uint32_t digit_count = chosen->takes_digits ? take(input) % 8 : 0;
    for (uint32_t i = 0; i < digit_count; i++)
        digits[i] = take(input) % (size + 2);
    TRY(sudokit_layout_add_constraint(layout, &clue, cells, count, digits, digit_count));
}

static void add_group(SudokitLayout layout, uint32_t size, uint32_t kind, Input *input) {
    uint32_t sum = take(input), count = take(input) % 32;
    uint32_t cells[32], cell = 0;
    if (kind != SUDOKIT_GROUP_CAGE) {
        sum = 0;
        count = size;
    }
    for (uint32_t i = 0; i < count; i++)
        cells[i] = cell = (cell + take(input)) % (size * size + 1);
    TRY(sudokit_layout_add(layout, kind, sum, cells, count));
}

// Requires that JSON brings back the same board.
static void check_export(SudokitGame game, const SudokitOptions *options) {
    static char first[1 << 16], second[1 << 16];
    SudokitOptions manual = brief_options;
    manual.flags |= SUDOKIT_OPTION_MANUAL_INPUT;
    manual.size = options->size;
    SudokitGame copy;
    SudokitStatus status = sudokit_export(game, SUDOKIT_FORMAT_JSON, 0, first, sizeof first, NULL);
    if (status == SUDOKIT_ERROR_BAD_LAYOUT && options->flags & SUDOKIT_OPTION_MANUAL_INPUT)
        return; // A jigsaw that lacks regions.
    MUST(status);
    MUST(sudokit_create_from_text(first, strlen(first), &manual, &copy));
    MUST(sudokit_export(copy, SUDOKIT_FORMAT_JSON, 0, second, sizeof second, NULL));
    REQUIRE(strcmp(first, second) == 0 && info_of(game).variants == info_of(copy).variants);
    MUST(sudokit_destroy(copy));
}

void fuzz_layout(Input input) {
    SudokitOptions options = brief_options;
    // Most bytes give a small board, which meets the same code far sooner.
    uint8_t size = take(&input);
    options.size = size < 27 ? size : 4u + size % 3;
    if (!TRY(sudokit_layout_create(options.size, take(&input), &options.layout)))
        return;
    options.variants = take(&input) % 16;
    options.level = take(&input) % 6;
    options.symmetry = take(&input) % 5;
    options.flags |= take(&input) % 32;
    options.seed = take(&input);
    // Rules have far more ways to go wrong before play than in it, so most inputs take a short way.
    bool is_thorough = options.seed < 64;
    options.budget /= is_thorough ? 1 : 8;
    while (input.length > 0) {
        uint32_t kind = take(&input);
        if (kind >= FIRST_CLUE)
            add_clue(options.layout, options.size, kind - FIRST_CLUE, &input);
        else
            add_group(options.layout, options.size, kind % 8, &input);
    }

    SudokitGame game;
    if (TRY(sudokit_create(&options, &game))) {
        uint32_t solvability;
        if (!(options.flags & SUDOKIT_OPTION_MANUAL_INPUT)) {
            MUST(sudokit_solvability(game, &brief_limits, &solvability));
            REQUIRE(solvability == SUDOKIT_SOLVABILITY_UNIQUE);
        }
        check_export(game, &options);
        if (options.seed % 2)
            TRY(sudokit_lock_givens(game, &brief_limits));
        if (is_thorough)
            play_out(game);
        else
            MUST(sudokit_destroy(game));
    }
    MUST(sudokit_layout_destroy(options.layout));
}
