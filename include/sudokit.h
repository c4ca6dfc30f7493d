// sudokit: a headless Sudoku game engine. MIT licence.
// Generated from src/ffi by `make abi`. Do not edit.
//
// A game needs five calls: sudokit_create, then sudokit_view and sudokit_info to draw,
// sudokit_set_cell to play, and sudokit_destroy. The sections below start with those, and end with
// the calls that are needed least. docs/tutorial.md walks through them. These conventions hold for
// every function.
//
// Words     A given is a digit of the puzzle, and an entry is one that the player put in. A house
//           is a row, column, box or other group that must hold every digit once. A cell sees its
//           peers: the cells that may not hold the same digit. A clue is one use of a further rule,
//           such as a thermometer or a dot. Digits clash if they break a rule. Manual input is a
//           game in which the player first types in the givens.
// Numbers   Rows and columns count from 0, and a cell's number is row * size + column. Digits count
//           from 1, and 0 is an empty cell. In a digit set, bit d - 1 stands for digit d. A day is
//           one number, such as 20270131, with a year from 1 to 9999.
// Errors    A function that can fail returns a status. A failed call changes nothing, writes no
//           output but `needed`, and leaves a sentence in sudokit_last_error. A wrong digit is part
//           of the game, not an error. Each function lists its own errors. Any of them can also
//           give BAD_HANDLE, or NULL_POINTER for a pointer that is not said to be optional.
//           Two failed calls do have an effect: see SUDOKIT_REWIND_MISTAKE and
//           sudokit_classic_solve_within.
// Handles   A handle is a number below 2^53, and never 0. It is yours until you destroy it, and it
//           is the only thing that you ever free. Using one that was destroyed, made up, or is of
//           another kind is an error, not a crash.
// Pointers  The library uses a pointer only during the call. It must be aligned for its type, and
//           outputs must not overlap. `options` and `limits` are optional: NULL means the defaults.
//           Text is UTF-8. Text that you pass in has a length, and needs no NUL.
// Buffers   Text, bytes and lists come out through `buffer, capacity, needed`, counted in items.
//           Text ends with a NUL, which is counted. `needed` is optional, and is set even when the
//           buffer is too small. To ask only for the size, pass a NULL buffer with capacity 0.
// Structs   A later version may add fields to any struct, so you say how long yours is. Before any
//           call, set its `struct_size` to its sizeof, whether it is an input or an output. For a
//           list of structs, pass the sizeof as `item_size`. A newer library uses defaults for the
//           fields that you lack. An older one gives 0 for the fields that it lacks, and needs them
//           to be 0 in an input. Be ready for a status or a flag that you do not know.
// Threads   Any thread may make any call. Each object has its own lock, and a game's is never held
//           during a long search.
//
// The library opens no file, prints nothing, calls no code of yours and starts no thread unasked.

#ifndef SUDOKIT_H
#define SUDOKIT_H

#include <stddef.h>
#include <stdint.h>

// The version of this header. sudokit_version gives that of the library.
#define SUDOKIT_VERSION "1.1.0"

#ifdef __cplusplus
extern "C" {
#endif

// ==== Statuses ===================================================================================

// SUDOKIT_OK, or one of the SUDOKIT_ERROR constants.
typedef int32_t SudokitStatus;

// The call succeeded.
#define SUDOKIT_OK 0

// A pointer that is not optional was NULL.
#define SUDOKIT_ERROR_NULL_POINTER 1
// The handle was destroyed, was never issued, or is of another kind.
#define SUDOKIT_ERROR_BAD_HANDLE 2
// The row is off the board. Rows count from 0.
#define SUDOKIT_ERROR_BAD_ROW 3
// The column is off the board. Columns count from 0.
#define SUDOKIT_ERROR_BAD_COLUMN 4
// The digit is not between 1 and the board's size.
#define SUDOKIT_ERROR_BAD_DIGIT 5
// Some other argument is out of range: an unknown constant or flag, or a struct's size.
#define SUDOKIT_ERROR_BAD_ARGUMENT 6
// The buffer is too small; `needed` says how much to offer.
#define SUDOKIT_ERROR_BUFFER_TOO_SMALL 7
// The cell is a given.
#define SUDOKIT_ERROR_GIVEN 8
// The text cannot be read as a puzzle. The message gives the line and the cause.
#define SUDOKIT_ERROR_BAD_TEXT 9
// The givens break a rule. The message names the cells, and the house, cage or clue.
#define SUDOKIT_ERROR_CLASH 10
// The givens break no rule, but have no solution.
#define SUDOKIT_ERROR_NO_SOLUTION 11
// The givens have several solutions, where exactly one is needed.
#define SUDOKIT_ERROR_MULTIPLE_SOLUTIONS 12
// A cell of the givens being edited holds something that is not a digit.
#define SUDOKIT_ERROR_INVALID_INPUT 13
// The game's phase does not allow the call, as after a win or Show Solution.
#define SUDOKIT_ERROR_WRONG_PHASE 14
// The player has paused the game.
#define SUDOKIT_ERROR_PAUSED 15
// There is nothing to undo, to redo or to rewind to.
#define SUDOKIT_ERROR_END_OF_HISTORY 16
// The list has no puzzle of that level or grade.
#define SUDOKIT_ERROR_EMPTY_LIST 17
// Stored bytes are damaged, or are something else.
#define SUDOKIT_ERROR_BAD_DATA 18
// Stored bytes come from a newer version of the library, or hold clues that you have not said that
// you draw. Keep them: an update will open them.
#define SUDOKIT_ERROR_NEWER_DATA 19
// 2^24 handles of one kind are open. Any call that makes a handle can return this.
#define SUDOKIT_ERROR_TOO_MANY_HANDLES 20
// A bug in the library. Please report it.
#define SUDOKIT_ERROR_INTERNAL 21
// The budget ran out before there was an answer. That says nothing about the puzzle.
#define SUDOKIT_ERROR_OUT_OF_BUDGET 22
// The call was cancelled.
#define SUDOKIT_ERROR_CANCELLED 23
// No hint is shown for this position.
#define SUDOKIT_ERROR_NO_HINT 24
// No puzzle can meet the options. The message says why.
#define SUDOKIT_ERROR_IMPOSSIBLE 25
// The regions, houses, cages or clues are malformed, or do not fit the puzzle. The message names
// the region, cage, clue or cell.
#define SUDOKIT_ERROR_BAD_LAYOUT 26
// The format cannot hold the puzzle or was left out of this build, or the puzzle has clues that
// you have not said that you draw. The message says which.
#define SUDOKIT_ERROR_UNSUPPORTED 27

// Says why the last failed call on this thread failed, or "" if none has. It is in English, unless
// a player can meet the failure and sudokit_set_language has a catalogue. It names cells as players
// do, with r1c1 at the top left. It never fails. The library owns the text, which lasts until the
// next failed call on this thread.
const char *sudokit_last_error(void);

// Gives the same error for translation, in the form SUDOKIT_TEXT_MESSAGE. It is "" for a mistake
// in your program, which no player should see.
const char *sudokit_last_message(void);

// ==== Handles ====================================================================================

// One game, from its first move to its last.
typedef uint64_t SudokitGame;
// A player's results over many games.
typedef uint64_t SudokitStatistics;
// Reads through a text that holds many puzzles.
typedef uint64_t SudokitReader;
// A stock of your own puzzles, by level, to start games from.
typedef uint64_t SudokitList;
// Your own regions, extra houses, cages and clues. The usual sizes and variants need no layout.
typedef uint64_t SudokitLayout;
// A list of steps, each with a page like those of a hint. It never changes, and outlives its game.
typedef uint64_t SudokitSteps;
// What a finished game shows of its player. It never changes, and outlives its game.
typedef uint64_t SudokitReview;
// A switch that stops long calls from another thread.
typedef uint64_t SudokitCancel;

// ==== Options ====================================================================================

// No level. In options it leaves the choice to the engine, and in statistics it means all levels.
#define SUDOKIT_LEVEL_NONE 0
// Sudoku Explainer rating up to 1.2. A classic one is generated with 41 to 46 givens.
#define SUDOKIT_LEVEL_EASY 1
// Rated 1.5 to 2.3. A classic one is generated with 27 to 32 givens.
#define SUDOKIT_LEVEL_MEDIUM 2
// Rated 2.5 to 4.0. A classic one is generated with at most 26 givens.
#define SUDOKIT_LEVEL_HARD 3
// Rated 4.2 to 6.2. A classic one is generated with at most 26 givens.
#define SUDOKIT_LEVEL_EXPERT 4
// Rated 6.5 and up. A classic one is generated with at most 26 givens.
#define SUDOKIT_LEVEL_EXTREME 5

// A grade says how hard a puzzle feels, from 1 up to this. It is what to show a player, and what to
// ask for. Grades 1 to 4 need only singles, and 9 and 10 need chains. 0 stands for no grade.
#define SUDOKIT_HIGHEST_GRADE 10

// Take a `seed` of 0 as a seed like any other. Without this flag, 0 asks for a random one.
#define SUDOKIT_OPTION_SEEDED 1
// Start by typing in the givens. The board is empty, unless you supply a puzzle.
#define SUDOKIT_OPTION_MANUAL_INPUT 2
// Disguise the puzzle by swapping its lines and digits, as far as its rules allow. A puzzle that
// has entries or notes, or that was generated with symmetry, is left as it is.
#define SUDOKIT_OPTION_SHUFFLE 4
// You supply the time, with sudokit_advance_clock. The game reads no clock of its own.
#define SUDOKIT_OPTION_HOST_CLOCK 8
// Generate a minimal puzzle: one that would have several solutions without any one of its givens.
#define SUDOKIT_OPTION_MINIMAL 16
// You show a puzzle's clues, with sudokit_figures or sudokit_describe_clue. Without this flag, a
// puzzle that has any is refused as UNSUPPORTED, since its player could not solve it.
#define SUDOKIT_OPTION_DRAWS_CLUES 32

// Each of the two main diagonals must hold every digit once.
#define SUDOKIT_VARIANT_DIAGONAL 1
// Each shaded window, as in windoku, must hold every digit once.
#define SUDOKIT_VARIANT_WINDOKU 2
// Irregular regions take the place of the boxes. The generator makes them up; a puzzle that you
// supply must have its own.
#define SUDOKIT_VARIANT_JIGSAW 4
// Cages must add up to their sums. The generator makes them up; a puzzle that you supply must have
// its own.
#define SUDOKIT_VARIANT_KILLER 8
// Further groups of cells, of any shape, must hold every digit once. They come from a layout or a
// text: the generator makes none up.
#define SUDOKIT_VARIANT_EXTRA_HOUSES 16
// There are clues, such as thermometers or dots, so a game needs SUDOKIT_OPTION_DRAWS_CLUES.
// Further flags, from SUDOKIT_VARIANT_THERMOMETER on, say which.
#define SUDOKIT_VARIANT_CLUES 32

// The givens may be anywhere.
#define SUDOKIT_SYMMETRY_NONE 0
// The pattern of the givens is the same upside down.
#define SUDOKIT_SYMMETRY_HALF_TURN 1
// The pattern is the same after a quarter turn.
#define SUDOKIT_SYMMETRY_QUARTER_TURN 2
// The pattern is the same with left and right swapped.
#define SUDOKIT_SYMMETRY_MIRROR 3
// The pattern is the same with rows and columns swapped.
#define SUDOKIT_SYMMETRY_DIAGONAL 4

// How a game starts. Set `struct_size`, and leave at 0 whatever you do not care about. A generated
// puzzle meets all that you ask for. The same options with the same seed give the same puzzle, on
// every platform and in every release.
typedef struct {
  uint32_t struct_size;
  // The SUDOKIT_LEVEL to generate, or to draw from a list. The default is medium, or easy at
  // size 4. If you instead ask for a grade, ratings, givens, a technique or a minimal puzzle, the
  // default is any level.
  uint32_t level;
  // The length of a side, from 4 to 25. The default is 9, or the size of the layout or the text.
  // A prime size has no boxes, so it must be a jigsaw.
  uint32_t size;
  // SUDOKIT_VARIANT constants, or-ed together.
  uint32_t variants;
  // SUDOKIT_OPTION constants, or-ed together.
  uint32_t flags;
  // A day, to make this that day's daily puzzle, or 0. Its default seed is the one that
  // sudokit_daily_seed gives with no salt.
  uint32_t daily;
  // The same seed gives the same puzzle. 0 asks for a random seed, unless SUDOKIT_OPTION_SEEDED
  // is set.
  uint64_t seed;
  // A seed has an endless series of puzzles. This picks one of them, counting from 0.
  uint64_t index;
  // Your own rules, or 0 for none. They and the variants are added to any puzzle: generated,
  // supplied or typed in.
  SudokitLayout layout;
  // The lowest rating to generate, times ten: 42 for 4.2. Ratings run from 0 to 200.
  uint32_t lowest_rating_tenths;
  // The highest rating to generate, times ten. 0 means no upper limit.
  uint32_t highest_rating_tenths;
  // The fewest givens to generate. If this and `most_givens` are both 0, the grade or the level
  // decides.
  uint32_t fewest_givens;
  // The most givens to generate. 0 means no upper limit.
  uint32_t most_givens;
  // A SUDOKIT_SYMMETRY.
  uint32_t symmetry;
  // Which version of the generator to use. The default is always version 1, so that seeds keep
  // their puzzles. A version that this library lacks is IMPOSSIBLE.
  uint32_t generator_version;
  // The id of a technique, such as "x-wing", to generate a practice puzzle that needs it and
  // nothing harder. "" asks for an ordinary puzzle.
  char technique[32];
  // The most work for generating or solving each puzzle, as in SudokitLimits.
  uint64_t budget;
  // A switch that stops that work, or 0 for none.
  SudokitCancel cancel;
  // The grade to generate, or to draw from a list, from 1 to 10. 0 means any.
  // A generated puzzle of a grade never needs trial and error.
  uint32_t grade;
  // Leave it at 0.
  uint32_t reserved;
  // More variants, by their ids from sudokit_named_variants with commas between, as in
  // "arrow,kropki". The generator lays their clues; a puzzle that you supply must have its own.
  // A rule for the whole board, such as "anti-knight", is added to any puzzle.
  char named_variants[320];
} SudokitOptions;

// Fills in the default options. `struct_size` is sizeof(SudokitOptions).
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_options_init(SudokitOptions *options, size_t struct_size);

// ==== Starting, saving and loading a game ========================================================

// Starts a game on a generated puzzle, which has exactly one solution. By default it is a random
// medium 9x9. The clock starts at once. A practice puzzle starts at the point where its technique
// is needed, and the entries and notes that lead there cannot be undone.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, UNSUPPORTED, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_create(const SudokitOptions *options, SudokitGame *game);

// Starts a game on the one puzzle in a text, whose format is detected. The puzzle may have several
// solutions. Any entries and notes in the text are the first move. The size, variants, layout and
// budget of the options apply. The options for generating are checked, but not used.
// Errors: BAD_ARGUMENT, BAD_TEXT, UNSUPPORTED, BAD_LAYOUT; unless the options ask for manual
// input, also CLASH, NO_SOLUTION, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_create_from_text(const char *text, size_t length,
                                       const SudokitOptions *options, SudokitGame *game);

