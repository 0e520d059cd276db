#include "lesson/plot.h"

#include "base/number.h"

/* Measured from the top, as CSS does. */
static const char *height_of(Css *rule, const Plot *plot, const Expr *brightness) {
    Formula *f = &rule->formula;
    const Expr *drop = expr_sub(f, expr_number(f, 100), expr_scale(f, 100 / plot->top, brightness));
    if (expr_is_constant(drop))
        return arena_format(f->arena, "%s%%", number_text(drop->value, 1).text);
    return arena_format(f->arena, "calc(1%% * %s)", css_term(rule, drop));
}

static void shape_curve(Drawing *drawing, const Plot *plot) {
    Css *rule = drawing_rule(drawing, ".lc-area");
    Buffer points = {0};
    for (int i = 0; i < PLOT_SAMPLES; i++)
        buffer_format(&points, ", %s%% %s", number_text(100.0 * i / (PLOT_SAMPLES - 1), 1).text,
                      height_of(rule, plot, plot->curve[i]));
    css_set(rule, "clip-path", "polygon(100%% 100%%, 0 100%%%s)",
            arena_take(&drawing->arena, &points));
}

void plot_draw(Drawing *drawing, Element *parent, const Plot *plot) {
    Arena *arena = &drawing->arena;
    css_include(&drawing->sheet, "lesson/plot");
    Element *box = element_add(parent, "div", "lc-plot");
    element_set(box, "role", "img");
    element_set(box, "aria-label",
                arena_format(arena, "A plot of brightness against %s", plot->angle_name));
    element_add_text(element_add(box, "div", NULL), "brightness");
    Element *field = element_add(box, "div", "lc-field");
    element_add(element_add(field, "div", "lc-curve"), "div", "lc-area");
    element_add_text(element_add(field, "div", "lc-level"), "0");
    element_add_text(element_add(field, "div", "lc-level lc-full"), "1");
    element_add(field, "div", "lc-marker");
    Element *ticks = element_add(box, "div", "lc-ticks");
    const char *labels[] = {"−180°", arena_format(arena, "%s 0°", plot->angle_name), "180°"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        element_add_text(element_add(ticks, "span", NULL), labels[i]);

    shape_curve(drawing, plot);
    css_set(drawing_rule(drawing, ".lc-full"), "bottom", "%s%%", NUM(100 / plot->top));
    Css *marker = drawing_rule(drawing, ".lc-marker");
    css_set(marker, "left", "calc(50%% + 100%% * %s / 360)", css_term(marker, plot->degrees));
    css_set(marker, "top", "%s", height_of(marker, plot, plot->brightness));
}
