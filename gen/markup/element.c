#include "markup/element.h"

#include <string.h>

void element_init(Element *holder, Arena *arena) {
    *holder = (Element){.arena = arena};
}

void element_append(Element *parent, Element *orphan) {
    orphan->parent = parent;
    *(parent->last ? &parent->last->next : &parent->first) = orphan;
    parent->last = orphan;
}

void element_move_first(Element *last) {
    Element *parent = last->parent, *before = parent ? parent->first : NULL;
    while (before && before->next != last)
        before = before->next;
    if (!before || last->next)
        return;
    before->next = NULL;
    parent->last = before;
    last->next = parent->first;
    parent->first = last;
}

Element *element_add(Element *parent, const char *tag, const char *classes) {
    Element *element = arena_alloc(parent->arena, 1, sizeof *element);
    if (!element)
        return parent;
    *element = (Element){.arena = parent->arena, .tag = tag};
    element_append(parent, element);
    if (classes)
        element_set(element, "class", classes);
    return element;
}

void element_add_text(Element *parent, const char *text) {
    element_add(parent, NULL, NULL)->text = text;
    parent->is_compact = true;
}

void element_add_markup(Element *parent, const char *markup) {
    Element *node = element_add(parent, NULL, NULL);
    node->text = markup;
    node->is_markup = true;
}

static Attribute **find_attribute(Element *element, const char *name) {
    Attribute **link = &element->attributes;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->next;
    return link;
}

void element_set(Element *element, const char *name, const char *value) {
    Attribute **link = find_attribute(element, name);
    if (!*link)
        *link = arena_alloc(element->arena, 1, sizeof **link);
    if (*link)
        **link = (Attribute){name, value, (*link)->next};
}

void element_unset(Element *element, const char *name) {
    Attribute **link = find_attribute(element, name);
    if (*link)
        *link = (*link)->next;
}

const char *element_get(const Element *element, const char *name) {
    for (const Attribute *attribute = element->attributes; attribute; attribute = attribute->next)
        if (strcmp(attribute->name, name) == 0)
            return attribute->value;
    return NULL;
}

void element_add_class(Element *element, const char *name) {
    const char *old = element_get(element, "class");
    element_set(element, "class", old ? arena_format(element->arena, "%s %s", old, name) : name);
}

Element *element_following(const Element *element) {
    if (element->first)
        return element->first;
    while (element && !element->next)
        element = element->parent;
    return element ? element->next : NULL;
}

bool tag_is_void(const char *tag) {
    static const char *const tags[] = {"area",  "base", "br",   "col",    "embed", "hr", "img",
                                       "input", "link", "meta", "source", "track", "wbr"};
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (strcmp(tag, tags[i]) == 0)
            return true;
    return false;
}

/* Braces are escaped for template engines, and line breaks for Markdown. */
static void print_escaped(Buffer *out, const char *text) {
    while (*text) {
        size_t plain = strcspn(text, "&<>\"{}\n\r");
        buffer_append(out, text, plain);
        text += plain;
        if (!*text)
            break;
        const char *name = *text == '&' ? "amp" : *text == '<' ? "lt" : *text == '>' ? "gt" : NULL;
        if (name)
            buffer_format(out, "&%s;", name);
        else
            buffer_format(out, "&#%d;", *text);
        text++;
    }
}

/* A negative indent is for one line. */
static void print_node(Buffer *out, const Element *element, int indent) {
    if (!element->tag) {
        (element->is_markup ? buffer_add : print_escaped)(out, element->text);
        return;
    }
    buffer_format(out, "%*s<%s", indent > 0 ? indent : 0, "", element->tag);
    for (const Attribute *attribute = element->attributes; attribute; attribute = attribute->next) {
        buffer_format(out, " %s=\"", attribute->name);
        print_escaped(out, attribute->value);
        buffer_add_char(out, '"');
    }
    if (tag_is_void(element->tag)) {
        buffer_add(out, "/>");
    } else {
        bool has_lines = indent >= 0 && element->first && !element->is_compact;
        buffer_add(out, has_lines ? ">\n" : ">");
        for (const Element *child = element->first; child; child = child->next)
            print_node(out, child, has_lines ? indent + 1 : -1);
        buffer_format(out, "%*s</%s>", has_lines ? indent : 0, "", element->tag);
    }
    buffer_add(out, indent >= 0 ? "\n" : "");
}

void element_print(Buffer *out, const Element *parent, bool minify) {
    for (const Element *child = parent->first; child; child = child->next)
        print_node(out, child, minify ? -1 : 0);
}

void element_move_after(Element *last, Element *sibling) {
    if (last->next || last == sibling || last->parent != sibling->parent || sibling->next == last)
        return;
    Element *before = sibling;
    while (before->next != last)
        before = before->next;
    before->next = NULL;
    last->parent->last = before;
    last->next = sibling->next;
    sibling->next = last;
}
