#include "stage/motion.h"

#include "base/number.h"
#include "stage/bake.h"
#include "stage/live.h"

#define SAMPLES_PER_DEGREE 4

static Knobs hooked_knobs(Drawing *drawing, Knobs knobs) {
    static const Axis axes[] = {AXIS_Y, AXIS_X, AXIS_Z};
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        const char *name = arena_format(&drawing->arena, "--lc-%s", axis_angle_name(axes[i]));
        knobs.angles[axes[i]] = drawing_hook(drawing, name, knobs.angles[axes[i]]);
    }
    if (drawing->scene->setup.lighting != LIGHTING_LIVE)
        return knobs;
    Material *material = &knobs.material;
    knobs.light_azimuth = drawing_hook(drawing, "--lc-light-azimuth", knobs.light_azimuth);
    knobs.light_elevation = drawing_hook(drawing, "--lc-light-elevation", knobs.light_elevation);
    material->ambient = drawing_hook(drawing, "--lc-ambient", material->ambient);
    material->diffuse = drawing_hook(drawing, "--lc-diffuse", material->diffuse);
    material->specular = drawing_hook(drawing, "--lc-specular", material->specular);
    material->shininess = drawing_hook(drawing, "--lc-shininess", material->shininess);
    return knobs;
}

static Progress live_progress(Drawing *drawing, unsigned drivers) {
    Formula *f = &drawing->hooks->formula;
    if (drivers & MOTION_SPIN)
        css_include(&drawing->sheet, "stage/live-spin");
    if (drivers & MOTION_SCROLL)
        css_include(&drawing->sheet, "stage/live-scroll");
    if (drivers & MOTION_PAGE)
        css_include(&drawing->sheet, "stage/live-page");
    return (Progress){
        expr_input(f, "--lc-spin", UNIT_NONE, 0), expr_input(f, "--lc-scroll-x", UNIT_NONE, 0),
        expr_input(f, "--lc-scroll-y", UNIT_NONE, 0), expr_input(f, "--lc-page", UNIT_NONE, 0)};
}

static Progress baked_progress(Drawing *drawing, unsigned drivers) {
    Formula *f = &drawing->hooks->formula;
    css_include(&drawing->sheet, drivers & MOTION_SPIN   ? "stage/baked-spin"
                                 : drivers & MOTION_PAGE ? "stage/baked-page"
                                                         : "stage/baked-scroll");
    const Expr *input = expr_input(f, "--lc-progress", UNIT_NONE, 0);
    const Expr *centred = expr_sub(f, expr_scale(f, 2, input), expr_number(f, 1));
    return (Progress){input, centred, centred, centred};
}

/* The host's keyframes turn about z. Between two quarter turns about x, that is a yaw. */
static void borrow_keyframes(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    const char *name = setup->motion.host_keyframes;
    size_t yaw = 0;
    while (yaw + 1 < AXIS_COUNT && setup->pose.order.axes[yaw] != AXIS_Y)
        yaw++;
    css_include(&drawing->sheet, "stage/borrowed");
    Element *outer = drawing->body, *turntable = element_add(outer, "div", "lc-turntable");
    drawing->body = element_add(turntable, "div", "lc-turntable");
    element_set(outer, "class", "lc-turntable");
    element_set(drawing->body, "class", "lc-turntable lc-body");
    /* WebKit draws nothing for perspective() on a box that preserves 3D. */
    css_set(drawing_rule(drawing, ".lc-view"), "perspective", "%spx",
            NUM(setup->stage.perspective));
    css_set(drawing_style(drawing, outer), "transform", "translateZ(%spx) %srotateX(-90deg)",
            NUM(setup->stage.is_inside ? setup->stage.perspective : 0),
            drawing_rotations(drawing, 0, yaw + 1));
    css_set(drawing_style(drawing, drawing->body), "transform", "rotateX(90deg) %s",
            drawing_rotations(drawing, yaw + 1, AXIS_COUNT));

    Css *turning = drawing_style(drawing, turntable);
    bool spins = setup->motion.kinds & MOTION_SPIN;
    double degrees = spins ? setup->motion.spin[AXIS_Y] : setup->motion.yaw_reach;
    const char *direction = degrees < 0 ? " reverse" : "";
    if (spins) {
        css_set(turning, "animation", "%s %ss linear infinite%s", name,
                NUM(setup->motion.duration * 360 / fabs(degrees)), direction);
    } else {
        css_set(turning, "animation", "%s 1ms linear%s", name, direction);
        css_set(turning, "animation-timeline", "scroll(nearest x)");
    }
}

void motion_draw(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    unsigned drivers = setup_drivers(setup);
    drawing->sheet.part = PART_MOTION;
    Knobs knobs = knobs_at_start(&drawing->hooks->formula, setup);
    if ((drivers & MOTION_SPIN) && drawing->drive != DRIVE_BORROWED)
        css_set(drawing_rule(drawing, ".lc-stage"), "--lc-duration", "%ss",
                NUM(setup->motion.duration * setup_spin_cycle(setup)));
    if (drawing->drive == DRIVE_PROPERTIES) {
        knobs = hooked_knobs(drawing, knobs);
        knobs = knobs_move(&drawing->hooks->formula, setup, knobs, live_progress(drawing, drivers));
    } else if (drawing->drive == DRIVE_KEYFRAMES) {
        knobs =
            knobs_move(&drawing->hooks->formula, setup, knobs, baked_progress(drawing, drivers));
    }
    drawing->sheet.part = PART_POSE;
    drawing->steady_pose_rule = drawing_rule(drawing, ".lc-view");
    drawing->body_rule = drawing_rule(drawing, ".lc-body");
    drawing->sheet.part = PART_LIGHT;
    drawing->steady_light_rule = drawing_rule(drawing, ".lc-view");
    drawing->light_rule = drawing_rule(drawing, ".lc-body");
    drawing->sheet.part = PART_MOTION;
    Formula *f = &drawing->body_rule->formula;
    drawing->rig = rig_define(f, &drawing->light_rule->formula, setup, knobs);
    drawing->lamp = setup->lighting == LIGHTING_FIXED ? rig_at_start(f, setup) : drawing->rig;
    if (drawing->drive == DRIVE_BORROWED)
        borrow_keyframes(drawing);
}

void motion_resolve(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    if (drawing->arena.failed)
        return;
    if (drawing->drive != DRIVE_KEYFRAMES) {
        if (setup_drivers(setup) & MOTION_SPIN) {
            css_hoist(drawing->body_rule, drawing->steady_pose_rule, "--lc-spin");
            css_hoist(drawing->light_rule, drawing->steady_light_rule, "--lc-spin");
        }
        css_make_live(&drawing->sheet);
        return;
    }
    /* Painted-on light leaves only angles, which change in a straight line. */
    double sweep = setup->lighting == LIGHTING_BAKED ? fmax(360, setup_sweep(setup)) : 1;
    css_bake(&drawing->sheet, (size_t)(SAMPLES_PER_DEGREE * sweep),
             setup_drivers(setup) & MOTION_SPIN ? 0 : 0.5);
}
