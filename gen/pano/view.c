#include "pano/view.h"

#include "stage/controls.h"

#define MOST_ZOOM 8

/* Each step doubles, until the finest pixels are about twice the size of the screen's. */
static void add_zoom_buttons(Drawing *drawing, const Panorama *panorama) {
    const Pyramid *pyramid = &panorama->pyramid;
    int finest = pyramid->level_count > 0 ? pyramid->levels[pyramid->level_count - 1].size
                                          : panorama->face_size;
    double most = fmin(MOST_ZOOM, fmax(2, finest / drawing->scene->setup.stage.perspective));
    Element *group = controls_add_group(drawing, "lc-zoom", "Zoom");
    for (int zoom = 1; zoom <= most; zoom *= 2) {
        const char *chosen =
            controls_add_choice(drawing, group, arena_format(&drawing->arena, "%d×", zoom));
        if (zoom > 1)
            css_set(drawing_rule(drawing, "%s .lc-view", chosen), "--lc-zoom", "%d", zoom);
    }
}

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
    const Expr *upward = expr_neg(f, progress(drawing, MOTION_SCROLL_Y, "--lc-scroll-y"));
    const Expr *sway =
        expr_sin(f, expr_mul(f, expr_degrees(f, 360), progress(drawing, MOTION_SPIN, "--lc-spin")));
    const Expr *rightward = expr_add(f, sway, progress(drawing, MOTION_SCROLL_X, "--lc-scroll-x"));
    angles[AXIS_X] = limit_pitch(f, coverage, lens, (Steering){angles[AXIS_X], upward});
    angles[AXIS_Y] =
        limit_yaw(f, coverage, lens, angles[AXIS_X], (Steering){angles[AXIS_Y], rightward});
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
    if (drawing->controls)
        add_zoom_buttons(drawing, panorama);
    return view;
}
