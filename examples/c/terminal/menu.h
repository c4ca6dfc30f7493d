// Tables of keys. One table both runs them and lists them on the screen.

#ifndef MENU_H
#define MENU_H

#include "app.h"

typedef struct {
    char key;
    const char *label;
    void (*run)(App *app, uint32_t argument);
    uint32_t argument;
    uint32_t needs; // It is faint unless one of these SUDOKIT_CAN flags holds; or 0.
} Command;

typedef struct Menu {
    const char *title;
    const Command *commands;
    int count;
} Menu;

#define MENU(title, commands) \
    { title, commands, COUNT(commands) }

// Returns whether the key is one of the menu's.
bool menu_run(App *app, const Menu *menu, int key);

// In the panel's two columns. Returns the row after it.
int menu_paint(const Menu *menu, uint32_t can, int top, int left);

// Its title, and its keys on the row below.
void menu_paint_as_question(const Menu *menu, int top);

#endif
