// Every export, with each argument in turn made wrong in every way that its type allows. A new
// function is swept as soon as it is in the header, and fails here until calls.c can call it.

#include <inttypes.h>
#include <stdio.h>

#include "calls.h"

enum { ANY_ERROR = -1, ANY_STATUS = -2 };

typedef enum { PLAYING, EDITING, PREVIEWING, PAUSED, LOST, REVEALED, STATES } State;

static State state;
static uint64_t objects[KINDS], stale[KINDS];
// The sensible call with its outputs, and the one that is being spoilt.
static Call answered, call;

static void destroy_objects(void) {
    for (Kind kind = 0; kind < KINDS; kind++)
        destroy_object(kind, stale[kind] = objects[kind]); // The call may have done so already.
}

static void lose_by_a_mistake(SudokitGame loser) {
    SudokitSettings settings = {sizeof settings, SUDOKIT_MISTAKES_RULES, .mistake_limit = 1};
    SUCCEEDS(sudokit_set_settings(loser, &settings));
    SUCCEEDS(sudokit_set_cell(loser, 0, 0, 8));
}

// The new objects take the places in the library's tables of those that are now stale.
static void renew_objects(void) {
    destroy_objects();
    create_objects(objects,
                   state == EDITING || state == PREVIEWING ? SUDOKIT_OPTION_MANUAL_INPUT : 0);
    if (state == PAUSED)
        SUCCEEDS(sudokit_pause(objects[GAME], SUDOKIT_PAUSE_PLAYER));
    else if (state == LOST)
        lose_by_a_mistake(objects[GAME]);
    else if (state == PREVIEWING || state == REVEALED)
        SUCCEEDS(sudokit_solve(objects[GAME]));
}

// All that can be seen of the objects, as far as a call from calls.c could change it.
typedef struct {
    uint8_t game[512], statistics[256], on_layout[512];
    char reader[128];
    SudokitStatus easy_from_list;
} Snapshot;

static void take_snapshot(Snapshot *of, const Export *function) {
    SudokitOptions options = options_with(SUDOKIT_OPTION_SEEDED | SUDOKIT_OPTION_HOST_CLOCK |
                                          SUDOKIT_OPTION_MANUAL_INPUT);
    SudokitGame probe = 0;
    memset(of, 0, sizeof *of);
    sudokit_save(objects[GAME], of->game, sizeof of->game, NULL);
    sudokit_statistics_save(objects[STATISTICS], of->statistics, sizeof of->statistics, NULL);
    if (find_parameter(function, "reader") != ABSENT)
        sudokit_reader_export(objects[READER], SUDOKIT_FORMAT_LINE, 0, of->reader,
                              sizeof of->reader, NULL);
    if (find_parameter(function, "list") != ABSENT) {
        options.level = SUDOKIT_LEVEL_EASY;
        of->easy_from_list = sudokit_create_from_list(objects[LIST], &options, &probe);
    } else if (find_parameter(function, "layout") != ABSENT) {
        options.layout = objects[LAYOUT];
        sudokit_create(&options, &probe);
        sudokit_save(probe, of->on_layout, sizeof of->on_layout, NULL);
    }
    sudokit_destroy(probe);
}

static Where where;

// Makes `call`, in which `name` has been given this value.
static SudokitStatus attempt(SudokitStatus expected, const char *name, uint64_t value) {
    static char label[128];
    snprintf(label, sizeof label, "%s with %s %" PRIu64 " in state %d", call.function->name, name,
             value, state);
    where = WHERE(label);
    Snapshot before, after;
    take_snapshot(&before, call.function);
    CHECK(before.game[0] && before.statistics[0]);
    leave_old_message();

    SudokitStatus status = make_call(where, &call);
    if (expected == ANY_ERROR && status == SUDOKIT_OK)
        fail(where, "succeeded");
    else if (expected >= SUDOKIT_OK)
        check_status(where, status, expected);
    if (status != SUDOKIT_OK)
        check_new_message(where);

    int made = find_new_handle(call.function);
    if (status == SUDOKIT_OK && made != ABSENT)
        SUCCEEDS(destroy_object(kind_of(&call.function->parameters[made]),
                                call.arguments[made].memory.handle));
    take_snapshot(&after, call.function);
    bool has_changed = memcmp(&before, &after, sizeof before) != 0;
    if (status != SUDOKIT_OK && has_changed)
        fail(where, "changed an object");
    // A snapshot shows no events, switch, steps or review.
    const char *called = call.function->name;
    bool is_spent =
        strstr(called, "_poll_") || strstr(called, "_cancel_") || strstr(called, "_destroy");
    if (has_changed || (status == SUDOKIT_OK && is_spent))
        renew_objects();
    return status;
}

