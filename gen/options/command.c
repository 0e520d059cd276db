#include "options/command.h"

#include <string.h>

const char *command_default(const Command *command, const Option *option) {
    size_t length = strlen(option->name);
    for (const char *const *setting = command->defaults; setting && *setting; setting++)
        if (strncmp(*setting, option->name, length) == 0 && (*setting)[length] == '=')
            return *setting + length + 1;
    return option->fallback;
}

const Option *command_next_option(const Command *command, OptionCursor *cursor) {
    for (; command->groups && command->groups[cursor->group]; cursor->group++, cursor->option = 0)
        if (command->groups[cursor->group]->options[cursor->option].name)
            return &command->groups[cursor->group]->options[cursor->option++];
    return NULL;
}