// Writes the whole game as bytes for you to store, with its history and settings. Waiting events
// and SUDOKIT_PAUSE_BACKGROUND are left out. The bytes are the same on every platform. Their
// length stays the same until `revision` in SudokitInfo changes.
// Errors: BUFFER_TOO_SMALL.
SudokitStatus sudokit_save(SudokitGame game, uint8_t *buffer, size_t capacity, size_t *needed);

// Makes a game from what sudokit_save wrote. Its clock goes on from the time that was saved. A
// game with clues needs sudokit_load_with.
// Errors: BAD_ARGUMENT, BAD_DATA, NEWER_DATA.
SudokitStatus sudokit_load(const uint8_t *bytes, size_t length, SudokitGame *game);

// Does what sudokit_load does, for a program that sets SUDOKIT_OPTION_DRAWS_CLUES. The other
// options are checked, but not used.
// Errors: those of sudokit_load; BAD_LAYOUT.
SudokitStatus sudokit_load_with(const uint8_t *bytes, size_t length, const SudokitOptions *options,
                                SudokitGame *game);

// Frees a game. Any later use of its handle is a BAD_HANDLE. It is safe to do this while another
// thread is in a call on the game: that call finishes or fails.
SudokitStatus sudokit_destroy(SudokitGame game);

// ==== Drawing the board ==========================================================================

// The cell's digit is a given.
#define SUDOKIT_CELL_GIVEN 1
// Show Solution or sudokit_reveal_cell put the cell's digit there.
#define SUDOKIT_CELL_REVEALED 2
// The cursor is on the cell. There is no cursor while a digit is selected.
#define SUDOKIT_CELL_SELECTED 4
// The cell shares a row, column, box or other group with the cursor's cell, or a clue forbids the
// two to hold the same digit.
#define SUDOKIT_CELL_PEER 8
// The cell holds the `highlighted_digit` of SudokitInfo, and the cursor is not on it.
#define SUDOKIT_CELL_SAME_DIGIT 16
// The cell clashes or holds invalid input. It is never set if the mistake mode hides mistakes.
#define SUDOKIT_CELL_BREAKS_RULE 32
// The cell's entry differs from the solution. It is set only in the mode
// SUDOKIT_MISTAKES_SOLUTION.
#define SUDOKIT_CELL_WRONG 64
// The mistake mode or a check would show whether the entry is wrong, but it could not be judged in
// a moment. That takes a hard puzzle with several solutions. Later moves try again, and a hint
// settles it.
#define SUDOKIT_CELL_UNJUDGED 128
// The cell's centre or corner marks have the `highlighted_digit` of SudokitInfo.
#define SUDOKIT_CELL_SAME_MARK 256
// A check has found the cell's entry right, whatever the mistake mode.
#define SUDOKIT_CELL_CHECKED_RIGHT 512
// A check has found the cell's entry wrong, whatever the mistake mode.
#define SUDOKIT_CELL_CHECKED_WRONG 1024

// Draw a thick line along this side of the cell: its box ends there. The next three are for the
// other sides.
#define SUDOKIT_OUTLINE_BOX_TOP 1
#define SUDOKIT_OUTLINE_BOX_RIGHT 2
#define SUDOKIT_OUTLINE_BOX_BOTTOM 4
#define SUDOKIT_OUTLINE_BOX_LEFT 8
// Draw a dashed line a little inside this side: the cell's cage ends there. The next three are for
// the other sides.
#define SUDOKIT_OUTLINE_CAGE_TOP 16
#define SUDOKIT_OUTLINE_CAGE_RIGHT 32
#define SUDOKIT_OUTLINE_CAGE_BOTTOM 64
#define SUDOKIT_OUTLINE_CAGE_LEFT 128
// Draw a small dashed angle in this corner: the cage goes on past both sides, but not past the
// corner, as in the crook of an L. The next three are for the other corners.
#define SUDOKIT_OUTLINE_CAGE_TOP_LEFT 256
#define SUDOKIT_OUTLINE_CAGE_TOP_RIGHT 512
#define SUDOKIT_OUTLINE_CAGE_BOTTOM_RIGHT 1024
#define SUDOKIT_OUTLINE_CAGE_BOTTOM_LEFT 2048
// The cell lies on a marked diagonal that runs down from the top left.
#define SUDOKIT_OUTLINE_FALLING_DIAGONAL 4096
// The cell lies on a marked diagonal that runs up from the bottom left.
#define SUDOKIT_OUTLINE_RISING_DIAGONAL 8192
// Shade the cell: it lies in a window or another extra house.
#define SUDOKIT_OUTLINE_SHADED 16384
// The cell lies in a cage.
#define SUDOKIT_OUTLINE_CAGED 32768
// The cell is in no region yet, on a jigsaw that is being edited.
#define SUDOKIT_OUTLINE_NO_REGION 65536

// All that it takes to draw a cell. SudokitInfo has the symbols of the digits.
typedef struct {
  // The digit in the cell, or 0 if there is none.
  uint32_t digit;
  // A SUDOKIT_STATE, whatever the mistake mode.
  uint32_t state;
  // The digits that could go in without breaking a rule, as from sudokit_candidates.
  uint32_t candidates;
  // The digit that must go in, if the state is a single or unique value. Otherwise it is 0.
  uint32_t forced_digit;
  // SUDOKIT_CELL constants, or-ed together.
  uint32_t flags;
  // The player's centre marks. They are hidden while the cell is filled, and come back when it
  // is erased. With automatic candidates, they are the candidates that are not struck out.
  uint32_t center_marks;
  // The player's corner marks, which are hidden in the same way.
  uint32_t corner_marks;
  // Bit c - 1 is colour c.
  uint32_t colors;
  // SUDOKIT_OUTLINE constants, or-ed together.
  uint32_t outline;
  // The sum to write in the cell's top left corner, or 0 for none.
  uint32_t cage_sum;
  // The number of the cell's box or region.
  uint32_t box_number;
  // The number of the cell's cage. Use it only if SUDOKIT_OUTLINE_CAGED is set.
  uint32_t cage_number;
  // Those of its centre and corner marks that are not candidates. There are none if the mistake
  // mode hides mistakes.
  uint32_t impossible_marks;
} SudokitCell;

// Gives every cell of the board, row by row: size * size of them. Only clues make it
// allocate. While `is_hidden` in SudokitInfo is set, every cell is empty and has no cage sum.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_view(SudokitGame game, size_t item_size, SudokitCell *buffer, size_t capacity,
                           size_t *needed);

// ==== Where a game stands ========================================================================

// The player is solving the puzzle.
#define SUDOKIT_PHASE_PLAYING 0
// The player solved it. The board is closed.
#define SUDOKIT_PHASE_WON 1
// Show Solution ended the game. The board is closed.
#define SUDOKIT_PHASE_REVEALED 2
// Manual input: the player is typing the givens.
#define SUDOKIT_PHASE_EDITING 3
// Manual input: the solution is shown, until sudokit_restart returns to editing.
#define SUDOKIT_PHASE_PREVIEWING 4
// The player reached the limit of mistakes, or gave up. They may restart or see the solution, and
// after mistakes take a second chance.
#define SUDOKIT_PHASE_LOST 5

// Each of these flags is set if its call would be allowed now, so enable its button.
#define SUDOKIT_CAN_ENTER_DIGITS 1
#define SUDOKIT_CAN_TAKE_NOTES 2
#define SUDOKIT_CAN_UNDO 4
#define SUDOKIT_CAN_REDO 8
#define SUDOKIT_CAN_CHECKPOINT 16
#define SUDOKIT_CAN_REWIND_TO_CHECKPOINT 32
// This is set whether or not there is a mistake, so that the button gives nothing away.
#define SUDOKIT_CAN_REWIND_TO_MISTAKE 64
#define SUDOKIT_CAN_HINT 128
#define SUDOKIT_CAN_VALIDATE 256
#define SUDOKIT_CAN_RESTART 512
#define SUDOKIT_CAN_SOLVE 1024
#define SUDOKIT_CAN_GIVE_UP 2048
#define SUDOKIT_CAN_LOCK_GIVENS 4096
#define SUDOKIT_CAN_REVEAL_CELL 8192
#define SUDOKIT_CAN_CHECK_ENTRIES 16384
// For filling singles or lone marks, whether or not there are any.
#define SUDOKIT_CAN_FILL_DIGITS 32768
#define SUDOKIT_CAN_SECOND_CHANCE 65536
// Add and remove constraints.
#define SUDOKIT_CAN_EDIT_LAYOUT 131072

// All that a frame needs beside the cells. Fields that say whether something holds are 1 or 0.
typedef struct {
  uint32_t struct_size;
  // The length of a side, and the highest digit.
  uint32_t size;
  // The SUDOKIT_VARIANT constants in play, or-ed together.
  uint32_t variants;
  // The puzzle's SUDOKIT_LEVEL. It has none while it is being typed in, if it has several
  // solutions, or if rating it would take more than a moment.
  uint32_t level;
  // The seed that was given or drawn. With the same options, it starts the same game again.
  uint64_t seed;
  // Rises whenever there is something new to save, though not as time passes. Save when it
  // differs from what it was at the last save.
  uint64_t revision;
  // The day whose daily puzzle this is, or 0.
  uint32_t daily;
  // A SUDOKIT_PHASE.
  uint32_t phase;
  // SUDOKIT_CAN constants, or-ed together.
  uint32_t can;
  uint32_t cursor_row;
  uint32_t cursor_column;
  // How many moves can be undone.
  uint32_t undo_steps;
  // How many moves can be redone.
  uint32_t redo_steps;
  // How many checkpoints lie at or before this point of the history.
  uint32_t checkpoints;
  // How many moves were mistakes. Undo takes none back.
  uint32_t mistakes;
  // How many more mistakes would lose the game. It is 0 if the game is lost, or has no limit.
  uint32_t mistakes_left;
  // Whether the player has paused the game.
  uint32_t paused_by_player;
  // Whether the game is paused because your app is in the background.
  uint32_t paused_in_background;
  // Whether the clock runs: the game is neither paused nor over.
  uint32_t clock_is_running;
  // Whether the game was started with SUDOKIT_OPTION_HOST_CLOCK, which a save keeps.
  uint32_t has_host_clock;
  // Whether the view shows an empty board, because the player has paused.
  uint32_t is_hidden;
  // Whether a win sets a time in the statistics: only the first, unaided sight of a real puzzle
  // does. SUDOKIT_TOPIC_TIMING says why not.
  uint32_t is_timed;
  // The SUDOKIT_HINT stage that is shown, or 0.
  uint32_t hint_stage;
  // How many pages the shown hint has at that stage.
  uint32_t hint_pages;
  // Whether the shown hint reasons from candidates. If so, draw each cell's centre marks, or its
  // candidates if it has none.
  uint32_t hint_needs_candidates;
  // How many hints were asked for in this game. The stages of one hint count once.
  uint32_t hints_used;
  // How many of those went as far as the explanation.
  uint32_t hints_explained;
  // How many of those were applied.
  uint32_t hints_applied;
  // How many more times each digit must go in. Digit d is at index d - 1.
  uint32_t remaining[25];
  // The character that shows each digit, with digit d at index d - 1. NULs follow the last.
  char symbols[28];
  // The digit from sudokit_select_digit, or 0 while there is a cursor.
  uint32_t selected_digit;
  // That digit, or else the one under the cursor. It is 0 if there is none, or the board is
  // hidden.
  uint32_t highlighted_digit;
  // How many checks of a cell or of the board told the player something new.
  uint32_t checks_used;
  // How many cells were revealed.
  uint32_t reveals_used;
  // How many times singles or lone marks were filled.
  uint32_t fills_used;
  // How many second chances were taken.
  uint32_t second_chances;
  // The puzzle's grade, from 1 to 10. It is 0 in the same cases in which there
  // is no level.
  uint32_t grade;
  // Always 0.
  uint32_t reserved;
} SudokitInfo;