// Starts again from the sensible call, and gives one of its arguments to spoil.
static Argument *spoil(int at) {
    prepare_call(&call, call.function, objects);
    return &call.arguments[at];
}

// Tries a value in an argument, or in a field of the struct that it points to.
static void try_value(int at, const Variable *field, uint64_t value, SudokitStatus expected) {
    Argument *argument = spoil(at);
    if (field)
        set_field(argument, field, value);
    else
        argument->value = value;
    attempt(expected, (field ? field : &call.function->parameters[at])->name, value);
}

static bool is_one_of(const Variable *variable, const char *const *names) {
    while (*names && !is_named(variable, *names))
        names++;
    return *names;
}
#define IS_ONE_OF(variable, ...) is_one_of(variable, (const char *const[]){__VA_ARGS__, NULL})

static void sweep_null(int at, const Variable *pointer) {
    bool is_optional = pointer->is_const
                           ? IS_ONE_OF(pointer, "options", "limits", "digits")
                           : IS_ONE_OF(pointer, "needed", "new_best", "solution", "solutions");
    try_value(at, NULL, 0, is_optional ? SUDOKIT_OK : SUDOKIT_ERROR_NULL_POINTER);
}

static void sweep_handle(int at, const Variable *field, Kind kind) {
    const uint64_t forgeries[] = {1, 0xdeadbeef, (UINT64_C(1) << 53) - 1, UINT64_MAX};
    try_value(at, field, 0, field ? SUDOKIT_OK : SUDOKIT_ERROR_BAD_HANDLE);
    try_value(at, field, stale[kind], SUDOKIT_ERROR_BAD_HANDLE);
    for (size_t i = 0; i < COUNT(forgeries); i++)
        try_value(at, field, forgeries[i], SUDOKIT_ERROR_BAD_HANDLE);
    bool reads_a_page = find_parameter(call.function, "page") != ABSENT;
    for (Kind other = 0; other < KINDS; other++) {
        bool fits = other == kind || (reads_a_page && (other == STEPS || other == REVIEW));
        try_value(at, field, objects[other], fits ? SUDOKIT_OK : SUDOKIT_ERROR_BAD_HANDLE);
    }
}

// A narrowing cast would take most of these for 0 or 1.
static void sweep_number(int at, const Variable *field, const Variable *number) {
    const uint32_t large[] = {256, 257, 65537, UINT32_C(1) << 31, UINT32_MAX};
    bool is_wide = number->size == sizeof(uint64_t);
    bool is_unbounded =
        is_wide || IS_ONE_OF(number, "threads", "mistake_limit", "fewest_givens", "most_givens",
                             "generator_version", "first_day", "last_day");
    SudokitStatus expected = is_unbounded                 ? ANY_STATUS
                             : is_named(number, "row")    ? SUDOKIT_ERROR_BAD_ROW
                             : is_named(number, "column") ? SUDOKIT_ERROR_BAD_COLUMN
                             : is_named(number, "digit")  ? SUDOKIT_ERROR_BAD_DIGIT
                                                          : ANY_ERROR;
    try_value(at, field, 0, ANY_STATUS);
    try_value(at, field, 1, ANY_STATUS);
    if (expected > SUDOKIT_OK)
        try_value(at, field, SIZE + is_named(number, "digit"), expected);
    // The first three are flags of variants.
    for (size_t i = is_named(number, "variants") ? 3 : 0; i < COUNT(large); i++)
        try_value(at, field, is_wide ? (uint64_t)large[i] << 32 | large[i] : large[i], expected);
}

// How many items an input has. Only lengths that no memory can have may be overstated.
static void sweep_length(int at) {
    uint64_t whole = answered.arguments[at].value;
    try_value(at, NULL, 0, ANY_STATUS);
    try_value(at, NULL, whole - 1, ANY_STATUS);
    try_value(at, NULL, SIZE_MAX / 2 + 1, SUDOKIT_ERROR_BAD_ARGUMENT);
    try_value(at, NULL, SIZE_MAX, SUDOKIT_ERROR_BAD_ARGUMENT);
}

