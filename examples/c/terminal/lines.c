#include "lines.h"

#include <inttypes.h>

#include "screen.h"
#include "terminal.h"

enum {
    INK_CELL_LINE = 239,
    INK_CAGE_LINE = 137,
    INK_BOX_LINE = 248,
    INK_BOX_LINE_WON = 77,
    INK_SUM = 222
};

// Where lines meet, the latest of these shows. A gap is where a cage crosses a box's line.
typedef enum { NO_LINE, CELL_LINE, CAGE_LINE, BOX_GAP, BOX_LINE } Line;

// The ways in which lines leave a point.
enum { UP, DOWN, LEFT, RIGHT, ARM_COUNT };
enum { VERTICAL = 1 << UP | 1 << DOWN, HORIZONTAL = 1 << LEFT | 1 << RIGHT };

static const SudokitCell *cell_at(const Board *board, int row, int column) {
    bool is_inside = row >= 0 && row < board->size && column >= 0 && column < board->size;
    return is_inside ? &board->cells[row * board->size + column] : NULL;
}

// Between a cell and the next, either of which may be off the board.
static Line line_between(const SudokitCell *cell, const SudokitCell *next, uint32_t box_side,
                         uint32_t cage_side) {
    if (!cell || !next)
        return cell || next ? BOX_LINE : NO_LINE;
    bool shares_cage = cell->outline & SUDOKIT_OUTLINE_CAGED && !(cell->outline & cage_side);
    if (cell->outline & box_side)
        return shares_cage ? BOX_GAP : BOX_LINE;
    if (shares_cage)
        return NO_LINE;
    return (cell->outline | next->outline) & SUDOKIT_OUTLINE_CAGED ? CAGE_LINE : CELL_LINE;
}

static Line line_right_of(const Board *board, int row, int column) {
    return line_between(cell_at(board, row, column), cell_at(board, row, column + 1),
                        SUDOKIT_OUTLINE_BOX_RIGHT, SUDOKIT_OUTLINE_CAGE_RIGHT);
}

static Line line_below(const Board *board, int row, int column) {
    return line_between(cell_at(board, row, column), cell_at(board, row + 1, column),
                        SUDOKIT_OUTLINE_BOX_BOTTOM, SUDOKIT_OUTLINE_CAGE_BOTTOM);
}

static const char *glyph_of(Line line, int arms) {
    static const char *const light[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                        "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    static const char *const heavy[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                        "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
    if (terminal_has_unicode())
        return line == BOX_GAP    ? (arms == VERTICAL ? "┊" : "┈")
               : line == BOX_LINE ? heavy[arms]
                                  : light[arms];
    if (line == BOX_LINE)
        return arms == VERTICAL ? "|" : arms == HORIZONTAL ? "-" : "+";
    return line != CAGE_LINE ? " " : arms == VERTICAL ? ":" : "~";
}

static void paint_glyph(const Board *board, int y, int x, Line line, int arms) {
    Style style = {line == CAGE_LINE ? INK_CAGE_LINE : INK_CELL_LINE, PAPER_BOARD, false};
    if (line >= BOX_GAP)
        style.ink = board->info.phase == SUDOKIT_PHASE_WON ? INK_BOX_LINE_WON : INK_BOX_LINE;
    screen_print(board->top + y, board->left + x, style, "%s", glyph_of(line, line ? arms : 0));
}

static void paint_junction(const Board *board, int y, int x, const Line lines[ARM_COUNT]) {
    Line strongest = NO_LINE;
    int arms = 0;
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        Line line = lines[arm] == BOX_GAP ? BOX_LINE : lines[arm];
        if (line > strongest) {
            strongest = line;
            arms = 0;
        }
        arms |= (line == strongest) << arm;
    }
    paint_glyph(board, y, x, strongest, arms);
}

// Paints a cell's right side, its lower side and the corner between them.
static void paint_sides(const Board *board, int row, int column) {
    int y = (row + 1) * PITCH_DOWN, x = (column + 1) * PITCH_ACROSS;
    const Line lines[] = {
        [UP] = line_right_of(board, row, column),
        [DOWN] = line_right_of(board, row + 1, column),
        [LEFT] = line_below(board, row, column),
        [RIGHT] = line_below(board, row, column + 1),
    };
    paint_junction(board, y, x, lines);
    if (row >= 0)
        paint_glyph(board, y - 1, x, lines[UP], VERTICAL);
    for (int i = 1; column >= 0 && i < PITCH_ACROSS; i++)
        paint_glyph(board, y, x - i, lines[LEFT], HORIZONTAL);

    const SudokitCell *below = cell_at(board, row + 1, column);
    if (below && below->cage_sum)
        screen_print(board->top + y, board->left + x - PITCH_ACROSS + 1,
                     (Style){INK_SUM, PAPER_BOARD, false}, "%" PRIu32, below->cage_sum);
}

void lines_paint(const Board *board) {
    // Row and column -1 carry the top and left edges.
    for (int row = -1; row < board->size; row++)
        for (int column = -1; column < board->size; column++)
            paint_sides(board, row, column);
}
