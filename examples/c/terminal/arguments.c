#define _POSIX_C_SOURCE 200809L

#include "arguments.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "levels.h"
#include "storage.h"

enum { EXIT_USAGE = 2, MOST_VARIANTS = 256 };

static const char USAGE[] =
    "Usage: sudoku [--level LEVEL] [--size N] [--variant NAME]... [--seed N | --daily]\n"
    "       sudoku [--manual] [FILE [--number N]]\n"
    "\n"
    "Plays a generated puzzle, or one from FILE. With no argument, it resumes your game.\n"
    "The keys are shown on the screen.\n"
    "\n"
    "  --level LEVEL   one of those below\n"
    "  --size N        the length of a side, from 4 to 25\n"
    "  --variant NAME  one of those below\n"
    "  --seed N        the same arguments then give the same puzzle\n"
    "  --daily         today's puzzle\n"
    "  --manual        start by editing the givens\n"
    "  --number N      which puzzle of the file, from 1\n"
    "  --help          show this text\n";

typedef struct {
    SudokitOptions options;
    const char *path, *generator_flag;
    uint64_t number;
} Arguments;

static size_t list_variants(SudokitNamedVariant all[MOST_VARIANTS]) {
    size_t count;
    must(sudokit_named_variants(sizeof *all, all, MOST_VARIANTS, &count));
    return count;
}

static void print_usage(void) {
    printf("%s\nLevels:", USAGE);
    for (uint32_t level = 1; level <= last_level(); level++)
        printf(" %s", level_name(level));
    SudokitNamedVariant all[MOST_VARIANTS];
    printf("\nVariants:");
    for (size_t i = 0, count = list_variants(all); i < count; i++)
        printf(i % 7 == 6 ? "\n  %s" : " %s", all[i].id);
    putchar('\n');
}

static void reject(const char *problem, const char *argument) {
    fprintf(stderr, "sudoku: %s '%s'\nTry 'sudoku --help'.\n", problem, argument);
    exit(EXIT_USAGE);
}

static void fail_on(const char *path, const char *cause, int status) {
    fprintf(stderr, "sudoku: %s: %s\n", path, cause);
    exit(status);
}

static uint32_t parse_level(const char *text) {
    for (uint32_t level = 1; level <= last_level(); level++)
        if (strcasecmp(text, level_name(level)) == 0)
            return level;
    reject("no level is called", text);
    return SUDOKIT_LEVEL_NONE;
}

static void add_variant(SudokitOptions *options, const char *text) {
    SudokitNamedVariant all[MOST_VARIANTS];
    char *names = options->named_variants;
    for (size_t i = 0, count = list_variants(all); i < count; i++) {
        if (strcasecmp(text, all[i].id) == 0) {
            options->variants |=
                all[i].variants & (SUDOKIT_VARIANT_JIGSAW | SUDOKIT_VARIANT_KILLER);
            size_t used = strlen(names);
            snprintf(names + used, sizeof options->named_variants - used, "%s,", all[i].id);
            return;
        }
    }
    reject("no variant is called", text);
}

static uint64_t parse_number(const char *text, uint64_t lowest, uint64_t highest) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end)
        reject("expected a whole number, not", text);
    if (errno || number < lowest || number > highest)
        reject("out of range:", text);
    return number;
}

// Moves on to the value of the flag at `*next`.
static const char *value_of(char ***next) {
    if (!(*next)[1])
        reject("a value must follow", **next);
    return *++*next;
}

static Arguments parse(char **next) {
    Arguments parsed = {.number = 0};
    SudokitOptions *options = &parsed.options;
    must(sudokit_options_init(options, sizeof *options));
    options->flags = SUDOKIT_OPTION_DRAWS_CLUES;
    for (const char *argument; (argument = *next); next++) {
        if (strcmp(argument, "--level") == 0) {
            options->level = parse_level(value_of(&next));
            parsed.generator_flag = argument;
        } else if (strcmp(argument, "--seed") == 0) {
            options->seed = parse_number(value_of(&next), 0, UINT64_MAX);
            options->flags |= SUDOKIT_OPTION_SEEDED;
            parsed.generator_flag = argument;
        } else if (strcmp(argument, "--daily") == 0) {
            options->daily = today();
            parsed.generator_flag = argument;
        } else if (strcmp(argument, "--size") == 0) {
            options->size = (uint32_t)parse_number(value_of(&next), 1, UINT32_MAX);
        } else if (strcmp(argument, "--variant") == 0) {
            add_variant(options, value_of(&next));
        } else if (strcmp(argument, "--number") == 0) {
            parsed.number = parse_number(value_of(&next), 1, UINT64_MAX);
        } else if (strcmp(argument, "--manual") == 0) {
            options->flags |= SUDOKIT_OPTION_MANUAL_INPUT;
        } else if (strcmp(argument, "--help") == 0) {
            print_usage();
            exit(EXIT_SUCCESS);
        } else if (argument[0] == '-' || parsed.path) {
            reject("unexpected argument", argument);
        } else {
            parsed.path = argument;
        }
    }
    if (parsed.generator_flag && (parsed.path || options->flags & SUDOKIT_OPTION_MANUAL_INPUT))
        reject("only a generated puzzle takes", parsed.generator_flag);
    if (!parsed.path && options->flags & SUDOKIT_OPTION_MANUAL_INPUT &&
        options->variants & DRAWN_VARIANTS)
        reject("a jigsaw or a killer needs a file for", "--manual");
    if (parsed.number && !parsed.path)
        reject("only a file takes", "--number");
    if (options->daily && options->flags & SUDOKIT_OPTION_SEEDED)
        reject("the daily puzzle takes no", "--seed");
    return parsed;
}

static bool finds_more(SudokitReader reader) {
    SudokitFound found = {.struct_size = sizeof found};
    must(sudokit_reader_next(reader, &found));
    return found.kind != SUDOKIT_FOUND_END;
}

static SudokitGame import_game(const Arguments *parsed, const char **remark) {
    size_t length;
    char *text = storage_read(parsed->path, &length);
    if (!text)
        fail_on(parsed->path, strerror(errno), EXIT_USAGE);
    SudokitReader reader;
    must(sudokit_reader_create(text, length, &reader));
    free(text);

    for (uint64_t i = 0; i < (parsed->number ? parsed->number : 1); i++)
        if (!finds_more(reader))
            fail_on(parsed->path, "it has fewer puzzles than --number asks for", EXIT_FAILURE);
    SudokitGame game;
    if (sudokit_create_from_reader(reader, &parsed->options, &game) != SUDOKIT_OK)
        fail_on(parsed->path, sudokit_last_error(), EXIT_FAILURE);
    if (!parsed->number && finds_more(reader))
        *remark = "This is the file's first puzzle. --number picks another.";
    must(sudokit_reader_destroy(reader));
    return game;
}

Offer game_from_arguments(char **arguments, const char **remark) {
    Arguments parsed = parse(arguments);
    if (parsed.path)
        return (Offer){import_game(&parsed, remark), false};
    Offer offer = {.is_generated = !(parsed.options.flags & SUDOKIT_OPTION_MANUAL_INPUT)};
    if (sudokit_create(&parsed.options, &offer.game) != SUDOKIT_OK)
        fail_on("no such puzzle", sudokit_last_error(), EXIT_USAGE);
    return offer;
}
