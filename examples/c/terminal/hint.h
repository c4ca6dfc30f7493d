// The hint panel: what it shows, and the keys that go through it.

#ifndef HINT_H
#define HINT_H

#include "app.h"
#include "highlights.h"

// Goes on to the rest of a long sentence, the next stage or the next page. After the last of them,
// it applies the hint.
void hint_advance(App *app);

// Returns whether a hint is on show and the key is one of its own.
bool hint_handle_key(App *app, int key);

void hint_paint(const App *app, const Highlights *highlights, int top, int left);

#endif
