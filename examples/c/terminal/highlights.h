// Turns the highlights of a hint into colours.

#ifndef HIGHLIGHTS_H
#define HIGHLIGHTS_H

#include "app.h"

enum { ROLE_COUNT = SUDOKIT_ROLE_MISTAKE + 1 };

// Each is a colour of the palette, or 0 where the hint has no highlight.
typedef struct {
    unsigned char paper;
    unsigned char candidates[MAX_SIZE + 1];
} Highlight;

typedef struct {
    Highlight *cells; // For the caller to free.
    unsigned char roles[ROLE_COUNT];
} Highlights;

// Those of the page on show; blank if no hint is.
Highlights highlights_read(const App *app, const SudokitInfo *info);

int highlights_count_candidates(const Highlight *cell);

// Paints a cell's highlighted candidates, centred in `width` columns, and a + for any that
// overflow.
void highlights_paint_candidates(const Highlight *cell, const char *symbols, int y, int x,
                                 int width);

// Names the colours that are in use, on two rows.
void highlights_paint_legend(const Highlights *highlights, int top, int left, int width);

#endif
