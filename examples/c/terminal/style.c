#include "style.h"

const Style PLAIN = {0, 0, false};
const Style BOLD = {0, 0, true};
const Style FAINT = {244, 0, false};
const Style KEY = {33, 0, true};

int paint_key(int y, int x, const char *key, const char *label) {
    return screen_print(y, screen_print(y, x, KEY, "%s", key), PLAIN, " %s", label);
}
