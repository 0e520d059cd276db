#include "diagram/arrow.h"

#include "formula/optics.h"

#define HEAD_LENGTH 22
#define LABEL_GAP 17

void arrows_prepare(Drawing *drawing) {
    css_include(&drawing->sheet, "diagram/arrows");
}

static Vector on_screen(Formula *f, const char *name, const Expr *perspective, Vector point) {
    const Expr *scale = expr_define(f, arena_format(f->arena, "%s-scale", name), NULL,
                                    perspective_scale(f, perspective, point.z));
    point.z = expr_number(f, 0);
    return vector_define(f, name, NULL, vector_scale(f, scale, point));
}

static const char *pixels(const Css *rule, Formula *f, const Expr *amount) {
    return css_term(rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), amount));
}

static Css *part_rule(Drawing *drawing, const Arrow *arrow, const char *part) {
    return drawing_rule(drawing, ".lc-arrow-%s .lc-%s", arrow->name, part);
}

static void add_parts(Element *parent, const Arrow *arrow) {
    Element *element = element_add(
        parent, "div",
        arena_format(parent->arena, "lc-arrow lc-arrow-%s lc-ink-%s", arrow->name, arrow->ink));
    Element *line = element_add(element, "div", "lc-line");
    element->is_compact = true;
    element_add(line, "div", "lc-shaft");
    Element *head = element_add(line, "div", "lc-head");
    element_add(head, "div", "lc-base");
    element_add(head, "div", "lc-cone");
    if (arrow->label)
        element_add_text(element_add(element, "div", "lc-letter"), arrow->label);
}

/* As a cone turns toward the eye it gets shorter, and its base opens from a line to a circle. */
static void shape_head(Drawing *drawing, const Arrow *arrow, Formula *f, const Expr *span) {
    const Expr *one = expr_number(f, 1);
    const Expr *side_on = expr_define(
        f, "--lc-side-on", NULL, expr_min(f, one, expr_scale(f, 1 / fmax(1, arrow->length), span)));
    Css *head = part_rule(drawing, arrow, "head"), *base = part_rule(drawing, arrow, "base");
    css_set(head, "width", "%s", pixels(head, f, expr_scale(f, HEAD_LENGTH, side_on)));
    css_set(base, "transform", "scaleX(%s)",
            css_term(base, expr_sqrt(f, expr_sub(f, one, expr_mul(f, side_on, side_on)))));
}

void arrow_draw(Drawing *drawing, Element *parent, const Arrow *arrow) {
    add_parts(parent, arrow);
    Css *rule = drawing_rule(drawing, ".lc-arrow-%s", arrow->name);
    Formula *f = &rule->formula;
    Vector reach = vector_scale(f, expr_number(f, arrow->length), arrow->direction);
    Vector tail = on_screen(f, "--lc-tail", arrow->perspective, arrow->from);
    Vector tip = on_screen(f, "--lc-tip", arrow->perspective, vector_add(f, arrow->from, reach));
    /* The nudge gives a heading to an arrow that points straight at the eye. */
    Vector run =
        vector_add(f, vector_sub(f, tip, tail), vector_constant(f, (Vec3){-0.01, -0.01, 0}));
    const Expr *span = expr_define(f, "--lc-span", NULL, vector_length(f, run));
    Vector heading = vector_define(f, "--lc-heading", NULL, vector_divide(f, run, span));
    if (arrow->opacity)
        css_set(rule, "opacity", "%s", css_term(rule, arrow->opacity));
    if (arrow->is_in_front)
        css_set(
            rule, "z-index", "%s",
            css_term(rule, expr_sub(f, expr_scale(f, 2, arrow->is_in_front), expr_number(f, 1))));

    Css *line = part_rule(drawing, arrow, "line");
    css_set(line, "width", "%s", pixels(line, f, span));
    css_set(line, "transform", "matrix(%s, %s, %s, %s, %s, %s)", css_term(line, heading.x),
            css_term(line, heading.y), css_term(line, expr_neg(f, heading.y)),
            css_term(line, heading.x), css_term(line, tail.x), css_term(line, tail.y));
    shape_head(drawing, arrow, f, span);
    if (!arrow->label)
        return;
    Css *letter = part_rule(drawing, arrow, "letter");
    Vector place = vector_add(f, tip, vector_scale(f, expr_number(f, LABEL_GAP), heading));
    css_set(letter, "transform", "translate(%s, %s)", pixels(letter, f, place.x),
            pixels(letter, f, place.y));
}
