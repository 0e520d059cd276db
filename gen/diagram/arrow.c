#include "diagram/arrow.h"

#include "formula/optics.h"

#define HEAD_LENGTH 22
#define LABEL_GAP 17
#define LABEL_WIDTH 25

/* An arrow as it is seen. */
typedef struct {
    Vector tail, tip, heading;
    const Expr *span;
} Projection;

void arrows_prepare(Drawing *drawing) {
    css_include(&drawing->sheet, "diagram/arrows");
}

static Vector on_screen(Formula *f, const char *name, const Expr *perspective, Vector point) {
    const Expr *scale = expr_define(f, arena_format(f->arena, "%s-scale", name), NULL,
                                    perspective_scale(f, perspective, point.z));
    point.z = expr_number(f, 0);
    return vector_define(f, name, NULL, vector_scale(f, scale, point));
}

static Projection project(Formula *f, const char *stem, const Expr *perspective,
                          const Arrow *arrow) {
    Arena *arena = f->arena;
    Projection seen;
    Vector reach = vector_scale(f, expr_number(f, arrow->length), arrow->direction);
    seen.tail = on_screen(f, arena_format(arena, "%s-tail", stem), perspective, arrow->from);
    seen.tip = on_screen(f, arena_format(arena, "%s-tip", stem), perspective,
                         vector_add(f, arrow->from, reach));
    /* The nudge gives a heading to an arrow that points straight at the eye. */
    Vector run = vector_add(f, vector_sub(f, seen.tip, seen.tail),
                            vector_constant(f, (Vec3){-0.01, -0.01, 0}));
    seen.span = expr_define(f, arena_format(arena, "%s-span", stem), NULL, vector_length(f, run));
    seen.heading = vector_define(f, arena_format(arena, "%s-heading", stem), NULL,
                                 vector_divide(f, run, seen.span));
    return seen;
}

static const char *pixels(Css *rule, const Expr *amount) {
    Formula *f = &rule->formula;
    return css_term(rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), amount));
}

static Css *part_rule(Drawing *drawing, const Arrow *arrow, const char *part) {
    return drawing_rule(drawing, ".lc-arrow-%s .lc-%s", arrow->name, part);
}

/* As a cone turns toward the eye it gets shorter, and its base opens from a line to a circle. */
static void add_head(Drawing *drawing, Element *line, const Arrow *arrow, const Expr *span) {
    Element *element = element_add(line, "div", "lc-head");
    element_add(element, "div", "lc-base");
    element_add(element, "div", "lc-cone");
    Css *head = part_rule(drawing, arrow, "head"), *base = part_rule(drawing, arrow, "base");
    Formula *f = &head->formula;
    const Expr *one = expr_number(f, 1);
    const Expr *side_on = expr_define(
        f, "--lc-side-on", NULL, expr_min(f, one, expr_scale(f, 1 / fmax(1, arrow->length), span)));
    css_set(head, "width", "%s", pixels(head, expr_scale(f, HEAD_LENGTH, side_on)));
    css_set(base, "transform", "scaleX(%s)",
            css_term(base, expr_sqrt(f, expr_sub(f, one, expr_mul(f, side_on, side_on)))));
}

static void add_line(const ArrowGroup *group, const Arrow *arrow, Projection seen) {
    Drawing *drawing = group->drawing;
    Formula *f = group->f;
    Element *element = element_add(
        group->element, "div",
        arena_format(f->arena, "lc-arrow lc-arrow-%s lc-ink-%s", arrow->name, arrow->ink));
    Element *line = element_add(element, "div", "lc-line");
    element->is_compact = true;
    element_add(line, "div", arrow->is_guide ? "lc-dashes" : "lc-shaft");
    Css *rule = drawing_rule(drawing, ".lc-arrow-%s", arrow->name);
    if (arrow->opacity)
        css_set(rule, "opacity", "%s", css_term(rule, arrow->opacity));
    if (arrow->is_in_front)
        css_set(
            rule, "z-index", "%s",
            css_term(rule, expr_sub(f, expr_scale(f, 2, arrow->is_in_front), expr_number(f, 1))));
    rule = part_rule(drawing, arrow, "line");
    css_set(rule, "width", "%s", pixels(rule, seen.span));
    css_set(rule, "transform", "matrix(%s, %s, %s, %s, %s, %s)", css_term(rule, seen.heading.x),
            css_term(rule, seen.heading.y), css_term(rule, expr_neg(f, seen.heading.y)),
            css_term(rule, seen.heading.x), css_term(rule, seen.tail.x),
            css_term(rule, seen.tail.y));
    if (!arrow->is_guide)
        add_head(drawing, line, arrow, seen.span);
}

/* Each earlier label pushes this one straight away from itself. A push can land it on a third, so
 * all but the last push twice. */
static Vector keep_clear(const ArrowGroup *group, const char *stem, Vector place) {
    Formula *f = group->f;
    for (size_t push = 0; push + 1 < 2 * group->label_count; push++) {
        Vector other = group->labels[push % group->label_count];
        Vector apart = vector_sub(f, place, other);
        const Expr *stretch = expr_define(
            f, arena_format(f->arena, "%s-push-%zu", stem, push), NULL,
            expr_at_least(f, 1, expr_div(f, expr_number(f, LABEL_WIDTH), vector_length(f, apart))));
        place = vector_define(f, arena_format(f->arena, "%s-place-%zu", stem, push), NULL,
                              vector_add(f, other, vector_scale(f, stretch, apart)));
    }
    return place;
}

/* It is no child of its arrow, so that it lies over them all. */
static void add_label(ArrowGroup *group, const Arrow *arrow, const char *stem, Projection seen) {
    Formula *f = group->f;
    /* A small step to either side in turn, so that where arrows coincide the labels fan out. */
    double side = (double)group->label_count * (group->label_count % 2 ? 1 : -1);
    Vector across = {expr_neg(f, seen.heading.y), seen.heading.x, seen.heading.z};
    Vector gap = vector_add(f, vector_scale(f, expr_number(f, LABEL_GAP), seen.heading),
                            vector_scale(f, expr_number(f, side), across));
    Vector place = arrow->is_guide
                       ? vector_scale(f, expr_number(f, 0.5), vector_add(f, seen.tail, seen.tip))
                       : vector_add(f, seen.tip, gap);
    place = keep_clear(group, stem,
                       vector_define(f, arena_format(f->arena, "%s-place", stem), NULL, place));
    if (group->label_count < MOST_LABELS)
        group->labels[group->label_count++] = place;
    element_add_text(
        element_add(group->element, "div",
                    arena_format(f->arena, "lc-letter lc-letter-%s lc-ink-%s%s", arrow->name,
                                 arrow->ink, arrow->is_guide ? " lc-word" : "")),
        arrow->label);
    Css *rule = drawing_rule(group->drawing, ".lc-letter-%s", arrow->name);
    css_set(rule, "transform", "translate(%s, %s)", pixels(rule, place.x), pixels(rule, place.y));
    if (arrow->opacity)
        css_set(rule, "opacity", "%s", css_term(rule, arrow->opacity));
}

void arrow_draw(ArrowGroup *group, const Arrow *arrow) {
    const char *stem =
        arena_format(group->f->arena, "--lc-arrow-%s", arrow->label ? arrow->label : arrow->name);
    Projection seen = project(group->f, stem, group->perspective, arrow);
    add_line(group, arrow, seen);
    if (arrow->label)
        add_label(group, arrow, stem, seen);
}
