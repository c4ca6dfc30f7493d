#include "app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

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

SudokitSettings game_settings(const App *app) {
    SudokitSettings settings = {.struct_size = sizeof settings};
    must(sudokit_get_settings(app->game, &settings));
    return settings;
}

char *describe(const App *app, uint32_t topic) {
    size_t size;
    must(sudokit_describe(app->game, topic, SUDOKIT_TEXT_ENGLISH, NULL, 0, &size));
    char *text = allocate(size, 1);
    must(sudokit_describe(app->game, topic, SUDOKIT_TEXT_ENGLISH, text, size, NULL));
    return text;
}

uint32_t today(void) {
    time_t now = time(NULL);
    const struct tm *date = localtime(&now);
    return (uint32_t)((date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday);
}

bool shows_hint(const App *app) {
    SudokitInfo info = game_info(app);
    return app->hint.is_open && info.hint_stage && !info.paused_by_player;
}
