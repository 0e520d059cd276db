#include "lesson/prose.h"

#include "base/number.h"
#include "base/resource.h"
#include "diagram/readout.h"
#include "lesson/equation.h"
#include "lesson/excerpt.h"

#include <stdlib.h>
#include <string.h>

static const char *after(const char *text, const char *mark) {
    return strncmp(text, mark, strlen(mark)) == 0 ? text + strlen(mark) : NULL;
}

/* Copies the text up to `stop` or the end, and moves the cursor past both. */
static const char *take_until(Arena *arena, const char **cursor, const char *stop) {
    const char *start = *cursor, *end = strstr(start, stop);
    *cursor = end ? end + strlen(stop) : start + strlen(start);
    return arena_copy(arena, start, (size_t)((end ? end : *cursor) - start));
}

static const char *find_part(Arena *arena, const char *name) {
    const char *at = (const char *)resource_find("gen/lesson/lesson.txt")->data;
    take_until(arena, &at, arena_format(arena, "\n== %s\n\n", name));
    return take_until(arena, &at, "\n\n== ");
}

static const char *on_one_line(Arena *arena, const char *text) {
    Buffer line = {0};
    for (; *text; text++)
        buffer_add_char(&line, *text == '\n' ? ' ' : *text);
    return arena_take(arena, &line);
}

static const char *find_field(Arena *arena, const char *part, const char *mark) {
    for (const char *at = find_part(arena, part); *at && !arena->failed;) {
        const char *field = after(take_until(arena, &at, "\n\n"), mark);
        if (field)
            return on_one_line(arena, field);
    }
    return NULL;
}

const char *prose_field(Arena *arena, const char *part, const char *mark) {
    const char *field = find_field(arena, part, mark);
    return field ? field : "";
}

static void require(const Figure *figure, bool is_found, const char *kind, const char *name) {
    if (is_found || figure->drawing->mistake.status != STATUS_OK)
        return;
    error_set(&figure->drawing->mistake, STATUS_FAILED, "lesson.txt: the step has no %s \"%s\"",
              kind, name);
}

static const Fact *take_fact(Arena *arena, const Figure *figure, const char **cursor) {
    const char *name = take_until(arena, cursor, " ");
    const Fact *fact = figure_fact(figure, name);
    require(figure, fact != NULL, "value", name);
    return fact;
}

static const char *value_text(Arena *arena, const Expr *value, const double *inputs) {
    NumberText number = number_text(expr_evaluate(value, inputs), 2);
    bool is_negative = *number.text == '-';
    return arena_format(arena, "%s%s%s", is_negative ? "−" : "", number.text + is_negative,
                        value->unit == UNIT_DEG ? "°" : "");
}

/* "n-dot-l yaw=90" is that fact with that dial moved, and the others where they start. */
static const char *answer_to(Arena *arena, const Figure *figure, const char *question) {
    const Fact *fact = take_fact(arena, figure, &question);
    double inputs[DIAL_COUNT];
    if (!fact)
        return "";
    memcpy(inputs, figure->start, sizeof inputs);
    while (*question && !arena->failed) {
        const char *name = take_until(arena, &question, "=");
        DialId id = 0;
        while (id < DIAL_COUNT - 1 && strcmp(DIALS[id].name, name) != 0)
            id++;
        require(figure, strcmp(DIALS[id].name, name) == 0 && !expr_is_constant(figure->dials[id]),
                "control", name);
        inputs[id] = strtod(take_until(arena, &question, " "), NULL);
    }
    if (!fact->value.y)
        return value_text(arena, fact->value.x, inputs);
    return arena_format(arena, "(%s,\u00a0%s,\u00a0%s)", value_text(arena, fact->value.x, inputs),
                        value_text(arena, fact->value.y, inputs),
                        value_text(arena, fact->value.z, inputs));
}

static void add_text(Element *parent, const Figure *figure, const char *text) {
    Arena *arena = parent->arena;
    for (const char *at = on_one_line(arena, text); *at;) {
        size_t plain = strcspn(at, "`*${");
        element_add_text(parent, arena_copy(arena, at, plain));
        char mark = at[plain];
        if (!mark)
            break;
        at += plain + 1;
        const char *inner = take_until(arena, &at, mark == '{' ? "}" : (char[]){mark, '\0'});
        if (mark == '$')
            element_add_inked(element_add(parent, "span", "lc-symbol"), inner);
        else if (mark == '{' && figure)
            element_add_text(element_add(parent, "b", NULL), answer_to(arena, figure, inner));
        else
            element_add_text(element_add(parent, mark == '`' ? "code" : "em", NULL), inner);
    }
}

