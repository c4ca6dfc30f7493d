#include "board.h"

#include <stdlib.h>

#include "screen.h"
#include "terminal.h"

// From one grid line to the next.
enum { CELL_HEIGHT = 2, CELL_WIDTH = 4 };

// The board has its own paper, so that it reads the same on a light terminal and a dark one.
enum {
    PAPER_BOARD = 234,
    PAPER_PEER = 236,
    PAPER_SELECTED = 25,
    PAPER_CONFLICT = 124,
    PAPER_SELECTED_CONFLICT = 196,
    PAPER_WRONG = 130,
    PAPER_SELECTED_WRONG = 166,
    INK_GIVEN = 231,
    INK_ENTRY = 117,
    INK_NOTES = 251,
    INK_REVEALED = 183,
    INK_SINGLE_VALUE = 77,
    INK_UNIQUE_VALUE = 220,
    INK_DEAD_END = 203,
    INK_CELL_LINE = 239,
    INK_BOX_LINE = 248,
    INK_BOX_LINE_WON = 77
};

// The lines that meet at a point of the grid.
enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };
enum { VERTICAL = ARM_UP | ARM_DOWN, HORIZONTAL = ARM_LEFT | ARM_RIGHT };

typedef struct {
    const App *app;
    const SudokitInfo *info;
    SudokitCell *cells;
    const Highlight *highlights;
    int size, top, left;
    bool has_unicode, shows_hint;
} Board;

int board_height(const SudokitInfo *info) {
    return (int)info->size * CELL_HEIGHT + 1;
}

int board_width(const SudokitInfo *info) {
    return (int)info->size * CELL_WIDTH + 1;
}

// Row and column -1 lie outside the board, and carry its top and left edges.
static bool has_border(const Board *board, int row, int column, uint32_t side) {
    if (row >= board->size || column >= board->size)
        return false;
    if (row < 0 || column < 0)
        return side == SUDOKIT_CELL_BORDER_BELOW ? column >= 0 : row >= 0;
    return board->cells[row * board->size + column].flags & side;
}

