#include "stage/pin_sight.h"

#include "base/number.h"
#include "stage/label_layout.h"
#include "stage/labels.h"

/* A pin grows from nothing over LABEL_FADE of a cosine, or this many percent of a turn. */
#define FADE_PERCENT 1.5

#define ARC_STEPS 120

const char *const PIN_NORMAL[3] = {"--lc-pin-x", "--lc-pin-y", "--lc-pin-z"};

static Vector pin_normal(Formula *f) {
    return (Vector){expr_input(f, PIN_NORMAL[0], UNIT_NONE, 0),
                    expr_input(f, PIN_NORMAL[1], UNIT_NONE, 0),
                    expr_input(f, PIN_NORMAL[2], UNIT_NONE, 0)};
}

/* A pin shows for one arc of each turn. So all share two keyframes, with the arc's middle in the
 * delay and its width in the timing function, and the compositor does the rest. */
static void show_for_an_arc(Drawing *drawing, Css *rule, Vector eye, const Expr *horizon) {
    Formula *f = &rule->formula;
    const Expr *zero = expr_number(f, 0), *one = expr_number(f, 1);
    Vector n = pin_normal(f);
    Vector e = {expr_substitute(f, eye.x, TURNS_INPUT, zero), eye.y,
                expr_substitute(f, eye.z, TURNS_INPUT, zero)};
    const Expr *swing = expr_mul(f, expr_hypot(f, n.x, n.z, zero), expr_hypot(f, e.x, e.z, zero));
    const Expr *cosine =
        expr_div(f, expr_sub(f, horizon, expr_mul(f, n.y, e.y)), expr_at_least(f, 1e-4, swing));
    const Expr *half = expr_apply(f, EXPR_ACOS, UNIT_DEG,
                                  (const Expr *[3]){expr_clamp(f, expr_neg(f, one), cosine, one)});
    /* A pin that never sets does not fade either. */
    const Expr *percent =
        expr_add(f, expr_scale(f, 100, expr_turns(f, half)),
                 expr_scale(f, 2 * FADE_PERCENT,
                            expr_is_positive(f, expr_sub(f, expr_neg(f, one), cosine))));
    const Expr *middle =
        expr_turns(f, expr_sub(f, expr_atan2(f, n.x, n.z), expr_atan2(f, e.x, e.z)));
    double way =
        expr_evaluate(expr_substitute(f, drawing->rig.knobs.angles[AXIS_Y], TURNS_INPUT, one),
                      NULL) /
        360;
    const char *outer = css_term(rule, expr_define(f, "--lc-half-arc", NULL, percent));
    const char *inner = arena_format(f->arena, "max(0, %s - %s)", outer, NUM(FADE_PERCENT));
    css_set(rule, "animation-name", "lc-pin-shown");
    css_set(rule, "animation-delay", "calc(var(--lc-delay) - var(--lc-duration) * %s)",
            css_term(rule, expr_add(f, expr_number(f, 1.5), expr_scale(f, way, middle))));
    css_set(rule, "animation-timing-function",
            "linear(0, 0 calc(50%% - 1%% * %s), 1 calc(50%% - 1%% * %s), 1 calc(50%% + 1%% * %s), "
            "0 calc(50%% + 1%% * %s), 0)",
            outer, inner, inner, outer);
}

static void show_past(Drawing *drawing, const char *selector, bool is_label) {
    Css *rule = drawing_rule(drawing, "%s", selector);
    Formula *f = &rule->formula;
    Vector eye = basis_undo(f, drawing->rig.basis, vector_constant(f, (Vec3){0, 0, 1}));
    const Expr *horizon =
        expr_add(f, expr_input(f, PIN_HORIZON, UNIT_NONE, 0),
                 is_label ? expr_input(f, LABEL_LEAN_INPUT, UNIT_NONE, 0) : expr_number(f, 0));
    const Expr *height = expr_sub(f, vector_dot(f, pin_normal(f), eye), horizon);
    css_set(rule, "--lc-shown", "%s",
            css_term(rule, expr_saturate(f, expr_scale(f, 1 / LABEL_FADE, height))));
    css_set(rule, "scale", "var(--lc-shown)");
    if (drawing->drive == DRIVE_STEERED)
        show_for_an_arc(drawing, rule, eye, horizon);
}

