#include "markup/style_attributes.h"

#include "markup/css_print.h"

#include <string.h>

static void set_style(Element *element, const Css *rule, bool minify) {
    Buffer text = {0};
    css_print_declarations(&text, rule, minify);
    if (text.length > 0 || text.failed)
        element_set(element, "style", arena_take(element->arena, &text));
}

void place_element_rules(Sheet *sheet, bool as_attributes, bool minify) {
    size_t serial = 0;
    for (Css *rule = sheet->root.first; rule; rule = rule->next) {
        if (!rule->element || !rule->first)
            continue;
        if (as_attributes) {
            set_style(rule->element, rule, minify || rule->element->parent->is_compact);
            rule->first = rule->last = NULL;
        } else {
            rule->name = arena_format(sheet->arena, ".lc-%zx", serial++);
            element_add_class(rule->element, rule->name + (rule->name[0] == '.'));
        }
    }
}

static bool has_word(const char *words, const char *word, size_t length) {
    for (const char *at = words; at && *at; at += *at == ' ') {
        size_t found = strcspn(at, " ");
        if (found == length && strncmp(at, word, length) == 0)
            return true;
        at += found;
    }
    return false;
}

static bool matches_compound(const Element *element, const char *at, const char *end) {
    while (at < end) {
        bool is_class = *at == '.';
        const char *name = at + is_class;
        for (at = name; at < end && *at != '.';)
            at++;
        if (!has_word(is_class ? element_get(element, "class") : element->tag, name,
                      (size_t)(at - name)))
            return false;
    }
    return true;
}

static bool matches_selector(const Element *element, const char *start, const char *end) {
    const char *compound = end;
    while (compound > start && compound[-1] != ' ')
        compound--;
    if (!element || !matches_compound(element, compound, end))
        return false;
    if (compound == start)
        return true;
    if (compound - start > 3 && compound[-2] == '>')
        return matches_selector(element->parent, start, compound - 3);
    for (const Element *above = element->parent; above; above = above->parent)
        if (matches_selector(above, start, compound - 1))
            return true;
    return false;
}

static bool matches(const Element *element, const char *selectors) {
    for (const char *at = selectors; *at; at += strspn(at, ", ")) {
        const char *end = css_find(at, ",");
        bool is_wrapped = strncmp(at, ":where(", 7) == 0 && end[-1] == ')';
        if (matches_selector(element, at + (is_wrapped ? 7 : 0), end - is_wrapped))
            return true;
        at = end;
    }
    return false;
}

/* A property that one rule sets twice is a fallback, and stays so. */
static void merge_into(Css *style, const Css *rule) {
    for (const Css *node = rule->first; node; node = node->next)
        for (Css *old = style->first; old; old = old->next)
            if (strcmp(old->name, node->name) == 0)
                old->kind = CSS_COMMENT;
    for (const Css *node = rule->first; node; node = node->next)
        if (node->kind == CSS_DECLARATION)
            css_set(style, node->name, "%s", node->value);
}

static void keep_public_class(Element *element) {
    const char *classes = element_get(element, "class");
    if (classes && strncmp(classes, "litcube", 7) == 0)
        element_set(element, "class", arena_copy(element->arena, classes, strcspn(classes, " ")));
    else
        element_unset(element, "class");
}

/* Browsers pass over a value that they lack, so a guarded rule that follows its own fallback joins
 * it. */
static void gather_rules(Css *shared, const Css *parent) {
    for (const Css *rule = parent->first; rule; rule = rule->next) {
        if (rule->element) {
            set_style(rule->element, rule, true);
        } else if (rule->is_optional_guard) {
            gather_rules(shared, rule);
        } else if (rule->kind == CSS_RULE && rule->name[0] != '@') {
            bool joins = parent->is_optional_guard && shared->last &&
                         strcmp(shared->last->name, rule->name) == 0;
            Css *copy = joins ? shared->last : css_rule(shared, "%s", rule->name);
            for (const Css *node = rule->first; node; node = node->next)
                if (node->kind == CSS_DECLARATION)
                    css_set(copy, node->name, "%s", node->value);
        }
    }
}

void inline_all_rules(Sheet *sheet, Element *markup) {
    Css shared = sheet->spare;
    /* A model has a rule for each face: set those aside first, or this would take n² steps. */
    gather_rules(&shared, &sheet->root);
    for (Element *element = markup; element; element = element_following(element)) {
        Css style = sheet->spare;
        for (const Css *rule = shared.first; rule && element->tag; rule = rule->next)
            if ((!element->is_users || strstr(rule->name, ".lc-card")) &&
                matches(element, rule->name))
                merge_into(&style, rule);
        const char *own = element_get(element, "style");
        set_style(element, &style, true);
        if (own && style.first)
            element_set(element, "style",
                        arena_format(element->arena, "%s;%s", element_get(element, "style"), own));
    }
    for (Element *element = markup; element; element = element_following(element))
        if (!element->is_users)
            keep_public_class(element);
    sheet->root.first = sheet->root.last = NULL;
}
