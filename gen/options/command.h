/* A command: its options, its help, and what it runs. */
#ifndef LITCUBE_OPTIONS_COMMAND_H
#define LITCUBE_OPTIONS_COMMAND_H

#include "base/report.h"
#include "options/option.h"
#include "publish/request.h"

/* What --preset NAME stands for: "option=value" settings, which the user's own override. */
typedef struct {
    const char *name;
    const char *const *settings;
} Preset;

/* Every list ends with a NULL or a zeroed entry, and the last four may be NULL. */
typedef struct {
    const char *name;
    const char *operands; /* "[IMAGES]" */
    const char *summary;
    const char *description;
    const char *const *examples; /* whole command lines */
    size_t least_inputs, most_inputs;
    size_t own_size; /* of the zeroed struct that its own groups fill */
    bool (*run)(const Request *asked, void *own, Report *report, Error *error);
    const OptionGroup *const *groups;
    const char *const *defaults; /* "option=value", in place of a shared option's fallback */
    const Preset *presets;
    const char *const *omits; /* "option" or "option=choice" of its groups, which it refuses */
} Command;

/* The value that an option has when the user gives none, or NULL. */
const char *command_default(const Command *command, const Option *option);

/* With a NULL value, whether it omits the whole option. */
bool command_omits(const Command *command, const Option *option, const char *value, size_t length);

/* Walks a command's options: start with {0}, and call until it returns NULL. */
typedef struct {
    size_t group, option;
    Option offered;
    char choices[200];
} OptionCursor;
const Option *command_next_in_groups(const Command *command, OptionCursor *cursor);

/* The same for what users are shown, without what it omits. Each lasts until the next call. */
const Option *command_next_option(const Command *command, OptionCursor *cursor);

#endif
