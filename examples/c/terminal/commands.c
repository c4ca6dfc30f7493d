#include "commands.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "storage.h"
#include "terminal.h"

#define MENU(title, commands) {title, commands, COUNT(commands)}

// The engine decides what is allowed, and has the words for what is not.
static bool attempt(App *app, SudokitStatus status) {
    if (status != SUDOKIT_OK)
        say(app, TONE_BAD, "Refused: %s.", sudokit_last_error());
    return status == SUDOKIT_OK;
}

// ---- Answers to questions ----

// SUDOKIT_LEVEL_NONE asks for manual input.
static void start_game(App *app, uint32_t level) {
    SudokitOptions options;
    SudokitGame game;
    must(sudokit_options_init(&options, sizeof options));
    if (level == SUDOKIT_LEVEL_NONE)
        options.flags = SUDOKIT_OPTION_MANUAL_INPUT;
    else
        options.level = level;
    if (!attempt(app, sudokit_create(&options, &game)))
        return;
    must(sudokit_destroy(app->game));
    app->game = game;
    app->is_generated = level != SUDOKIT_LEVEL_NONE;
}

static void export_grid(App *app, uint32_t what) {
    size_t size;
    must(sudokit_export(app->game, what, NULL, 0, &size));
    char *text = allocate(size, 1);
    must(sudokit_export(app->game, what, text, size, NULL));
    storage_export(app, text);
    free(text);
}

// The engine calls that need nothing but the game.
enum { UNDO, REDO, RESTART, SOLVE, LOCK_GIVENS };

static void call_engine(App *app, uint32_t call) {
    static SudokitStatus (*const calls[])(SudokitGame) = {
        [UNDO] = sudokit_undo,
        [REDO] = sudokit_redo,
        [RESTART] = sudokit_restart,
        [SOLVE] = sudokit_solve,
        [LOCK_GIVENS] = sudokit_lock_givens,
    };
    attempt(app, calls[call](app->game));
}

static void quit(App *app, uint32_t unused) {
    (void)unused;
    app->has_quit = true;
}

static const Command NEW_GAMES[] = {
    {'e', "Easy", start_game, SUDOKIT_LEVEL_EASY},
    {'m', "Medium", start_game, SUDOKIT_LEVEL_MEDIUM},
    {'h', "Hard", start_game, SUDOKIT_LEVEL_HARD},
    {'i', "Manual input", start_game, SUDOKIT_LEVEL_NONE},
};
static const Command EXPORTS[] = {
    {'g', "The givens", export_grid, SUDOKIT_EXPORT_GIVENS},
    {'b', "The whole board", export_grid, SUDOKIT_EXPORT_BOARD},
};
static const Command YES_RESTART[] = {{'y', "Yes", call_engine, RESTART}};
static const Command YES_SOLVE[] = {{'y', "Yes", call_engine, SOLVE}};
static const Command YES_QUIT[] = {{'y', "Yes", quit, 0}};

enum { ASK_NEW_GAME, ASK_EXPORT, ASK_RESTART, ASK_SOLVE, ASK_QUIT };

static const Menu QUESTIONS[] = {
    [ASK_NEW_GAME] = MENU("Leave this game for a new one?", NEW_GAMES),
    [ASK_EXPORT] = MENU("Export what, to a new file in this folder?", EXPORTS),
    [ASK_RESTART] = MENU("Erase your entries and restart?", YES_RESTART),
    [ASK_SOLVE] = MENU("Give up and show the solution?", YES_SOLVE),
    [ASK_QUIT] = MENU("Quit and lose this game?", YES_QUIT),
};

// ---- Commands ----

static void ask(App *app, uint32_t question) {
    app->question = &QUESTIONS[question];
}

// Asks a yes-or-no question, unless there is nothing to lose.
static void confirm(App *app, uint32_t question) {
    uint32_t phase = game_info(app).phase;
    bool is_over = phase == SUDOKIT_PHASE_WON || phase == SUDOKIT_PHASE_REVEALED;
    const Command *yes = QUESTIONS[question].commands;
    if (question == ASK_QUIT ? !is_over : phase == SUDOKIT_PHASE_PLAYING)
        ask(app, question);
    else
        yes->run(app, yes->argument);
}

static void validate(App *app, uint32_t unused) {
    (void)unused;
    uint32_t verdict;
    if (!attempt(app, sudokit_validate(app->game, &verdict)))
        return;
    if (verdict == SUDOKIT_VERDICT_SOLVED)
        say(app, TONE_GOOD, "The board is full and breaks no rule.");
    else if (verdict == SUDOKIT_VERDICT_BREAKS_RULE)
        say(app, TONE_BAD, "The board breaks a rule: see the red cells.");
    else
        say(app, TONE_PLAIN, "No rule is broken so far, but the board is not full.");
}

