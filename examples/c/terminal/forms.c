#include "forms.h"

#include <inttypes.h>
#include <stdio.h>

#include "commands.h"
#include "levels.h"
#include "player.h"
#include "search.h"
#include "style.h"

enum { HIGHEST_LIMIT = 5, VALUE_COLUMN = 46 };

typedef enum { MISTAKE_MODE, MISTAKE_LIMIT, SETTING, SWITCH, SIZE, VARIANT, DAILY } Choice;

typedef struct {
    char key;
    const char *label;
    Choice choice;
    uint32_t which; // For a setting, a switch or a variant.
} Field;

// Each ends at a key of 0.
static const Field SETTINGS[] = {
    {'m', "Check for mistakes", MISTAKE_MODE, 0},
    {'l', "Lose at this many mistakes", MISTAKE_LIMIT, 0},
    {'c', "An entry cleans its peers' notes", SETTING, SUDOKIT_SETTING_CLEAN_NOTES},
    {'a', "Automatic candidates", SETTING, SUDOKIT_SETTING_AUTO_CANDIDATES},
    {'v', "Win only on Validate", SETTING, SUDOKIT_SETTING_WIN_ON_VALIDATE},
    {'k', "Show the selected cell's candidates", SWITCH, SWITCH_CANDIDATES},
    {'s', "Show single values, as (4)", SWITCH, SWITCH_SINGLE_VALUES},
    {'u', "Show unique values, as <4>", SWITCH, SWITCH_UNIQUE_VALUES},
    {'b', "Show the board's statistics", SWITCH, SWITCH_BOARD_STATISTICS},
    {'w', "The cursor wraps around", SWITCH, SWITCH_WRAP},
    {'g', "The cursor stops at givens", SWITCH, SWITCH_STOP_AT_GIVENS},
    {0},
};
static const Field NEW_GAME[] = {
    {'s', "Size", SIZE, 0},
    {'d', "Diagonal", VARIANT, SUDOKIT_VARIANT_DIAGONAL},
    {'w', "Windoku", VARIANT, SUDOKIT_VARIANT_WINDOKU},
    {'j', "Jigsaw", VARIANT, SUDOKIT_VARIANT_JIGSAW},
    {'k', "Killer", VARIANT, SUDOKIT_VARIANT_KILLER},
    {'t', "Today's puzzle", DAILY, 0},
    {0},
};

static const char *const MISTAKE_MODES[] = {
    [SUDOKIT_MISTAKES_NEVER] = "never",
    [SUDOKIT_MISTAKES_RULES] = "against the rules",
    [SUDOKIT_MISTAKES_SOLUTION] = "against the solution",
};

static const Field *fields_of(const App *app) {
    return app->page == PAGE_SETTINGS ? SETTINGS : NEW_GAME;
}

void form_open(App *app, uint32_t page) {
    player_read_settings(app);
    SudokitInfo info = game_info(app);
    must(sudokit_options_init(&app->next, sizeof app->next));
    app->next.size = info.size;
    const uint32_t offered = SUDOKIT_VARIANT_DIAGONAL | SUDOKIT_VARIANT_WINDOKU | DRAWN_VARIANTS;
    app->next.variants = info.variants & offered;
    app->page = (Page)page;
}

// The usual ones. --size takes the others.
static uint32_t size_after(uint32_t size) {
    static const uint32_t sizes[] = {4, 6, 8, 9, 10, 12, 16, 25};
    for (size_t i = 0; i < COUNT(sizes); i++)
        if (sizes[i] > size)
            return sizes[i];
    return sizes[0];
}

static void change_setting(App *app, const Field *field) {
    bool may_save = player_read_settings(app);
    SudokitSettings settings = game_settings(app);
    if (field->choice == MISTAKE_MODE)
        settings.mistake_mode = (settings.mistake_mode + 1) % COUNT(MISTAKE_MODES);
    else if (field->choice == MISTAKE_LIMIT)
        settings.mistake_limit = (settings.mistake_limit + 1) % (HIGHEST_LIMIT + 1);
    else
        settings.flags ^= field->which;
    must(sudokit_set_settings(app->game, &settings));
    if (may_save)
        player_save_settings(app);
}

