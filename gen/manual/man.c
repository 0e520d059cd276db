#include "base/text.h"
#include "manual/reference.h"
#include "manual/tables.h"

#include <ctype.h>
#include <libxml/xmlstring.h>
#include <string.h>

enum { WRAP_COLUMN = 48 };

/* Unescaped, a hyphen or a quote may be typeset as one that a shell does not take. */
static void add_escaped(Buffer *out, const char *text, bool wraps) {
    size_t line_start = out->length;
    for (int length = 4; *text; text += length, length = 4) {
        int character = xmlGetUTF8Char((const xmlChar *)text, &length);
        if (character < 0) {
            out->failed = true;
            return;
        }
        if (character == '\n' ||
            (wraps && character == ' ' && out->length - line_start > WRAP_COLUMN)) {
            buffer_add_char(out, '\n');
            line_start = out->length;
        } else if (character > 0x7f) {
            buffer_format(out, "\\[u%04X]", (unsigned)character);
        } else {
            buffer_format(out,
                          character == '-'                                ? "\\-"
                          : character == '\''                             ? "\\(aq"
                          : character == '"'                              ? "\\(dq"
                          : character == '\\'                             ? "\\e"
                          : character == '.' && out->length == line_start ? "\\&."
                                                                          : "%c",
                          character);
        }
    }
}

static void section(Buffer *out, const char *title) {
    buffer_add(out, ".SH ");
    for (; *title; title++)
        buffer_add_char(out, (char)toupper((unsigned char)*title));
    buffer_add_char(out, '\n');
}

static void heading(Buffer *out, const char *title) {
    buffer_add(out, ".SS ");
    add_escaped(out, title, false);
    buffer_add_char(out, '\n');
}

/* A heading starts a paragraph by itself. */
static bool follows_heading(const Buffer *out) {
    const char *start = buffer_text(out), *line = start + out->length - (out->length > 0);
    while (line > start && line[-1] != '\n')
        line--;
    return starts_with_any_case(line, ".SS ");
}

static void paragraph(Buffer *out, const char *text) {
    buffer_add(out, follows_heading(out) ? "" : ".PP\n");
    add_escaped(out, text, true);
    buffer_add_char(out, '\n');
}

static void code(Buffer *out, const char *lines) {
    buffer_add(out, ".IP\n.EX\n");
    add_escaped(out, lines, false);
    buffer_add(out, ".EE\n");
}

static void row(Buffer *out, const char *usage, const char *fallback, const char *help) {
    buffer_add(out, ".TP\n.B ");
    add_escaped(out, usage, false);
    buffer_add_char(out, '\n');
    add_escaped(out, help, true);
    if (fallback) {
        buffer_add(out, "\n(default: ");
        add_escaped(out, fallback, false);
        buffer_add_char(out, ')');
    }
    buffer_add_char(out, '\n');
}

void tables_man(Buffer *out) {
    reference_write(out, &(Typesetter){section, heading, paragraph, code, "", "", row});
}
