// The keys that move the cursor, pick cells and change them. Each function returns whether the key
// was one of its own.

#ifndef EDITING_H
#define EDITING_H

#include "app.h"

// The colours that the digit keys reach.
enum { COLOR_COUNT = 6 };

bool move_cursor(App *app, int key);

bool pick_cells(App *app, int key);

// Uses the tool on the picked cells, or else on the cursor's.
bool edit_cells(App *app, int key);

#endif
