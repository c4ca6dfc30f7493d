#include "menu.h"

#include "style.h"

bool menu_run(App *app, const Menu *menu, int key) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->commands[i].key == key) {
            menu->commands[i].run(app, menu->commands[i].argument);
            return true;
        }
    }
    return false;
}

int menu_paint(const Menu *menu, uint32_t can, int top, int left) {
    for (int i = 0; i < menu->count; i++) {
        const Command *command = &menu->commands[i];
        int y = top + i / 2, x = left + i % 2 * PANEL_COLUMN;
        if (!command->needs || command->needs & can)
            paint_key(y, x, (char[]){command->key, '\0'}, command->label);
        else
            screen_print(y, x, FAINT, "%c %s", command->key, command->label);
    }
    return top + (menu->count + 1) / 2;
}

void menu_paint_as_question(const Menu *menu, int top) {
    screen_print(top, MARGIN, BOLD, "%s", menu->title);
    int x = MARGIN;
    for (int i = 0; i < menu->count; i++) {
        const Command *answer = &menu->commands[i];
        x = paint_key(top + 1, x, (char[]){answer->key, '\0'}, answer->label) + 2;
    }
    paint_key(top + 1, x, "Esc", "Cancel");
}
