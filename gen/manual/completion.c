#include "cli/commands.h"
#include "manual/placeholder.h"
#include "manual/tables.h"
#include "options/command.h"

#include <string.h>

static void add_choices(Buffer *out, const char *placeholder) {
    for (; *placeholder; placeholder++)
        buffer_format(out, "%c", *placeholder == '|' ? ' ' : *placeholder);
}

static void add_bash_value(Buffer *out, const Command *command, const Option *option) {
    buffer_format(out, "    '%s --%s'", command->name, option->name);
    if (option->letter)
        buffer_format(out, " | '%s -%c'", command->name, option->letter);
    buffer_format(out, ") takes_files=%d words='", placeholder_names_files(option->placeholder));
    add_choices(out, placeholder_lists_choices(option->placeholder) ? option->placeholder : "");
    buffer_add(out, "' ;;\n");
}

void tables_bash(Buffer *out) {
    buffer_add(out, "    ' '* | 'help help') words='");
    for (const Command *const *command = COMMANDS; *command; command++)
        buffer_format(out, "%s ", (*command)->name);
    buffer_add(out, "--help --version' ;;\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        OptionCursor cursor = {0};
        for (const Option *option; (option = command_next_option(*command, &cursor));)
            if (option->placeholder)
                add_bash_value(out, *command, option);
        buffer_format(out, "    '%s '*) takes_files=%d options='--help", (*command)->name,
                      placeholder_names_files((*command)->operands));
        cursor = (OptionCursor){0};
        for (const Option *option; (option = command_next_option(*command, &cursor));)
            buffer_format(out, " --%s", option->name);
        buffer_add(out, "' ;;\n");
    }
}

/* For text inside a quoted specification for _arguments. */
static void add_zsh_text(Buffer *out, const char *text) {
    for (; *text; text++)
        buffer_format(out,
                      *text == '\''            ? "'\\'%c"
                      : strchr("\\[]:", *text) ? "\\%c"
                                               : "%c",
                      *text);
}

static void add_zsh_option(Buffer *out, const Option *option) {
    const char *placeholder = option->placeholder;
    buffer_add(out, "        '*'");
    if (option->letter)
        buffer_format(out, "{-%c,", option->letter);
    buffer_format(out, "--%s%s%s'[", option->name, placeholder ? "=" : "",
                  option->letter ? "}" : "");
    add_zsh_text(out, option->help);
    buffer_add(out, placeholder ? "]:" : "]");
    if (placeholder && placeholder_lists_choices(placeholder)) {
        buffer_format(out, "%s:(", option->name);
        add_choices(out, placeholder);
        buffer_add_char(out, ')');
    } else if (placeholder) {
        add_zsh_text(out, placeholder);
        buffer_add(out, placeholder_names_files(placeholder) ? ":_files" : ": ");
    }
    buffer_add(out, "'\n");
}

void tables_zsh(Buffer *out) {
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_format(out, "'%s')\n    specs=(\n", (*command)->name);
        OptionCursor cursor = {0};
        for (const Option *option; (option = command_next_option(*command, &cursor));)
            add_zsh_option(out, option);
        buffer_format(out, "        '*:%s:%s'\n    ) ;;\n", (*command)->operands,
                      placeholder_names_files((*command)->operands) ? "_files" : "()");
    }
    buffer_add(out, "'' | help)\n    specs=(\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_format(out, "        '%s:", (*command)->name);
        add_zsh_text(out, (*command)->summary);
        buffer_add(out, "'\n");
    }
    buffer_add(out, "    ) ;;\n");
}