static void sweep_impossible_sizes(int at, const Variable *field) {
    const uint32_t sizes[] = {0, 3, 6, 65536 + 16, UINT32_MAX - 3};
    for (size_t i = 0; i < COUNT(sizes); i++)
        try_value(at, field, sizes[i], SUDOKIT_ERROR_BAD_ARGUMENT);
    if (!field)
        try_value(at, NULL, SIZE_MAX / 2 + 1 + 16, SUDOKIT_ERROR_BAD_ARGUMENT);
}

// A struct of another size has what it shares with the library's, and then zeros.
static void check_resized(const uint8_t *actual, size_t size, const uint8_t *known,
                          size_t known_size) {
    for (size_t i = 0; i < size; i++)
        if (actual[i] != (i < known_size ? known[i] : 0))
            fail(where, "has %u in byte %zu", actual[i], i);
}

enum { HEAD = sizeof(uint32_t), GROWTH = 8 };

// The size is in the struct, or is the next argument of a function that fills in defaults.
static Argument *resize(int at, const Variable *pointer, uint32_t size) {
    Argument *argument = spoil(at);
    memset(argument->memory.bytes + pointer->size, pointer->is_const ? 0 : POISON, GROWTH);
    argument->length = size;
    if (find_parameter(call.function, "struct_size") == ABSENT)
        argument->memory.struct_size = size;
    else
        argument[1].value = size;
    return argument;
}

// Programs built against an older header have shorter structs; against a newer one, longer.
static void sweep_struct_sizes(int at, const Variable *pointer) {
    for (uint32_t size = HEAD; size <= pointer->size + GROWTH; size += HEAD) {
        const Argument *argument = resize(at, pointer, size);
        // No default makes a constraint.
        bool lacks_too_much =
            is_named(pointer, "constraint") && pointer->is_const && size < pointer->size;
        attempt(lacks_too_much ? ANY_STATUS : SUDOKIT_OK, "struct_size", size);
        check_equal(where, argument->memory.struct_size, size);
        if (!pointer->is_const) {
            check_resized(argument->memory.bytes + HEAD, size - HEAD,
                          answered.arguments[at].memory.bytes + HEAD, pointer->size - HEAD);
        } else if (size > pointer->size) {
            resize(at, pointer, size)->memory.bytes[size - 1] = 1;
            attempt(SUDOKIT_ERROR_BAD_ARGUMENT, "an unknown field and struct_size", size);
        }
    }
    if (find_parameter(call.function, "struct_size") == ABSENT)
        sweep_impossible_sizes(at, pointer->fields);
    else
        sweep_impossible_sizes(at + 1, NULL);
}

static void sweep_fields(int at, const Variable *pointer) {
    for (const Variable *field = pointer->fields + 1; field->name; field++)
        if (field->is_handle)
            sweep_handle(at, field, kind_of(field));
        else if (strcmp(field->type, "char") == 0)
            try_value(at, field, UINT8_MAX, SUDOKIT_ERROR_BAD_ARGUMENT); // No NUL, and no UTF-8.
        else
            sweep_number(at, field, field);
}

// Offers room for `count` items at `buffer`, which `capacity` and `needed` follow.
static Argument *offer(int at, size_t count, size_t item_size) {
    Argument *buffer = spoil(at);
    memset(buffer->memory.bytes, POISON, buffer->length = count * item_size);
    buffer[1].value = count;
    return buffer;
}

