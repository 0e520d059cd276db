#include "markup/scope.h"

#include <ctype.h>
#include <string.h>

/* Matches everything, and counts as two ids. */
#define EXTRA_SPECIFICITY ":not(#_#_)"

static const char *const PUBLIC_HOOKS[] = {
    "--lc-yaw",           "--lc-pitch",           "--lc-roll",       "--lc-fov",
    "--lc-light-azimuth", "--lc-light-elevation", "--lc-ambient",    "--lc-diffuse",
    "--lc-specular",      "--lc-shininess",       "--lc-land-color", "--lc-sea-color",
    "--lc-route-color"};

static size_t name_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '-' || at[length] == '_')
        length++;
    return length;
}

/* The length of "lc-" or "--lc-" if the name is private, or else 0. */
static size_t private_prefix(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(PUBLIC_HOOKS); i++)
        if (strlen(PUBLIC_HOOKS[i]) == length && strncmp(name, PUBLIC_HOOKS[i], length) == 0)
            return 0;
    return strncmp(name, "lc-", 3) == 0 ? 3 : strncmp(name, "--lc-", 5) == 0 ? 5 : 0;
}

static const char *with_id(Arena *arena, const char *text, const char *id) {
    if (!strstr(text, "lc-"))
        return text;
    Buffer out = {0};
    for (const char *at = text; *at;) {
        size_t literal = (size_t)(css_skip_literal(at) - at), length = literal;
        if (literal == 0)
            length = name_length(at) > 0 ? name_length(at) : 1;
        size_t prefix = literal > 0 ? 0 : private_prefix(at, length);
        if (prefix > 0)
            buffer_format(&out, "%.*s%s_", (int)prefix, at, id);
        buffer_append(&out, at + prefix, length - prefix);
        at += length;
    }
    return arena_take(arena, &out);
}

/* A selector that starts with :where() is meant to lose to the host, and is left alone. */
static const char *more_specific(Arena *arena, const char *selectors) {
    Buffer out = {0};
    for (const char *at = selectors; *at;) {
        size_t lead = strspn(at, ", ");
        if (at[lead] == '.')
            lead += 1 + name_length(at + lead + 1);
        const char *end = css_find(at + lead, ",");
        buffer_format(&out, "%.*s%s%.*s", (int)lead, at,
                      memchr(at, '.', lead) ? EXTRA_SPECIFICITY : "", (int)(end - at - (long)lead),
                      at + lead);
        at = end;
    }
    return arena_take(arena, &out);
}

void scope_names(Sheet *sheet, Element *markup, const char *id, bool outweigh_host) {
    Arena *arena = sheet->arena;
    for (Css *node = sheet->root.first; node; node = css_following(node)) {
        if (node->kind == CSS_VERBATIM)
            continue;
        node->name = with_id(arena, node->name, id);
        node->value = with_id(arena, node->value, id);
        if (outweigh_host && node->kind == CSS_RULE && node->name[0] == '.')
            node->name = more_specific(arena, node->name);
    }
    for (Element *element = markup; element; element = element_following(element))
        if (element_get(element, "class"))
            element_set(element, "class", with_id(arena, element_get(element, "class"), id));
}
