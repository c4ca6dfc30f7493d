#include "levels.h"

#include <sudokit.h>

static char names[MAX_LEVELS + 1][32] = {[SUDOKIT_LEVEL_NONE] = "Unrated"};

static uint32_t read_names(void) {
    uint32_t level = 0;
    while (level < MAX_LEVELS &&
           sudokit_level_name(level + 1, names[level + 1], sizeof *names, NULL) == SUDOKIT_OK)
        names[++level][0] += 'A' - 'a';
    return level;
}

uint32_t last_level(void) {
    static uint32_t last;
    if (last == 0)
        last = read_names();
    return last;
}

const char *level_name(uint32_t level) {
    return names[level <= last_level() ? level : SUDOKIT_LEVEL_NONE];
}
