#include "pano/view.h"

/* An input that counts only with one of these motions. */
static const Expr *progress(Drawing *drawing, unsigned kinds, const char *name) {
    Formula *f = &drawing->body_rule->formula;
    return drawing->scene->setup.motion.kinds & kinds ? expr_input(f, name, UNIT_NONE, 0)
                                                      : expr_number(f, 0);
}

/* Between two edges there is no going round, so the spin sways. */
static void limit_pose(Drawing *drawing, Coverage coverage, Lens lens) {
    Formula *f = &drawing->body_rule->formula;
    const Expr **angles = drawing->rig.knobs.angles;
    const Expr *upward = expr_number(f, 0);
    const Expr *sway =
        expr_sin(f, expr_mul(f, expr_degrees(f, 360), progress(drawing, MOTION_SPIN, "--lc-spin")));
    angles[AXIS_X] = limit_pitch(f, coverage, lens, (Steering){angles[AXIS_X], upward});
    angles[AXIS_Y] = limit_yaw(f, coverage, lens, angles[AXIS_X], (Steering){angles[AXIS_Y], sway});
    drawing->rig.basis = basis_define(f, drawing->scene->setup.pose.order, angles);
}

PanoView pano_view_draw(Drawing *drawing, const Panorama *panorama) {
    drawing->sheet.part = PART_EXTRAS;
    css_include(&drawing->sheet, "pano/view");
    drawing->sheet.part = PART_FACES;
    PanoView view = {.rule = drawing_rule(drawing, ".lc-view")};
    Formula *f = &view.rule->formula;
    const Expr *width = expr_input(f, "--lc-width", UNIT_NONE, 0);
    const Expr *aspect = expr_div(f, expr_input(f, "--lc-height", UNIT_NONE, 0), width);
    const Expr *fov = drawing_hook(drawing, "--lc-fov", expr_degrees(f, panorama->fov));
    view.lens =
        lens_define(f, panorama->coverage, fov, aspect, expr_input(f, "--lc-zoom", UNIT_NONE, 0));
    view.focal = expr_define(f, "--lc-focal", "From the eye to the stage, in px.",
                             expr_div(f, expr_scale(f, 0.5, width), view.lens.across));
    limit_pose(drawing, panorama->coverage, view.lens);
    return view;
}
