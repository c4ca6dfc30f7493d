#define _POSIX_C_SOURCE 200809L

#include "storage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Pages that a smaller file does not reach are never touched.
enum { MAX_FILE_SIZE = 1 << 26 };

static char *join(const char *start, const char *end) {
    char *joined = allocate(strlen(start) + strlen(end) + 1, 1);
    return strcat(strcpy(joined, start), end);
}

void *storage_read(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    void *bytes = allocate(MAX_FILE_SIZE + 1, 1);
    *length = fread(bytes, 1, MAX_FILE_SIZE + 1, file);
    int error = ferror(file) ? errno : *length > MAX_FILE_SIZE ? EFBIG : 0;
    fclose(file);
    if (!error)
        return bytes;
    free(bytes);
    errno = error;
    return NULL;
}

// Fills and closes a file that was just made, or removes it. Returns 0 or an errno.
static int fill_new_file(int file, const char *path, const char *bytes, size_t length) {
    int error = 0;
    for (size_t done = 0; done < length && !error;) {
        ssize_t written = write(file, bytes + done, length - done);
        if (written < 0)
            error = errno;
        else
            done += (size_t)written;
    }
    if (!error && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    if (error)
        unlink(path);
    return error;
}

void storage_export(App *app, const char *text, const char *extension) {
    char name[32];
    int file;
    unsigned number = 0;
    do {
        snprintf(name, sizeof name, "sudoku-%u.%s", ++number, extension);
        file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
    } while (file < 0 && errno == EEXIST);

    int error = file < 0 ? errno : fill_new_file(file, name, text, strlen(text));
    if (error)
        say(app, TONE_BAD, "Cannot write %s: %s.", name, strerror(error));
    else
        say(app, TONE_GOOD, "Exported to %s.", name);
}

// NULL if the player has no home. The XDG specification has a relative path ignored.
static char *path_of(const Store *store) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    char *folder = data && data[0] == '/' ? join(data, "/sudokit/")
                   : home && home[0]      ? join(home, "/.local/share/sudokit/")
                                          : NULL;
    char *path = folder ? join(folder, store->file) : NULL;
    free(folder);
    return path;
}

// A failure here shows when the file is made.
static void make_parent_folders(char *path) {
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

// Moves a damaged file to a name that nothing else has. Returns whether it is out of the way.
static bool set_aside(App *app, const Store *store, const char *path, const char *reason) {
    char *aside = join(path, ".damaged-XXXXXX");
    int placeholder = mkstemp(aside);
    bool is_moved = placeholder >= 0 && rename(path, aside) == 0;
    if (is_moved)
        say(app, TONE_BAD, "Cannot load the %s: %s. The file is kept as %s", store->noun, reason,
            aside);
    else
        say(app, TONE_BAD, "Cannot set aside the damaged %s: %s.", path, strerror(errno));
    if (placeholder >= 0) {
        close(placeholder);
        if (!is_moved)
            unlink(aside);
    }
    free(aside);
    return is_moved;
}

static bool load_from(App *app, const Store *store, const char *path, uint64_t *handle) {
    size_t length;
    uint8_t *bytes = storage_read(path, &length);
    if (!bytes) {
        if (errno == ENOENT)
            return true;
        say(app, TONE_BAD, "Cannot keep the %s: %s: %s.", store->noun, path, strerror(errno));
        return false;
    }
    SudokitStatus status = store->load(bytes, length, handle);
    free(bytes);
    if (status == SUDOKIT_ERROR_BAD_DATA)
        return set_aside(app, store, path, sudokit_last_error());
    if (status != SUDOKIT_OK)
        say(app, TONE_BAD, "Cannot keep the %s: %s.", store->noun, sudokit_last_error());
    return status == SUDOKIT_OK;
}

bool storage_load(App *app, const Store *store, uint64_t *handle) {
    char *path = path_of(store);
    if (!path)
        say(app, TONE_BAD, "Nothing is kept: neither XDG_DATA_HOME nor HOME is set.");
    *handle = 0;
    bool may_save = path && load_from(app, store, path, handle);
    free(path);
    return may_save;
}

// By a rename, so that a crash leaves the old file or the new one, and never half of either.
bool storage_save(App *app, const Store *store, uint64_t handle) {
    size_t length;
    must(store->save(handle, NULL, 0, &length));
    void *bytes = allocate(length, 1);
    must(store->save(handle, bytes, length, NULL));

    char *path = path_of(store), *draft = join(path, ".draft-XXXXXX");
    make_parent_folders(draft);
    int file = mkstemp(draft);
    int error = file < 0 ? errno : fill_new_file(file, draft, bytes, length);
    if (!error && rename(draft, path) != 0) {
        error = errno;
        unlink(draft);
    }
    if (error)
        say(app, TONE_BAD, "Cannot keep the %s: %s: %s.", store->noun, path, strerror(error));
    free(draft);
    free(path);
    free(bytes);
    return !error;
}
