/* From a command line to a request. */
#ifndef LITCUBE_CLI_ARGUMENTS_H
#define LITCUBE_CLI_ARGUMENTS_H

#include "base/arena.h"
#include "options/command.h"

typedef struct {
    Request request;
    void *own;
    bool wants_help;
} Arguments;

/* `words` are those after the command's name. The result points into them and into the arena. */
bool arguments_parse(Arena *arena, const Command *command, const char *const *words, size_t count,
                     Arguments *out, Error *error);

/* The command of that name, or NULL with an error that suggests the nearest. */
const Command *command_find(const char *name, Error *error);

#endif
