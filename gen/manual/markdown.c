#include "manual/reference.h"
#include "manual/tables.h"

#include <string.h>

static void add_escaped(Buffer *out, const char *text, const char *special) {
    for (; *text; text++)
        buffer_format(out, strchr(special, *text) ? "\\%c" : "%c", *text);
}

static void section(Buffer *out, const char *title) {
    buffer_format(out, "\n## %s\n", title);
}

static void heading(Buffer *out, const char *title) {
    buffer_format(out, "\n### %s\n", title);
}

static void paragraph(Buffer *out, const char *text) {
    buffer_add_char(out, '\n');
    add_escaped(out, text, "\\<*`");
    buffer_add_char(out, '\n');
}

static void code(Buffer *out, const char *lines) {
    buffer_format(out, "\n```\n%s```\n", lines);
}

static void row(Buffer *out, const char *usage, const char *fallback, const char *help) {
    buffer_add(out, "| `");
    add_escaped(out, usage, "|");
    buffer_format(out, fallback ? "` | `%s` | " : "` | %s| ", fallback ? fallback : "");
    add_escaped(out, help, "\\<*`|");
    buffer_add(out, " |\n");
}

void tables_markdown(Buffer *out) {
    reference_write(out,
                    &(Typesetter){section, heading, paragraph, code,
                                  "\n| Option | Default | Meaning |\n|---|---|---|\n", "", row});
}