static void change(App *app, const Field *field) {
    switch (field->choice) {
    case MISTAKE_MODE:
    case MISTAKE_LIMIT:
    case SETTING:
        change_setting(app, field);
        break;
    case SWITCH:
        app->is_on[field->which] = !app->is_on[field->which];
        break;
    case SIZE:
        app->next.size = size_after(app->next.size);
        break;
    case VARIANT:
        app->next.variants ^= field->which;
        break;
    case DAILY:
        app->next.daily = app->next.daily ? 0 : today();
        break;
    }
}

static void paint_value(const App *app, const Field *field, int y) {
    SudokitSettings settings = game_settings(app);
    const SudokitOptions *next = &app->next;
    bool is_on = field->choice == SETTING   ? settings.flags & field->which
                 : field->choice == SWITCH  ? app->is_on[field->which]
                 : field->choice == VARIANT ? next->variants & field->which
                                            : field->choice == DAILY && next->daily;
    bool is_known = settings.mistake_mode < COUNT(MISTAKE_MODES); // A later library may add one.
    if (field->choice == MISTAKE_MODE)
        screen_print(y, VALUE_COLUMN, BOLD, "%s",
                     is_known ? MISTAKE_MODES[settings.mistake_mode] : "other");
    else if (field->choice == MISTAKE_LIMIT && settings.mistake_limit)
        screen_print(y, VALUE_COLUMN, BOLD, "%" PRIu32, settings.mistake_limit);
    else if (field->choice == SIZE)
        screen_print(y, VALUE_COLUMN, BOLD, "%" PRIu32 "x%" PRIu32, next->size, next->size);
    else
        screen_print(y, VALUE_COLUMN, is_on ? BOLD : FAINT, is_on ? "yes" : "no");
}

static SudokitStatus create(App *app, const SudokitLimits *limits) {
    SudokitOptions options = app->next;
    options.cancel = limits->cancel;
    if (options.level == SUDOKIT_LEVEL_NONE) {
        options.flags = SUDOKIT_OPTION_MANUAL_INPUT;
        options.daily = 0;
    }
    app->offer.is_generated = options.level != SUDOKIT_LEVEL_NONE;
    return sudokit_create(&options, &app->offer.game);
}

// SUDOKIT_LEVEL_NONE asks for manual input.
static void start_game(App *app, uint32_t level) {
    if (level == SUDOKIT_LEVEL_NONE && app->next.variants & DRAWN_VARIANTS) {
        say(app, TONE_BAD, "Regions and cages cannot be typed in. Play such a puzzle from a file.");
        return;
    }
    app->next.level = level;
    if (!search(app, create))
        return;
    app->page = PAGE_BOARD;
    offer_game(app, app->offer);
}

void form_handle_key(App *app, int key) {
    const Field *field = fields_of(app);
    while (field->key && field->key != key)
        field++;
    if (field->key)
        change(app, field);
    else if (app->page == PAGE_NEW_GAME && key > '0' && key <= '0' + (int)last_level())
        start_game(app, (uint32_t)(key - '0'));
    else if (app->page == PAGE_NEW_GAME && key == 'i')
        start_game(app, SUDOKIT_LEVEL_NONE);
    else
        app->page = PAGE_BOARD;
}

void form_paint(const App *app, int y) {
    screen_print(y++, MARGIN, BOLD, app->page == PAGE_SETTINGS ? "Settings" : "New game");
    for (const Field *field = fields_of(app); field->key; field++) {
        paint_key(++y, MARGIN, (char[]){field->key, '\0'}, field->label);
        paint_value(app, field, y);
    }
    if (app->page != PAGE_NEW_GAME)
        return;
    screen_print(y += 2, MARGIN, BOLD, "Start it at a level, or type it in:");
    int x = MARGIN;
    for (uint32_t level = 1; level <= last_level(); level++)
        x = paint_key(y + 2, x, (char[]){(char)('0' + level), '\0'}, level_name(level)) + 2;
    paint_key(y + 2, x, "i", "Manual input");
}
