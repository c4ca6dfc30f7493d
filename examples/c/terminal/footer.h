// The rows under the board: where the game stands, a message, and which puzzle it is.

#ifndef FOOTER_H
#define FOOTER_H

#include "board.h"

enum { FOOTER_HEIGHT = 4 };

void footer_paint(const Board *board, int top, int width);

#endif
