// The pages that are only read.

#ifndef PAGES_H
#define PAGES_H

#include "app.h"

void rules_paint(const App *app, int top, int width, int height);

// For the kind of puzzle that is being played.
void records_paint(const App *app, int top);

#endif
