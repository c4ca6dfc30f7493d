#include "draw.h"

#include <inttypes.h>
#include <stdlib.h>

#include "board.h"
#include "commands.h"
#include "hint.h"
#include "levels.h"
#include "style.h"
#include "terminal.h"

// A title above the board, a panel to its right, and a footer below.
enum { MARGIN = 1, BOARD_TOP = 1, PANEL_TOP = 2, PANEL_GAP = 2, FOOTER_HEIGHT = 4 };
enum { MESSAGE_HEIGHT = 2, TIME_SIZE = 24 };

static const Style TITLE = {231, 25, true};
static const Style TONES[] = {
    [TONE_PLAIN] = {0, 0, false},
    [TONE_GOOD] = {34, 0, true},
    [TONE_BAD] = {203, 0, true},
};

static void paint_difficulty(const App *app, int rating_x, int time_x) {
    if (app->rating_status == SUDOKIT_OK) {
        char time[TIME_SIZE];
        uint32_t tenths = app->difficulty.rating_tenths;
        must(
            sudokit_format_time(app->difficulty.seconds * UINT64_C(1000), time, sizeof time, NULL));
        screen_print(0, rating_x, PLAIN, "%" PRIu32 ".%" PRIu32, tenths / 10, tenths % 10);
        screen_print(0, time_x, FAINT, "Typical %s", time);
    } else if (app->rating_status == SUDOKIT_ERROR_OUT_OF_BUDGET) {
        screen_print(0, time_x, FAINT, "Too slow to rate");
    } else if (app->rating_status == SUDOKIT_ERROR_SEVERAL_SOLUTIONS) {
        screen_print(0, time_x, FAINT, "Several solutions");
    }
}

static void paint_title(const App *app, const SudokitInfo *info) {
    int x = screen_print(0, MARGIN, TITLE, " Sudoku ") + 2;
    if (info->phase == SUDOKIT_PHASE_EDITING || info->phase == SUDOKIT_PHASE_PREVIEWING) {
        screen_print(0, x, BOLD, "Manual input");
        return;
    }
    int rating_x = screen_print(0, x, BOLD, "%s ", level_name(info->level));

    uint64_t milliseconds;
    char time[TIME_SIZE];
    size_t size;
    must(sudokit_elapsed(app->game, &milliseconds));
    must(sudokit_format_time(milliseconds, time, sizeof time, &size));
    x = screen_print(0, MARGIN + board_width(info) - (int)(size - 1), BOLD, "%s", time);
    paint_difficulty(app, rating_x, x + PANEL_GAP);
    screen_print(0, x + PANEL_GAP + PANEL_COLUMN, FAINT, "Hints used %" PRIu32, info->hints_used);
}

// Returns the row after the menu.
static int paint_menu(const App *app, const Menu *menu, int top, int left) {
    for (int i = 0; i < menu->count; i++) {
        const Command *command = &menu->commands[i];
        int y = top + i / 2, x = left + i % 2 * PANEL_COLUMN;
        x = screen_print(y, x, KEY, "%c ", command->key);
        if (menu == &SWITCHES)
            x = screen_print(y, x, FAINT, "[%c] ", app->is_on[command->argument] ? 'x' : ' ');
        screen_print(y, x, PLAIN, "%s", command->label);
    }
    return top + (menu->count + 1) / 2;
}

static void paint_board_statistics(const App *app, int top, int left) {
    SudokitProgress progress = {.struct_size = sizeof progress};
    must(sudokit_progress(app->game, &progress));
    const uint32_t *cells = progress.cells_by_state;
    const struct {
        const char *label;
        uint32_t value;
    } figures[] = {
        {"Percent filled", (uint32_t)(progress.filled_share * 100 + 0.5f)},
        {"In conflict", cells[SUDOKIT_STATE_COLLISION]},
        {"Rows done", progress.complete_rows},
        {"Single values", cells[SUDOKIT_STATE_SINGLE_VALUE]},
        {"Columns done", progress.complete_columns},
        {"Unique values", cells[SUDOKIT_STATE_UNIQUE_VALUE]},
        {"Boxes done", progress.complete_boxes},
        {"Dead ends", cells[SUDOKIT_STATE_NO_CANDIDATES]},
    };
    for (int i = 0; i < (int)COUNT(figures); i++) {
        int y = top + i / 2, x = left + i % 2 * PANEL_COLUMN;
        x = screen_print(y, x, FAINT, "%-14s", figures[i].label);
        screen_print(y, x, BOLD, "%4" PRIu32, figures[i].value);
    }
}

