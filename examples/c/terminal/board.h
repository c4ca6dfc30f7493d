// Paints the board from sudokit_view.

#ifndef BOARD_H
#define BOARD_H

#include "app.h"
#include "highlights.h"

// The board has its own paper, so that it reads the same on a light terminal and a dark one.
enum { PAPER_BOARD = 234 };

// Where the screen has no room for lines, shades tell the boxes apart.
typedef struct {
    bool has_lines;
    int cell_width;    // Without any line.
    int height, width; // Of the whole board.
} BoardShape;

// One frame's board.
typedef struct {
    const App *app;
    SudokitInfo info;
    SudokitCell cells[MAX_CELLS];
    Highlights highlights;
    BoardShape shape;
    int size, top, left;
} Board;

// The roomiest that fits; or else the smallest that can show the puzzle.
BoardShape board_shape(const SudokitInfo *info, int height, int width);

void board_paint(const Board *board);

#endif