static void add_formula(Element *parent, const Figure *figure, const char *names) {
    Element *formula = element_add(parent, "div", "lc-formula");
    for (const Fact *fact; *names && (fact = take_fact(parent->arena, figure, &names));)
        equation_add(formula, fact);
}

static void add_listing(Element *parent, const Figure *figure, const char *lines,
                        const ListingStyle *style) {
    Arena *arena = parent->arena;
    Css holder = {.sheet = &figure->drawing->sheet};
    while (*lines) {
        const char *whole = take_until(arena, &lines, "\n"), *line = whole;
        const char *selector = take_until(arena, &line, " | ");
        require(figure,
                excerpt_add(&holder, selector, *line ? line : NULL, style->editing != EDITING_NONE),
                "CSS", whole);
    }
    listing_add(parent, &holder, style);
}

static void add_experiment(Element *parent, const Figure *figure, const char *text) {
    Element *line = element_add(parent, "p", "lc-experiment");
    element_add_text(element_add(line, "strong", NULL), "Try it. ");
    add_text(line, figure, text);
}

static void add_exercise(Element *parent, const Figure *figure, const char *text) {
    Element *box = element_add(parent, "div", "lc-exercise"),
            *question = element_add(box, "p", NULL);
    element_add_text(element_add(question, "strong", NULL), "Predict. ");
    add_text(question, figure, take_until(parent->arena, &text, "\n! "));
    Element *answer = element_add(box, "details", NULL);
    element_add_text(element_add(answer, "summary", NULL), "Show the answer");
    add_text(element_add(answer, "p", NULL), figure, text);
}

static void add_list(Element *parent, const Figure *figure, const char *items) {
    Element *list = element_add(parent, "ul", NULL);
    while (*items)
        add_text(element_add(list, "li", NULL), figure, take_until(parent->arena, &items, "\n- "));
}

/* Returns whether the block is one that depends on the step's scene, or on how it is edited. */
static bool add_step_block(Element *parent, const Figure *figure, const char *block,
                           const ListingStyle *style) {
    bool is_typed = style->editing == EDITING_TYPED, is_editable = style->editing != EDITING_NONE;
    const char *rest = NULL;
    if ((rest = after(block, "@math ")))
        add_formula(parent, figure, rest);
    else if ((rest = after(block, "@css\n")))
        add_listing(parent, figure, rest, style);
    else if ((rest = after(block, "@show\n")))
        add_listing(parent, figure, rest, &(ListingStyle){style->step, EDITING_NONE});
    else if ((rest = after(block, "@scene ")))
        element_append(parent, figure->drawing->root);
    else if (is_editable && (rest = after(block, "@try ")))
        add_experiment(parent, figure, rest);
    else if (is_editable && (rest = after(block, is_typed ? "@typed " : "@filed ")))
        add_text(element_add(parent, "p", NULL), figure, rest);
    return rest != NULL;
}

static void add_text_block(Element *parent, const Figure *figure, const char *block) {
    const char *rest = NULL;
    if ((rest = after(block, "# ")))
        add_text(element_add(parent, "h2", NULL), figure, rest);
    else if ((rest = after(block, "? ")))
        add_exercise(parent, figure, rest);
    else if ((rest = after(block, "- ")))
        add_list(parent, figure, rest);
    else if ((rest = after(block, "= ")))
        add_text(element_add(parent, "p", "lc-worked"), figure, rest);
    else if (*block != '@')
        add_text(element_add(parent, "p", NULL), figure, block);
}

void prose_add(Element *parent, const char *part, const Figure *figure, const ListingStyle *style) {
    Arena *arena = parent->arena;
    if (figure) {
        require(figure, find_field(arena, part, "# "), "title in", part);
        require(figure, find_field(arena, part, "@scene "), "scene in", part);
    }
    for (const char *at = find_part(arena, part); *at && !arena->failed;) {
        const char *block = take_until(arena, &at, "\n\n");
        if (!figure || !add_step_block(parent, figure, block, style))
            add_text_block(parent, figure, block);
    }
}
