// What the frontend knows beyond the engine: only what is on show.

#ifndef APP_H
#define APP_H

#include <stdbool.h>
#include <stddef.h>
#include <sudokit.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { MAX_SIZE = 25, MAX_CELLS = MAX_SIZE * MAX_SIZE, TIME_SIZE = 24, KIND_NAME_SIZE = 64 };

typedef enum { PAGE_BOARD, PAGE_RULES, PAGE_RECORDS, PAGE_SETTINGS, PAGE_NEW_GAME } Page;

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

// Where the player is in reading the engine's hint.
typedef struct {
    bool is_open;
    uint32_t page;
    int part; // Of a sentence that is too long for the panel.
} HintView;

typedef struct {
    SudokitGame game;
    SudokitGame offered; // Takes its place if the player says so; or 0.
    SudokitStatistics statistics;
    SudokitOptions next;     // What the page for a new game has chosen so far.
    bool may_save;           // Not over a saved game that could not be read.
    uint64_t saved_revision; // Of the last attempt, if there was one for this game.
    bool is_saved;
    SudokitStatus rating_status;
    SudokitDifficulty difficulty; // If that status is SUDOKIT_OK.
    HintView hint;
    uint32_t tool; // The SUDOKIT_TOOL that the digit keys use.
    bool is_picked[MAX_CELLS];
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

SudokitSettings game_settings(const App *app);

// The engine's text on a SUDOKIT_TOPIC, for the caller to free.
char *describe(const App *app, uint32_t topic);

// By the player's own calendar.
uint32_t today(void);

bool shows_hint(const App *app);

#endif
