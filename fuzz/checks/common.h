// What the fuzz targets share. A check that fails aborts, which is how a fuzzer hears of it.

#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "sudokit.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MAX_CELLS 625

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))
#define MUST(call) REQUIRE((call) == SUDOKIT_OK)
// For a call that may be refused. It gives whether it succeeded.
#define TRY(call) succeeded(call, #call, __FILE__, __LINE__)

void fail(const char *what, const char *file, int line);
bool succeeded(SudokitStatus status, const char *what, const char *file, int line);

// What is left of the fuzzer's bytes.
typedef struct {
    const uint8_t *bytes;
    size_t length;
} Input;

// The next byte, or 0 once there are none.
uint8_t take(Input *input);

// Whoever is given these frees `bytes`.
typedef struct {
    uint8_t *bytes;
    size_t length;
} Bytes;

bool are_equal(Bytes a, Bytes b);
// A copy of a save or of statistics with its length and checksum put right.
Bytes resealed(Input input);
Bytes saved_game(SudokitGame game);
Bytes saved_statistics(SudokitStatistics statistics);

// A millisecond or two of work, and nothing left to chance or to the system's clock.
extern const SudokitLimits brief_limits;
extern const SudokitOptions brief_options;

SudokitInfo info_of(SudokitGame game);
// Any number gives one.
const SudokitClueKind *clue_kind(uint32_t number);
// Show Solution, unless it would be a long search. It takes no limits.
SudokitStatus solve_briefly(SudokitGame game);
// Whether help that takes no limits might search for seconds: on a large board with several solutions.
bool may_search_long(SudokitGame game);
// Requires that a game's save loads to the same board, and saves as the same bytes.
void check_save(SudokitGame game);
// Looks at a game in every way, plays it to an end, and destroys it.
void play_out(SudokitGame game);

// The targets.
void fuzz_text(Input input);
void fuzz_save(Input input);
void fuzz_statistics(Input input);
void fuzz_layout(Input input);
void fuzz_calls(Input input);
void fuzz_catalogue(Input input);

#endif
