// Files. The engine opens none.

#ifndef STORAGE_H
#define STORAGE_H

#include "app.h"

// Something that the engine turns into bytes, and the file that keeps it between runs.
typedef struct {
    const char *noun, *file;
    SudokitStatus (*load)(const uint8_t *bytes, size_t length, uint64_t *handle);
    SudokitStatus (*save)(uint64_t handle, uint8_t *buffer, size_t capacity, size_t *needed);
} Store;

// Reads a whole file into memory for you to free. On failure, NULL and errno.
void *storage_read(const char *path, size_t *length);

// In the rest, trouble with a file becomes the app's message.

// Gives 0 if nothing was loaded. Returns whether storage_save may follow: never over what could not
// be read or set aside.
bool storage_load(App *app, const Store *store, uint64_t *handle);

// Returns whether it went well.
bool storage_save(App *app, const Store *store, uint64_t handle);

// Writes text to the first free sudoku-N.EXTENSION in the working folder.
void storage_export(App *app, const char *text, const char *extension);

#endif
