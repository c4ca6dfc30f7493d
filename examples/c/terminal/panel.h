// The panel beside the board: the keys, and counts.

#ifndef PANEL_H
#define PANEL_H

#include "board.h"

void panel_paint(const Board *board, int top, int left);

#endif
