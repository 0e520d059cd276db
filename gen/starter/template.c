#include "starter/template.h"

#include "base/resource.h"
#include "base/text.h"

#include <string.h>

/* Moves past a slot's name, and returns its text. */
static const char *take_slot(const char **at, const TemplateSlot *slots) {
    const char *name = *at;
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    *at += length;
    while (slots->name && (strlen(slots->name) != length || memcmp(slots->name, name, length) != 0))
        slots++;
    return slots->text ? slots->text : "";
}

static void fill_line(Buffer *out, const char *at, const char *end, const TemplateSlot *slots) {
    while (*at == '?') {
        at++;
        if (!*take_slot(&at, slots))
            return;
        at += at < end;
    }
    bool is_blank = at == end;
    while (at < end) {
        char character = *at++;
        if (character == '$')
            buffer_add(out, take_slot(&at, slots));
        else
            buffer_add_char(out, character);
    }
    if (out->length > 0 && (out->data[out->length - 1] != '\n' || is_blank))
        buffer_add_char(out, '\n');
}

const char *template_fill(Arena *arena, const char *part, const TemplateSlot *slots) {
    const char *heading = arena_format(arena, "\n== %s\n", part);
    const char *at = strstr((const char *)resource_find("gen/starter/starter.txt")->data, heading);
    Buffer out = {0};
    for (at += strlen(heading); *heading && *at && !starts_with_any_case(at, "== ");) {
        const char *end = text_until(at, '\n');
        fill_line(&out, at, end, slots);
        at = end + 1;
    }
    return arena_take(arena, &out);
}
