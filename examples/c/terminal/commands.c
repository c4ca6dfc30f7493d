#include "commands.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "hint.h"
#include "levels.h"
#include "storage.h"
#include "terminal.h"

#define MENU(title, commands) {title, commands, COUNT(commands)}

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

static const Command EXPORTS[] = {
    {'g', "The givens", export_grid, SUDOKIT_EXPORT_GIVENS},
    {'b', "The whole board", export_grid, SUDOKIT_EXPORT_BOARD},
};
static const Command YES_RESTART[] = {{'y', "Yes", call_engine, RESTART}};
static const Command YES_SOLVE[] = {{'y', "Yes", call_engine, SOLVE}};
static const Command YES_QUIT[] = {{'y', "Yes", quit, 0}};

enum { ASK_EXPORT, ASK_RESTART, ASK_SOLVE, ASK_QUIT };

static const Menu QUESTIONS[] = {
    [ASK_EXPORT] = MENU("Export what, to a new file in this folder?", EXPORTS),
    [ASK_RESTART] = MENU("Erase your entries and restart?", YES_RESTART),
    [ASK_SOLVE] = MENU("Give up and show the solution?", YES_SOLVE),
    [ASK_QUIT] = MENU("Quit and lose this game?", YES_QUIT),
};

// ---- Commands ----

static void ask(App *app, uint32_t question) {
    app->question = &QUESTIONS[question];
}

static void ask_for_level(App *app, uint32_t unused) {
    (void)unused;
    static Command answers[MAX_LEVELS + 1];
    static Menu question = {"Leave this game for a new one?", answers, 0};
    int count = 0;
    for (uint32_t level = 1; level <= last_level(); level++)
        answers[count++] = (Command){(char)('0' + level), level_name(level), start_game, level};
    answers[count++] = (Command){'i', "Manual input", start_game, SUDOKIT_LEVEL_NONE};
    question.count = count;
    app->question = &question;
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

static void give_hint(App *app, uint32_t unused) {
    (void)unused;
    hint_advance(app);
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
    {'n', "New game", ask_for_level, 0},
    {'l', "Lock givens", call_engine, LOCK_GIVENS},
    {'p', "Pause", toggle_pause, SUDOKIT_PAUSE_PLAYER},
    {'x', "Export", ask, ASK_EXPORT},
    {'t', "Statistics", open_page, PAGE_STATISTICS},
    {'?', "Rules", open_page, PAGE_RULES},
    {'h', "Hint", give_hint, 0},
    {'q', "Quit", confirm, ASK_QUIT},
};
const Menu COMMANDS = MENU(NULL, COMMAND_KEYS);

static const Command SWITCH_KEYS[] = {
    {'k', "Candidates", toggle, SWITCH_CANDIDATES},
    {'b', "Board stats", toggle, SWITCH_BOARD_STATISTICS},
    {'f', "Singles", toggle, SWITCH_SINGLE_VALUES},
    {'i', "Uniques", toggle, SWITCH_UNIQUE_VALUES},
    {'e', "Wrap around", toggle, SWITCH_WRAP},
    {'g', "Stop at givens", toggle, SWITCH_STOP_AT_GIVENS},
    {'m', "Notes mode", toggle, SWITCH_NOTES},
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
    if (key != KEY_ERASE && (key > UCHAR_MAX || !isdigit(key)))
        return false;
    SudokitInfo info = game_info(app);
    uint32_t row = info.cursor_row, column = info.cursor_column;
    uint32_t digit = key == KEY_ERASE ? 0 : (uint32_t)(key - '0');
    if (app->is_on[SWITCH_NOTES]) {
        uint32_t notes = digit ? selected_cell(app).notes ^ 1u << (digit - 1) : 0;
        attempt(app, sudokit_set_notes(app->game, row, column, notes));
    } else if (digit) {
        attempt(app, sudokit_set_cell(app->game, row, column, digit));
    } else {
        attempt(app, sudokit_clear_cell(app->game, row, column));
    }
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
        if (!hint_handle_key(app, key) && !edit_cell(app, key) && !run_command(app, &COMMANDS, key))
            run_command(app, &SWITCHES, key);
    }
}