// Counts over the whole board.
typedef struct {
  uint32_t struct_size;
  // How many cells are in each SUDOKIT_STATE.
  uint32_t cells_by_state[7];
  // A house is complete when it holds every digit.
  uint32_t complete_rows;
  uint32_t complete_columns;
  uint32_t complete_boxes;
  // The share of cells that are filled, rightly or not, from 0 to 1.
  float filled_share;
} SudokitProgress;

// Gives the game's phase, cursor, counts and the like. It allocates nothing.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_info(SudokitGame game, SudokitInfo *info);

// Counts the cells in each state, and the houses that are complete.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_progress(SudokitGame game, SudokitProgress *progress);

// ==== Moves ======================================================================================

// Enters a digit. Givens are skipped.
#define SUDOKIT_TOOL_DIGIT 0
// Toggles a centre mark. A cell's centre marks are all the digits that the player thinks possible
// there, and hints reason from them. Filled cells are skipped.
#define SUDOKIT_TOOL_CENTER 1
// Toggles a corner mark: a digit that the player has an eye on, and that rules out no other.
// Filled cells are skipped.
#define SUDOKIT_TOOL_CORNER 2
// Toggles a colour of your palette, from 1 to 32. A cell may have several colours, even if it is a
// given.
#define SUDOKIT_TOOL_COLOR 3
// Erases the digits in the cells. If they have none it erases their marks, and if they have no
// marks, their colours. Pass 0 as the value.
#define SUDOKIT_TOOL_ERASE 4

// The latest checkpoint before this point of the history.
#define SUDOKIT_REWIND_CHECKPOINT 0
// Just before the earliest wrong entry, invalid input or clash that is still on the board,
// whatever the mistake mode. It counts as help even if there is none, so the game then sets no
// time.
#define SUDOKIT_REWIND_MISTAKE 1

// Enters a digit from 1 to the board's size. During manual input it becomes a given. A digit that
// clashes is accepted, and flagged in the view. A digit that solves the board wins the game. To
// empty a cell, call sudokit_clear_cell.
// Errors: BAD_ROW, BAD_COLUMN, BAD_DIGIT, GIVEN, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_set_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t digit);

// Empties a cell. Its notes stay.
// Errors: BAD_ROW, BAD_COLUMN, GIVEN, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_clear_cell(SudokitGame game, uint32_t row, uint32_t column);

// Enters whatever the player typed. The symbol of a digit enters that digit, and empty text
// empties the cell. Anything else marks the cell as invalid input, until it is erased or
// overwritten.
// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, GIVEN, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_type_cell(SudokitGame game, uint32_t row, uint32_t column, const char *text,
                                size_t length);

// Uses a SUDOKIT_TOOL with a value on some cells, as one undo step. `cells` has `count` cell
// numbers. `cells` is optional: NULL with a count of 0 means the cursor's cell.
// The tool toggles: if every cell already has the value, they all lose it, and otherwise they all
// get it. A value of 0 clears all that the tool puts in.
// Errors: BAD_ARGUMENT, BAD_DIGIT, GIVEN if all are givens that cannot take it, WRONG_PHASE,
// PAUSED.
SudokitStatus sudokit_edit(SudokitGame game, uint32_t tool, uint32_t value, const uint32_t *cells,
                           size_t count);

// Sets the centre marks of every empty cell to its candidates, as one undo step. With automatic
// candidates, that brings back those that were struck out.
// Errors: WRONG_PHASE unless playing, PAUSED.
SudokitStatus sudokit_fill_notes(SudokitGame game);

// Does what sudokit_fill_notes does, but keeps the player's eliminations. A cell loses its
// impossible centre marks, and regains those that only an entry, since erased, had kept out. One
// that would have none gets its candidates. Automatic candidates are up to date already.
// Errors: WRONG_PHASE unless playing, PAUSED.
SudokitStatus sudokit_update_notes(SudokitGame game);

// Takes back the last move. There is no limit to how many can be taken back.
// Errors: END_OF_HISTORY, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_undo(SudokitGame game);

// Makes the last undone move again. A new move forgets those that were undone.
// Errors: END_OF_HISTORY, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_redo(SudokitGame game);

// Sets a checkpoint at this point of the history, to rewind to later. It is forgotten if the
// player undoes past it and then makes another move.
// Errors: WRONG_PHASE, PAUSED.
SudokitStatus sudokit_checkpoint(SudokitGame game);

// Undoes every move back to a SUDOKIT_REWIND target. Redo goes forward again.
// Errors: BAD_ARGUMENT, END_OF_HISTORY if there is no such point, WRONG_PHASE, PAUSED;
// OUT_OF_BUDGET if no mistake is known but some entry is still SUDOKIT_CELL_UNJUDGED.
SudokitStatus sudokit_rewind(SudokitGame game, uint32_t target);

// ==== The cursor =================================================================================

#define SUDOKIT_DIRECTION_UP 0
#define SUDOKIT_DIRECTION_DOWN 1
#define SUDOKIT_DIRECTION_LEFT 2
#define SUDOKIT_DIRECTION_RIGHT 3

// The cursor can land on givens too.
#define SUDOKIT_CURSOR_STOP_AT_GIVENS 1
// At an edge, the cursor comes back at the other end of the same row or column.
#define SUDOKIT_CURSOR_WRAP 2

// Puts the cursor on any cell, a given too. It starts on the first cell that can change, and
// sudokit_info says where it is.
// Errors: BAD_ROW, BAD_COLUMN.
SudokitStatus sudokit_select(SudokitGame game, uint32_t row, uint32_t column);

// Selects a digit in place of a cell, for digit-first input. The view then has no SELECTED or PEER
// cell, and flags SAME_DIGIT and SAME_MARK for this digit. Enter it with sudokit_edit and the cell
// that is tapped. The digit 0, sudokit_select and sudokit_move_cursor bring the cursor back.
// Errors: BAD_DIGIT.
SudokitStatus sudokit_select_digit(SudokitGame game, uint32_t digit);

// Moves the cursor in a SUDOKIT_DIRECTION. By default it skips givens, except during manual input,
// and it stays put if it meets the edge first. SUDOKIT_CURSOR flags change both.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_move_cursor(SudokitGame game, uint32_t direction, uint32_t flags);

// ==== Events =====================================================================================

// No event is waiting.
#define SUDOKIT_EVENT_NONE 0
// More than 2048 events were waiting, so the oldest were dropped.
#define SUDOKIT_EVENT_OVERFLOW 1
// The content or notes of `cell` changed.
#define SUDOKIT_EVENT_CELL_CHANGED 2
// The house or cage of `group_kind` and `group_number` became full, and meets its rule.
#define SUDOKIT_EVENT_GROUP_COMPLETED 3
// `digit` is now on the board as often as it must be, with no clash.
#define SUDOKIT_EVENT_DIGIT_COMPLETED 4
// A move counted as a mistake. `cell` is where, or the first such cell if there are several.
#define SUDOKIT_EVENT_MISTAKE 5
#define SUDOKIT_EVENT_WON 6
#define SUDOKIT_EVENT_LOST 7
// A cage, a region, an extra house or a clue came or went, during manual input.
#define SUDOKIT_EVENT_LAYOUT_CHANGED 8
// `clue` became full, and is met. A rule for the whole board has no such event.
#define SUDOKIT_EVENT_CLUE_COMPLETED 9

// Something to sound or animate. Fields that its kind does not use are 0.
typedef struct {
  uint32_t struct_size;
  // A SUDOKIT_EVENT.
  uint32_t kind;
  uint32_t cell;
  uint32_t digit;
  // A SUDOKIT_GROUP.
  uint32_t group_kind;
  uint32_t group_number;
  // A SUDOKIT_MOVE: whether the event came from a new move, an undo or a redo. A rewind and
  // Restart undo moves. What is no move, such as giving up, counts as a new move of the player's.
  uint32_t move_kind;
  // A SUDOKIT_SOURCE: what first made that move. To keep a score, count only the events of a
  // new move of the player's.
  uint32_t source;
  // The number of a clue, as sudokit_clues lists them.
  uint32_t clue;
} SudokitEvent;

// Takes the oldest event that is waiting. If none is, its kind is SUDOKIT_EVENT_NONE. Undo, redo
// and help make events just as moves do. Polling is optional.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_poll_event(SudokitGame game, SudokitEvent *event);

// ==== The clock ==================================================================================

// The player asked for the pause. Moves are refused meanwhile.
#define SUDOKIT_PAUSE_PLAYER 0
// Your app is in the background. The clock stops, but the board is not hidden.
#define SUDOKIT_PAUSE_BACKGROUND 1

// Gives the time played. It is read from a monotonic clock, and does not count while the game is
// paused or over, or while the machine sleeps.
SudokitStatus sudokit_elapsed(SudokitGame game, uint64_t *milliseconds);

// Stops the clock for a SUDOKIT_PAUSE reason. Repeating it is harmless.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_pause(SudokitGame game, uint32_t reason);

// Ends the pause for one SUDOKIT_PAUSE reason. The clock runs again once neither reason holds,
// unless the game is over. Repeating it is harmless.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_resume(SudokitGame game, uint32_t reason);

// Tells a game that some time has passed. It is ignored while the game is paused or over.
// Errors: BAD_ARGUMENT if the game was started without SUDOKIT_OPTION_HOST_CLOCK.
SudokitStatus sudokit_advance_clock(SudokitGame game, uint64_t milliseconds);

// Writes a time as h:mm:ss, rounded down to a second. The hours can go past 24. A buffer of 24
// bytes is always enough.
// Errors: BUFFER_TOO_SMALL.
SudokitStatus sudokit_format_time(uint64_t milliseconds, char *buffer, size_t capacity,
                                  size_t *needed);

// ==== Long calls =================================================================================

// When a long call gives up. Any call that takes limits also takes NULL, for the defaults.
typedef struct {
  uint32_t struct_size;
  // Must be 0.
  uint32_t reserved;
  // The most work that the call may do, in units of roughly a microsecond. Work is counted, not
  // timed. 0 means about a minute's work, and UINT64_MAX means no limit.
  uint64_t budget;
  // A switch that stops the call from another thread, or 0 for none.
  SudokitCancel cancel;
} SudokitLimits;

// Fills in the default limits. `struct_size` is sizeof(SudokitLimits).
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_limits_init(SudokitLimits *limits, size_t struct_size);

// Makes a switch for cancelling long calls. Put it in their limits or options.
SudokitStatus sudokit_cancel_create(SudokitCancel *cancel);

// Cancels every call that has this switch in its limits: each ends with CANCELLED. It does not
// wait for them. The switch cannot be reset, so it cancels later calls too.
SudokitStatus sudokit_cancel_request(SudokitCancel cancel);

// Frees a switch. Calls that are using it go on undisturbed.
SudokitStatus sudokit_cancel_destroy(SudokitCancel cancel);

// ==== Ending, restarting and manual input ========================================================

// Nothing is wrong so far, and some cells are empty.
#define SUDOKIT_VERDICT_INCOMPLETE 0
// There is a clash or invalid input, whether or not every cell is filled.
#define SUDOKIT_VERDICT_BREAKS_RULE 1
// Every cell is filled, with no clash.
#define SUDOKIT_VERDICT_SOLVED 2

// The givens break no rule, but have no solution.
#define SUDOKIT_SOLVABILITY_NONE 0
// The givens have exactly one solution.
#define SUDOKIT_SOLVABILITY_UNIQUE 1
// The givens have several solutions.
#define SUDOKIT_SOLVABILITY_MULTIPLE 2
// The givens break a rule.
#define SUDOKIT_SOLVABILITY_CLASH 3

// Judges the board by the rules, and gives a SUDOKIT_VERDICT. If the board is solved, this wins
// the game.
// Errors: WRONG_PHASE after a loss or Show Solution, PAUSED.
SudokitStatus sudokit_validate(SudokitGame game, uint32_t *verdict);

