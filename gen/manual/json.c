#include "cli/commands.h"
#include "manual/placeholder.h"
#include "manual/tables.h"
#include "options/command.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const char *kind_of(const Option *option) {
    static const struct {
        ParseValue parse;
        const char *kind;
    } kinds[] = {{parse_integer, "integer"},
                 {parse_number, "number"},
                 {parse_pixels, "number"},
                 {parse_angle, "angle"},
                 {parse_color, "color"}};
    if (!option->placeholder)
        return "switch";
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (option->parse == kinds[i].parse)
            return kinds[i].kind;
    if (placeholder_names_files(option->placeholder))
        return "file";
    return placeholder_lists_choices(option->placeholder) ? "choice" : "text";
}

/* The tables have no column for it: the help says so, or the value names what it sets. */
static bool repeats(const Option *option) {
    return strstr(option->help, "once for each") ||
           (option->placeholder && strchr(option->placeholder, '='));
}

static json_t *describe_option(const Command *command, const OptionGroup *group,
                               const Option *option) {
    char letter[] = {option->letter, '\0'};
    return json_pack("{ss ss ss ss ss ss ss sf sf sb}", "name", option->name, "letter", letter,
                     "group", group->title, "kind", kind_of(option), "placeholder",
                     option->placeholder ? option->placeholder : "", "fallback",
                     command_default(command, option) ? command_default(command, option) : "",
                     "help", option->help, "low", option->low, "high", option->high, "repeats",
                     repeats(option));
}

static json_t *describe_command(const Command *command) {
    json_t *options = json_array(), *presets = json_object();
    OptionCursor cursor = {0};
    for (const Option *option; (option = command_next_option(command, &cursor));)
        json_array_append_new(options,
                              describe_option(command, command->groups[cursor.group], option));
    for (const Preset *preset = command->presets; preset && preset->name; preset++) {
        json_t *settings = json_array();
        for (const char *const *setting = preset->settings; *setting; setting++)
            json_array_append_new(settings, json_string(*setting));
        json_object_set_new(presets, preset->name, settings);
    }
    return json_pack("{ss ss ss ss sb sb so so}", "name", command->name, "operands",
                     command->operands, "summary", command->summary, "description",
                     command->description, "readsFiles", placeholder_names_files(command->operands),
                     "needsInput", command->least_inputs > 0, "options", options, "presets",
                     presets);
}

void tables_json(Buffer *out) {
    json_t *commands = json_array();
    for (const Command *const *command = COMMANDS; *command; command++)
        json_array_append_new(commands, describe_command(*command));
    char *text = json_dumps(commands, JSON_COMPACT);
    out->failed |= !text;
    buffer_add(out, text ? text : "");
    free(text);
    json_decref(commands);
}
