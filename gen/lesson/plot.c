#include "lesson/plot.h"

#include "base/number.h"

#define COLUMNS 120 /* styles/lesson/plot.css has it too */

#define PLOT_HEIGHT 141 /* with its labels, and the gap above it */

/* The formulas are not repeated for the curve. Each column is two stand-ins for the front face, one
 * at the yaw of its left edge and one at that of its right. */
static void add_curve(Figure *figure, Element *field) {
    Element *curve = element_add(field, "div", "lc-curve");
    curve->is_compact = true;
    for (int i = 0; i < COLUMNS; i++) {
        Element *column = figure_add_stand_in(figure, curve);
        css_set(drawing_style(figure->drawing, column), "--lc-column", "%d", i);
        element_add(figure_add_stand_in(figure, column), "div", "lc-area");
    }
}

void plot_draw(Figure *figure, const Expr *brightness, double top) {
    static const char *const labels[] = {"−180°", "yaw 0°", "180°"};
    Drawing *drawing = figure->drawing;
    if (figure->is_still)
        return;
    css_include(&drawing->sheet, "lesson/plot");
    Element *box = element_add(panel_add_result(&figure->panel, PLOT_HEIGHT), "div", "lc-plot");
    element_set(box, "role", "img");
    element_set(box, "aria-label", "A plot of brightness against yaw");
    element_add_text(element_add(box, "div", NULL), "brightness");
    Element *field = element_add(box, "div", "lc-field");
    add_curve(figure, field);
    element_add_text(element_add(field, "div", "lc-level"), "0");
    element_add_text(element_add(field, "div", "lc-level lc-full"), "1");
    element_add(figure_add_stand_in(figure, field), "div", "lc-marker");
    Element *ticks = element_add(box, "div", "lc-ticks");
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        element_add_text(element_add(ticks, "span", NULL), labels[i]);

    css_set(drawing_rule(drawing, ".lc-full"), "bottom", "%s%%", NUM(100 / top));
    Css *rule = drawing_rule(drawing, ".lc-field .lc-stand-in");
    css_set(rule, "--lc-drop", "calc(100%% - 100%% * %s / %s)", css_term(rule, brightness),
            NUM(top));
}
