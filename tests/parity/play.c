// One scripted game, on a classic board and on a killer jigsaw. Each file beside this one plays it
// in another language, and `make test-parity` checks that they all print the same.

#include <stdio.h>
#include <stdlib.h>
#include <sudokit.h>

enum { CELLS = 81, CAPACITY = 1 << 16 };

static char text[CAPACITY];
static uint8_t saved[CAPACITY];

static void must(SudokitStatus status) {
    if (status != SUDOKIT_OK) {
        fprintf(stderr, "%s\n", sudokit_last_error());
        exit(1);
    }
}

// Prints the digits of the view, the counts, and the save in hex. Returns the length of the save.
static size_t show(const char *label, SudokitGame game) {
    SudokitCell view[CELLS];
    SudokitInfo info = {.struct_size = sizeof info};
    uint64_t elapsed;
    size_t length;
    must(sudokit_view(game, sizeof *view, view, CELLS, NULL));
    must(sudokit_info(game, &info));
    must(sudokit_elapsed(game, &elapsed));
    must(sudokit_save(game, saved, CAPACITY, &length));

    printf("%s: ", label);
    for (int cell = 0; cell < CELLS; cell++)
        printf("%u", view[cell].digit);
    printf("\nundo %u, redo %u, mistakes %u, %u ms\n", info.undo_steps, info.redo_steps,
           info.mistakes, (unsigned)elapsed);
    for (size_t i = 0; i < length; i++)
        printf("%02x", saved[i]);
    printf("\n");
    return length;
}

static void play(uint64_t seed, uint32_t variants) {
    SudokitOptions options;
    SudokitGame game;
    must(sudokit_options_init(&options, sizeof options));
    options.level = SUDOKIT_LEVEL_EASY;
    options.flags = SUDOKIT_OPTION_SEEDED | SUDOKIT_OPTION_HOST_CLOCK;
    options.seed = seed;
    options.variants = variants;
    must(sudokit_create(&options, &game));
    SudokitSettings settings = {sizeof settings, SUDOKIT_MISTAKES_SOLUTION, 5,
                                SUDOKIT_SETTING_CLEAN_NOTES};
    must(sudokit_set_settings(game, &settings));
    show("new", game);

    SudokitCell view[CELLS];
    uint32_t empty[CELLS], count = 0;
    must(sudokit_view(game, sizeof *view, view, CELLS, NULL));
    for (uint32_t cell = 0; cell < CELLS; cell++)
        if (view[cell].digit == 0)
            empty[count++] = cell;

    must(sudokit_advance_clock(game, 1500));
    must(sudokit_edit(game, SUDOKIT_TOOL_CENTER, 3, empty, 2));
    must(sudokit_edit(game, SUDOKIT_TOOL_CORNER, 9, empty, 3));
    must(sudokit_edit(game, SUDOKIT_TOOL_COLOR, 32, empty, 4));
    must(sudokit_checkpoint(game));
    // At least one of the two is a mistake.
    must(sudokit_set_cell(game, empty[4] / 9, empty[4] % 9, 1));
    must(sudokit_set_cell(game, empty[4] / 9, empty[4] % 9, 2));
    must(sudokit_undo(game));
    must(sudokit_pause(game, SUDOKIT_PAUSE_PLAYER));
    must(sudokit_advance_clock(game, 60000));
    must(sudokit_resume(game, SUDOKIT_PAUSE_PLAYER));
    size_t length = show("saved", game);

    must(sudokit_destroy(game));
    must(sudokit_load(saved, length, &game));
    must(sudokit_redo(game));
    show("loaded", game);

    must(sudokit_rewind(game, SUDOKIT_REWIND_CHECKPOINT));
    must(sudokit_fill_notes(game));
    for (int hint = 0; hint < 3; hint++) {
        must(sudokit_advance_clock(game, 250));
        must(sudokit_hint(game, SUDOKIT_HINT_EXPLANATION, NULL));
        must(sudokit_hint_text(game, 0, SUDOKIT_TEXT_ENGLISH, text, CAPACITY, NULL));
        printf("%s\n", text);
        must(sudokit_apply_hint(game));
    }
    show("hinted", game);
    must(sudokit_destroy(game));
}

int main(void) {
    play(7, 0);
    // A seed that needs all 64 bits.
    play(0xfedcba9876543211, SUDOKIT_VARIANT_JIGSAW | SUDOKIT_VARIANT_KILLER);
    return 0;
}