// Show Solution: fills the board with the solution, stops the clock and ends the game. During
// manual input it is only a preview, and sudokit_restart returns to editing.
// It has to search during manual input, or if there are several solutions. Nothing can cancel
// that, so it gives up after about two seconds' work.
// Errors: WRONG_PHASE, PAUSED, OUT_OF_BUDGET; during manual input CLASH, NO_SOLUTION,
// INVALID_INPUT, BAD_LAYOUT while a cell is in no region.
SudokitStatus sudokit_solve(SudokitGame game);

// Does what sudokit_solve does, with limits: for a puzzle that takes a longer search.
// Errors: those of sudokit_solve, BAD_ARGUMENT, CANCELLED.
SudokitStatus sudokit_solve_within(SudokitGame game, const SudokitLimits *limits);

// Loses the game. Call it when the player leaves a game for good, so that it ends their streak.
// Errors: WRONG_PHASE unless playing, PAUSED.
SudokitStatus sudokit_give_up(SudokitGame game);

// Removes the player's entries, notes and history, and sets the clock to 0. The count of mistakes
// stays, unless the game was lost. A practice game returns to its prepared position. During manual
// input it keeps the givens, and only removes a solution that is being previewed.
// Errors: WRONG_PHASE after a win or after Show Solution in play, PAUSED.
SudokitStatus sudokit_restart(SudokitGame game);

// Says how many solutions the givens have, as a SUDOKIT_SOLVABILITY. Entries play no part. It
// works in any phase, and has to search only during manual input.
// Errors: BAD_ARGUMENT, INVALID_INPUT, BAD_LAYOUT while a cell is in no region, OUT_OF_BUDGET,
// CANCELLED.
SudokitStatus sudokit_solvability(SudokitGame game, const SudokitLimits *limits,
                                  uint32_t *solvability);

// Ends manual input and starts to play the givens, with a new clock and no history.
// Errors: BAD_ARGUMENT, WRONG_PHASE unless editing, PAUSED, CLASH, NO_SOLUTION, INVALID_INPUT,
// BAD_LAYOUT while a cell is in no region, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_lock_givens(SudokitGame game, const SudokitLimits *limits);

// ==== Hints ======================================================================================

// Asks for the stage after the one that is shown. In SudokitInfo it means that no hint is shown.
#define SUDOKIT_HINT_NEXT 0
// Where to look.
#define SUDOKIT_HINT_LOCATION 1
// Which technique to look for, or what kind of mistake.
#define SUDOKIT_HINT_TECHNIQUE 2
// The whole reasoning, with a page for each step. A chain first has a page for each of its links.
#define SUDOKIT_HINT_EXPLANATION 3

// The house or cage of `group_kind` and `group_number`.
#define SUDOKIT_SHAPE_GROUP 0
// The whole of `cell`.
#define SUDOKIT_SHAPE_CELL 1
// The candidate `digit` of `cell`.
#define SUDOKIT_SHAPE_CANDIDATE 2
// An arrow from the candidate `digit` of `cell` to `to_digit` of `to_cell`. It says that if the
// first is false, the second is true.
#define SUDOKIT_SHAPE_STRONG_LINK 3
// The same kind of arrow, which says that if the first is true, the second is false.
#define SUDOKIT_SHAPE_WEAK_LINK 4
// The clue with the number `clue`: you may make its figures stand out. Its cells that matter have
// highlights of their own.
#define SUDOKIT_SHAPE_CLUE 5

// The pattern itself. Links have this role too.
#define SUDOKIT_ROLE_BASE 0
// What the pattern acts on or through: crossing lines, a wing's tips, digits that block.
#define SUDOKIT_ROLE_COVER 1
// An exception that the reasoning allows for: a fin, or an extra candidate.
#define SUDOKIT_ROLE_EXTRA 2
// True under a chain's assumption, or the first of two colours.
#define SUDOKIT_ROLE_ON 3
// False under a chain's assumption, or the second of two colours.
#define SUDOKIT_ROLE_OFF 4
// A candidate that goes.
#define SUDOKIT_ROLE_ELIMINATION 5
// A digit that goes in.
#define SUDOKIT_ROLE_PLACEMENT 6
// A cell with a mistake in it.
#define SUDOKIT_ROLE_MISTAKE 7

// Something to draw. Fields that its shape does not use are 0.
typedef struct {
  // A SUDOKIT_SHAPE.
  uint32_t shape;
  // A SUDOKIT_ROLE, to which you give a colour.
  uint32_t role;
  // A SUDOKIT_GROUP.
  uint32_t group_kind;
  uint32_t group_number;
  uint32_t cell;
  uint32_t digit;
  uint32_t to_cell;
  uint32_t to_digit;
  uint32_t clue;
} SudokitHighlight;

// Finds the hint for the player's position, and shows it at a SUDOKIT_HINT stage. It never goes
// back to an earlier stage. If there is a wrong entry, or notes that lack the true digit, the hint
// is about that. Otherwise it is a short way to the next digit. If the first step of that way
// removes candidates only from cells that have centre marks, the hint is just that step.
// The hint lasts until a digit or a centre mark changes, and is hidden while the board is.
// sudokit_info has its stage and its number of pages. A game that has had a hint sets no time.
// Errors: BAD_ARGUMENT, WRONG_PHASE unless playing or if the board is solved, PAUSED,
// OUT_OF_BUDGET, CANCELLED. Only a puzzle with several solutions can lack a hint: the error is
// MULTIPLE_SOLUTIONS if no digit is forced.
SudokitStatus sudokit_hint(SudokitGame game, uint32_t stage, const SudokitLimits *limits);

// Does what sudokit_hint does, but the steps lead to the digit of this cell, through any other
// digits that it depends on. sudokit_apply_hint enters them all. Each page also highlights the
// digits of the pages before it, as candidates in the role COVER. Mistakes still come first, and
// for a filled cell it is the ordinary hint. It replaces a shown hint that leads elsewhere. Either
// call goes on to the next stage.
// Errors: those of sudokit_hint, BAD_ROW, BAD_COLUMN.
SudokitStatus sudokit_hint_for_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t stage,
                                    const SudokitLimits *limits);

// Writes a page of the hint that is shown, in a SUDOKIT_TEXT form. Pages count from 0.
// This call and the next two also take a SudokitSteps or a SudokitReview in place of the game.
// Those have a page for each step, or for each entry.
// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_hint_text(SudokitGame game, uint32_t page, uint32_t form, char *buffer,
                                size_t capacity, size_t *needed);

// Writes the technique of one page of the shown hint. In words that is its name, and as a
// message it is its stable id, such as "x-wing". It is "" for a mistake, and at the stage that
// only says where to look.
// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_hint_technique(SudokitGame game, uint32_t page, uint32_t form, char *buffer,
                                     size_t capacity, size_t *needed);

// Lists what to draw for one page of the shown hint. Draw them in order, so that a later highlight
// covers an earlier one.
// Errors: NO_HINT, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_hint_highlights(SudokitGame game, uint32_t page, size_t item_size,
                                      SudokitHighlight *buffer, size_t capacity, size_t *needed);

// Does what the shown hint says, at any stage, as one undo step: mends the mistake, or takes the
// eliminations out of any marks and enters the digit, if the hint has one.
// Errors: NO_HINT, WRONG_PHASE, PAUSED.
SudokitStatus sudokit_apply_hint(SudokitGame game);

// ==== Other help =================================================================================

// The cell is empty, a given, or invalid input.
#define SUDOKIT_CHECK_NO_ENTRY 0
// The entry is right.
#define SUDOKIT_CHECK_RIGHT 1
// The entry is wrong, whether or not it clashes.
#define SUDOKIT_CHECK_WRONG 2
// The entry could not be judged in a moment, as with SUDOKIT_CELL_UNJUDGED.
#define SUDOKIT_CHECK_UNJUDGED 3

// Puts the solution's digit in a cell, as one undo step, in place of whatever is there. The view
// flags it SUDOKIT_CELL_REVEALED. Otherwise it is like an entry, and can be erased. An entry that
// is right already stays the player's, and is flagged SUDOKIT_CELL_CHECKED_RIGHT. With several
// solutions, the digit comes from one that has the player's right entries.
// It is never a mistake, and it can win the game. It counts as help, so the game sets no time.
// Errors: BAD_ROW, BAD_COLUMN, GIVEN, WRONG_PHASE unless playing, PAUSED; with several solutions
// OUT_OF_BUDGET, after about two seconds' work.
SudokitStatus sudokit_reveal_cell(SudokitGame game, uint32_t row, uint32_t column);

// Checks the entry in one cell, and gives a SUDOKIT_CHECK. Until Restart, the view flags the cell
// CHECKED_RIGHT or CHECKED_WRONG whenever it holds that digit. It is no move and no mistake. It
// counts as help if the cell has an entry. sudokit_check_entries checks the whole board.
// Errors: BAD_ROW, BAD_COLUMN, WRONG_PHASE unless playing, PAUSED.
SudokitStatus sudokit_check_entry(SudokitGame game, uint32_t row, uint32_t column,
                                  uint32_t *result);

// Enters naked and hidden singles, again and again until none is left, as one undo step. It
// reasons from the player's position, as a hint does, less any wrong entry and any marks that have
// lost the true digit. So every digit that it enters is right, and the mistakes stay as they are.
// It counts as help. With nothing to fill it succeeds, and is neither a step nor help.
// Errors: WRONG_PHASE unless playing, PAUSED.
SudokitStatus sudokit_fill_singles(SudokitGame game);

// Enters the digit of every cell that shows just one centre mark, in one pass and as one undo
// step. It passes over a mark that is wrong. It counts as help, unless there is no such cell.
// Errors: WRONG_PHASE unless playing, PAUSED; with several solutions OUT_OF_BUDGET, after about
// two seconds' work.
SudokitStatus sudokit_fill_lone_marks(SudokitGame game);

// Says whether singles complete the board as it stands, so that you can offer to finish with
// sudokit_fill_singles. It goes by the rules and the marks alone, so asking is no help. It gives 0
// if that call would be refused, or the board is solved. Ask after a move, not in every frame.
SudokitStatus sudokit_only_singles_left(SudokitGame game, uint32_t *is_so);

// Reopens a game that was lost by mistakes, for one more. The board, the history and the count of
// mistakes stay, and the clock goes on from where it stopped. It can be repeated: ration it by
// `second_chances` in SudokitInfo. The loss stands in the statistics. A win then counts too, but
// sets no time.
// Errors: WRONG_PHASE unless the game was lost by mistakes, PAUSED.
SudokitStatus sudokit_second_chance(SudokitGame game);

// ==== Reading the history ========================================================================

// A new move.
#define SUDOKIT_MOVE_MADE 0
// An earlier move was taken back. A rewind is a run of these.
#define SUDOKIT_MOVE_UNDONE 1
// An earlier move was made again.
#define SUDOKIT_MOVE_REDONE 2

// The move is from a save of version 1.0, which did not tell the player's moves from a hint's.
#define SUDOKIT_SOURCE_UNKNOWN 0
// The player.
#define SUDOKIT_SOURCE_PLAYER 1
// A hint or a step that was applied.
#define SUDOKIT_SOURCE_HINT 2
// Revealing a cell.
#define SUDOKIT_SOURCE_REVEAL 3
// Filling the singles.
#define SUDOKIT_SOURCE_SINGLES 4
// Filling the lone marks.
#define SUDOKIT_SOURCE_LONE_MARKS 5
// Show Solution.
#define SUDOKIT_SOURCE_SOLUTION 6
// The entries and notes that came with the puzzle's text.
#define SUDOKIT_SOURCE_IMPORT 7
// The prepared position of a practice game. Neither undo, a rewind nor Restart takes it back.
#define SUDOKIT_SOURCE_PRACTICE 8

// The move put in or took out a digit, or invalid input.
#define SUDOKIT_CHANGED_DIGITS 1
// The move changed marks or colours.
#define SUDOKIT_CHANGED_NOTES 2
// The move added or removed a cage, a region or an extra house.
#define SUDOKIT_CHANGED_LAYOUT 4

// One item of the history.
typedef struct {
  // The time on the game's clock when it happened. Use it only if `has_time` is set.
  uint64_t milliseconds;
  // It is 0 for a move from a save of version 1.0, which kept no times.
  uint32_t has_time;
  // A SUDOKIT_MOVE.
  uint32_t kind;
  // A SUDOKIT_SOURCE. For an undo or a redo it is that of the original move.
  uint32_t source;
  // The number of the move that was undone or redone. For a new move it is its own number.
  uint32_t original;
  // Whether that original move is in force now.
  uint32_t is_in_force;
  // SUDOKIT_CHANGED constants, or-ed together.
  uint32_t changed;
  // How many cells it was made on: those whose digit changed or, if none did, those whose notes
  // did.
  uint32_t cell_count;
  // The first of those cells. Use it only if `cell_count` is above 0.
  uint32_t cell;
  // The digit in that cell before the move, or 0 for none.
  uint32_t digit_before;
  // The digit in that cell after the move, or 0 for none.
  uint32_t digit_after;
} SudokitMove;

// Gives every move, undo and redo, oldest first, in any phase. They are numbered from 0. A move
// that was undone and then replaced is still there. Restarting a game in play, or locking the
// givens, begins a new history.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL, PAUSED while the board is hidden.
SudokitStatus sudokit_history(SudokitGame game, size_t item_size, SudokitMove *buffer,
                              size_t capacity, size_t *needed);

