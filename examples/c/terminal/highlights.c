#include "highlights.h"

#include <stdlib.h>
#include <string.h>

#include "style.h"

enum { INK_CANDIDATE = 16, PAPER_MORE = 250 };

// A role keeps its hue, and gets brighter as the thing highlighted gets smaller.
static const struct {
    const char *name;
    unsigned char house, cell, candidate;
} ROLES[ROLE_COUNT] = {
    [SUDOKIT_ROLE_BASE] = {"pattern", 17, 26, 75},
    [SUDOKIT_ROLE_COVER] = {"support", 53, 90, 177},
    [SUDOKIT_ROLE_EXTRA] = {"extra", 58, 94, 220},
    [SUDOKIT_ROLE_ON] = {"on", 23, 30, 87},
    [SUDOKIT_ROLE_OFF] = {"off", 238, 241, 248},
    [SUDOKIT_ROLE_ELIMINATION] = {"remove", 52, 88, 203},
    [SUDOKIT_ROLE_PLACEMENT] = {"place", 22, 28, 83},
    [SUDOKIT_ROLE_MISTAKE] = {"mistake", 52, 160, 203},
};

static void colour_house(const App *app, const SudokitHighlight *house, Highlight *cells) {
    uint32_t numbers[MAX_SIZE];
    size_t count;
    must(sudokit_group_cells(app->game, house->group_kind, house->group_number, numbers,
                             COUNT(numbers), &count));
    for (size_t i = 0; i < count; i++)
        cells[numbers[i]].paper = ROLES[house->role].house;
}

// Links are left out: a grid of characters has no room for arrows.
static void add_highlight(const App *app, const SudokitHighlight *item, Highlights *highlights) {
    Highlight *cell = &highlights->cells[item->cell];
    unsigned char *swatch = &highlights->roles[item->role];
    if (item->shape == SUDOKIT_SHAPE_GROUP) {
        colour_house(app, item, highlights->cells);
        *swatch = ROLES[item->role].house;
    } else if (item->shape == SUDOKIT_SHAPE_CELL) {
        *swatch = cell->paper = ROLES[item->role].cell;
    } else if (item->shape == SUDOKIT_SHAPE_CANDIDATE) {
        *swatch = cell->candidates[item->digit] = ROLES[item->role].candidate;
    }
}

Highlights highlights_read(const App *app, const SudokitInfo *info) {
    Highlights highlights = {allocate((size_t)info->size * info->size, sizeof(Highlight)), {0}};
    if (!shows_hint(app))
        return highlights;

    size_t count;
    must(sudokit_hint_highlights(app->game, app->hint.page, sizeof(SudokitHighlight), NULL, 0,
                                 &count));
    SudokitHighlight *items = allocate(count, sizeof *items);
    must(sudokit_hint_highlights(app->game, app->hint.page, sizeof *items, items, count, NULL));
    for (size_t i = 0; i < count; i++)
        if (items[i].role < ROLE_COUNT)
            add_highlight(app, &items[i], &highlights);
    free(items);
    return highlights;
}

int highlights_count_candidates(const Highlight *cell) {
    int count = 0;
    for (int digit = 1; digit <= MAX_SIZE; digit++)
        count += cell->candidates[digit] != 0;
    return count;
}

void highlights_paint_candidates(const Highlight *cell, const char *symbols, int y, int x,
                                 int width) {
    int count = highlights_count_candidates(cell);
    // Apart if they fit, so as not to read as a number.
    int stride = 2 * count - 1 <= width ? 2 : 1;
    int end = x + width;
    if (count > width)
        screen_print(y, --end, (Style){INK_CANDIDATE, PAPER_MORE, false}, "+");
    else
        x += (width - 1 - (count - 1) * stride) / 2;
    for (int digit = 1; digit <= MAX_SIZE && x < end; digit++) {
        if (cell->candidates[digit]) {
            screen_print(y, x, (Style){INK_CANDIDATE, cell->candidates[digit], false}, "%c",
                         symbols[digit - 1]);
            x += stride;
        }
    }
}

void highlights_paint_legend(const Highlights *highlights, int top, int left, int width) {
    int y = top, x = left;
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (!highlights->roles[role])
            continue;
        if (x + (int)(strlen("   ") + strlen(ROLES[role].name)) > left + width) {
            y++;
            x = left;
        }
        x = screen_print(y, x, (Style){0, highlights->roles[role], false}, "  ");
        x = screen_print(y, x, FAINT, " %s ", ROLES[role].name);
    }
}