static void check(App *app, uint32_t unused) {
    (void)unused;
    size_t count;
    must(sudokit_wrong_entries(app->game, NULL, 0, &count));
    app->shows_wrong_entries = true;
    if (count == 0)
        say(app, TONE_GOOD, "No entry differs from the solution.");
    else
        say(app, TONE_BAD, "%zu %s from the solution.", count,
            count == 1 ? "entry differs" : "entries differ");
}

static void toggle_pause(App *app, uint32_t reason) {
    must((game_info(app).paused_by_player ? sudokit_resume : sudokit_pause)(app->game, reason));
}

static void open_page(App *app, uint32_t page) {
    app->page = (Page)page;
}

static void toggle(App *app, uint32_t which) {
    app->is_on[which] = !app->is_on[which];
}

static const Command COMMAND_KEYS[] = {
    {'u', "Undo", call_engine, UNDO},
    {'r', "Redo", call_engine, REDO},
    {'v', "Validate", validate, 0},
    {'c', "Check entries", check, 0},
    {'z', "Restart", confirm, ASK_RESTART},
    {'o', "Show Solution", confirm, ASK_SOLVE},
    {'n', "New game", ask, ASK_NEW_GAME},
    {'l', "Lock givens", call_engine, LOCK_GIVENS},
    {'p', "Pause", toggle_pause, SUDOKIT_PAUSE_PLAYER},
    {'x', "Export", ask, ASK_EXPORT},
    {'t', "Statistics", open_page, PAGE_STATISTICS},
    {'?', "Rules", open_page, PAGE_RULES},
    {'q', "Quit", confirm, ASK_QUIT},
};
const Menu COMMANDS = MENU(NULL, COMMAND_KEYS);

static const Command SWITCH_KEYS[] = {
    {'k', "Candidates", toggle, SWITCH_CANDIDATES},
    {'b', "Board stats", toggle, SWITCH_BOARD_STATISTICS},
    {'f', "Singles", toggle, SWITCH_SINGLE_VALUES},
    {'h', "Uniques", toggle, SWITCH_UNIQUE_VALUES},
    {'e', "Wrap around", toggle, SWITCH_WRAP},
    {'g', "Stop at givens", toggle, SWITCH_STOP_AT_GIVENS},
};
const Menu SWITCHES = MENU(NULL, SWITCH_KEYS);

// ---- Keys ----
// Each function returns whether the key was one of its own.

static bool run_command(App *app, const Menu *menu, int key) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->commands[i].key == key) {
            menu->commands[i].run(app, menu->commands[i].argument);
            return true;
        }
    }
    return false;
}

static bool move_cursor(App *app, int key) {
    static const struct {
        int arrow, letter;
    } keys[] = {
        [SUDOKIT_DIRECTION_UP] = {KEY_UP, 'w'},
        [SUDOKIT_DIRECTION_DOWN] = {KEY_DOWN, 's'},
        [SUDOKIT_DIRECTION_LEFT] = {KEY_LEFT, 'a'},
        [SUDOKIT_DIRECTION_RIGHT] = {KEY_RIGHT, 'd'},
    };
    uint32_t flags = (app->is_on[SWITCH_WRAP] ? SUDOKIT_CURSOR_WRAP : 0) |
                     (app->is_on[SWITCH_STOP_AT_GIVENS] ? SUDOKIT_CURSOR_STOP_AT_GIVENS : 0);
    for (uint32_t direction = 0; direction < COUNT(keys); direction++) {
        if (key == keys[direction].arrow || key == keys[direction].letter) {
            must(sudokit_move_cursor(app->game, direction, flags));
            return true;
        }
    }
    return false;
}

static bool edit_cell(App *app, int key) {
    SudokitInfo info = game_info(app);
    uint32_t row = info.cursor_row, column = info.cursor_column;
    if (key == KEY_ERASE || key == '0')
        attempt(app, sudokit_clear_cell(app->game, row, column));
    else if (key <= UCHAR_MAX && isdigit(key))
        attempt(app, sudokit_set_cell(app->game, row, column, (uint32_t)(key - '0')));
    else
        return false;
    return true;
}

void handle_key(App *app, int key) {
    const Menu *question = app->question;
    app->question = NULL;
    app->message[0] = '\0';
    if (key >= 'A' && key <= 'Z') // Caps Lock changes nothing, in any locale.
        key += 'a' - 'A';

    if (question) {
        run_command(app, question, key); // Any other key cancels.
    } else if (app->page != PAGE_BOARD) {
        app->page = PAGE_BOARD;
    } else if (!move_cursor(app, key)) {
        // The marks of a check stay while the player moves to them, and no longer.
        app->shows_wrong_entries = false;
        if (!edit_cell(app, key) && !run_command(app, &COMMANDS, key))
            run_command(app, &SWITCHES, key);
    }
}
