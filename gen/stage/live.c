#include "stage/live.h"

#include "base/text.h"
#include "formula/calc.h"

#include <string.h>

/* The first definition of each name. Many rules define the same names. */
typedef struct Registered {
    const Definition *definition;
    bool inherits;
    struct Registered *next;
} Registered;

static void print_terms(Css *declaration) {
    const char *at = declaration->value;
    if (!css_next_term(declaration->sheet, &at, NULL))
        return;
    Buffer text = {0};
    at = declaration->value;
    for (const Expr *term; (term = css_next_term(declaration->sheet, &at, &text));) {
        expr_mark_used(term, &declaration->parent->formula);
        calc_print(&text, term);
    }
    declaration->value = arena_take(declaration->sheet->arena, &text);
}

/* Returns whether the name is new. */
static bool remember(Arena *arena, Registered **list, const Definition *definition) {
    while (*list && strcmp((*list)->definition->name, definition->name) != 0)
        list = &(*list)->next;
    bool is_new = !*list;
    if (is_new)
        *list = arena_alloc(arena, 1, sizeof **list);
    if (*list) {
        (*list)->definition = definition;
        (*list)->inherits |= definition->is_used_elsewhere;
    }
    return is_new;
}

/* They go before the rule's own declarations, which is the order that a reader needs. */
static void declare_definitions(Css *rule, Registered **registered) {
    Arena *arena = rule->sheet->arena;
    Css *first = rule->first, *last = rule->last;
    const char *comment = NULL;
    rule->first = rule->last = NULL;
    for (const Definition *each = rule->formula.first; each; each = each->next) {
        if (!each->is_used)
            continue;
        if (remember(arena, registered, each) && each->comment && each->comment != comment)
            css_comment(rule, comment = each->comment);
        Buffer text = {0};
        calc_print(&text, each->value);
        css_set(rule, each->name, "%s", arena_take(arena, &text));
    }
    if (first) {
        *(rule->last ? &rule->last->next : &rule->first) = first;
        rule->last = last;
    }
}

void css_hoist(Css *rule, Css *ancestor, const char *input) {
    Definition *next = rule->formula.first;
    rule->formula.first = rule->formula.last = NULL;
    for (Definition *each; (each = next);) {
        Formula *home = expr_depends_on(each->value, input) ? &rule->formula : &ancestor->formula;
        next = each->next;
        each->next = NULL;
        each->home = home;
        *(home->last ? &home->last->next : &home->first) = each;
        home->last = each;
    }
}

void css_make_live(Sheet *sheet) {
    Registered *registered = NULL;
    for (Css *node = sheet->root.first; node; node = css_following(node))
        if (node->kind == CSS_DECLARATION)
            print_terms(node);
    for (Css *node = sheet->root.first; node; node = css_following(node))
        if (node->formula.first)
            declare_definitions(node, &registered);
    sheet->part = PART_PROPERTIES;
    if (registered)
        css_comment(&sheet->root, "A registered property is computed once, and shows its value in "
                                  "the inspector. Any other is pasted, as text, into each use.");
    for (; registered; registered = registered->next)
        css_register(sheet, registered->definition->name, registered->definition->value->unit,
                     registered->inherits);
}

static bool declares(const Css *rule, const char *property, const char *value) {
    for (const Css *node = rule->first; node; node = node->next)
        if (strcmp(node->name, property) == 0 && (!value || strcmp(node->value, value) == 0))
            return true;
    return false;
}

/* Chromium keeps inherited properties in a trie. When a new name splits a leaf, the leaf keeps its
 * old value, and styles that differ only there count as unequal. So no name may be new below. */
static void name_all_properties(Css *rule) {
    css_comment(rule, "This changes no value, but without it Chromium restyles what is sheltered.");
    for (Css *node = rule->sheet->root.first; node; node = css_following(node))
        if (node->kind == CSS_DECLARATION && starts_with_any_case(node->name, "--") &&
            !declares(rule, node->name, NULL))
            css_set(rule, node->name, "inherit");
}

void css_shelter(Css *rule, Css *above) {
    static const char at_rule[] = "@property ";
    css_comment(rule, "What is inside is restyled only if something that it inherits changes.");
    for (const Css *node = rule->sheet->root.first; node; node = node->next)
        if (starts_with_any_case(node->name, at_rule) && declares(node, "inherits", "true") &&
            !declares(rule, node->name + strlen(at_rule), NULL))
            css_set(rule, node->name + strlen(at_rule), "initial");
    name_all_properties(above);
}
