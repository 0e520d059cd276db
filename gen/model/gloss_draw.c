#include "model/gloss.h"

#include "base/number.h"

/* One set of keyframes shows a picture in the middle of the turn, and its delay says when that is.
 */
static void fade_by_turns(Drawing *drawing, const Gloss *gloss) {
    double step = 100 / (double)gloss->count;
    css_set(drawing_rule(drawing, ".lc-gloss"), "animation-name", "lc-glint");
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-glint");
    css_set(css_rule(keyframes, "0%%, %s%%, %s%%, 100%%", NUM(50 - step), NUM(50 + step)),
            "opacity", "0");
    /* Two halves, one over the other, cover a little less than a whole. */
    css_set(css_rule(keyframes, "%s%%, %s%%", NUM(50 - step / 2), NUM(50 + step / 2)), "opacity",
            "calc(0.55 * var(--lc-shine))");
    css_set(css_rule(keyframes, "50%%"), "opacity", "var(--lc-shine)");
}

static void add_picture(Drawing *drawing, const Gloss *gloss, size_t index) {
    Css *rule = drawing_style(drawing, element_add(drawing->body, "div", "lc-gloss"));
    css_set(rule, "background-position", "%dpx %dpx", -(int)(index % gloss->columns) * gloss->width,
            -(int)(index / gloss->columns) * gloss->height);
    if (gloss->count == 1)
        return;
    const double one_turn = 1;
    double yaw =
        drawing->scene->setup.pose.angles[AXIS_Y] + 360 * (double)index / (double)gloss->count;
    double early = 0.5 - yaw / expr_evaluate(drawing->rig.knobs.angles[AXIS_Y], &one_turn);
    css_set(rule, "animation-delay", "calc(var(--lc-delay) - var(--lc-duration) * %s)",
            number_text(early - floor(early), 4).text);
}

void gloss_draw(Drawing *drawing, const Gloss *gloss) {
    css_include(&drawing->sheet, "model/gloss");
    Css *rule = drawing_rule(drawing, ".lc-gloss");
    Formula *f = &rule->formula;
    css_set(rule, "width", "%dpx", gloss->width);
    css_set(rule, "height", "%dpx", gloss->height);
    css_set(rule, "transform", "%srotateX(%sdeg) translate3d(%spx, %spx, %spx) scale(%s)",
            drawing_rotations(drawing, 0, AXIS_COUNT - 1), NUM(gloss->lean),
            number_text(gloss->corner.x, 2).text, number_text(gloss->corner.y, 2).text,
            number_text(gloss->corner.z, 2).text, number_text(gloss->texel, 4).text);
    const Expr *tilt = expr_scale(f, round(360 / gloss->most_tilt), expr_turns(f, drawing->tilt));
    css_set(rule, "--lc-shine", "%s",
            css_term(rule,
                     expr_at_least(f, 0, expr_sub(f, expr_number(f, 1), expr_mul(f, tilt, tilt)))));
    for (size_t i = 0; i < gloss->count; i++)
        add_picture(drawing, gloss, i);
    if (gloss->count > 1)
        fade_by_turns(drawing, gloss);
    css_set(drawing_rule(drawing, ".lc-gloss"), "background-image", "%s",
            drawing_url(drawing, gloss->sheet));
}
