#include "cli/help.h"
#include "cli/commands.h"

#include <string.h>

enum { HELP_COLUMN = 30, LINE_WIDTH = 100 };

static void add_wrapped(Buffer *out, const char *text, int indent) {
    for (int column = indent; *text; text += *text == ' ') {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            buffer_format(out, "\n%*s", indent, "");
            column = indent;
        }
        buffer_format(out, "%s%.*s", column > indent ? " " : "", length, text);
        column += length + (column > indent);
        text += length;
    }
    buffer_add_char(out, '\n');
}

void help_overview(Buffer *out) {
    buffer_add(out,
               "litcube makes lit, scroll-controlled 3D in HTML and CSS, with no JavaScript.\n\n"
               "Usage:\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        buffer_format(out, "  litcube %-6s %-17s %s\n", (*command)->name, (*command)->operands,
                      (*command)->summary);
    buffer_add(out, "\nExamples:\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        buffer_format(out, "  %s\n", (*command)->examples[0]);
    buffer_add(out,
               "\nlitcube COMMAND --help lists a command's options, and litcube --version the "
               "version.\nExit status: 0 done, 1 bad input or a failed write, 2 wrong usage.\n");
}

static void add_option(Buffer *out, const Command *command, const Option *option) {
    size_t start = out->length;
    buffer_add(out, "  ");
    if (option->letter)
        buffer_format(out, "-%c, ", option->letter);
    buffer_format(out, "--%s %s", option->name, option->placeholder ? option->placeholder : "");
    int width = (int)(out->length - start);
    buffer_format(out, width < HELP_COLUMN ? "%*s" : "\n%*s",
                  HELP_COLUMN - (width < HELP_COLUMN ? width : 0), "");
    Buffer text = {0};
    buffer_add(&text, option->help);
    if (command_default(command, option))
        buffer_format(&text, " (default: %s)", command_default(command, option));
    add_wrapped(out, buffer_text(&text), HELP_COLUMN);
    buffer_free(&text);
}

void help_command(Buffer *out, const Command *command) {
    buffer_format(out, "Usage: litcube %s %s%s\n\n", command->name, command->operands,
                  command->groups ? " [options]" : "");
    add_wrapped(out, command->description, 0);
    buffer_add(out, "\nExamples:\n");
    for (const char *const *example = command->examples; *example; example++)
        buffer_format(out, "  %s\n", *example);
    OptionCursor cursor = {0};
    const char *title = "";
    for (const Option *option; (option = command_next_option(command, &cursor));) {
        if (strcmp(title, command->groups[cursor.group]->title) != 0)
            buffer_format(out, "\n%s:\n", title = command->groups[cursor.group]->title);
        add_option(out, command, option);
    }
}
