// What the keys do.

#ifndef COMMANDS_H
#define COMMANDS_H

#include "menu.h"

extern const Menu COMMANDS;

// Asks whether to leave the saved game for `app->offered`.
void ask_about_offer(App *app);

void handle_key(App *app, int key);

#endif
