// What the keys do. The screen lists them from the same tables.

#ifndef COMMANDS_H
#define COMMANDS_H

#include "app.h"

typedef struct {
    char key;
    const char *label;
    void (*run)(App *app, uint32_t argument);
    uint32_t argument;
} Command;

typedef struct Menu {
    const char *title;
    const Command *commands;
    int count;
} Menu;

extern const Menu COMMANDS;

// The argument of each is its Switch.
extern const Menu SWITCHES;

void handle_key(App *app, int key);

#endif
