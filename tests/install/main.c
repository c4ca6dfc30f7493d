// A short game, as a program outside the project would play it. It prints "solved" if all is well.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudokit.h>

#define REQUIRE(condition)                                                                     \
    do {                                                                                       \
        if (!(condition)) {                                                                    \
            fprintf(stderr, "failed: %s\nlast error: %s\n", #condition, sudokit_last_error()); \
            exit(EXIT_FAILURE);                                                                \
        }                                                                                      \
    } while (0)

enum { SIZE = 9, CELLS = SIZE * SIZE, COPIES = 4096, THREADS = 2 };

int main(void) {
    static uint8_t givens[COPIES][CELLS], solutions[COPIES][CELLS];
    static uint64_t counts[COPIES];

    // A fresh puzzle draws on the system's randomness.
    SudokitGame game;
    REQUIRE(sudokit_create(NULL, &game) == SUDOKIT_OK);
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        uint32_t digit;
        REQUIRE(sudokit_get_cell(game, cell / SIZE, cell % SIZE, &digit) == SUDOKIT_OK);
        for (size_t copy = 0; copy < COPIES; copy++)
            givens[copy][cell] = (uint8_t)digit;
    }

    // A batch starts its threads.
    REQUIRE(sudokit_classic_solve_batch(givens[0], COPIES, 2, THREADS, solutions[0], counts) ==
            SUDOKIT_OK);
    for (size_t copy = 0; copy < COPIES; copy++)
        REQUIRE(counts[copy] == 1 && memcmp(solutions[copy], solutions[0], CELLS) == 0);

    // An error uses its thread-local storage.
    REQUIRE(sudokit_set_cell(game, SIZE, 0, 1) != SUDOKIT_OK);
    REQUIRE(strlen(sudokit_last_error()) > 0);

    // The game reads its clock.
    for (uint64_t milliseconds = 0; milliseconds == 0;)
        REQUIRE(sudokit_elapsed(game, &milliseconds) == SUDOKIT_OK);

    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (givens[0][cell] == 0)
            REQUIRE(sudokit_set_cell(game, cell / SIZE, cell % SIZE, solutions[0][cell]) ==
                    SUDOKIT_OK);
    }
    uint32_t verdict;
    REQUIRE(sudokit_validate(game, &verdict) == SUDOKIT_OK && verdict == SUDOKIT_VERDICT_SOLVED);
    REQUIRE(sudokit_destroy(game) == SUDOKIT_OK);
    puts("solved");
    return EXIT_SUCCESS;
}
