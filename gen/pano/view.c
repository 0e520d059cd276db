#include "pano/view.h"

#include "base/number.h"

/* Keeps a share of a range from being 0 / 0. In degrees. */
#define LEAST_ROOM 0.001

/* In degrees, from the top of a window to its bottom. A taller view stretches the ground badly. */
#define TALLEST_IN_WINDOW 100

/* A steered drawing has the yaw as the keyframes' head start. Here the keyframes hold the sway
 * instead, so the yaw is read on the view, and inside that the head start is none. */
static const Expr *take_yaw_from_keyframes(Drawing *drawing) {
    Css *above = drawing->steady_pose_rule;
    Formula *f = &above->formula;
    const Expr *turns = expr_input(f, TURNS_INPUT, UNIT_NONE, 0);
    css_set(above, "--lc-wanted-yaw", "%s",
            css_term(above, expr_mul(f, expr_degrees(f, 360), turns)));
    css_register(&drawing->sheet, "--lc-wanted-yaw", UNIT_DEG, true);
    Css *below = drawing_rule(drawing, ".lc-view > *");
    css_set(below, TURNS_INPUT, "0");
    css_set(below, "--lc-delay", "0s");
    return expr_input(f, "--lc-wanted-yaw", UNIT_DEG, 0);
}

static const Expr *share_of(Formula *f, const Expr *part, const Expr *whole) {
    const Expr *least = expr_degrees(f, LEAST_ROOM);
    return expr_div(f, expr_turns(f, expr_add(f, part, least)),
                    expr_turns(f, expr_add(f, whole, least)));
}

/* Between two edges there is no going round, so the spin sways from one to the other. It dies down
 * as the reader turns toward either, so that both are in reach at any moment. */
static const Expr *sway(Drawing *drawing, Limits limits, const Expr *yaw) {
    Formula *f = &drawing->body_rule->formula;
    bool is_steered = drawing->drive == DRIVE_STEERED;
    if (is_steered)
        yaw = take_yaw_from_keyframes(drawing);
    const Expr *rest =
        expr_define(f, "--lc-rest-yaw", "What it sways about.", limits_apply(f, limits, yaw));
    const Expr *start = expr_define(f, "--lc-start-yaw", NULL,
                                    limits_apply(f, limits, expr_sub(f, yaw, drawing->turn)));
    const Expr *right = expr_sub(f, limits.high, start), *left = expr_sub(f, start, limits.low);
    const Expr *strength =
        expr_define(f, "--lc-sway", NULL,
                    expr_min(f, share_of(f, expr_sub(f, limits.high, rest), right),
                             share_of(f, expr_sub(f, rest, limits.low), left)));
    right = expr_define(f, "--lc-sway-right", NULL, expr_mul(f, strength, right));
    left = expr_define(f, "--lc-sway-left", NULL, expr_mul(f, strength, left));
    const Expr *phase = expr_input(f, is_steered ? TURNS_INPUT : "--lc-spin", UNIT_NONE, 0);
    const Expr *wave = expr_sin(f, expr_mul(f, expr_degrees(f, 360), phase)),
               *zero = expr_number(f, 0);
    return expr_add(f, rest,
                    expr_add(f, expr_mul(f, expr_max(f, wave, zero), right),
                             expr_mul(f, expr_min(f, wave, zero), left)));
}

static void limit_pose(Drawing *drawing, const Panorama *panorama, PanoView *view) {
    const Setup *setup = &drawing->scene->setup;
    Formula *f = &drawing->body_rule->formula;
    const Expr **angles = drawing->rig.knobs.angles;
    angles[AXIS_X] =
        expr_define(f, "--lc-look-pitch", "The view stays inside the picture.",
                    limits_apply(f, pitch_limits(f, panorama, view->lens), angles[AXIS_X]));
    view->pace = expr_number(f, 2 * PI);
    if (!coverage_wraps(panorama->coverage)) {
        Limits limits = yaw_limits(f, panorama, view->lens, angles[AXIS_X]);
        angles[AXIS_Y] = expr_define(f, "--lc-look-yaw", NULL,
                                     setup->motion.kinds & MOTION_SPIN
                                         ? sway(drawing, limits, angles[AXIS_Y])
                                         : limits_apply(f, limits, angles[AXIS_Y]));
        /* The peak of a sine that spans the limits. */
        view->pace =
            expr_scale(f, 2 * PI * PI, expr_turns(f, expr_sub(f, limits.high, limits.low)));
    }
    drawing->rig.basis = basis_define(f, setup->pose.order, angles);
}

/* An upright window narrows the view, unless a still wider one was asked for. */
static const Expr *fit_window(Formula *f, const Expr *fov, const Expr *aspect) {
    const Expr *tallest =
        expr_clamp(f, expr_degrees(f, TALLEST_IN_WINDOW), fov, expr_degrees(f, MAX_FOV));
    return expr_min(
        f, fov, expr_scale(f, 2, expr_atan2(f, expr_tan(f, expr_scale(f, 0.5, tallest)), aspect)));
}

PanoView pano_view_draw(Drawing *drawing, const Panorama *panorama) {
    drawing->sheet.part = PART_EXTRAS;
    css_include(&drawing->sheet, "pano/view");
    if (drawing->scene->setup.stage.box.is_full && !coverage_is_whole(panorama->coverage))
        css_include(&drawing->sheet, "pano/full");
    drawing->sheet.part = PART_FACES;
    PanoView view = {.rule = drawing_rule(drawing, ".lc-view")};
    Formula *f = &view.rule->formula;
    const Expr *width = expr_input(f, "--lc-width", UNIT_NONE, 0);
    const Expr *aspect = expr_div(f, expr_input(f, "--lc-height", UNIT_NONE, 0), width);
    const Expr *fov = drawing_hook(drawing, "--lc-fov", expr_degrees(f, panorama->fov));
    if (drawing->scene->setup.stage.box.is_full)
        fov = fit_window(f, fov, aspect);
    const Expr *zoom = expr_input(f, "--lc-zoom", UNIT_NONE, 0);
    if (drawing->scene->setup.motion.kinds & MOTION_STORY)
        zoom = expr_mul(f, zoom, expr_input(f, "--lc-story-zoom", UNIT_NONE, 0));
    view.lens = lens_define(f, panorama->coverage, fov, aspect, zoom);
    drawing->focal = expr_define(f, "--lc-focal", "From the eye to the stage, in px.",
                                 expr_div(f, expr_scale(f, 0.5, width), view.lens.across));
    const char *focal =
        css_term(drawing->body_rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), drawing->focal));
    drawing->camera =
        arena_format(&drawing->arena, "perspective(%s) translateZ(%s) ", focal, focal);
    limit_pose(drawing, panorama, &view);
    return view;
}
