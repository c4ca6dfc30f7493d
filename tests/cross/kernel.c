// Solves a grid, and prints the name of the kernel that did.

#include <stdio.h>
#include <stdlib.h>
#include <sudokit.h>

int main(void) {
    const uint8_t empty[81] = {0};
    uint64_t count;
    if (sudokit_classic_solve(empty, 100, NULL, &count) != SUDOKIT_OK || count != 100)
        return EXIT_FAILURE;
    puts(sudokit_kernel());
    return EXIT_SUCCESS;
}
