// What every test of the C ABI shares. A failed check reports itself, and the run goes on.

#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <string.h>
#include <sudokit.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TEXT(string) (string), strlen(string)
#define DIGIT(digit) (1u << ((digit)-1))

enum { SIZE = 9, CELLS = SIZE * SIZE };

// A medium puzzle with one solution. r1c1 and r1c2 are empty, and r1c3 is a given 9.
extern const char PUZZLE[], SOLUTION[];
// Rated 2.6: singles alone do not solve it.
extern const char NEEDS_POINTING[];
// Golden Nugget, one of the hardest puzzles known. It takes chains from the first move.
extern const char HARDEST[];
// r1c1 and r1c9 both hold 5.
extern const char CLASHING[];
// No clash, but no digit is left for r1c9.
extern const char UNSOLVABLE[];
// No givens at all.
extern const char BLANK[];

// Each test starts with these afresh: a game of PUZZLE on the host's clock, and three new objects.
extern SudokitGame game;
extern SudokitList list;
extern SudokitStatistics statistics;
extern SudokitCancel cancel;

// Somewhere for every kind of output. Each test starts with it full of POISON, but for the
// struct_size fields.
enum { POISON = 0xa5 };
extern struct Outputs {
    uint64_t handle, wide;
    uint32_t number;
    uint32_t numbers[CELLS];
    char text[1024];
    uint8_t bytes[1024];
    SudokitCell cells[2 * CELLS]; // With room to see an overrun.
    SudokitOptions options;
    SudokitInfo info;
    SudokitProgress progress;
    SudokitResults results;
    SudokitDifficulty difficulty;
    SudokitSettings settings;
    SudokitEvent event;
    SudokitDaily daily;
} out;

// Not in `out`, because a failed call may set it.
extern size_t needed;

SudokitOptions options_with(uint32_t flags);
SudokitInfo info_of(SudokitGame of);
SudokitCell cell_at(uint32_t number);
uint8_t value_of(char symbol);
void read_grid(const char *line, uint8_t *grid);
bool is_poison(const void *start, size_t length);

// Makes `game` a game of another puzzle, still on the host's clock.
void replace_game(const char *puzzle, uint32_t flags);

// Toggles each digit of a set among the centre marks of a cell of `game`.
void toggle_marks(uint32_t cell, uint32_t digits);
void change_settings(uint32_t mistake_mode, uint32_t mistake_limit, uint32_t flags);
// Types the solution of PUZZLE.
void win(void);

#define WHERE(code)              \
    (Where) {                    \
        __FILE__, __LINE__, code \
    }
typedef struct {
    const char *file;
    int line;
    const char *code;
} Where;

// Any thread may use these.
#define CHECK(condition) check_equal(WHERE(#condition), (condition) != 0, true)
#define CHECK_EQUAL(actual, expected) check_equal(WHERE(#actual), actual, expected)
#define CHECK_MESSAGE(part) check_message(WHERE("sudokit_last_error()"), part)
#define CHECK_TEXT(expected) CHECK(strcmp(out.text, expected) == 0)
#define SUCCEEDS(call) check_status(WHERE(#call), call, SUDOKIT_OK)

// The call fails with SUDOKIT_ERROR_<error> and a new message. It leaves `out`, `game` and
// `statistics` as they were.
#define REFUSES(error, call) \
    (before_refusal(), after_refusal(WHERE(#call), call, SUDOKIT_ERROR_##error))

#define RUN(test) run(#test, test)

void fail(Where where, const char *format, ...);
void check_equal(Where where, uint64_t actual, uint64_t expected);
void check_message(Where where, const char *part);
void check_status(Where where, SudokitStatus actual, SudokitStatus expected);
void leave_old_message(void);
void check_new_message(Where where);
void before_refusal(void);
void after_refusal(Where where, SudokitStatus actual, SudokitStatus expected);
void run(const char *name, void (*test)(void));

// Prints the totals, and returns the exit status.
int summarize(void);

#endif