// Does what sudokit_view does, for the board as it was after the first `moves` items of the
// history: 0 gives the givens alone. The cells that the last of those was made on are SELECTED,
// and none is a PEER or has the SAME_DIGIT. The game does not change.
// Errors: BAD_ARGUMENT, as when there are fewer moves; BUFFER_TOO_SMALL; PAUSED while the board is
// hidden.
SudokitStatus sudokit_view_at(SudokitGame game, uint32_t moves, size_t item_size,
                              SudokitCell *buffer, size_t capacity, size_t *needed);

// ==== Settings ===================================================================================

// An entry that breaks a rule is shown and counted as a mistake.
#define SUDOKIT_MISTAKES_RULES 0
// An entry that differs from the solution is shown and counted as a mistake. Clashes are shown
// too.
#define SUDOKIT_MISTAKES_SOLUTION 1
// No mistake is shown or counted.
#define SUDOKIT_MISTAKES_NEVER 2

// Entering a digit removes it from the marks of the cells that it sees, unless it clashes or is a
// mistake. Erasing it brings those marks back.
#define SUDOKIT_SETTING_CLEAN_NOTES 1
// A solved board does not win at once, but only when you call sudokit_validate.
#define SUDOKIT_SETTING_WIN_ON_VALIDATE 2
// The view goes on showing the board while the player has paused. A game that is paused so sets no
// time.
#define SUDOKIT_SETTING_SHOW_WHEN_PAUSED 4
// Automatic candidates: the centre marks in the view are each empty cell's candidates, less those
// that the player has struck out. SUDOKIT_TOOL_CENTER strikes one out or brings it back, and with
// the value 0 brings back all of a cell's. Strikes outlast entries, erasing and turning this off.
// The player's own centre marks wait unseen meanwhile. Hints reason from the marks that are shown.
#define SUDOKIT_SETTING_AUTO_CANDIDATES 8

// How the player likes to play. The defaults are all 0. A save keeps a game's settings.
typedef struct {
  uint32_t struct_size;
  // A SUDOKIT_MISTAKES constant.
  uint32_t mistake_mode;
  // This many mistakes lose the game. 0 means no limit. One move is never more than one mistake.
  uint32_t mistake_limit;
  // SUDOKIT_SETTING constants, or-ed together.
  uint32_t flags;
} SudokitSettings;

// Fills in the default settings. `struct_size` is sizeof(SudokitSettings).
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_settings_init(SudokitSettings *settings, size_t struct_size);

// Gives a game's settings.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_get_settings(SudokitGame game, SudokitSettings *settings);

// Changes a game's settings, in any phase. They judge only later moves: no mistake is refunded, a
// lower limit loses the game at the next mistake, and a game that is over stays so. A solved board
// wins if it no longer needs to be validated. Settings that your struct lacks stay as they are.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_set_settings(SudokitGame game, const SudokitSettings *settings);

// ==== Text and speech ============================================================================

// English sentences, in UTF-8.
#define SUDOKIT_TEXT_ENGLISH 0
// Messages to translate. Each is a line with a stable id, and then a line of name=value for each
// argument. An empty line separates two messages.
#define SUDOKIT_TEXT_MESSAGE 1
// Sentences in the language of sudokit_set_language, in UTF-8. Until you call that, it is English.
#define SUDOKIT_TEXT_TRANSLATED 2

// The rules of this size, these variants and these clues, for a help screen: paragraphs, each on
// one line for you to wrap, with an empty line between them.
#define SUDOKIT_TOPIC_RULES 0
// Where the game stands, for a status line or a screen reader. For a SudokitReader it is the line
// and the cause of what could not be read, or "".
#define SUDOKIT_TOPIC_STATUS 1
// The title of the puzzle, or "". It is never translated.
#define SUDOKIT_TOPIC_TITLE 2
// Who made the puzzle or where it is from, or "". It is never translated.
#define SUDOKIT_TOPIC_SOURCE 3
// Why a win would set no time in the statistics, or "" if it would. Ask after
// sudokit_statistics_record, which is what finds that the puzzle has been seen before.
#define SUDOKIT_TOPIC_TIMING 4

// Chooses the language of the whole process: of SUDOKIT_TEXT_TRANSLATED, of the names of levels,
// techniques, variants and kinds of clue, and of sudokit_last_error. `bytes` is a catalogue of at
// most 1 MiB, such as languages/es.ftl, and the library keeps a copy. A message that it lacks stays
// in English, and a `length` of 0 is English again. If it is malformed, the error names the line.
// Errors: BAD_ARGUMENT, BAD_TEXT.
SudokitStatus sudokit_set_language(const uint8_t *bytes, size_t length);

// Writes about a SUDOKIT_TOPIC, in a SUDOKIT_TEXT form.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_describe(SudokitGame game, uint32_t topic, uint32_t form, char *buffer,
                               size_t capacity, size_t *needed);

// Writes what a screen reader says for a cell, in a SUDOKIT_TEXT form: where it is, what it holds,
// any mistake, its notes, and any cage, extra house or clue. It gives away no more than the view
// does.
// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_describe_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t form,
                                    char *buffer, size_t capacity, size_t *needed);

// Writes the name of a size and its SUDOKIT_VARIANT constants, such as "9x9" or "6x6 diagonal
// killer". In English, 64 bytes always suffice.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_kind_name(uint32_t size, uint32_t variants, char *buffer, size_t capacity,
                                size_t *needed);

// ==== Layouts ====================================================================================

// Groups of every kind. A group is a house, which must hold every digit once, or a cage, which
// repeats no digit and must add up to its sum. The groups of each kind are numbered from 0.
#define SUDOKIT_GROUP_ANY 0
// Rows, from the top.
#define SUDOKIT_GROUP_ROW 1
// Columns, from the left.
#define SUDOKIT_GROUP_COLUMN 2
// Boxes or a jigsaw's regions, in the reading order of their first cells.
#define SUDOKIT_GROUP_BOX 3
// Extra houses from corner to corner.
#define SUDOKIT_GROUP_DIAGONAL 4
// Extra houses that are rectangles, as in windoku.
#define SUDOKIT_GROUP_WINDOW 5
// Extra houses of any other shape.
#define SUDOKIT_GROUP_EXTRA_HOUSE 6
// Killer cages, whose digits add up to a sum.
#define SUDOKIT_GROUP_CAGE 7

// A kind of group or of clue, to put on some cells or to take off them. Set `kind` or `clue_kind`.
typedef struct {
  uint32_t struct_size;
  // A SUDOKIT_GROUP: CAGE, BOX for a jigsaw region, EXTRA_HOUSE, DIAGONAL or WINDOW. For a clue
  // it is 0.
  uint32_t kind;
  // The sum of a cage, the value of a clue, or 0 for none. A clue with none takes the usual
  // value of its kind.
  uint32_t value;
  // Whether a `value` of 0 is meant as a value, which a sandwich may have.
  uint32_t has_value;
  // The id of a kind of clue, such as "thermometer", as sudokit_clue_kinds lists them. For a
  // group it is "".
  char clue_kind[32];
} SudokitConstraint;

// Makes a layout with rows, columns and boxes, of a size from 4 to 25. A `box_height` of 0 gives
// the usual boxes: 3 by 3 at size 9, and 2 high by 3 wide at size 6. A game keeps its own copy of
// a layout.
// Errors: BAD_LAYOUT.
SudokitStatus sudokit_layout_create(uint32_t size, uint32_t box_height, SudokitLayout *layout);

// Adds a group of a SUDOKIT_GROUP kind. `cells` has `count` cell numbers. `value` is the sum of a
// cage, and 0 for any other kind.
// A BOX is a jigsaw region. The first one removes the usual boxes, and the regions must cover the
// board before the layout is used. An EXTRA_HOUSE is drawn as a diagonal or a window if it has
// that shape, and there can be up to 64. A CAGE may not overlap another, and cages need not cover
// the board.
// Errors: BAD_ARGUMENT, as for a row, a column or a house with a value; BAD_LAYOUT.
SudokitStatus sudokit_layout_add(SudokitLayout layout, uint32_t kind, uint32_t value,
                                 const uint32_t *cells, size_t count);

// Clears a constraint, for you to give it a kind. `struct_size` is sizeof(SudokitConstraint).
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_constraint_init(SudokitConstraint *constraint, size_t struct_size);

// Adds a clue, or a group as sudokit_layout_add does. `cells` has `count` cell numbers, in the
// clue's own order: a thermometer's start at its bulb. `cells` is optional: a rule of the whole
// board has NULL and a count of 0. `digits` is optional too, as only a few kinds of clue list any.
// Adding a clue again is harmless.
// Errors: BAD_ARGUMENT; BAD_LAYOUT, with a message that names the clue or the group.
SudokitStatus sudokit_layout_add_constraint(SudokitLayout layout,
                                            const SudokitConstraint *constraint,
                                            const uint32_t *cells, size_t count,
                                            const uint32_t *digits, size_t digit_count);

// Frees a layout.
SudokitStatus sudokit_layout_destroy(SudokitLayout layout);

// ==== Variants with clues ========================================================================

// This and the flags below each stand for a modern rule, and keep its statistics apart. A game
// that has one has SUDOKIT_VARIANT_CLUES too, which you need not set. In options, each does what
// its id does in `named_variants`. A rare kind of clue has no flag.
#define SUDOKIT_VARIANT_THERMOMETER 64
#define SUDOKIT_VARIANT_ARROW 128
#define SUDOKIT_VARIANT_WHISPER 256
#define SUDOKIT_VARIANT_RENBAN 512
#define SUDOKIT_VARIANT_PALINDROME 1024
#define SUDOKIT_VARIANT_BETWEEN 2048
#define SUDOKIT_VARIANT_REGION_SUM 4096
#define SUDOKIT_VARIANT_ENTROPIC 8192
#define SUDOKIT_VARIANT_MODULAR 16384
#define SUDOKIT_VARIANT_ZIPPER 32768
#define SUDOKIT_VARIANT_KROPKI 65536
#define SUDOKIT_VARIANT_XV 131072
#define SUDOKIT_VARIANT_GREATER_THAN 262144
#define SUDOKIT_VARIANT_ANTI_KNIGHT 524288
#define SUDOKIT_VARIANT_ANTI_KING 1048576
#define SUDOKIT_VARIANT_NON_CONSECUTIVE 2097152
#define SUDOKIT_VARIANT_ODD_EVEN 4194304
#define SUDOKIT_VARIANT_MIN_MAX 8388608
#define SUDOKIT_VARIANT_QUADRUPLE 16777216
#define SUDOKIT_VARIANT_CLONE 33554432
#define SUDOKIT_VARIANT_LITTLE_KILLER 67108864
#define SUDOKIT_VARIANT_SANDWICH 134217728
#define SUDOKIT_VARIANT_X_SUM 268435456
#define SUDOKIT_VARIANT_SKYSCRAPER 536870912

// A variant that the generator can make.
typedef struct {
  // What `named_variants` in SudokitOptions takes, such as "kropki". It never changes.
  char id[32];
  // What players call it, in the language of sudokit_set_language.
  char name[128];
  // The SUDOKIT_VARIANT constants that it counts as, or-ed together.
  uint32_t variants;
} SudokitNamedVariant;

// Lists every variant that the generator can make. A later version may add more.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_named_variants(size_t item_size, SudokitNamedVariant *buffer, size_t capacity,
                                     size_t *needed);

// ==== Clues ======================================================================================

// The clue has no cells, as it holds on the whole board.
#define SUDOKIT_FORM_BOARD 0
// Two cells or more, each touching the one before at a side or a corner.
#define SUDOKIT_FORM_LINE 1
// Two cells that share a side.
#define SUDOKIT_FORM_PAIR 2
// The four cells around a corner.
#define SUDOKIT_FORM_CORNER 3
// A whole row or column, from the end at which the clue stands.
#define SUDOKIT_FORM_ROW_OR_COLUMN 4
// A diagonal from edge to edge, from the end at which the clue stands.
#define SUDOKIT_FORM_DIAGONAL 5
// One cell or more, anywhere.
#define SUDOKIT_FORM_CELLS 6

// A kind of clue, with all that an editor needs to offer it.
typedef struct {
  // Such as "anti-knight". It never changes.
  char id[32];
  // What players call it, in the language of sudokit_set_language.
  char name[128];
  // Its rule in that language, for its usual value.
  char sentence[768];
  // The SUDOKIT_FORM in which its cells lie.
  uint32_t form;
  // Whether its clues have a value, such as a sum.
  uint32_t takes_value;
  // The value of a clue that is given none. It is 0 if the kind has no value, or must be given
  // one.
  uint32_t usual_value;
  // Whether its clues list digits.
  uint32_t takes_digits;
} SudokitClueKind;

