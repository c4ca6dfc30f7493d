#include "session.h"

#include <string.h>

#include "storage.h"

// About a quarter of a second. The hardest puzzles would take minutes.
enum { RATING_BUDGET = 250000 };

static const Store GAME = {"game", "terminal-game", sudokit_load, sudokit_save};
static const Store RECORDS = {"records", "terminal-statistics", sudokit_statistics_load,
                              sudokit_statistics_save};

// The file is read afresh each time, to keep what games in other terminals have added to it.
void session_record(App *app) {
    SudokitStatistics stored;
    bool may_save = storage_load(app, &RECORDS, &stored);
    if (stored) {
        must(sudokit_statistics_destroy(app->statistics));
        app->statistics = stored;
    }
    uint32_t is_new_best;
    must(sudokit_statistics_record(app->statistics, app->game, &is_new_best));
    app->is_new_best = is_new_best;
    if (may_save)
        storage_save(app, &RECORDS, app->statistics);
}

void session_rate(App *app) {
    SudokitLimits limits = {.struct_size = sizeof limits, .budget = RATING_BUDGET};
    app->difficulty.struct_size = sizeof app->difficulty;
    app->rating_status = sudokit_rate(app->game, &limits, &app->difficulty, NULL, 0, NULL);
}

void session_save(App *app) {
    app->saved_revision = game_info(app).revision;
    app->is_saved = app->may_save && storage_save(app, &GAME, app->game);
}

void session_autosave(App *app) {
    if (game_info(app).revision != app->saved_revision)
        session_save(app);
}

static void begin(App *app) {
    memset(app->is_picked, 0, sizeof app->is_picked);
    app->tool = SUDOKIT_TOOL_DIGIT;
    session_record(app);
    session_rate(app);
    session_save(app);
}

static bool is_over(const SudokitInfo *info) {
    return info->phase == SUDOKIT_PHASE_WON || info->phase == SUDOKIT_PHASE_LOST ||
           info->phase == SUDOKIT_PHASE_REVEALED;
}

void session_switch(App *app, SudokitGame game) {
    SudokitInfo info = game_info(app);
    SudokitSettings settings = game_settings(app);
    // A puzzle that was only looked at ends no streak.
    if (info.phase == SUDOKIT_PHASE_PLAYING && info.undo_steps) {
        must(sudokit_resume(app->game, SUDOKIT_PAUSE_PLAYER));
        must(sudokit_give_up(app->game));
        session_record(app);
    }
    must(sudokit_destroy(app->game));
    must(sudokit_set_settings(game, &settings));
    app->game = game;
    begin(app);
}

void session_open(App *app, SudokitGame asked_for) {
    must(sudokit_statistics_create(&app->statistics));
    app->may_save = storage_load(app, &GAME, &app->game);
    SudokitInfo saved = app->game ? game_info(app) : (SudokitInfo){0};
    if (app->game && !is_over(&saved) && (!asked_for || saved.undo_steps)) {
        app->offered = asked_for;
        app->is_generated = false; // A save does not say.
        begin(app);
        return;
    }

    SudokitGame game = asked_for;
    if (!game)
        must(sudokit_create(NULL, &game));
    if (app->game) {
        session_record(app); // In case the last run was cut off between its two files.
        session_switch(app, game);
    } else {
        app->game = game;
        begin(app);
    }
}

void session_close(App *app) {
    session_save(app);
    if (app->offered)
        must(sudokit_destroy(app->offered));
    must(sudokit_statistics_destroy(app->statistics));
    must(sudokit_destroy(app->game));
}
