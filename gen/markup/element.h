/* Markup as a tree, printed so that it is both HTML and XML. Text and attribute values are escaped
 * here and nowhere else. Nothing returns NULL: when memory runs out the arena remembers it. */
#ifndef LITCUBE_MARKUP_ELEMENT_H
#define LITCUBE_MARKUP_ELEMENT_H

#include "base/arena.h"

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

typedef struct Element {
    Arena *arena;
    const char *tag;  /* NULL for a text node */
    const char *text; /* a text node's */
    Attribute *attributes;
    struct Element *parent, *first, *last, *next;
    bool is_compact; /* printed on one line, as is any element that holds text */
    bool is_markup;  /* a text node of our own that is printed as it stands */
    bool is_users;   /* from a file of HTML: its classes stay, and our resets pass it by */
    long line;       /* in that file */
} Element;

/* A holder for top-level elements, which prints no tag of its own. */
void element_init(Element *holder, Arena *arena);

/* `classes` may be NULL. These keep the strings that they are given, without a copy. */
Element *element_add(Element *parent, const char *tag, const char *classes);
void element_append(Element *parent, Element *orphan);
void element_move_first(Element *last); /* among its siblings */

/* Moves the last of some siblings to just after another of them. */
void element_move_after(Element *last, Element *sibling);
void element_add_text(Element *parent, const char *text);
void element_add_markup(Element *parent, const char *markup);
void element_set(Element *element, const char *name, const char *value);
void element_add_class(Element *element, const char *name);
void element_unset(Element *element, const char *name);

/* NULL if the element has no such attribute. */
const char *element_get(const Element *element, const char *name);

/* The node after this one in document order, or NULL. */
Element *element_following(const Element *element);

/* Prints the children of `parent`. */
void element_print(Buffer *out, const Element *parent, bool minify);

bool tag_is_void(const char *tag);

#endif
