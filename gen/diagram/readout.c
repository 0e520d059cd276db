#include "diagram/readout.h"

#include <ctype.h>
#include <string.h>

void readouts_prepare(Drawing *drawing) {
    css_include(&drawing->sheet, "diagram/readout");
}

/* A number as a readout shows it, with a true minus sign. */
static const char *readout_text(Arena *arena, double value, bool is_whole) {
    double scale = is_whole ? 1 : 100, shown = round(value * scale) / scale;
    return arena_format(arena, "%s%.*f", shown < 0 ? "−" : "", is_whole ? 0 : 2, fabs(shown));
}

void readout_add(Drawing *drawing, Element *parent, const char *name, const Expr *value,
                 bool is_whole) {
    Element *number = element_add(parent, "span", NULL);
    element_set(number, "data-number", name);
    parent->is_compact = true;
    if (expr_is_constant(value)) {
        element_add_text(number, readout_text(parent->arena, value->value, is_whole));
        return;
    }
    element_add_class(number, arena_format(parent->arena, "lc-number%s lc-number-%s",
                                           is_whole ? " lc-whole" : "", name));
    Css *rule = drawing_rule(drawing, ".lc-number-%s", name);
    css_set(rule, "--lc-hundredths", "round(%s, 1)",
            css_term(rule, expr_scale(&rule->formula, 100, value)));
}

void element_add_inked(Element *parent, const char *text) {
    Arena *arena = parent->arena;
    for (const char *at = text; *at;) {
        size_t plain = strcspn(at, "NLRVABCP");
        if (plain > 0)
            element_add_text(parent, arena_copy(arena, at, plain));
        else
            element_add_text(
                element_add(parent, "span", arena_format(arena, "lc-ink-%c", tolower(*at))),
                arena_copy(arena, at, 1));
        at += plain > 0 ? plain : 1;
    }
    parent->is_compact = true;
}