static void sweep_buffer(int at, const Variable *item) {
    const uint8_t *whole = answered.arguments[at].memory.bytes;
    size_t count = answered.arguments[at + 2].memory.needed, length = count * item->size;
    Argument *buffer = &call.arguments[at], *capacity = buffer + 1, *reported = buffer + 2;
    CHECK(count > 0 && is_poison(whole + length, answered.arguments[at].length - length));
    CHECK(strcmp(item->type, "char") != 0 || strlen((const char *)whole) + 1 == count);

    const size_t capacities[] = {0, count - 1, count, SIZE_MAX};
    for (size_t i = 0; i < COUNT(capacities); i++) {
        bool fits = capacities[i] >= count;
        offer(at, fits ? count : capacities[i], item->size);
        capacity->value = capacities[i];
        attempt(fits ? SUDOKIT_OK : SUDOKIT_ERROR_BUFFER_TOO_SMALL, "capacity", capacities[i]);
        check_equal(where, reported->memory.needed, count);
        check_resized(buffer->memory.bytes, buffer->length * fits, whole, length);
    }

    offer(at, 0, item->size)->value = 0;
    attempt(SUDOKIT_OK, "no buffer and capacity", 0);
    check_equal(where, reported->memory.needed, count);
    offer(at, 0, item->size)->value = 0;
    reported->value = 0;
    bool is_optional = strcmp(call.function->name, "sudokit_rate") == 0;
    attempt(is_optional ? SUDOKIT_OK : SUDOKIT_ERROR_NULL_POINTER, "no buffer and needed", 0);
}

// `buffer` follows `item_size`.
static void sweep_item_sizes(int at, const Variable *item) {
    const uint8_t *whole = answered.arguments[at + 1].memory.bytes;
    size_t count = answered.arguments[at + 3].memory.needed;
    for (size_t size = HEAD; size <= item->size + GROWTH; size += HEAD) {
        const Argument *buffer = offer(at + 1, count, size);
        call.arguments[at].value = size;
        attempt(SUDOKIT_OK, "item_size", size);
        for (size_t i = 0; i < count; i++)
            check_resized(buffer->memory.bytes + i * size, size, whole + i * item->size,
                          item->size);
    }
    sweep_impossible_sizes(at, NULL);
}

static void sweep_pointer(int at, const Variable *pointer) {
    sweep_null(at, pointer);
    if (is_named(pointer, "buffer")) {
        sweep_buffer(at, pointer);
    } else if (pointer->fields) {
        sweep_struct_sizes(at, pointer);
        if (pointer->is_const)
            sweep_fields(at, pointer);
    } else if (pointer->is_const && pointer->size > 1 && !is_named(pointer, "digits")) {
        sweep_number(at, pointer, pointer); // The first of an array.
    }
}

static void sweep_parameter(int at, const Variable *parameter) {
    if (parameter->is_pointer)
        sweep_pointer(at, parameter);
    else if (parameter->is_handle)
        sweep_handle(at, NULL, kind_of(parameter));
    else if (is_named(parameter, "item_size"))
        sweep_item_sizes(at, parameter + 1);
    else if (strcmp(parameter->type, "size_t") != 0)
        sweep_number(at, NULL, parameter);
    else if (!IS_ONE_OF(parameter, "capacity", "struct_size")) // They go with their pointers.
        sweep_length(at);
}

static SudokitStatus call_sensibly(const Export *function, State in) {
    if (state != in) {
        state = in;
        renew_objects();
    }
    prepare_call(&call, function, objects);
    SudokitStatus status = attempt(ANY_STATUS, "faults:", 0);
    answered = call;
    return status;
}

// Whether the sensible call succeeds, and puts something in any buffer.
static bool answers(const Export *function, State in) {
    int needed = find_parameter(function, "needed");
    return call_sensibly(function, in) == SUDOKIT_OK &&
           (needed == ABSENT || answered.arguments[needed].memory.needed > 0);
}

static void every_argument_of_every_export_is_checked(void) {
    renew_objects();
    renew_objects(); // So that there are stale handles.
    for (const Export *function = EXPORTS; function < EXPORTS + EXPORT_COUNT; function++) {
        if (!answers(function, PLAYING) && !answers(function, EDITING) &&
            !answers(function, LOST)) {
            fail(where, "never succeeds");
            continue;
        }
        for (int at = 0; function->parameters[at].name; at++)
            sweep_parameter(at, &function->parameters[at]);
    }
    destroy_objects();
}

static void every_export_keeps_to_its_listed_errors_in_every_state(void) {
    renew_objects();
    for (State in = 0; in < STATES; in++)
        for (const Export *function = EXPORTS; function < EXPORTS + EXPORT_COUNT; function++)
            call_sensibly(function, in);
    destroy_objects();
}

void test_sweep(void) {
    RUN(every_argument_of_every_export_is_checked);
    RUN(every_export_keeps_to_its_listed_errors_in_every_state);
}
