// Which game is played, and keeping it and the records between runs.

#ifndef SESSION_H
#define SESSION_H

#include "app.h"

// Resumes the saved game, or starts a new one if that is over. A game that the arguments asked for
// comes first, but where that would lose the player's moves it is only `app->offered`.
void session_open(App *app, SudokitGame asked_for);

// Gives up the game for another, which takes over its settings.
void session_switch(App *app, SudokitGame game);

// Counts the game in the records.
void session_record(App *app);

void session_rate(App *app);

// Saves the game with its time.
void session_save(App *app);

// Saves the game if more than its time has changed.
void session_autosave(App *app);

void session_close(App *app);

#endif