// One clue of a puzzle.
typedef struct {
  // The id of its kind, such as "thermometer".
  char clue_kind[32];
  // Whether its kind has a value.
  uint32_t has_value;
  // That value, such as a sum, or else 0.
  uint32_t value;
  // How many cells sudokit_clue_cells lists.
  uint32_t cell_count;
  // How many digits sudokit_clue_digits lists.
  uint32_t digit_count;
  // The SUDOKIT_VERDICT on the cells that it bears on, by its own rule alone.
  uint32_t verdict;
} SudokitClue;

// Lists every kind of clue, as it is on a board of a size from 4 to 25. A later version may add
// more.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_clue_kinds(uint32_t size, size_t item_size, SudokitClueKind *buffer,
                                 size_t capacity, size_t *needed);

// Lists a game's clues. A clue's number is its place in this list, from 0. Like sudokit_groups, it
// answers even while the board is hidden.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_clues(SudokitGame game, size_t item_size, SudokitClue *buffer,
                            size_t capacity, size_t *needed);

// Lists the numbers of the cells of a clue, in the order that they were given.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_clue_cells(SudokitGame game, uint32_t clue, uint32_t *buffer, size_t capacity,
                                 size_t *needed);

// Lists the digits of a clue, in the order that they were given.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_clue_digits(SudokitGame game, uint32_t clue, uint32_t *buffer,
                                  size_t capacity, size_t *needed);

// Writes what a clue is and where, in a SUDOKIT_TEXT form, such as "White dot: r1c1 and r1c2."
// While the board is hidden, it says only that. SUDOKIT_TOPIC_RULES explains each kind.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_describe_clue(SudokitGame game, uint32_t clue, uint32_t form, char *buffer,
                                    size_t capacity, size_t *needed);

// ==== Drawing clues ==============================================================================

// A line from the first point to the second, with round ends. `size` is its width.
#define SUDOKIT_FIGURE_LINE 0
// A circle around the first point. `size` is its radius. It is filled if `stroke` is 0, and is
// otherwise an outline of that width.
#define SUDOKIT_FIGURE_CIRCLE 1
// A filled rectangle. The first point is its top left, and the second its bottom right.
#define SUDOKIT_FIGURE_RECTANGLE 2
// A filled triangle between the three points.
#define SUDOKIT_FIGURE_TRIANGLE 3
// `text`, with its middle at the first point. `size` is the size of its font.
#define SUDOKIT_FIGURE_TEXT 4

// Draw it first. It shades whole cells, and your own highlights may cover it.
#define SUDOKIT_LAYER_BACKGROUND 0
// Draw it over your highlights, and under the lines of the grid.
#define SUDOKIT_LAYER_UNDER_GRID 1
// Draw it over the lines of the grid. Digits and marks come after it.
#define SUDOKIT_LAYER_OVER_GRID 2

// A theme may use the colour of its givens.
#define SUDOKIT_PAINT_INK 0
// A theme may use the colour of its empty board.
#define SUDOKIT_PAINT_PAPER 1
// A pale colour that digits are read on. A dark theme mixes it with the colour of its board.
#define SUDOKIT_PAINT_TINT 2
// A colour that no theme may change, as that of a black or a white dot.
#define SUDOKIT_PAINT_EXACT 3

// One shape in one colour. Lengths are in cells. From the board's top left corner, x runs to the
// right and y runs down.
typedef struct {
  // A SUDOKIT_FIGURE. No later version will add a kind.
  uint32_t kind;
  // A SUDOKIT_LAYER.
  uint32_t layer;
  // A SUDOKIT_PAINT: how a theme may change its colour.
  uint32_t paint;
  // Its colour on a white board, as 0xRRGGBB.
  uint32_t color;
  // The number of its clue.
  uint32_t clue;
  float x1;
  float y1;
  float x2;
  float y2;
  float x3;
  float y3;
  // A line's width, a circle's radius or a font's size.
  float size;
  // The width of a circle's outline, or 0.
  float stroke;
  // A few digits, capitals and spaces, or "".
  char text[12];
} SudokitFigure;

// The room that the figures need beyond each side of the board, in cells.
typedef struct {
  uint32_t struct_size;
  float top;
  float right;
  float bottom;
  float left;
} SudokitMargins;

// Lists the figures that show a game's clues, in the order to draw them. Draw these, and you show
// every kind of clue, in any later version too. There are none while `is_hidden` in SudokitInfo is
// set. Otherwise they change only with SUDOKIT_EVENT_LAYOUT_CHANGED, so you may keep them.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_figures(SudokitGame game, size_t item_size, SudokitFigure *buffer,
                              size_t capacity, size_t *needed);

// Gives the room that clues outside the board need. It stays the same while the board is hidden.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_margins(SudokitGame game, SudokitMargins *margins);

// ==== The puzzle editor ==========================================================================

// The empty cells that do not have the same digit in every solution. A proper puzzle has none.
#define SUDOKIT_EXAMINE_AMBIGUOUS_CELLS 0
// The givens that the rules and the other givens imply. Any one of them can go, and the solutions
// stay the same. Ask again after removing one.
#define SUDOKIT_EXAMINE_REDUNDANT_GIVENS 1

// During manual input, puts a constraint on some cells, as one undo step. It takes what
// sudokit_layout_add_constraint does. `cells` is optional: NULL with a count of 0 means the
// cursor's cell, or no cell for a rule of the whole board. `digits` is optional too.
// A region on a board with rectangular boxes replaces them all, and a cage on just the cells of
// another changes its sum. Givens that clash with the new group or clue stay, and are flagged.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, WRONG_PHASE unless editing, PAUSED; UNSUPPORTED for a clue,
// unless the game was started or loaded with SUDOKIT_OPTION_DRAWS_CLUES.
SudokitStatus sudokit_add_constraint(SudokitGame game, const SudokitConstraint *constraint,
                                     const uint32_t *cells, size_t count, const uint32_t *digits,
                                     size_t digit_count);

// During manual input, removes the constraint of this kind that has all these cells, as one undo
// step. One cell is enough. If several fit, a clue on just these cells goes, or else the last.
// `cells` is optional: NULL with a count of 0 means the cursor's cell. A rule of the whole board
// has every cell.
// The value may be left out. An EXTRA_HOUSE may be a diagonal or a window, and removing a box
// leaves the others as regions.
// Errors: BAD_ARGUMENT, BAD_LAYOUT if there is none, WRONG_PHASE unless editing, PAUSED.
SudokitStatus sudokit_remove_constraint(SudokitGame game, const SudokitConstraint *constraint,
                                        const uint32_t *cells, size_t count);

// During manual input, gives the numbers of the cells that a SUDOKIT_EXAMINE asks for, in order.
// It searches at each call, so pass a buffer of size * size rather than ask for the size first.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL, WRONG_PHASE unless editing or previewing, BAD_LAYOUT
// while a cell is in no region, CLASH, NO_SOLUTION, INVALID_INPUT, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_examine(SudokitGame game, uint32_t examination, const SudokitLimits *limits,
                              uint32_t *buffer, size_t capacity, size_t *needed);

// ==== Asking about cells and groups ==============================================================

// Empty, and in none of the more particular states below.
#define SUDOKIT_STATE_EMPTY 0
// Holds a digit that clashes with none.
#define SUDOKIT_STATE_VALID 1
// Holds something typed that is not a digit.
#define SUDOKIT_STATE_INVALID_INPUT 2
// Holds the same digit as a peer, lies in a cage that can no longer make its sum, or breaks a
// clue.
#define SUDOKIT_STATE_COLLISION 3
// Empty, with no candidate.
#define SUDOKIT_STATE_NO_CANDIDATES 4
// Empty, with one candidate: a naked single.
#define SUDOKIT_STATE_SINGLE_VALUE 5
// Empty, and the only place for some digit in one of its houses: a hidden single.
#define SUDOKIT_STATE_UNIQUE_VALUE 6

// Two cells of a group hold one digit.
#define SUDOKIT_RULE_NO_REPEAT 0
// With the digits that it holds, a cage cannot make its sum.
#define SUDOKIT_RULE_SUM 1
// With the digits that are on it, a clue cannot be met.
#define SUDOKIT_RULE_CLUE 2

// One way in which a cell's digit breaks a rule.
typedef struct {
  // A SUDOKIT_RULE.
  uint32_t rule;
  // The SUDOKIT_GROUP kind of the broken house or cage. For a clue it is 0.
  uint32_t group_kind;
  uint32_t group_number;
  // The other cell that holds the digit, or that breaks the clue together with this one. If
  // there is no one such cell, as for a sum, it is the cell that you asked about.
  uint32_t cell;
  // The number of the broken clue, as sudokit_clues lists them. For any other rule it is 0.
  uint32_t clue;
} SudokitConflict;

// A house or a cage. sudokit_group_cells lists its cells.
typedef struct {
  // A SUDOKIT_GROUP.
  uint32_t kind;
  uint32_t number;
  uint32_t cell_count;
  // What its digits must add up to.
  uint32_t sum;
  // The SUDOKIT_VERDICT on its cells, by its own rule alone.
  uint32_t verdict;
} SudokitGroup;

// Gives the digit in a cell, or 0 if it has none.
// Errors: BAD_ROW, BAD_COLUMN.
SudokitStatus sudokit_get_cell(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digit);

// Gives a cell's candidates, as a digit set: the digits that it does not see, with which any cage
// can still make its sum, and that no clue rules out. A clue is taken alone, with the digits that
// are on it. A filled cell has none. In a practice game whose exercise is to find what a cage or
// a clue rules out, only the digits that it sees count.
// Errors: BAD_ROW, BAD_COLUMN.
SudokitStatus sudokit_candidates(SudokitGame game, uint32_t row, uint32_t column, uint32_t *digits);

// Gives a cell's SUDOKIT_STATE. sudokit_view has the digit of a single or unique value.
// Errors: BAD_ROW, BAD_COLUMN.
SudokitStatus sudokit_cell_state(SudokitGame game, uint32_t row, uint32_t column, uint32_t *state);

// Lists every rule that a cell's digit breaks. Another cell is listed once for each group that the
// two share, and for each clue that they break.
// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_conflicts(SudokitGame game, uint32_t row, uint32_t column, size_t item_size,
                                SudokitConflict *buffer, size_t capacity, size_t *needed);

// Lists the numbers of the cells whose entry is known to be wrong, in order. Such an entry need
// not clash with anything. With several solutions, an entry is wrong if none has it together with
// the right entries that came before it. It is for your own use, and does not count as help. To
// tell the player, call sudokit_check_entries.
// Errors: BUFFER_TOO_SMALL.
SudokitStatus sudokit_wrong_entries(SudokitGame game, uint32_t *buffer, size_t capacity,
                                    size_t *needed);

// Does what sudokit_wrong_entries does, for a Check button. It counts as help, so with any entry
// on the board the game then sets no time. The view shows the result, as after sudokit_check_entry.
// Errors: BUFFER_TOO_SMALL.
SudokitStatus sudokit_check_entries(SudokitGame game, uint32_t *buffer, size_t capacity,
                                    size_t *needed);

// Lists the other cells that share a group of this SUDOKIT_GROUP kind with a cell, by number and
// in order. On a 9x9 a cell has 8 peers in its row, and 20 in groups of any kind. Those include
// the cells that a clue forbids to hold the same digit.
// Errors: BAD_ROW, BAD_COLUMN, BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_peers(SudokitGame game, uint32_t row, uint32_t column, uint32_t kind,
                            uint32_t *buffer, size_t capacity, size_t *needed);

// Lists the groups of a SUDOKIT_GROUP kind, or of any.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_groups(SudokitGame game, uint32_t kind, size_t item_size,
                             SudokitGroup *buffer, size_t capacity, size_t *needed);

// Lists the numbers of the cells of a group, by its SUDOKIT_GROUP kind and its number, in order.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_group_cells(SudokitGame game, uint32_t kind, uint32_t number,
                                  uint32_t *buffer, size_t capacity, size_t *needed);

// ==== The coach: lessons, lists of steps, and practice ===========================================

// The player has not yet entered a digit or removed a mark.
#define SUDOKIT_ATTEMPT_NONE 0
// In the prepared position, the technique removes that mark or gives that digit.
#define SUDOKIT_ATTEMPT_FOUND 1
// The move is right, but the technique does not give it.
#define SUDOKIT_ATTEMPT_OTHER 2
// A wrong digit went in, or the mark of the true digit went out.
#define SUDOKIT_ATTEMPT_WRONG 3
// A hint, a step or other help made the move.
#define SUDOKIT_ATTEMPT_HELPED 4

// A named kind of reasoning.
typedef struct {
  // Such as "x-wing". It never changes.
  char id[32];
  // What players call it, in the language of sudokit_set_language.
  char name[128];
  // Its place among all techniques, from 0 for the simplest. A later version may change it.
  uint32_t order;
  // Whether `technique` in SudokitOptions takes it.
  uint32_t has_practice;
  // It occurs only in a puzzle that has one of these SUDOKIT_VARIANT constants. It is 0 if any
  // puzzle may have it.
  uint32_t variants;
  // What to put in `named_variants` of SudokitOptions to practise it. It is "" if a classic
  // puzzle will do.
  char practice_variant[32];
} SudokitTechnique;

