// Paints the grid from sudokit_view.

#ifndef BOARD_H
#define BOARD_H

#include "app.h"
#include "highlights.h"

// The room that a board takes on the screen.
int board_height(const SudokitInfo *info);
int board_width(const SudokitInfo *info);

void board_paint(const App *app, const SudokitInfo *info, const Highlight *highlights, int top,
                 int left);

#endif
