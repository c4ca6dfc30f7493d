// Runs the target TARGET on files, with no fuzzer: for tests, a debugger or valgrind.

#include <stdio.h>

#include "common.h"

int main(int count, char **paths) {
    static uint8_t bytes[1 << 20];
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        REQUIRE(file);
        size_t length = fread(bytes, 1, sizeof bytes, file);
        REQUIRE(feof(file) && fclose(file) == 0);
        TARGET((Input){bytes, length});
    }
}
