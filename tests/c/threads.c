// Any thread may make any call.

#include <pthread.h>
#include <stdlib.h>

#include "check.h"

enum { THREADS = 4, ROUNDS = 200 };

// Runs the task on every thread, each with a pointer to its own number, and waits for them all.
static void in_parallel(void *(*task)(void *)) {
    pthread_t threads[THREADS];
    uint32_t numbers[THREADS];
    for (uint32_t i = 0; i < THREADS; i++) {
        numbers[i] = i;
        if (pthread_create(&threads[i], NULL, task, &numbers[i]) != 0)
            abort();
    }
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_join(threads[i], NULL), 0);
}

static void *fail_on_a_digit(void *number) {
    CHECK(strcmp(sudokit_last_error(), "") == 0);
    uint32_t own = *(uint32_t *)number;
    const char expected[] = {'1', (char)('0' + own), '\0'};
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQUAL(sudokit_set_cell(game, 0, 0, 10 + own), SUDOKIT_ERROR_BAD_DIGIT);
        CHECK_MESSAGE(expected);
    }
    return NULL;
}

static void each_thread_has_its_own_last_error(void) {
    REFUSES(GIVEN, sudokit_clear_cell(game, 0, 2));
    const char *message = sudokit_last_error();
    in_parallel(fail_on_a_digit);
    SUCCEEDS(sudokit_set_cell(game, 0, 0, 3));
    CHECK(strstr(message, "r1c3"));
    CHECK_MESSAGE("r1c3");
}

static void *play_in_an_own_cell(void *number) {
    static const uint32_t empty_columns[THREADS] = {0, 1, 5, 7};
    uint32_t column = empty_columns[*(uint32_t *)number];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        uint32_t digit = 0;
        SUCCEEDS(sudokit_set_cell(game, 0, column, round % SIZE + 1));
        SUCCEEDS(sudokit_advance_clock(game, 1));
        SUCCEEDS(sudokit_get_cell(game, 0, column, &digit));
        CHECK_EQUAL(digit, round % SIZE + 1);
    }
    return NULL;
}

static void a_shared_game_loses_no_move(void) {
    in_parallel(play_in_an_own_cell);
    SUCCEEDS(sudokit_info(game, &out.info));
    CHECK_EQUAL(out.info.undo_steps, THREADS * ROUNDS);
    SUCCEEDS(sudokit_elapsed(game, &out.wide));
    CHECK_EQUAL(out.wide, THREADS * ROUNDS);
}

static void *play_own_games(void *unused) {
    for (int round = 0; round < ROUNDS; round++) {
        SudokitGame own = 0;
        SUCCEEDS(sudokit_create_from_list(list, NULL, &own));
        SUCCEEDS(sudokit_solve(own)); // Refused, were the game another thread's too.
        SUCCEEDS(sudokit_statistics_record(statistics, own, NULL));
        SUCCEEDS(sudokit_destroy(own));
    }
    return unused;
}

static void separate_games_share_a_list_and_statistics(void) {
    SUCCEEDS(sudokit_list_add(list, SUDOKIT_LEVEL_MEDIUM, TEXT(PUZZLE), NULL));
    in_parallel(play_own_games);
    SUCCEEDS(sudokit_statistics_results(statistics, SIZE, 0, SUDOKIT_LEVEL_MEDIUM, &out.results));
    CHECK_EQUAL(out.results.revealed, THREADS * ROUNDS);
}

static SudokitGame doomed[ROUNDS];
static bool has_destroyed[THREADS][ROUNDS];

// Each thread gives up on a game after a different number of calls, so some are still at it.
static void *use_then_destroy(void *number) {
    uint32_t own = *(uint32_t *)number;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        SudokitStatus status = SUDOKIT_OK;
        for (uint32_t call = 0; call < 5 + 5 * own && status == SUDOKIT_OK; call++) {
            SudokitCell cells[CELLS];
            status = sudokit_view(doomed[round], sizeof *cells, cells, CELLS, NULL);
            CHECK(status == SUDOKIT_OK ? cells[2].digit == 9 : status == SUDOKIT_ERROR_BAD_HANDLE);
        }
        has_destroyed[own][round] = sudokit_destroy(doomed[round]) == SUDOKIT_OK;
        CHECK_EQUAL(sudokit_undo(doomed[round]), SUDOKIT_ERROR_BAD_HANDLE);
    }
    return NULL;
}

static void a_destroy_that_races_with_use_succeeds_once(void) {
    for (int round = 0; round < ROUNDS; round++)
        SUCCEEDS(sudokit_create_from_text(TEXT(PUZZLE), NULL, &doomed[round]));
    in_parallel(use_then_destroy);
    for (int round = 0; round < ROUNDS; round++) {
        unsigned destroyers = 0;
        for (int thread = 0; thread < THREADS; thread++)
            destroyers += has_destroyed[thread][round];
        CHECK_EQUAL(destroyers, 1);
    }
}

void test_threads(void) {
    RUN(each_thread_has_its_own_last_error);
    RUN(a_shared_game_loses_no_move);
    RUN(separate_games_share_a_list_and_statistics);
    RUN(a_destroy_that_races_with_use_succeeds_once);
}
