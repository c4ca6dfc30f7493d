// Sudoku in a terminal. Every rule is the engine's: this program turns keys into calls, and
// paints what comes back.

#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands.h"
#include "draw.h"
#include "levels.h"
#include "screen.h"
#include "storage.h"
#include "terminal.h"

enum { EXIT_USAGE = 2 };

// About a quarter of a second. The hardest puzzles would take minutes.
enum { RATING_BUDGET = 250000 };

static const char USAGE[] =
    "Usage: sudoku [--level LEVEL] [--seed NUMBER]\n"
    "       sudoku [--manual] [FILE]\n"
    "\n"
    "Plays a generated puzzle, or the one in FILE. The keys are shown on the screen.\n"
    "\n"
    "  --level LEVEL  one of those below; medium by default\n"
    "  --seed NUMBER  the same level and seed give the same puzzle\n"
    "  --manual       start by editing the givens\n"
    "  --help         show this text\n";

static void print_usage(void) {
    printf("%s\nLevels:", USAGE);
    for (uint32_t level = 1; level <= last_level(); level++)
        printf(" %s", level_name(level));
    putchar('\n');
}

static void reject(const char *problem, const char *argument) {
    fprintf(stderr, "sudoku: %s '%s'\nTry 'sudoku --help'.\n", problem, argument);
    exit(EXIT_USAGE);
}

static uint32_t parse_level(const char *text) {
    for (uint32_t level = 1; level <= last_level(); level++)
        if (strcasecmp(text, level_name(level)) == 0)
            return level;
    reject("no level is called", text);
    return SUDOKIT_LEVEL_NONE;
}

static uint64_t parse_seed(const char *text) {
    char *end;
    errno = 0;
    uint64_t seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end || errno)
        reject("the seed is a whole number below 2^64, not", text);
    return seed;
}

// Fills in the options, and returns FILE or NULL.
static const char *parse_arguments(char **arguments, SudokitOptions *options) {
    const char *path = NULL, *generator_flag = NULL;
    for (const char *argument; (argument = *arguments++);) {
        bool is_level = strcmp(argument, "--level") == 0;
        if (is_level || strcmp(argument, "--seed") == 0) {
            const char *value = *arguments++;
            generator_flag = argument;
            if (!value) {
                reject("a value must follow", argument);
            } else if (is_level) {
                options->level = parse_level(value);
            } else {
                options->seed = parse_seed(value);
                options->flags |= SUDOKIT_OPTION_SEEDED;
            }
        } else if (strcmp(argument, "--manual") == 0) {
            options->flags |= SUDOKIT_OPTION_MANUAL_INPUT;
        } else if (strcmp(argument, "--help") == 0) {
            print_usage();
            exit(EXIT_SUCCESS);
        } else if (argument[0] == '-' || path) {
            reject("unexpected argument", argument);
        } else {
            path = argument;
        }
    }
    if (generator_flag && (path || options->flags & SUDOKIT_OPTION_MANUAL_INPUT))
        reject("only a generated puzzle takes", generator_flag);
    return path;
}

static SudokitGame import_game(const char *path, const SudokitOptions *options) {
    size_t length;
    char *text = storage_read(path, &length);
    if (!text) {
        fprintf(stderr, "sudoku: %s: %s\n", path, strerror(errno));
        exit(EXIT_USAGE);
    }
    SudokitGame game;
    SudokitStatus status = sudokit_create_from_text(text, length, options, &game);
    free(text);
    if (status != SUDOKIT_OK) {
        fprintf(stderr, "sudoku: %s: %s\n", path, sudokit_last_error());
        exit(EXIT_FAILURE);
    }
    return game;
}

// How long the screen stays true if no key is pressed.
static int milliseconds_to_next_tick(const App *app) {
    if (!terminal_is_interactive() || !game_info(app).clock_is_running)
        return WAIT_FOREVER;
    uint64_t elapsed;
    must(sudokit_elapsed(app->game, &elapsed));
    return 1000 - (int)(elapsed % 1000);
}

static void rate_puzzle(App *app) {
    SudokitLimits limits = {.struct_size = sizeof limits, .budget = RATING_BUDGET};
    app->difficulty.struct_size = sizeof app->difficulty;
    app->rating_status = sudokit_rate(app->game, &limits, &app->difficulty, NULL, 0, NULL);
}

static void handle_event(App *app, int event) {
    SudokitGame game = app->game;
    uint32_t phase = game_info(app).phase;
    switch (event) {
    case EVENT_NONE:
        break;
    case EVENT_REDRAW:
        screen_forget();
        break;
    case EVENT_SUSPEND:
        must(sudokit_pause(app->game, SUDOKIT_PAUSE_BACKGROUND));
        terminal_suspend();
        screen_forget();
        break;
    case EVENT_END:
        app->has_quit = true;
        break;
    default:
        handle_key(app, event);
    }
    // The clock also waits while another page covers the board.
    bool is_covered = app->page != PAGE_BOARD;
    must((is_covered ? sudokit_pause : sudokit_resume)(app->game, SUDOKIT_PAUSE_BACKGROUND));
    uint32_t new_phase = game_info(app).phase;
    if (app->game != game || new_phase != phase)
        storage_record_game(app);
    if (app->game != game || (phase == SUDOKIT_PHASE_EDITING && new_phase != phase))
        rate_puzzle(app);
}

static void play(App *app) {
    storage_record_game(app);
    rate_puzzle(app);
    terminal_open();
    while (!app->has_quit) {
        if (!terminal_has_input()) // A burst of keys costs one frame.
            draw(app);
        handle_event(app, terminal_read(milliseconds_to_next_tick(app)));
    }
    if (!terminal_is_interactive())
        draw(app);
    screen_forget();
    terminal_close();
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    SudokitOptions options;
    must(sudokit_options_init(&options, sizeof options));
    const char *path = argc > 0 ? parse_arguments(argv + 1, &options) : NULL;

    App app = {.is_generated = !path && !(options.flags & SUDOKIT_OPTION_MANUAL_INPUT)};
    if (path)
        app.game = import_game(path, &options);
    else
        must(sudokit_create(&options, &app.game));
    must(sudokit_statistics_create(&app.statistics));

    play(&app);

    must(sudokit_statistics_destroy(app.statistics));
    must(sudokit_destroy(app.game));
    return EXIT_SUCCESS;
}
