/* A style sheet as a tree, whose values may hold expressions.
 *
 *     css_include(&sheet, "cube/faces"); // styles/cube/faces.css
 *     Css *rule = css_rule(&sheet.root, ".lc-%s", name);
 *     css_set(rule, "filter", "brightness(%s)", css_term(rule, phong.brightness));
 *
 * A term stays a placeholder until css_make_live prints it as calc(), or css_bake as keyframes.
 * Nothing returns NULL: when memory runs out the arena remembers it. */
#ifndef LITCUBE_MARKUP_CSS_H
#define LITCUBE_MARKUP_CSS_H

#include "formula/expr.h"

typedef enum { CSS_RULE, CSS_DECLARATION, CSS_COMMENT, CSS_VERBATIM } CssKind;

/* A sheet is printed part by part, so that it reads from the maths to the machinery. Where two
 * rules weigh the same, that of the later part wins. */
typedef enum {
    PART_FIRST, /* with no heading: where a student is to start */
    PART_RESET,
    PART_KNOBS,
    PART_POSE,
    PART_LIGHT,
    PART_FACES, /* where a subject starts */
    PART_STAGE,
    PART_MOTION,
    PART_CONTROLS,
    PART_PINS,
    PART_EXTRAS, /* a subject's, over the stage's own */
    PART_PAGE,
    PART_PICTURES,
    PART_PROPERTIES,
    PART_COUNT
} SheetPart;

typedef struct Css Css;
typedef struct Sheet Sheet;

struct Css {
    CssKind kind;
    SheetPart part;
    const char *name;  /* a rule's selector or at-rule, a property, or a comment's text */
    const char *value; /* a declaration's */
    Sheet *sheet;
    Css *parent, *first, *last, *next;
    Formula formula;         /* a rule's: what is defined here is declared here */
    struct Element *element; /* set on a rule that may become this element's style attribute */
    int steps; /* in a steered drawing: its keyframes for each turn, or 0 for the usual number */
    bool plays_also;        /* beside any steered keyframes, those that --lc-also names */
    bool is_optional_guard; /* an at-rule whose rules may also stand without it */
};

struct Sheet {
    Arena *arena;
    Css root, spare;
    SheetPart part;      /* where new rules go */
    const char *missing; /* a topic that css_include did not find */
    Buffer terms;        /* of const Expr * */
};

/* Keep the sheet where it is until sheet_free. */
void sheet_init(Sheet *sheet, Arena *arena);
void sheet_free(Sheet *sheet);

/* Appends styles/TOPIC.css. */
void css_include(Sheet *sheet, const char *topic);

/* Appends our own well-formed CSS: this is no parser for users' input. */
void css_parse(Css *parent, const char *text);

Css *css_rule(Css *parent, const char *format, ...) PRINTF_LIKE(2, 3);
Css *css_set(Css *rule, const char *property, const char *format, ...) PRINTF_LIKE(3, 4);
void css_comment(Css *parent, const char *text);

/* Whole rules or declarations, on one line, which no pass changes. */
void css_verbatim(Css *parent, const char *text);

/* Adds the @property rule for a custom property. */
void css_register(Sheet *sheet, const char *name, Unit unit, bool inherits);

/* Text that stands for an expression in a value. */
const char *css_term(const Css *rule, const Expr *term);

/* The next term at or after *cursor, or NULL. Moves the cursor past it, and appends the text before
 * it to `skipped`, which may be NULL. */
const Expr *css_next_term(const Sheet *sheet, const char **cursor, Buffer *skipped);

/* The node after this one in document order, or NULL. */
Css *css_following(const Css *node);

/* Where a string or url() that starts at `at` ends; `at` itself if none starts there. */
const char *css_skip_literal(const char *at);

/* The first of `stops` outside brackets and literals, or the end of the text. */
const char *css_find(const char *at, const char *stops);

#endif
