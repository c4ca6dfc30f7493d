// Every function of the header that takes arguments. exports.py generates the table.

#ifndef EXPORTS_H
#define EXPORTS_H

#include <stdbool.h>
#include <sudokit.h>

// A parameter or a field. Of a pointer, all but the name is about what it points to.
typedef struct Variable {
    const char *name, *type;
    bool is_pointer, is_const, is_handle;
    size_t size, offset;
    const struct Variable *fields; // Of a struct. Lists of these end at a NULL name.
} Variable;

typedef struct {
    const char *name;
    SudokitStatus (*call)(const uint64_t *values);
    const Variable *parameters;
    uint64_t errors; // Bit s is set if its comment lists status s.
} Export;

extern const Export EXPORTS[];
extern const size_t EXPORT_COUNT;

#endif
