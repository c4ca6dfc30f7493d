// The levels that the library has, which may be more than this program was built with.

#ifndef LEVELS_H
#define LEVELS_H

#include <stdint.h>

// Each needs a digit key in the menu.
enum { MAX_LEVELS = 9 };

// Levels count from 1.
uint32_t last_level(void);

// With a capital. The text is static.
const char *level_name(uint32_t level);

#endif
