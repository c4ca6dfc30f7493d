#include "editing.h"

#include <limits.h>
#include <string.h>

#include "terminal.h"

bool move_cursor(App *app, int key) {
    static const struct {
        int arrow, letter;
    } keys[] = {
        [SUDOKIT_DIRECTION_UP] = {KEY_UP, 'w'},
        [SUDOKIT_DIRECTION_DOWN] = {KEY_DOWN, 's'},
        [SUDOKIT_DIRECTION_LEFT] = {KEY_LEFT, 'a'},
        [SUDOKIT_DIRECTION_RIGHT] = {KEY_RIGHT, 'd'},
    };
    uint32_t flags = (app->is_on[SWITCH_WRAP] ? SUDOKIT_CURSOR_WRAP : 0) |
                     (app->is_on[SWITCH_STOP_AT_GIVENS] ? SUDOKIT_CURSOR_STOP_AT_GIVENS : 0);
    for (uint32_t direction = 0; direction < COUNT(keys); direction++) {
        if (key == keys[direction].arrow || key == keys[direction].letter) {
            must(sudokit_move_cursor(app->game, direction, flags));
            return true;
        }
    }
    return false;
}

bool pick_cells(App *app, int key) {
    SudokitInfo info = game_info(app);
    if (key == ' ')
        app->is_picked[info.cursor_row * info.size + info.cursor_column] ^= true;
    else if (key == KEY_ESCAPE)
        memset(app->is_picked, 0, sizeof app->is_picked);
    return key == ' ' || key == KEY_ESCAPE;
}

bool edit_cells(App *app, int key) {
    SudokitInfo info = game_info(app);
    const char *symbol = key > 0 && key <= CHAR_MAX ? strchr(info.symbols, key) : NULL;
    if (!symbol && key != KEY_ERASE && key != '0')
        return false;
    uint32_t value = symbol ? (uint32_t)(symbol - info.symbols) + 1 : 0;
    if (app->tool == SUDOKIT_TOOL_COLOR && value > COLOR_COUNT) {
        say(app, TONE_BAD, "The colours are 1 to %d.", COLOR_COUNT);
        return true;
    }

    uint32_t cells[MAX_CELLS];
    size_t count = 0;
    for (uint32_t cell = 0; cell < MAX_CELLS; cell++)
        if (app->is_picked[cell])
            cells[count++] = cell;
    uint32_t tool = !value && app->tool == SUDOKIT_TOOL_DIGIT ? SUDOKIT_TOOL_ERASE : app->tool;
    attempt(app, sudokit_edit(app->game, tool, value, count ? cells : NULL, count));
    return true;
}
