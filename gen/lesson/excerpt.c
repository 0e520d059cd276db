#include "lesson/excerpt.h"

#include "formula/calc.h"

#include <string.h>

/* The first rule from `node` on that has the selector, at any depth, even inside :where(). */
static Css *find_rule(Css *node, const char *selector) {
    const char *weightless = node ? arena_format(node->sheet->arena, ":where(%s)", selector) : "";
    while (node && (node->kind != CSS_RULE ||
                    (strcmp(node->name, selector) != 0 && strcmp(node->name, weightless) != 0)))
        node = css_following(node);
    return node;
}

static void print_term(Buffer *text, const Expr *term, const Css *user) {
    expr_mark_used(term, &user->formula);
    calc_print(text, term);
}

static void copy_declaration(Css *to, const Css *node) {
    Buffer text = {0};
    const char *at = node->value;
    for (const Expr *term; (term = css_next_term(node->sheet, &at, &text));)
        print_term(&text, term, to);
    css_set(to, node->name, "%s", arena_take(to->sheet->arena, &text));
}

static void copy_rule(Css *holder, const Css *rule) {
    Css *copy = css_rule(holder, "%s", rule->name);
    for (const Css *node = rule->first; node; node = node->next) {
        if (node->kind == CSS_DECLARATION)
            copy_declaration(copy, node);
        else if (node->kind == CSS_RULE)
            copy_rule(copy, node);
    }
}

static bool take_definition(Css *to, Formula *from, const char *name, bool moves) {
    Definition **link = &from->first, *before = NULL;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(before = *link)->next;
    const Definition *found = *link;
    if (!found)
        return false;
    Buffer text = {0};
    print_term(&text, found->value, to);
    css_set(to, name, "%s", arena_take(from->arena, &text));
    if (moves) {
        *link = found->next;
        from->last = found->next ? from->last : before;
        css_register(to->sheet, name, found->value->unit, true);
    }
    return true;
}

static bool take_declaration(Css *to, Css *from, const char *name, bool moves) {
    Css **link = &from->first, *before = NULL;
    while (*link && ((*link)->kind != CSS_DECLARATION || strcmp((*link)->name, name) != 0))
        link = &(before = *link)->next;
    const Css *found = *link;
    if (!found)
        return false;
    copy_declaration(to, found);
    if (moves) {
        *link = found->next;
        from->last = found->next ? from->last : before;
    }
    return true;
}

bool excerpt_add(Css *holder, const char *selector, const char *properties, bool moves) {
    Css *first = find_rule(holder->sheet->root.first, selector);
    if (!first)
        return false;
    if (!properties) {
        copy_rule(holder, first);
        return true;
    }
    Css *excerpt = css_rule(holder, "%s", selector);
    for (const char *at = properties; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        const char *name = arena_copy(holder->sheet->arena, at, strcspn(at, " "));
        Css *rule = first;
        while (rule && !take_definition(excerpt, &rule->formula, name, moves) &&
               !take_declaration(excerpt, rule, name, moves))
            rule = find_rule(css_following(rule), selector);
        if (!rule)
            return false;
    }
    return true;
}
