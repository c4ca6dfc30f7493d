// The two pages of choices: the settings, and a new game.

#ifndef FORMS_H
#define FORMS_H

#include "app.h"

// Shows PAGE_SETTINGS or PAGE_NEW_GAME.
void form_open(App *app, uint32_t page);

// A key that is none of the form's own closes it.
void form_handle_key(App *app, int key);

void form_paint(const App *app, int top);

#endif
