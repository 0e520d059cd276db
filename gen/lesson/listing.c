#include "lesson/listing.h"

#include "formula/calc.h"

#include <string.h>

#define MATRIX "matrix3d("

/* The vectors' components have the colours of their arrows. */
static const struct {
    const char *stem, *class;
} INKS[] = {{"--lc-normal-", "lc-ink-n"},     {"--lc-light-", "lc-ink-l"},
            {"--lc-reflection-", "lc-ink-r"}, {"--lc-a-", "lc-ink-a"},
            {"--lc-b-", "lc-ink-b"},          {"--lc-p-", "lc-ink-p"}};

static const char *class_of(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(INKS); i++)
        if (length == strlen(INKS[i].stem) + 1 && strncmp(name, INKS[i].stem, length - 1) == 0)
            return INKS[i].class;
    return "lc-property";
}

static void add_line(Element *code, int depth, const char *text) {
    Arena *arena = code->arena;
    Element *row = element_add(code, "span", "lc-code-line");
    row->is_compact = true;
    if (depth > 0)
        element_add_text(element_add(row, "span", NULL), arena_format(arena, "%*s", 2 * depth, ""));
    Element *line = element_add(row, "span", "lc-code-text");
    for (const char *name; (name = strstr(text, "--lc-"));) {
        size_t length = strspn(name, "-abcdefghijklmnopqrstuvwxyz");
        element_add_text(line, arena_copy(arena, text, (size_t)(name - text)));
        element_add_text(element_add(line, "span", class_of(name, length)),
                         arena_copy(arena, name, length));
        text = name + length;
    }
    element_add_text(line, arena_format(arena, "%s\n", text));
}

/* A column to a line. */
static void add_matrix(Element *code, int depth, const char *at, const char *ending) {
    add_line(code, depth, MATRIX);
    at += strlen(MATRIX);
    for (int column = 0; column < 4; column++) {
        const char *end = at;
        for (int row = 0; row < 4; row++) {
            end = css_find(end, ",)");
            end += *end == ',';
        }
        add_line(code, depth + 1, arena_copy(code->arena, at, (size_t)(end - at)));
        at = end + (*end == ' ');
    }
    add_line(code, depth, arena_format(code->arena, ")%s", ending));
}

/* A function to a line. */
static void add_transform(Element *code, int depth, const char *value) {
    add_line(code, depth, "transform:");
    for (const char *at = value; *at; at += *at == ' ') {
        const char *end = css_find(at, " "), *ending = *end ? "" : ";";
        if (strncmp(at, MATRIX, strlen(MATRIX)) == 0)
            add_matrix(code, depth + 1, at, ending);
        else
            add_line(code, depth + 1,
                     arena_format(code->arena, "%.*s%s", (int)(end - at), at, ending));
        at = end;
    }
}

static void add_declaration(Element *code, int depth, const Css *node) {
    Buffer text = {0};
    const char *at = node->value;
    for (const Expr *term; (term = css_next_term(node->sheet, &at, &text));)
        calc_print(&text, term);
    const char *value = arena_take(code->arena, &text);
    if (strcmp(node->name, "transform") == 0)
        add_transform(code, depth, value);
    else
        add_line(code, depth, arena_format(code->arena, "%s: %s;", node->name, value));
}

static void add_definition(Element *code, const Definition *definition) {
    Buffer text = {0};
    buffer_format(&text, "%s: ", definition->name);
    calc_print(&text, definition->value);
    buffer_add_char(&text, ';');
    add_line(code, 1, arena_take(code->arena, &text));
}

static void add_whole_rule(Element *code, int depth, const Css *rule) {
    add_line(code, depth, arena_format(code->arena, "%s {", rule->name));
    for (const Css *node = rule->first; node; node = node->next) {
        if (node->kind == CSS_DECLARATION)
            add_declaration(code, depth + 1, node);
        else if (node->kind == CSS_RULE)
            add_whole_rule(code, depth + 1, node);
    }
    add_line(code, depth, "}");
}

/* The first rule from `node` on that has the selector, at any depth. */
static const Css *find_rule(const Css *node, const char *selector) {
    while (node && (node->kind != CSS_RULE || strcmp(node->name, selector) != 0))
        node = css_following(node);
    return node;
}

static bool add_property(Element *code, const Css *rule, const char *name) {
    for (const Definition *each = rule->formula.first; each; each = each->next) {
        if (strcmp(each->name, name) == 0) {
            add_definition(code, each);
            return true;
        }
    }
    for (const Css *node = rule->first; node; node = node->next) {
        if (node->kind == CSS_DECLARATION && strcmp(node->name, name) == 0) {
            add_declaration(code, 1, node);
            return true;
        }
    }
    return false;
}

bool listing_add(Element *code, const Sheet *sheet, const char *selector, const char *properties) {
    const Css *first = find_rule(sheet->root.first, selector);
    code->is_compact = true;
    if (!first)
        return false;
    if (!properties) {
        add_whole_rule(code, 0, first);
        return true;
    }
    add_line(code, 0, arena_format(code->arena, "%s {", selector));
    for (const char *at = properties; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        const char *name = arena_copy(code->arena, at, strcspn(at, " "));
        const Css *rule = first;
        while (rule && !add_property(code, rule, name))
            rule = find_rule(css_following(rule), selector);
        if (!rule)
            return false;
    }
    add_line(code, 0, "}");
    return true;
}
