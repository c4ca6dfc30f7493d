// Lays out the whole screen.

#ifndef DRAW_H
#define DRAW_H

#include "app.h"

void draw(const App *app);

#endif