// One step of a list. The sudokit_hint_ calls read its page.
typedef struct {
  // The id of its technique, or "" for a step that mends a mistake.
  char technique[32];
  // The cell that it fills, or else the first that it changes.
  uint32_t cell;
  // The digit that it places, or 0.
  uint32_t digit;
  // How many candidates it removes. The highlights of its page have them.
  uint32_t eliminations;
  // Whether its technique has more steps than were listed, or too many to search for.
  uint32_t has_more;
} SudokitStep;

// How the player is doing in a practice game.
typedef struct {
  uint32_t struct_size;
  // The id of the technique to find. It is "" if this is no practice game, and the rest is 0.
  char technique[32];
  // A SUDOKIT_ATTEMPT, for the latest move in force that entered a digit or removed a mark.
  uint32_t attempt;
  // Whether any move in force was FOUND.
  uint32_t is_found;
  // If the latest move found a mark to remove, how many more the same step removes.
  uint32_t marks_left;
} SudokitPractice;

// Lists every technique, simplest first.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_techniques(size_t item_size, SudokitTechnique *buffer, size_t capacity,
                                 size_t *needed);

// Writes the lesson of the technique with this id, in a SUDOKIT_TEXT form: a few sentences that a
// beginner can follow. For the lesson of a kind of clue, put "rule-" before its id, as in
// "rule-arrow". As a message, its id is "lesson-" and what you passed.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_lesson(const char *technique, size_t length, uint32_t form, char *buffer,
                             size_t capacity, size_t *needed);

// Finds the steps that are available in the player's position, simplest first: those of the
// technique with this id, or of every technique for "". No two have the same result, and a
// technique has at most 100. The list may be empty. If there is a mistake, its only step mends
// that, as a hint would. It counts as a hint that was explained.
// Errors: BAD_ARGUMENT, WRONG_PHASE unless playing or if the board is solved, PAUSED,
// OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_available_steps(SudokitGame game, const char *technique, size_t length,
                                      const SudokitLimits *limits, SudokitSteps *steps);

// Finds the steps from the givens to the full grid, in any phase. The board does not change. While
// the game is being played, it counts as a hint that was explained.
// Errors: BAD_ARGUMENT, PAUSED while the board is hidden, BAD_LAYOUT, CLASH, NO_SOLUTION,
// MULTIPLE_SOLUTIONS, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_walkthrough(SudokitGame game, const SudokitLimits *limits,
                                  SudokitSteps *steps);

// Lists some steps. To read the page of one, pass `steps` in place of the game to
// sudokit_hint_text, sudokit_hint_technique or sudokit_hint_highlights.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_steps_list(SudokitSteps steps, size_t item_size, SudokitStep *buffer,
                                 size_t capacity, size_t *needed);

// Does what sudokit_view does, for the board that a step is taken on. Its `candidates` and
// `center_marks` are both the candidates that the step reasons from, and no cell is selected.
// `step` may also be the number of steps, for the board that a walkthrough or a reason ends with.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_steps_view(SudokitSteps steps, uint32_t step, size_t item_size,
                                 SudokitCell *buffer, size_t capacity, size_t *needed);

// Takes one of the steps from sudokit_available_steps, as one undo step. A cell that loses a
// candidate and has no centre marks gets its other candidates as marks, so that the step is kept.
// Errors: BAD_ARGUMENT, WRONG_PHASE, PAUSED, NO_HINT unless the game has the digits and centre
// marks that the steps were found for.
SudokitStatus sudokit_apply_step(SudokitGame game, SudokitSteps steps, uint32_t step);

// Frees a list of steps.
SudokitStatus sudokit_steps_destroy(SudokitSteps steps);

// Says whether the player's move in a practice game was the one to find, in any phase and across
// a save. Ask after a move, not in every frame.
// Errors: BAD_ARGUMENT, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_practice(SudokitGame game, const SudokitLimits *limits,
                               SudokitPractice *practice);

// ==== The review of a finished game ==============================================================

// Reasoning proved that digit in that cell.
#define SUDOKIT_ENTRY_DEDUCED 0
// The digit was right, but nothing on the board proved it yet.
#define SUDOKIT_ENTRY_GUESS 1
// The digit was wrong.
#define SUDOKIT_ENTRY_MISTAKE 2
// Help put the digit in, or had pointed to it.
#define SUDOKIT_ENTRY_HELPED 3
// The puzzle has several solutions, and another digit was right too.
#define SUDOKIT_ENTRY_CHOICE 4
// The search for a reason was too long.
#define SUDOKIT_ENTRY_UNJUDGED 5

// The steps that proved the entry of this number. There are none if nothing did.
#define SUDOKIT_QUESTION_REASON 0
// The hint that the player would have got after this many items of the history.
#define SUDOKIT_QUESTION_WAY_ON 1
// All the steps that were available after this many items of the history.
#define SUDOKIT_QUESTION_AVAILABLE 2

// One digit that went in.
typedef struct {
  // The time since the entry before it, or since the start. It is 0 if the moves have no times.
  uint64_t milliseconds;
  // The id of the simplest technique that proved it. If none did, it is the one that the player
  // could have used to go on. It is "" for a fill or a choice, or if the search was too long.
  char technique[32];
  // The number of its move in sudokit_history.
  uint32_t move_number;
  uint32_t cell;
  uint32_t digit;
  // A SUDOKIT_ENTRY.
  uint32_t judgement;
  // Whether a wrong entry was on the board elsewhere. The reasoning leaves those out.
  uint32_t is_after_mistake;
  // How many steps its SUDOKIT_QUESTION_REASON has.
  uint32_t reason_steps;
} SudokitReviewEntry;

// A time in which no cell got its right digit for the first time.
typedef struct {
  // How long it lasted.
  uint64_t milliseconds;
  // How many items the history had when it began. Pass it to sudokit_view_at and
  // sudokit_review_steps.
  uint32_t from_move;
  // The number of the move that ended it. If the game ended first, it is the number after the
  // player's last move.
  uint32_t to_move;
} SudokitStall;

// Reviews a game that is won, lost or revealed. During play it is refused, since it would be a
// free check. An expert 9x9 takes under a frame, and no game's proofs take over a few seconds.
// Errors: BAD_ARGUMENT, WRONG_PHASE, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_review(SudokitGame game, const SudokitLimits *limits, SudokitReview *review);

// Lists every digit that went in, oldest first, even if it was undone. Those of a redo, of Show
// Solution and of the position that the game began from are left out. For a sentence about one,
// pass `review` in place of the game to sudokit_hint_text.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_review_entries(SudokitReview review, size_t item_size,
                                     SudokitReviewEntry *buffer, size_t capacity, size_t *needed);

// Lists where the player was stuck, longest first. Moves from a save of version 1.0 have no times,
// and so no stalls.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_review_stalls(SudokitReview review, size_t item_size, SudokitStall *buffer,
                                    size_t capacity, size_t *needed);

// Answers a SUDOKIT_QUESTION with steps.
// Errors: BAD_ARGUMENT, WRONG_PHASE if the board was solved by then, OUT_OF_BUDGET, CANCELLED.
// With several solutions, the way on is MULTIPLE_SOLUTIONS if no digit was forced.
SudokitStatus sudokit_review_steps(SudokitReview review, uint32_t question, uint32_t number,
                                   const SudokitLimits *limits, SudokitSteps *steps);

// Frees a review. Steps that came from it stay yours.
SudokitStatus sudokit_review_destroy(SudokitReview review);

// ==== Difficulty =================================================================================

// How hard a puzzle is.
typedef struct {
  uint32_t struct_size;
  // Its rating on the scale of Sudoku Explainer 1.2.1, times ten: 42 for 4.2.
  uint32_t rating_tenths;
  // The SUDOKIT_LEVEL of that rating.
  uint32_t level;
  // How long a typical player takes.
  uint32_t seconds;
  // How hard it feels, from 1 to 10.
  uint32_t grade;
} SudokitDifficulty;

// Rates a game's givens, in any phase. That takes microseconds up to expert level, but can take
// seconds for the hardest puzzles known.
// The buffer is optional. It gets the ids of the techniques that the rating used, simplest first
// and separated by spaces. A buffer of 1024 bytes is always enough.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL, BAD_LAYOUT while a cell is in no region, CLASH,
// NO_SOLUTION, MULTIPLE_SOLUTIONS, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_rate(SudokitGame game, const SudokitLimits *limits,
                           SudokitDifficulty *difficulty, char *buffer, size_t capacity,
                           size_t *needed);

// Writes the name of a SUDOKIT_LEVEL in lower case, such as "easy", in the language of
// sudokit_set_language. To list every level, count up from 1 until this gives BAD_ARGUMENT.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_level_name(uint32_t level, char *buffer, size_t capacity, size_t *needed);

// ==== Reading and writing puzzles ================================================================

// A row on each line, with . for a blank.
#define SUDOKIT_FORMAT_GRID 0
// Every cell on one line.
#define SUDOKIT_FORMAT_LINE 1
// Rows with lines around the boxes, as forums show them.
#define SUDOKIT_FORMAT_BORDERED 2
// The same with candidates. A cell without notes shows all that the digits allow.
#define SUDOKIT_FORMAT_PENCILMARKS 3
// An object on one line. It holds every puzzle, and all that comes with it.
#define SUDOKIT_FORMAT_JSON 4
// A table with the columns puzzle, title and source.
#define SUDOKIT_FORMAT_CSV 5
// A SadMan or SudoCue .sdk file.
#define SUDOKIT_FORMAT_SDK 6
// OpenSudoku's XML.
#define SUDOKIT_FORMAT_OPENSUDOKU 7
// A line of HoDoKu's library.
#define SUDOKIT_FORMAT_HODOKU 8
// A picture of any puzzle.
#define SUDOKIT_FORMAT_SVG 9
// A classic puzzle on one line, with 0 for a blank, which is all that some apps import.
#define SUDOKIT_FORMAT_SDM 10
// A short code of capitals and digits, for any puzzle or position. It is safe anywhere in a URL.
#define SUDOKIT_FORMAT_CODE 11
// A link for a host with no page of its own: to Sudoku Exchange or SudokuPad if that loses nothing,
// or else to the code, under the scheme sudokit.
#define SUDOKIT_FORMAT_LINK 12
// A link to SudokuPad, with any rules and marks. It refuses entries and colours.
#define SUDOKIT_FORMAT_SUDOKUPAD 13
// A link to Sudoku Exchange, with the givens of a classic puzzle. It refuses entries and notes.
#define SUDOKIT_FORMAT_SUDOKUEXCHANGE 14

// The player's digits too. GRID, LINE, SDM, BORDERED and CSV write them like givens.
#define SUDOKIT_EXPORT_ENTRIES 1
// The notes too, except in those five formats.
#define SUDOKIT_EXPORT_NOTES 2
// In SVG, the highlights of the shown hint's first page.
#define SUDOKIT_EXPORT_HINT 4

// The text has no more puzzles.
#define SUDOKIT_FOUND_END 0
// A puzzle. It has not been solved, so its givens may even clash.
#define SUDOKIT_FOUND_PUZZLE 1
// Something unreadable. sudokit_reader_describe says why, and the puzzles after it still come.
#define SUDOKIT_FOUND_UNREADABLE 2

// What a reader has come to.
typedef struct {
  uint32_t struct_size;
  // A SUDOKIT_FOUND.
  uint32_t kind;
  // The line on which the puzzle starts or the fault lies, from 1; 0 at the end.
  uint32_t line;
  // The side of the puzzle's board, or 0.
  uint32_t size;
  // How many givens it has.
  uint32_t givens;
} SudokitFound;

// Writes a game's puzzle in a SUDOKIT_FORMAT: its givens, and what any SUDOKIT_EXPORT flags add.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL, NO_HINT; UNSUPPORTED if the format would lose a rule,
// which JSON, SVG and CODE never do, or if a site's link cannot hold what the flags add;
// BAD_LAYOUT while a cell is in no region, except for SVG.
SudokitStatus sudokit_export(SudokitGame game, uint32_t format, uint32_t flags, char *buffer,
                             size_t capacity, size_t *needed);

// Writes a link to your own page, with no newline: its address, and the game's SUDOKIT_FORMAT_CODE
// with what any SUDOKIT_EXPORT flags add. A # comes between them, unless the address has one or
// ends with =. The address needs a scheme, and no space. sudokit_create_from_text reads the link.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL, BAD_LAYOUT while a cell is in no region.
SudokitStatus sudokit_export_link(SudokitGame game, const char *address, size_t length,
                                  uint32_t flags, char *buffer, size_t capacity, size_t *needed);

// Starts before the first puzzle of a text, which is copied. It may be in any formats that
// docs/formats.md lists, in UTF-8, or in UTF-16 with a byte-order mark.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_reader_create(const char *text, size_t length, SudokitReader *reader);

// Moves on to the next puzzle, and says what it found. Unreadable text does not make the call
// fail: it is found as SUDOKIT_FOUND_UNREADABLE, as is a text with no puzzle at all. If something
// beside a puzzle could be a rule, this may spend a second or so on solving the puzzle.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_reader_next(SudokitReader reader, SudokitFound *found);

