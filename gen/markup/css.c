#include "markup/css.h"

#include "base/resource.h"
#include "base/text.h"
#include "formula/calc.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define TERM_MARK '\x01'

void sheet_init(Sheet *sheet, Arena *arena) {
    Css empty = {.name = "", .value = "", .sheet = sheet, .formula = {.arena = arena}};
    *sheet = (Sheet){.arena = arena, .root = empty, .spare = empty};
}

void sheet_free(Sheet *sheet) {
    buffer_free(&sheet->terms);
}

static Css *append(Css *parent, CssKind kind, const char *name, const char *value) {
    Sheet *sheet = parent->sheet;
    Css *node = arena_alloc(sheet->arena, 1, sizeof *node);
    if (!node)
        return &sheet->spare;
    *node = (Css){.kind = kind,
                  .part = sheet->part,
                  .name = name,
                  .value = value,
                  .sheet = sheet,
                  .parent = parent};
    node->formula.arena = sheet->arena;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

Css *css_rule(Css *parent, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *selector = arena_vformat(parent->sheet->arena, format, arguments);
    va_end(arguments);
    return append(parent, CSS_RULE, selector, "");
}

Css *css_set(Css *rule, const char *property, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *value = arena_vformat(rule->sheet->arena, format, arguments);
    va_end(arguments);
    return append(rule, CSS_DECLARATION, property, value);
}

void css_comment(Css *parent, const char *text) {
    append(parent, CSS_COMMENT, text, "");
}

void css_verbatim(Css *parent, const char *text) {
    append(parent, CSS_VERBATIM, text, "");
}

void css_register(Sheet *sheet, const char *name, Unit unit, bool inherits) {
    Css *rule = css_rule(&sheet->root, "@property %s", name);
    css_set(rule, "syntax", "\"%s\"", unit_syntax(unit));
    css_set(rule, "inherits", "%s", inherits ? "true" : "false");
    /* Minifiers shorten 0deg to 0, which is no angle and would void the rule. */
    css_set(rule, "initial-value", "%s",
            unit == UNIT_DEG  ? "1turn"
            : unit == UNIT_PX ? "0px"
                              : "0");
}

const char *css_term(const Css *rule, const Expr *term) {
    Sheet *sheet = rule->sheet;
    Buffer text = {0};
    if (expr_is_constant(term)) {
        calc_print(&text, term);
    } else {
        buffer_format(&text, "%c%zu%c", TERM_MARK, sheet->terms.length, TERM_MARK);
        buffer_append(&sheet->terms, &term, sizeof(const Expr *));
        text.failed |= sheet->terms.failed;
    }
    return arena_take(sheet->arena, &text);
}

const Expr *css_next_term(const Sheet *sheet, const char **cursor, Buffer *skipped) {
    const char *mark = text_until(*cursor, TERM_MARK);
    if (skipped)
        buffer_append(skipped, *cursor, (size_t)(mark - *cursor));
    if (!*mark)
        return NULL;
    char *end = NULL;
    const Expr *term = NULL;
    memcpy(&term, sheet->terms.data + strtoul(mark + 1, &end, 10), sizeof(const Expr *));
    *cursor = end + 1;
    return term;
}

Css *css_following(const Css *node) {
    if (node->first)
        return node->first;
    while (node && !node->next)
        node = node->parent;
    return node ? node->next : NULL;
}

const char *css_skip_literal(const char *at) {
    if (*at == 'u' && strncmp(at, "url(", 4) == 0) {
        at = text_until(at, ')');
        return at + (*at != '\0');
    }
    if (*at != '"')
        return at;
    for (at++; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return at + (*at != '\0');
}

const char *css_find(const char *at, const char *stops) {
    int depth = 0;
    while (*at && (depth > 0 || !strchr(stops, *at))) {
        const char *end = css_skip_literal(at);
        if (end == at)
            depth += (*at == '(') - (*at == ')');
        at = end > at ? end : at + 1;
    }
    return at;
}

static const char *on_one_line(Arena *arena, const char *start, const char *end) {
    Buffer text = {0};
    for (const char *at = start; at < end; at++) {
        if (isspace((unsigned char)*at))
            continue;
        if (text.length > 0 && isspace((unsigned char)at[-1]))
            buffer_add_char(&text, ' ');
        buffer_add_char(&text, *at);
    }
    return arena_take(arena, &text);
}

void css_parse(Css *parent, const char *text) {
    Arena *arena = parent->sheet->arena;
    for (const char *at = text; *(at += strspn(at, " \n;")) && parent && !arena->failed;) {
        const char *end = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : NULL;
        if (end) {
            css_comment(parent, on_one_line(arena, at + 2, end));
            at = end + 2;
        } else if (*at == '}') {
            parent = parent->parent;
            at++;
        } else if (*(end = css_find(at, "{;}")) == '{') {
            parent = append(parent, CSS_RULE, on_one_line(arena, at, end), "");
            at = end + 1;
        } else {
            const char *colon = text_until(at, ':');
            append(parent, CSS_DECLARATION, on_one_line(arena, at, colon),
                   on_one_line(arena, colon + 1, end));
            at = end;
        }
    }
}

void css_include(Sheet *sheet, const char *topic) {
    const Resource *file = resource_find(arena_format(sheet->arena, "styles/%s.css", topic));
    if (file)
        css_parse(&sheet->root, (const char *)file->data);
    else
        sheet->missing = topic;
}