// Paints the box lines that meet at a point or, if there are none, the cell lines.
static void paint_line(const Board *board, int y, int x, int box_arms, int cell_arms) {
    static const char *const heavy[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                        "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
    int arms = box_arms ? box_arms : cell_arms;
    Style style = {INK_CELL_LINE, PAPER_BOARD, false};
    const char *glyph;
    if (box_arms)
        style.ink = board->info->phase == SUDOKIT_PHASE_WON ? INK_BOX_LINE_WON : INK_BOX_LINE;

    if (!board->has_unicode)
        glyph = !box_arms ? " " : arms == VERTICAL ? "|" : arms == HORIZONTAL ? "-" : "+";
    else if (box_arms)
        glyph = heavy[arms];
    else
        glyph = arms == VERTICAL ? "│" : arms == HORIZONTAL ? "─" : "┼";
    screen_print(board->top + y, board->left + x, style, "%s", glyph);
}

// Paints the right side, the lower side and the corner between them.
static void paint_sides(const Board *board, int row, int column) {
    int y = (row + 1) * CELL_HEIGHT, x = (column + 1) * CELL_WIDTH;
    bool right = has_border(board, row, column, SUDOKIT_CELL_BORDER_RIGHT);
    bool below = has_border(board, row, column, SUDOKIT_CELL_BORDER_BELOW);
    int corner = right * ARM_UP | below * ARM_LEFT |
                 has_border(board, row + 1, column, SUDOKIT_CELL_BORDER_RIGHT) * ARM_DOWN |
                 has_border(board, row, column + 1, SUDOKIT_CELL_BORDER_BELOW) * ARM_RIGHT;

    paint_line(board, y, x, corner, VERTICAL | HORIZONTAL);
    if (row >= 0)
        paint_line(board, y - 1, x, right * VERTICAL, VERTICAL);
    for (int i = 1; column >= 0 && i < CELL_WIDTH; i++)
        paint_line(board, y, x - i, below * HORIZONTAL, HORIZONTAL);
}

static Style cell_style(const Board *board, const SudokitCell *cell, const Highlight *highlight,
                        bool is_wrong) {
    bool is_selected = cell->flags & SUDOKIT_CELL_SELECTED;
    Style style = {INK_GIVEN, PAPER_BOARD, cell->flags & SUDOKIT_CELL_GIVEN};
    if (cell->state == SUDOKIT_STATE_COLLISION || cell->state == SUDOKIT_STATE_INVALID_INPUT)
        style.paper = is_selected ? PAPER_SELECTED_CONFLICT : PAPER_CONFLICT;
    else if (is_wrong)
        style.paper = is_selected ? PAPER_SELECTED_WRONG : PAPER_WRONG;
    else if (board->shows_hint) // The cursor's colours would pass for the hint's.
        style.paper = highlight->paper ? highlight->paper : PAPER_BOARD;
    else if (is_selected)
        style.paper = PAPER_SELECTED;
    else if (cell->flags & SUDOKIT_CELL_PEER)
        style.paper = PAPER_PEER;

    if (cell->flags & SUDOKIT_CELL_REVEALED)
        style.ink = INK_REVEALED;
    else if (cell->state == SUDOKIT_STATE_VALID && !style.is_bold && !is_wrong)
        style.ink = INK_ENTRY;
    return style;
}

// Marks an empty cell with what the aids that are switched on have to say.
static void paint_aid(const Board *board, const SudokitCell *cell, int y, int x, Style style) {
    const bool *is_on = board->app->is_on;
    if (cell->state == SUDOKIT_STATE_SINGLE_VALUE && is_on[SWITCH_SINGLE_VALUES]) {
        style.ink = INK_SINGLE_VALUE;
        screen_print(y, x, style, "(%u)", (unsigned)cell->forced_digit);
    } else if (cell->state == SUDOKIT_STATE_UNIQUE_VALUE && is_on[SWITCH_UNIQUE_VALUES]) {
        style.ink = INK_UNIQUE_VALUE;
        screen_print(y, x, style, "<%u>", (unsigned)cell->forced_digit);
    } else if (cell->state == SUDOKIT_STATE_NO_CANDIDATES && is_on[SWITCH_CANDIDATES]) {
        style.ink = INK_DEAD_END;
        screen_print(y, x, style, " ! ");
    }
}

static void paint_cell(const Board *board, int number, bool is_wrong) {
    static const SudokitCell hidden = {0};
    const SudokitCell *cell = board->info->paused_by_player ? &hidden : &board->cells[number];
    int y = board->top + number / board->size * CELL_HEIGHT + 1;
    int x = board->left + number % board->size * CELL_WIDTH + 1;
    const Highlight *highlight = &board->highlights[number];
    Style style = cell_style(board, cell, highlight, is_wrong);

    if (cell->digit)
        screen_print(y, x, style, "%2u ", (unsigned)cell->digit);
    else if (cell->state == SUDOKIT_STATE_INVALID_INPUT)
        screen_print(y, x, style, " ? ");
    else if (highlights_count_candidates(highlight))
        screen_print(y, x, style, "   ");
    else if (cell->notes)
        screen_print(y, x, (Style){INK_NOTES, style.paper, false}, " * ");
    else // Without cell lines, a dot shows where a cell is.
        screen_print(y, x, style, board->has_unicode ? "   " : " . ");
    if (!board->shows_hint)
        paint_aid(board, cell, y, x, style);

    if (cell->flags & SUDOKIT_CELL_SELECTED) {
        Style bracket = {INK_GIVEN, style.paper, false};
        screen_print(y, x, bracket, "[");
        screen_print(y, x + 2, bracket, "]");
    }
    highlights_paint_candidates(highlight, y, x, CELL_WIDTH - 1);
}

static void paint_wrong_entries(const Board *board, size_t cell_count) {
    uint32_t *numbers = allocate(cell_count, sizeof *numbers);
    size_t count;
    must(sudokit_wrong_entries(board->app->game, numbers, cell_count, &count));
    for (size_t i = 0; i < count; i++)
        paint_cell(board, (int)numbers[i], true);
    free(numbers);
}

void board_paint(const App *app, const SudokitInfo *info, const Highlight *highlights, int top,
                 int left) {
    size_t count = (size_t)info->size * info->size;
    SudokitCell *cells = allocate(count, sizeof *cells);
    must(sudokit_view(app->game, sizeof *cells, cells, count, NULL));
    Board board = {.app = app,
                   .info = info,
                   .cells = cells,
                   .highlights = highlights,
                   .size = (int)info->size,
                   .top = top,
                   .left = left,
                   .has_unicode = terminal_has_unicode(),
                   .shows_hint = shows_hint(app)};

    for (int row = -1; row < board.size; row++)
        for (int column = -1; column < board.size; column++)
            paint_sides(&board, row, column);
    for (int number = 0; number < (int)count; number++)
        paint_cell(&board, number, false);
    if (app->shows_wrong_entries)
        paint_wrong_entries(&board, count);
    free(cells);
}