// Does what sudokit_describe does, for the puzzle or the fault that the reader last found.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_reader_describe(SudokitReader reader, uint32_t topic, uint32_t form,
                                      char *buffer, size_t capacity, size_t *needed);

// Does what sudokit_export does, for the puzzle that the reader last found. To keep all of it for
// later, export JSON with entries and notes.
// Errors: those of sudokit_export; BAD_TEXT at something unreadable; BAD_ARGUMENT before the first
// puzzle and after the last.
SudokitStatus sudokit_reader_export(SudokitReader reader, uint32_t format, uint32_t flags,
                                    char *buffer, size_t capacity, size_t *needed);

// Does what sudokit_create_from_text does, for the puzzle that the reader last found. The game
// does not need the reader afterwards. If the puzzle was unreadable because it needs a rule that
// the text only names, the options can supply that rule.
// Errors: those of sudokit_create_from_text; BAD_ARGUMENT before the first puzzle and after the
// last.
SudokitStatus sudokit_create_from_reader(SudokitReader reader, const SudokitOptions *options,
                                         SudokitGame *game);

// Frees a reader.
SudokitStatus sudokit_reader_destroy(SudokitReader reader);

// ==== Player statistics ==========================================================================

// The puzzle has been recorded, and is not yet over.
#define SUDOKIT_DAILY_STARTED 1
// It was lost, given up, or ended by Show Solution.
#define SUDOKIT_DAILY_LOST 2
// It was won, even if at a second try.
#define SUDOKIT_DAILY_WON 3

// A player's results in some of their games.
typedef struct {
  uint32_t struct_size;
  // Always 0.
  uint32_t reserved;
  // Games started, finished or not.
  uint64_t played;
  // Games won, at the first try or after a loss.
  uint64_t won;
  // Games lost by mistakes or given up.
  uint64_t lost;
  // Games ended by Show Solution.
  uint64_t revealed;
  // Wins since the last loss or reveal. Manual input neither adds to a streak nor ends it.
  uint64_t streak;
  uint64_t best_streak;
  // How many wins have set a time. If none has, the best and average times are 0.
  uint64_t timed;
  uint64_t best_milliseconds;
  uint64_t average_milliseconds;
} SudokitResults;

// A kind of puzzle: a size and its variants. Times are compared only within one kind.
typedef struct {
  uint32_t size;
  // SUDOKIT_VARIANT constants, or-ed together.
  uint32_t variants;
} SudokitKind;

// A player's record of daily puzzles, on some day. A puzzle counts for its own day whenever it is
// won, even at a second try. It cannot be won once its solution has been shown.
typedef struct {
  uint32_t struct_size;
  // 1 if a puzzle of that day is won, else 0.
  uint32_t is_won;
  // How many days in a row are won, up to that day. If that day is not won yet, the streak runs
  // up to the day before.
  uint32_t streak;
  uint32_t best_streak;
  // How many days are won in all.
  uint32_t days_won;
} SudokitDaily;

// How far the player has got with one daily puzzle.
typedef struct {
  // The day whose puzzle it is, whenever it was played.
  uint32_t day;
  // The side of its board. It is 0 for a day won under release 1.0, which kept neither the kind
  // nor the level.
  uint32_t size;
  // SUDOKIT_VARIANT constants, or-ed together.
  uint32_t variants;
  // A SUDOKIT_LEVEL, which is NONE if the puzzle has none, or was asked for by grade.
  uint32_t level;
  // A SUDOKIT_DAILY.
  uint32_t state;
  // The grade that it was asked for by, or 0. Each level and each grade has its own daily puzzle.
  uint32_t grade;
} SudokitDailyResult;

// How the player has fared with one technique, in their finished games and their practice.
typedef struct {
  // The mean time of a found entry, or 0 if none has a time.
  uint64_t average_milliseconds;
  // The id of the technique.
  char technique[32];
  // The player's own entries for which it was the simplest proof.
  uint32_t found;
  // The entries for which they took help instead.
  uint32_t helped;
  // How often it was the way on, and they guessed, erred or gave up.
  uint32_t missed;
  // How much they need to practise it, from 0 to 100: about the share of its chances that they
  // did not take by themselves. Recent games weigh most.
  uint32_t need_percent;
} SudokitSkill;

// Makes statistics with no game in them.
SudokitStatus sudokit_statistics_create(SudokitStatistics *statistics);

// Counts a game as played, and counts its ending once it has one. Call it when a game starts and
// whenever you save it: nothing is counted twice, even across a save and a load. Only the first
// game on a puzzle sets a time. Manual input counts only once it is locked or solved.
// A new ending is reviewed for sudokit_statistics_skills, with a tenth of a second's work at most.
// `new_best` is optional. It gets 1 if this call set a best time for the game's kind and level,
// or for its grade if it was asked for by grade. Otherwise it gets 0.
SudokitStatus sudokit_statistics_record(SudokitStatistics statistics, SudokitGame game,
                                        uint32_t *new_best);

// Does what sudokit_statistics_record does, and dates what is new in the game, in milliseconds
// since 1970 (UTC). Dates put the games of several devices in order when their statistics are
// merged. sudokit_statistics_record reads the system's date itself, but not for a game whose clock
// you feed, nor in WebAssembly. A date that is earlier than one on record counts as just after it.
// `new_best` is optional.
SudokitStatus sudokit_statistics_record_at(SudokitStatistics statistics, SudokitGame game,
                                           uint64_t unix_milliseconds, uint32_t *new_best);

// Adds to `into` all that `from` knows, and leaves `from` as it is. Merge in any order and as often
// as you like: no game counts twice, and the result is the same. The two may be one handle.
SudokitStatus sudokit_statistics_merge(SudokitStatistics into, SudokitStatistics from);

// Gives the results for one size, set of variants and SUDOKIT_LEVEL. Pass SUDOKIT_LEVEL_NONE for
// all levels. Pass 0 as both size and variants for all kinds of puzzle; those results have no
// times.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_statistics_results(SudokitStatistics statistics, uint32_t size,
                                         uint32_t variants, uint32_t level,
                                         SudokitResults *results);

// Does what sudokit_statistics_results does, for a grade from 1 to 10. A game
// counts under its level and under its grade, whichever it was asked for by. Games that release 1.0
// counted have no grade.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_statistics_grade_results(SudokitStatistics statistics, uint32_t size,
                                               uint32_t variants, uint32_t grade,
                                               SudokitResults *results);

// Lists the kinds of puzzle that have been played, smallest first.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_statistics_kinds(SudokitStatistics statistics, size_t item_size,
                                       SudokitKind *buffer, size_t capacity, size_t *needed);

// Gives the record of daily puzzles on some day. Ask about today for the streak.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_statistics_daily(SudokitStatistics statistics, uint32_t day,
                                       SudokitDaily *daily);

// Lists the daily puzzles that have been played, from `first_day` to `last_day` inclusive, in order
// of day, kind, level and grade. One call gives a month's calendar. The two bounds need not be real
// days: 20270201 to 20270231 is February.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_statistics_calendar(SudokitStatistics statistics, uint32_t first_day,
                                          uint32_t last_day, size_t item_size,
                                          SudokitDailyResult *buffer, size_t capacity,
                                          size_t *needed);

// Lists each technique that has come up in a finished game or in practice. The one to practise
// next is first, and of two with the same need, the simpler.
// Errors: BAD_ARGUMENT, BUFFER_TOO_SMALL.
SudokitStatus sudokit_statistics_skills(SudokitStatistics statistics, size_t item_size,
                                        SudokitSkill *buffer, size_t capacity, size_t *needed);

// Writes the statistics as bytes for you to store. They are the same on every platform.
// Errors: BUFFER_TOO_SMALL.
SudokitStatus sudokit_statistics_save(SudokitStatistics statistics, uint8_t *buffer,
                                      size_t capacity, size_t *needed);

// Makes statistics from what sudokit_statistics_save wrote.
// Errors: BAD_ARGUMENT, BAD_DATA, NEWER_DATA.
SudokitStatus sudokit_statistics_load(const uint8_t *bytes, size_t length,
                                      SudokitStatistics *statistics);

// Frees statistics.
SudokitStatus sudokit_statistics_destroy(SudokitStatistics statistics);

// ==== Your own puzzles ===========================================================================

// Makes an empty list.
SudokitStatus sudokit_list_create(SudokitList *list);

// Adds every puzzle in a text at the SUDOKIT_LEVEL that you give them. Each needs exactly one
// solution; if any is refused, none is added, and the message has its line. The size, variants,
// layout and budget of the options apply to each.
// Errors: BAD_ARGUMENT, BAD_TEXT, UNSUPPORTED, BAD_LAYOUT, CLASH, NO_SOLUTION, MULTIPLE_SOLUTIONS,
// OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_list_add(SudokitList list, uint32_t level, const char *text, size_t length,
                               const SudokitOptions *options);

// Starts a game on a random puzzle of the list, at the options' level or else at medium. It does
// not pick the same puzzle twice running, unless the level has no other or the game is a daily
// one. The game does not need the list afterwards. The puzzle keeps the rules that it was added
// with: any rules in these options are checked, but not used.
// If the options have a grade, it picks one of that grade, from any level unless they name a level.
// The engine grades the puzzles itself as it comes to them, within the options' budget.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, UNSUPPORTED, EMPTY_LIST, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_create_from_list(SudokitList list, const SudokitOptions *options,
                                       SudokitGame *game);

// Frees a list.
SudokitStatus sudokit_list_destroy(SudokitList list);

// ==== Puzzles without a game =====================================================================

// Generates `count` puzzles of a seed, starting with number `options->index`. Each takes size *
// size bytes, row by row, with 0 for a blank. Each is the puzzle that sudokit_create gives for its
// index, and gets the whole budget, so you can split the work among threads or machines in any
// way. Of the flags, only SEEDED and MINIMAL are used.
// The bytes cannot hold regions, cages or clues, so a variant that lays them is a BAD_ARGUMENT.
// Make those with sudokit_reader_generate.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, BUFFER_TOO_SMALL, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_generate(const SudokitOptions *options, size_t count, uint8_t *buffer,
                               size_t capacity, size_t *needed);

// Does what sudokit_generate does, for any variants, and gives a reader that starts before the
// first of the puzzles. They keep all their rules, so sudokit_reader_export can write a bank of
// them. `count` is at most 10,000.
// Errors: BAD_ARGUMENT, BAD_LAYOUT, IMPOSSIBLE, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_reader_generate(const SudokitOptions *options, size_t count,
                                      SudokitReader *reader);

// Gives the seed of a day's puzzles, for SudokitOptions. `salt` is any bytes of your own, such as
// your app's name, so that your puzzles differ from those of other apps. It is optional if
// `length` is 0. Each level or grade makes an unrelated puzzle from the same seed.
// Errors: BAD_ARGUMENT.
SudokitStatus sudokit_daily_seed(uint32_t day, const char *salt, size_t length, uint64_t *seed);

// ==== The 9x9 solver alone =======================================================================

// Counts the solutions of a grid, stopping at `limit`: 2 proves that one is unique. A grid is 81
// bytes, row by row, each 0 to 9. Clashing givens count 0. `solution` is optional, may be the same
// memory as `givens`, and gets one of the solutions if there is any. Allocates nothing.
// Errors: BAD_DIGIT.
SudokitStatus sudokit_classic_solve(const uint8_t *givens, uint64_t limit, uint8_t *solution,
                                    uint64_t *count);

// The same for `puzzles` grids, one after another in memory; on a vector kernel that is up to twice
// as quick as a call for each. `solutions` is optional. No two of the three arrays may overlap.
// `threads` 1 stays on the caller's thread and allocates nothing; 0 uses every core.
// Errors: BAD_DIGIT, whose message names the puzzle; BAD_ARGUMENT.
SudokitStatus sudokit_classic_solve_batch(const uint8_t *givens, size_t puzzles, uint64_t limit,
                                          uint32_t threads, uint8_t *solutions, uint64_t *counts);

// The same within `limits`, for one grid or many: use it for a count that may be long. Each grid
// has the whole budget to itself, and one that runs out does not stop the others. Unlike other
// calls, this one writes its outputs even if the limits make it fail: a grid that was not finished
// gets the count UINT64_MAX and perhaps a solution, and the others get their answers.
// Errors: BAD_DIGIT, whose message names the puzzle; BAD_ARGUMENT, OUT_OF_BUDGET, CANCELLED.
SudokitStatus sudokit_classic_solve_within(const uint8_t *givens, size_t puzzles, uint64_t limit,
                                           uint32_t threads, const SudokitLimits *limits,
                                           uint8_t *solutions, uint64_t *counts);

// ==== The library ================================================================================

// The library's version, as "major.minor.patch". Never fails. The text is static.
const char *sudokit_version(void);

// The 9x9 solver in use: "avx512", "avx2", "neon", "simd128" or "portable". It is the fastest that
// the CPU can run, unless the environment variable SUDOKIT_KERNEL names another that it can run.
// Never fails. The text is static.
const char *sudokit_kernel(void);

#ifdef __cplusplus
}
#endif

#endif // SUDOKIT_H