void pins_hide_by_normal(Drawing *drawing) {
    css_comment(&drawing->sheet.root,
                "A pin shrinks to nothing at the horizon, and its label sooner.");
    show_past(drawing, ".lc-pins .lc-link, .lc-pins .lc-catch", false);
    show_past(drawing, ".lc-pins .lc-label", true);
    if (drawing->drive == DRIVE_STEERED)
        css_include(&drawing->sheet, "stage/pin-arcs");
}

/* A yaw gives a number with a bit for each tilt, so that a keyframe stays short. */
void pin_hide_by_arcs(Drawing *drawing, const Pin *pin, const char *selector) {
    const Setup *setup = &drawing->scene->setup;
    const Expr *const *angles = drawing->rig.knobs.angles;
    Css *rule = drawing_rule(drawing, "%s", selector);
    Formula *f = &rule->formula;
    const Expr *one = expr_number(f, 1), *two = expr_number(f, 2), *bits = expr_number(f, 0);
    for (const YawArc *arc = pin->arcs; arc < pin->arcs + pin->arc_count; arc++) {
        const Expr *away = expr_sub(f, angles[AXIS_Y], expr_degrees(f, arc->middle));
        const Expr *height =
            arc->half_width >= 180
                ? one
                : expr_sub(f, expr_cos(f, away), expr_number(f, cos(radians(arc->half_width))));
        bits = expr_add(
            f, bits,
            expr_scale(f, pow(2, arc->tilt - pin->arcs->tilt), expr_is_positive(f, height)));
    }
    if (pin->arc_count > 0 && setup_tilts(setup)) {
        double first = setup->pose.angles[AXIS_X] + ARC_TILT_DEGREES * pin->arcs->tilt;
        const Expr *steps =
            expr_scale(f, 360.0 / ARC_TILT_DEGREES,
                       expr_turns(f, expr_sub(f, angles[AXIS_X], expr_degrees(f, first))));
        const Expr *bit =
            expr_define(f, "--lc-tilt-bit", NULL,
                        expr_pow(f, two, expr_binary(f, EXPR_ROUND, UNIT_NONE, steps, one)));
        bits = expr_binary(f, EXPR_MOD, UNIT_NONE,
                           expr_binary(f, EXPR_ROUND_DOWN, UNIT_NONE, expr_div(f, bits, bit), one),
                           two);
    }
    rule->steps = ARC_STEPS;
    css_set(rule, "scale", "%s", css_term(rule, bits));
}

void pins_fit_inside(Drawing *drawing) {
    Css *link = drawing_rule(drawing, ".lc-link"),
        *label = drawing_rule(drawing, ".lc-pins .lc-label");
    Formula *f = &link->formula;
    Vector seen = basis_apply(f, drawing->rig.basis, pin_normal(f));
    const Expr *depth = expr_define(f, "--lc-depth", "Perspective enlarges a pin by 1 / this.",
                                    expr_neg(f, seen.z));
    css_set(link, "scale", "%s", css_term(link, expr_at_least(f, 0, depth)));
    const Expr *focal =
        drawing->focal ? drawing->focal : expr_number(f, drawing->scene->setup.stage.perspective);
    const Expr *scale =
        expr_div(f, expr_mul(f, expr_constant(f, 1, UNIT_PX), focal), expr_at_least(f, 0.2, depth));
    const char *x = css_term(label, expr_mul(f, scale, seen.x)),
               *y = css_term(label, expr_mul(f, scale, seen.y));
    css_comment(label, "Near an edge of the stage, the label moves to the other side of its dot.");
    css_set(label, "translate",
            "clamp(-100%%, clamp(4px - 50cqw - %s, -50%%, 50cqw - 4px - %s - 100%%), 0px) "
            "clamp(-100%% - 9px, 6px - 50cqh - %s, 9px)",
            x, x, y);
}
