#include "app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "terminal.h"

void die(const char *message) {
    terminal_close();
    fprintf(stderr, "sudoku: %s\n", message);
    exit(EXIT_FAILURE);
}

void must(SudokitStatus status) {
    if (status != SUDOKIT_OK)
        die(sudokit_last_error());
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        die("out of memory");
    return memory;
}

void say(App *app, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->message, sizeof app->message, format, arguments);
    va_end(arguments);
    app->tone = tone;
}

bool attempt(App *app, SudokitStatus status) {
    if (status != SUDOKIT_OK)
        say(app, TONE_BAD, "Refused: %s.", sudokit_last_error());
    return status == SUDOKIT_OK;
}

SudokitInfo game_info(const App *app) {
    SudokitInfo info = {.struct_size = sizeof info};
    must(sudokit_info(app->game, &info));
    return info;
}

SudokitCell selected_cell(const App *app) {
    SudokitInfo info = game_info(app);
    size_t count = (size_t)info.size * info.size;
    SudokitCell *cells = allocate(count, sizeof *cells);
    must(sudokit_view(app->game, sizeof *cells, cells, count, NULL));
    SudokitCell selected = cells[info.cursor_row * info.size + info.cursor_column];
    free(cells);
    return selected;
}

bool shows_hint(const App *app) {
    SudokitInfo info = game_info(app);
    return app->hint.is_open && info.hint_stage && !info.paused_by_player;
}
