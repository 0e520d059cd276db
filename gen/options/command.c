#include "options/command.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *command_default(const Command *command, const Option *option) {
    size_t length = strlen(option->name);
    for (const char *const *setting = command->defaults; setting && *setting; setting++)
        if (strncmp(*setting, option->name, length) == 0 && (*setting)[length] == '=')
            return *setting + length + 1;
    return option->fallback;
}

bool command_omits(const Command *command, const Option *option, const char *value, size_t length) {
    size_t named = strlen(option->name);
    for (const char *const *omitted = command->omits; omitted && *omitted; omitted++) {
        if (strncmp(*omitted, option->name, named) != 0)
            continue;
        const char *rest = *omitted + named;
        if (!*rest || (value && *rest == '=' && strlen(rest + 1) == length &&
                       strncasecmp(rest + 1, value, length) == 0))
            return true;
    }
    return false;
}

const Option *command_next_in_groups(const Command *command, OptionCursor *cursor) {
    for (; command->groups && command->groups[cursor->group]; cursor->group++, cursor->option = 0)
        if (command->groups[cursor->group]->options[cursor->option].name)
            return &command->groups[cursor->group]->options[cursor->option++];
    return NULL;
}

const Option *command_next_option(const Command *command, OptionCursor *cursor) {
    const Option *option;
    do
        option = command_next_in_groups(command, cursor);
    while (option && command_omits(command, option, NULL, 0));
    if (!option || !option->placeholder || strlen(option->placeholder) >= sizeof cursor->choices)
        return option;
    char *end = cursor->choices;
    for (const char *at = option->placeholder; *at; at += *at == '|') {
        size_t length = strcspn(at, "|");
        if (!command_omits(command, option, at, length))
            end += snprintf(end, length + 2, "%s%.*s", end > cursor->choices ? "|" : "",
                            (int)length, at);
        at += length;
    }
    cursor->offered = *option;
    cursor->offered.placeholder = cursor->choices;
    return &cursor->offered;
}
