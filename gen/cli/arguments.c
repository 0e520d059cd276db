#include "cli/arguments.h"
#include "base/text.h"
#include "cli/commands.h"
#include "options/shared.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const Option *option;
    void *field;
    const char *value;
} Setting;

enum { LONGEST_WORD = 40 };

typedef struct {
    const char *word;
    size_t length, distance;
    const char *nearest;
} Suggestion;

/* A start of the name counts as one slip. */
static void consider(Suggestion *suggestion, const char *name) {
    char word[LONGEST_WORD + 1] = "";
    size_t length = suggestion->length;
    if (length > LONGEST_WORD)
        return;
    memcpy(word, suggestion->word, length);
    size_t distance =
        length > 1 && strncmp(name, word, length) == 0 ? 1 : text_distance(word, name);
    if (distance <= (length + 1) / 2 && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

const Command *command_find(const char *name, Error *error) {
    Suggestion suggestion = {.word = name, .length = strlen(name)};
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        consider(&suggestion, (*command)->name);
    }
    if (suggestion.nearest)
        error_set(error, STATUS_USAGE, "unknown command %s; did you mean %s?", name,
                  suggestion.nearest);
    else
        error_set(error, STATUS_USAGE, "unknown command %.80s; see litcube --help", name);
    return NULL;
}

static void *field_of(const Command *command, const OptionCursor *cursor, const Option *option,
                      Arguments *out) {
    return (char *)(command->groups[cursor->group]->is_own ? out->own : &out->request) +
           option->offset;
}

/* `word` is a name, after any dashes, and may go on with "=value". */
static bool find_setting(const Command *command, const char *word, Arguments *out, Setting *setting,
                         Error *error) {
    const char *name = word + strspn(word, "-");
    size_t length = strcspn(name, "=");
    Suggestion suggestion = {.word = name, .length = length};
    OptionCursor cursor = {0};
    for (const Option *option; (option = command_next_in_groups(command, &cursor));) {
        if (length == 1
                ? *name == option->letter
                : strlen(option->name) == length && strncmp(option->name, name, length) == 0) {
            *setting = (Setting){option, field_of(command, &cursor, option, out),
                                 name[length] ? name + length + 1 : NULL};
            return true;
        }
        if (!command_omits(command, option, NULL, 0))
            consider(&suggestion, option->name);
    }
    int shown = (int)strnlen(word, 80), typed = (int)strcspn(word, "=");
    shown = typed < shown ? typed : shown;
    if (suggestion.nearest)
        return FAIL_USAGE(error, "unknown option %.*s; did you mean --%s?", shown, word,
                          suggestion.nearest);
    return FAIL_USAGE(error, "unknown option %.*s; see litcube %s --help", shown, word,
                      command->name);
}

/* A command whose default for a number is auto gets NAN, and chooses the number itself. */
static bool is_left_open(const Command *command, Setting setting) {
    ParseValue parse = setting.option->parse;
    const char *fallback = command_default(command, setting.option);
    return setting.value &&
           (parse == parse_number || parse == parse_angle || parse == parse_bearing) && fallback &&
           strcmp(fallback, "auto") == 0 && strcasecmp(setting.value, "auto") == 0;
}

static bool apply(const Command *command, Setting setting, Error *error) {
    if (is_left_open(command, setting)) {
        *(double *)setting.field = NAN;
        return true;
    }
    return setting.option->parse(setting.option, setting.value ? setting.value : "", setting.field,
                                 error) ||
           FAIL_WITHIN(error, "--%s", setting.option->name);
}

static bool apply_defaults(const Command *command, Arguments *out, Error *error) {
    out->request.setup = SETUP_BASE;
    OptionCursor cursor = {0};
    for (const Option *option; (option = command_next_in_groups(command, &cursor));) {
        const char *value = command_default(command, option);
        if (value &&
            !apply(command, (Setting){option, field_of(command, &cursor, option, out), value},
                   error))
            return false;
    }
    return true;
}

static bool is_given(const Setting *settings, const Option *option) {
    while (settings->option && settings->option != option)
        settings++;
    return settings->option != NULL;
}

static bool remember(Buffer *given, const Option *option, bool is_typed, Error *error) {
    buffer_append(given, &(GivenOption){option->name, option->needs, is_typed},
                  sizeof(GivenOption));
    return !given->failed || FAIL_MEMORY(error);
}

static bool apply_preset(const Command *command, const char *name, const Setting *typed,
                         Buffer *given, Arguments *out, Error *error) {
    for (const Preset *preset = command->presets; preset && preset->name; preset++)
        for (size_t i = 0; strcasecmp(preset->name, name) == 0 && preset->settings[i]; i++) {
            Setting setting;
            if (!find_setting(command, preset->settings[i], out, &setting, error) ||
                (!is_given(typed, setting.option) &&
                 !(apply(command, setting, error) &&
                   remember(given, setting.option, false, error))))
                return false;
        }
    return true;
}

static bool apply_typed(const Command *command, Setting setting, Buffer *given, Error *error) {
    const Option *option = setting.option;
    const char *value = setting.value ? setting.value : "";
    if (command_omits(command, option, value, strlen(value)))
        return FAIL_USAGE(error, "%s does not take --%s %.80s; see litcube %s --help",
                          command->name, option->name, value, command->name);
    return apply(command, setting, error) && remember(given, option, true, error);
}

static bool apply_all(Arena *arena, const Command *command, const Setting *typed, Arguments *out,
                      Error *error) {
    Buffer given = {0};
    bool ok = apply_defaults(command, out, error);
    for (const Setting *setting = typed; ok && setting->option; setting++)
        if (strcmp(setting->option->name, "preset") == 0)
            ok = apply_preset(command, setting->value, typed, &given, out, error);
    for (const Setting *setting = typed; ok && setting->option; setting++)
        ok = apply_typed(command, *setting, &given, error);
    out->request.setup.given = arena_keep(arena, &given, sizeof(GivenOption));
    return ok && (out->request.setup.given || FAIL_MEMORY(error));
}

/* A negative number, such as the vector -1,0,0, is no option. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]) && word[1] != '.';
}

static bool sort_words(const Command *command, const char *const *words, size_t count,
                       Setting *settings, const char **inputs, Arguments *out, Error *error) {
    bool takes_options = true;
    for (size_t i = 0; i < count && !out->wants_help; i++) {
        const char *word = words[i];
        if (!takes_options || !is_option(word)) {
            inputs[out->request.input_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            takes_options = false;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            out->wants_help = true;
        } else {
            Setting *setting = settings++;
            if (!find_setting(command, word, out, setting, error))
                return false;
            if (setting->value || !setting->option->placeholder)
                continue;
            if (i + 1 == count || strncmp(words[i + 1], "--", 2) == 0)
                return FAIL_USAGE(error, "%s needs a value: %s", word,
                                  setting->option->placeholder);
            setting->value = words[++i];
        }
    }
    return true;
}

bool arguments_parse(Arena *arena, const Command *command, const char *const *words, size_t count,
                     Arguments *out, Error *error) {
    Setting *settings = arena_alloc(arena, count + 1, sizeof *settings);
    const char **inputs = arena_alloc(arena, count + 1, sizeof *inputs);
    *out = (Arguments){.request.inputs = inputs, .own = arena_alloc(arena, 1, command->own_size)};
    if (!settings || !inputs || !out->own)
        return FAIL_MEMORY(error);
    if (!sort_words(command, words, count, settings, inputs, out, error))
        return false;
    if (out->wants_help)
        return true;
    if (!apply_all(arena, command, settings, out, error))
        return false;
    size_t given = out->request.input_count;
    return (given >= command->least_inputs && given <= command->most_inputs) ||
           FAIL_USAGE(error, "%s takes %s, but got %zu input%s; see litcube %s --help",
                      command->name, command->operands, given, given == 1 ? "" : "s",
                      command->name);
}