static void paint_panel(const App *app, int y, int left) {
    paint_key(y, left, "Arrows WASD", "Move");
    paint_key(y, left + PANEL_COLUMN, "Digits",
              app->is_on[SWITCH_NOTES] ? "Take notes" : "Fill in");
    paint_key(y + 1, left, "Backspace Delete 0", "Erase");
    y = paint_menu(app, &COMMANDS, y + 2, left);
    y = paint_menu(app, &SWITCHES, y + 1, left);
    if (app->is_on[SWITCH_BOARD_STATISTICS])
        paint_board_statistics(app, y, left);
}

// Returns the column for whatever follows.
static int paint_digits(int y, int x, const char *label, uint32_t digits) {
    x = screen_print(y, x, FAINT, "%s:%s", label, digits ? "" : " none");
    for (unsigned digit = 1; digits; digit++, digits >>= 1)
        if (digits & 1)
            x = screen_print(y, x, BOLD, " %u", digit);
    return x + 2;
}

// Has room for all that the selected cell itself has not.
static void paint_selection(const App *app, const SudokitInfo *info, const Highlight *highlights,
                            int y) {
    SudokitCell cell = selected_cell(app);
    const Highlight *highlight = &highlights[info->cursor_row * info->size + info->cursor_column];
    int marked = highlights_count_candidates(highlight);
    bool has_notes = app->is_on[SWITCH_NOTES] || (cell.notes && !cell.digit);
    if (!has_notes && !app->is_on[SWITCH_CANDIDATES] && !marked)
        return;

    int x = screen_print(y, MARGIN, FAINT, "r%" PRIu32 "c%" PRIu32 " ", info->cursor_row + 1,
                         info->cursor_column + 1);
    if (has_notes)
        x = paint_digits(y, x, "notes", cell.notes);
    if (app->is_on[SWITCH_CANDIDATES])
        x = paint_digits(y, x, "candidates", cell.candidates);
    if (marked)
        highlights_paint_candidates(highlight, y, screen_print(y, x, FAINT, "hint: "),
                                    2 * marked - 1);
}

static void paint_solvability(const App *app, int y) {
    static const struct {
        Tone tone;
        const char *text;
    } answers[] = {
        [SUDOKIT_SOLVABILITY_NONE] = {TONE_BAD, "The givens have no solution."},
        [SUDOKIT_SOLVABILITY_UNIQUE] = {TONE_GOOD, "The givens have one solution."},
        [SUDOKIT_SOLVABILITY_MULTIPLE] = {TONE_PLAIN, "The givens have several solutions."},
        [SUDOKIT_SOLVABILITY_CLASH] = {TONE_BAD, "The givens clash."},
    };
    uint32_t answer;
    must(sudokit_solvability(app->game, &answer));
    int x = MARGIN;
    if (answer < COUNT(answers))
        x = screen_print(y, x, TONES[answers[answer].tone], "%s ", answers[answer].text);
    screen_print(y, x, FAINT, "Type them in, then lock them to play.");
}

static void paint_phase(const App *app, const SudokitInfo *info, const Highlight *highlights,
                        int y) {
    if (info->paused_by_player)
        screen_print(y, MARGIN, BOLD, "Paused. Press p to go on.");
    else if (info->phase == SUDOKIT_PHASE_WON)
        screen_print(y, MARGIN, TONES[TONE_GOOD], "Solved!%s Press n for a new game.",
                     app->is_new_best ? " That is your best time." : "");
    else if (info->phase == SUDOKIT_PHASE_REVEALED)
        screen_print(y, MARGIN, BOLD, "This is the solution. Press n for a new game.");
    else if (info->phase == SUDOKIT_PHASE_PREVIEWING)
        screen_print(y, MARGIN, BOLD, "This is a solution. Restart to edit the givens again.");
    else if (info->phase == SUDOKIT_PHASE_EDITING)
        paint_solvability(app, y);
    else
        paint_selection(app, info, highlights, y);
}

