// Paints the lines between cells: boxes heavy, cages bright, and none inside a cage.

#ifndef LINES_H
#define LINES_H

#include "board.h"

// From one line to the next.
enum { PITCH_DOWN = 2, PITCH_ACROSS = 4 };

// With the sums of the cages, each on the line above its first cell.
void lines_paint(const Board *board);

#endif
