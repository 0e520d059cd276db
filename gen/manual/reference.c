#include "manual/reference.h"

#include "cli/commands.h"
#include "options/command.h"

typedef struct {
    Buffer *out;
    const Typesetter *set;
    Buffer text; /* the part that is being put together */
} ReferenceWriter;

static void emit(ReferenceWriter *w, void (*part)(Buffer *, const char *)) {
    if (w->text.length > 0)
        part(w->out, w->text.data);
    buffer_truncate(&w->text, 0);
}

static bool has_group(const Command *command, const OptionGroup *group) {
    for (size_t i = 0; command->groups && command->groups[i]; i++)
        if (command->groups[i] == group)
            return true;
    return false;
}

/* The first command from `from` on that has the group, or the list's end. */
static const Command *const *next_user(const Command *const *from, const OptionGroup *group) {
    while (*from && !has_group(*from, group))
        from++;
    return from;
}

static bool is_shared(const OptionGroup *group) {
    return *next_user(next_user(COMMANDS, group) + 1, group) != NULL;
}

static void add_rows(ReferenceWriter *w, const Command *owner, const OptionGroup *group) {
    for (const Option *option = group->options; option->name; option++) {
        if (option->letter)
            buffer_format(&w->text, "-%c, ", option->letter);
        buffer_format(&w->text, "--%s", option->name);
        if (option->placeholder)
            buffer_format(&w->text, " %s", option->placeholder);
        w->set->row(w->out, buffer_text(&w->text),
                    owner ? command_default(owner, option) : option->fallback, option->help);
        buffer_truncate(&w->text, 0);
    }
}

static void add_own_options(ReferenceWriter *w, const Command *command) {
    bool has_table = false;
    for (const OptionGroup *const *group = command->groups; group && *group; group++) {
        if (is_shared(*group))
            continue;
        buffer_add(w->out, has_table ? "" : w->set->table_start);
        has_table = true;
        add_rows(w, command, *group);
    }
    buffer_add(w->out, has_table ? w->set->table_end : "");
}

static void add_settings(ReferenceWriter *w, const char *const *settings) {
    for (size_t i = 0; settings[i]; i++)
        buffer_format(&w->text, "%s--%s", i > 0 ? " " : "", settings[i]);
    buffer_add_char(&w->text, '.');
    emit(w, w->set->paragraph);
}

static void add_command(ReferenceWriter *w, const Command *command) {
    buffer_format(&w->text, "litcube %s %s", command->name, command->operands);
    emit(w, w->set->heading);
    w->set->paragraph(w->out, command->description);
    for (const char *const *example = command->examples; *example; example++)
        buffer_format(&w->text, "%s\n", *example);
    emit(w, w->set->code);
    add_own_options(w, command);
    for (const OptionGroup *const *group = command->groups; group && *group; group++)
        if (is_shared(*group))
            buffer_format(&w->text, "%s%s",
                          w->text.length ? ", " : "Shared options: ", (*group)->title);
    buffer_add(&w->text, w->text.length ? "." : "");
    emit(w, w->set->paragraph);
    if (command->defaults) {
        buffer_add(&w->text, "Its own defaults: ");
        add_settings(w, command->defaults);
    }
    if (command->omits) {
        buffer_add(&w->text, "It does not take ");
        add_settings(w, command->omits);
    }
    for (const Preset *preset = command->presets; preset && preset->name; preset++) {
        buffer_format(&w->text, "The preset %s stands for ", preset->name);
        add_settings(w, preset->settings);
    }
}

static void add_shared_group(ReferenceWriter *w, const OptionGroup *group) {
    buffer_add(&w->text, group->title);
    const char *joint = " (";
    for (const Command *const *user = COMMANDS; *(user = next_user(user, group)); user++) {
        buffer_format(&w->text, "%s%s", joint, (*user)->name);
        joint = ", ";
    }
    buffer_add_char(&w->text, ')');
    emit(w, w->set->heading);
    buffer_add(w->out, w->set->table_start);
    add_rows(w, NULL, group);
    buffer_add(w->out, w->set->table_end);
}

void reference_write(Buffer *out, const Typesetter *set) {
    ReferenceWriter w = {out, set};
    set->section(out, "Commands");
    for (const Command *const *command = COMMANDS; *command; command++)
        add_command(&w, *command);
    set->section(out, "Shared options");
    for (const Command *const *command = COMMANDS; *command; command++)
        for (const OptionGroup *const *group = (*command)->groups; group && *group; group++)
            if (is_shared(*group) && next_user(COMMANDS, *group) == command)
                add_shared_group(&w, *group);
    out->failed |= w.text.failed;
    buffer_free(&w.text);
}