static void paint_question(const Menu *question, int y) {
    screen_print(y, MARGIN, BOLD, "%s", question->title);
    int x = MARGIN;
    for (int i = 0; i < question->count; i++) {
        const Command *answer = &question->commands[i];
        x = paint_key(y + 1, x, (char[]){answer->key, '\0'}, answer->label) + 2;
    }
    paint_key(y + 1, x, "Esc", "Cancel");
}

static void paint_rules(const App *app, int y, int width, int height) {
    size_t size;
    must(sudokit_rules(app->game, NULL, 0, &size));
    char *rules = allocate(size, 1);
    must(sudokit_rules(app->game, rules, size, NULL));
    screen_print(y, MARGIN, BOLD, "Rules");
    screen_wrap(y + 2, MARGIN, width, height - 2, PLAIN, rules);
    free(rules);
}

static void paint_statistics(const App *app, int y) {
    screen_print(y++, MARGIN, BOLD, "%-12s%10s%10s%10s%12s", "Statistics", "Played", "Solved",
                 "Revealed", "Best time");
    for (uint32_t row = 1; row <= last_level() + 1; row++) {
        uint32_t level = row <= last_level() ? row : SUDOKIT_LEVEL_NONE;
        SudokitRecord record = {.struct_size = sizeof record};
        char best[TIME_SIZE] = "-";
        must(sudokit_statistics_get(app->statistics, level, &record));
        if (record.has_best_time)
            must(sudokit_format_time(record.best_milliseconds, best, sizeof best, NULL));
        screen_print(++y, MARGIN, PLAIN, "%-12s%10" PRIu64 "%10" PRIu64 "%10" PRIu64 "%12s",
                     level == SUDOKIT_LEVEL_NONE ? "All games" : level_name(level), record.played,
                     record.solved, record.revealed, best);
    }
}

static void paint_game(const App *app, const SudokitInfo *info, int footer) {
    int panel = MARGIN + board_width(info) + PANEL_GAP;
    Highlights highlights = highlights_read(app, info);
    board_paint(app, info, highlights.cells, BOARD_TOP, MARGIN);
    if (shows_hint(app))
        hint_paint(app, &highlights, PANEL_TOP, panel);
    else
        paint_panel(app, PANEL_TOP, panel);
    paint_phase(app, info, highlights.cells, footer);
    if (app->is_generated)
        screen_print(footer + FOOTER_HEIGHT - 1, MARGIN, FAINT, "Seed %" PRIu64, info->seed);
    free(highlights.cells);
}

static void paint_page(const App *app, const SudokitInfo *info, int width) {
    int footer = BOARD_TOP + board_height(info);
    paint_title(app, info);
    if (app->page == PAGE_BOARD) {
        paint_game(app, info, footer);
    } else {
        if (app->page == PAGE_RULES)
            paint_rules(app, BOARD_TOP + 1, width, board_height(info) - 1);
        else
            paint_statistics(app, BOARD_TOP + 1);
        screen_print(footer, MARGIN, FAINT, "Press any key to return to the board.");
    }
    if (app->question)
        paint_question(app->question, footer + 1);
    else
        screen_wrap(footer + 1, MARGIN, width, MESSAGE_HEIGHT, TONES[app->tone], app->message);
}

void draw(const App *app) {
    SudokitInfo info = game_info(app);
    int height = BOARD_TOP + board_height(&info) + FOOTER_HEIGHT;
    int width = MARGIN + board_width(&info) + PANEL_GAP + PANEL_WIDTH;
    int rows = height, columns = width;
    terminal_size(&rows, &columns);

    screen_begin(rows, columns);
    if (rows >= height && columns >= width) {
        paint_page(app, &info, width - 2 * MARGIN);
    } else {
        screen_print(0, 0, BOLD, "Terminal too small");
        screen_print(1, 0, PLAIN, "It is %dx%d.", columns, rows);
        screen_print(2, 0, PLAIN, "Sudoku needs %dx%d.", width, height);
    }
    screen_show();
}
