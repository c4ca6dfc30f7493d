// What the frontend knows beyond the engine: only what is on show.

#ifndef APP_H
#define APP_H

#include <stdbool.h>
#include <stddef.h>
#include <sudokit.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef enum { PAGE_BOARD, PAGE_RULES, PAGE_STATISTICS } Page;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

typedef enum {
    SWITCH_CANDIDATES,
    SWITCH_BOARD_STATISTICS,
    SWITCH_SINGLE_VALUES,
    SWITCH_UNIQUE_VALUES,
    SWITCH_WRAP,
    SWITCH_STOP_AT_GIVENS,
    SWITCH_COUNT
} Switch;

typedef struct {
    SudokitGame game;
    SudokitStatistics statistics;
    bool is_generated;
    bool is_new_best;
    bool shows_wrong_entries;
    bool is_on[SWITCH_COUNT];
    Page page;
    const struct Menu *question; // Awaits an answer, unless NULL.
    char message[512];           // Lasts until the next key.
    Tone tone;
    bool has_quit;
} App;

// Ends the program with a message, on a terminal that is fit to show it.
void die(const char *message);

// For engine calls that only a bug in this program could make fail.
void must(SudokitStatus status);

// Zeroed memory, or the end of the program.
void *allocate(size_t count, size_t size);

// Sets the message, in the manner of printf.
void say(App *app, Tone tone, const char *format, ...);

SudokitInfo game_info(const App *app);

const char *level_name(uint32_t level);

#endif
