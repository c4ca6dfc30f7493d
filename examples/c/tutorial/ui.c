// A stand-in for your UI: it draws with text, reads a command from each line, and stores to a file.

#include "ui.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const BUTTONS[] = {"new", "undo", "hint", "apply"};
enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS };

static bool is_disabled[BUTTON_COUNT];
static bool is_band_complete;
static const char *save_path;

static void end_row(void) {
    fputs(is_band_complete ? "\n\n" : "\n", stdout);
    is_band_complete = false;
}

void ui_draw_cell(uint32_t row, uint32_t column, char symbol, UiInk ink, bool is_selected) {
    if (row > 0 && column == 0)
        end_row();
    printf("%c%c%c", is_selected ? '>' : ' ', symbol, symbol == '.' ? ' ' : "' !"[ink]);
}

void ui_draw_cell_edges(bool is_right_thick, bool is_bottom_thick) {
    fputs(is_right_thick ? "|" : "", stdout);
    is_band_complete = is_bottom_thick;
}

void ui_draw_text(const char *text) {
    end_row();
    fputs(text, stdout);
}

void ui_enable(UiButton button, bool is_enabled) {
    is_disabled[button] = !is_enabled;
}

void ui_alert(const char *text) {
    printf("\n** %s **\n", text);
}

void ui_store(const uint8_t *bytes, size_t length) {
    char temporary[FILENAME_MAX];
    snprintf(temporary, sizeof temporary, "%s.new", save_path);
    FILE *file = fopen(temporary, "wb");
    bool is_written = file && fwrite(bytes, 1, length, file) == length;
    if ((file && fclose(file) != 0) || !is_written || rename(temporary, save_path) != 0)
        perror(save_path);
}

static bool open_game(void) {
    static uint8_t saved[1 << 20];
    FILE *file = fopen(save_path, "rb");
    if (!file)
        return game_open(NULL, 0);
    size_t length = fread(saved, 1, sizeof saved, file);
    fclose(file);
    return game_open(saved, length);
}

static void prompt(void) {
    fputs("\nROW COLUMN, DIGIT, away, back, quit", stdout);
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (!is_disabled[button])
            printf(", %s", BUTTONS[button]);
    puts("?");
}

static void obey(const char *command) {
    uint32_t first, second;
    int numbers = sscanf(command, "%" SCNu32 " %" SCNu32, &first, &second);
    if (numbers == 2)
        game_click(first - 1, second - 1);
    if (numbers == 1)
        game_type(first);
    if (strcmp(command, "away") == 0 || strcmp(command, "back") == 0)
        game_focus(*command == 'b');
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (!is_disabled[button] && strcmp(command, BUTTONS[button]) == 0)
            game_press((UiButton)button);
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: tutorial SAVE_FILE\n", stderr);
        return 2;
    }
    save_path = arguments[1];
    if (!open_game())
        return EXIT_FAILURE;
    for (char command[64] = ""; strcmp(command, "quit") != 0;) {
        obey(command);
        game_draw();
        prompt();
        if (!fgets(command, sizeof command, stdin))
            break;
        command[strcspn(command, "\r\n")] = '\0';
    }
    game_close();
    return EXIT_SUCCESS;
}
