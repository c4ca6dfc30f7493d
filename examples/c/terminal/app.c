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

SudokitInfo game_info(const App *app) {
    SudokitInfo info = {.struct_size = sizeof info};
    must(sudokit_info(app->game, &info));
    return info;
}

const char *level_name(uint32_t level) {
    static const char *const names[] = {
        [SUDOKIT_LEVEL_EASY] = "Easy",
        [SUDOKIT_LEVEL_MEDIUM] = "Medium",
        [SUDOKIT_LEVEL_HARD] = "Hard",
    };
    return level < COUNT(names) && names[level] ? names[level] : "Unrated";
}
