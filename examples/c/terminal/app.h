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
    SWITCH_NOTES,
    SWITCH_CANDIDATES,
    SWITCH_BOARD_STATISTICS,
    SWITCH_SINGLE_VALUES,
    SWITCH_UNIQUE_VALUES,
    SWITCH_WRAP,
    SWITCH_STOP_AT_GIVENS,
    SWITCH_COUNT
} Switch;

// Where the player is in reading the engine's hint.
typedef struct {
    bool is_open;
    uint32_t page;
    int part; // Of a sentence that is too long for the panel.
} HintView;

typedef struct {
    SudokitGame game;
    SudokitStatistics statistics;
    SudokitStatus rating_status;
    SudokitDifficulty difficulty; // If that status is SUDOKIT_OK.
    HintView hint;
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

// For engine calls that may be refused. Shows the engine's reason, and returns whether it went
// well.
bool attempt(App *app, SudokitStatus status);

SudokitInfo game_info(const App *app);

SudokitCell selected_cell(const App *app);

bool shows_hint(const App *app);

#endif
