// Files. The engine opens none.

#ifndef STORAGE_H
#define STORAGE_H

#include "app.h"

// Reads the whole of a small file into memory for you to free. On failure, NULL and errno.
void *storage_read(const char *path, size_t *length);

// Counts the game in the stored statistics. Trouble with the file becomes the app's message.
void storage_record_game(App *app);

// Writes text to the first free sudoku-N.txt in the working folder, and says how that went.
void storage_export(App *app, const char *text);

#endif
