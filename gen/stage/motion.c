#include "stage/motion.h"

#include "base/number.h"
#include "stage/bake.h"
#include "stage/live.h"
#include "stage/scroller.h"
#include "stage/steer.h"
#include "stage/story.h"

#define SAMPLES_PER_DEGREE 4

/* A turn that never plays may take any time. A long one makes the delay that steers it exact. */
#define PAUSED_SECONDS 3600

/* In turns: more than a reader can take back, so that a delay stays negative. */
#define HEAD_START 100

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

static const Expr *channel(Formula *f, const char *name, const char *axis) {
    return expr_input(f, arena_format(f->arena, "--lc-%s-%s", name, axis), UNIT_NONE, 0);
}

/* See styles/stage/pin-focus.css. A turn that the reader's scroller cannot take back lasts only as
 * long as the focus, and in a story only until that moves on. */
static const Expr *aim_at_pins(Css *stage, const Motion *motion, bool is_tilt, const Expr *own) {
    Formula *f = &stage->formula;
    const char *axis = is_tilt ? "y" : "x";
    css_set(stage, arena_format(f->arena, "--lc-own-%s", axis), "%s", css_term(stage, own));
    const Expr *turn = expr_sub(f, channel(f, "goal", axis), channel(f, "base", axis));
    bool is_story = motion->kinds & MOTION_STORY;
    if (is_story || !(motion->kinds & (is_tilt ? MOTION_SCROLL_Y : MOTION_SCROLL_X | MOTION_SPIN)))
        turn = expr_mul(f, turn, expr_input(f, "--lc-focus", UNIT_NONE, 0));
    if (is_story) {
        const Expr *gone =
            expr_abs(f, expr_sub(f, channel(f, "own", "z"), channel(f, "base", "z")));
        turn = expr_mul(f, turn, expr_saturate(f, expr_sub(f, expr_number(f, 1), gone)));
    }
    return expr_add(f, channel(f, "own", axis), turn);
}

/* Sums what turns the scene, other than its spin, as --lc-turn and --lc-tilt in degrees. */
static void sum_turns(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    const Motion *motion = &setup->motion;
    Css *rule = drawing_rule(drawing, ".lc-stage");
    Formula *f = &rule->formula;
    const Expr *turn = expr_number(f, 0), *tilt = turn;
    if (motion->kinds & MOTION_SCROLL_X)
        turn = expr_input(f, "--lc-moved-x", UNIT_NONE, 0);
    if (setup_drags_pitch(setup))
        tilt = expr_input(f, "--lc-moved-y", UNIT_NONE, 0);
    if (motion->kinds & (MOTION_SCROLL | MOTION_PAGE))
        turn = expr_add(f, turn, expr_input(f, "--lc-view-x", UNIT_NONE, 0));
    if ((motion->kinds & MOTION_SCROLL) && setup_tilts(setup))
        tilt = expr_add(f, tilt, expr_input(f, "--lc-view-y", UNIT_NONE, 0));
    if (motion->kinds & MOTION_PAGE) {
        css_include(&drawing->sheet, "stage/page");
        css_register(&drawing->sheet, "--lc-page", UNIT_NONE, true);
        css_register(&drawing->sheet, "--lc-passing", UNIT_NONE, false);
        css_register(&drawing->sheet, "--lc-stand-in", UNIT_NONE, false);
        turn =
            expr_add(f, turn, expr_scale(f, PAGE_REACH, expr_input(f, "--lc-page", UNIT_NONE, 0)));
    }
    if (motion->kinds & MOTION_FACES) {
        turn = expr_input(f, "--lc-face-yaw", UNIT_NONE, 0);
        tilt = expr_input(f, "--lc-face-pitch", UNIT_NONE, 0);
    }
    if (motion->kinds & MOTION_STORY) {
        story_draw(drawing);
        turn = expr_add(f, turn, expr_input(f, "--lc-story-x", UNIT_NONE, 0));
        tilt = expr_add(f, tilt, expr_input(f, "--lc-story-y", UNIT_NONE, 0));
    }
    if (setup->places.pin_count > 0) {
        if (motion->kinds & MOTION_STORY)
            css_set(rule, "--lc-own-z", "calc(%zu * var(--lc-story-progress))",
                    2 * (setup->places.stop_count - 1));
        f = &drawing_rule(drawing, ".lc-view")->formula;
        turn = aim_at_pins(rule, motion, false, turn);
        tilt = setup_tilts(setup) ? aim_at_pins(rule, motion, true, tilt) : tilt;
    }
    if (motion->kinds & MOTION_SCROLL)
        scroller_bound(drawing, setup->places.pin_count > 0 ? ".lc-aim" : ".lc-stage", turn, tilt);
    if (!(motion->kinds & MOTION_FACES))
        tilt = expr_clamp(f, expr_number(f, motion->pitch.least - motion->pitch.spare), tilt,
                          expr_number(f, motion->pitch.most + motion->pitch.spare));
    const Expr *degree = expr_degrees(f, 1);
    drawing->turn = expr_mul(
        f, degree, expr_define(f, "--lc-turn", "The degrees that the reader has added.", turn));
    drawing->tilt = expr_mul(f, degree, expr_define(f, "--lc-tilt", NULL, tilt));
}

static void set_duration(Drawing *drawing, double seconds) {
    css_set(drawing_rule(drawing, ".lc-stage"), "--lc-duration", "%ss", NUM(seconds));
}

static Knobs live_knobs(Drawing *drawing, Knobs knobs) {
    const Setup *setup = &drawing->scene->setup;
    Formula *f = &drawing->hooks->formula;
    if (setup_drivers(setup) & MOTION_SPIN) {
        set_duration(drawing, setup->motion.duration * setup_spin_cycle(setup));
        css_include(&drawing->sheet, "stage/live-spin");
    }
    return knobs_move(
        f, setup, hooked_knobs(drawing, knobs),
        (Progress){expr_input(f, "--lc-spin", UNIT_NONE, 0), drawing->turn, drawing->tilt});
}

static Knobs steered_knobs(Drawing *drawing, Knobs knobs) {
    const Motion *motion = &drawing->scene->setup.motion;
    Formula *f = &drawing->hooks->formula;
    bool spins = motion->kinds & MOTION_SPIN;
    double way = spins && motion->spin[AXIS_Y] < 0 ? -1 : 1;
    set_duration(drawing,
                 spins ? motion->duration * 360 / fabs(motion->spin[AXIS_Y]) : PAUSED_SECONDS);
    css_include(&drawing->sheet, "stage/steered");
    knobs = hooked_knobs(drawing, knobs);
    const Expr *turns =
        expr_add(f, expr_turns(f, knobs.angles[AXIS_Y]), expr_turns(f, drawing->turn));
    css_comment(drawing->steady_pose_rule,
                "The yaw, in turns. The spin's keyframes go on from here.");
    css_set(drawing->steady_pose_rule, TURNS_INPUT, "%s",
            css_term(drawing->steady_pose_rule, expr_scale(f, way, turns)));
    css_register(&drawing->sheet, TURNS_INPUT, UNIT_NONE, true);
    knobs.angles[AXIS_Y] =
        expr_mul(f, expr_degrees(f, 360 * way), expr_input(f, TURNS_INPUT, UNIT_NONE, 0));
    knobs.angles[AXIS_X] = expr_add(f, knobs.angles[AXIS_X], drawing->tilt);
    return knobs;
}

/* The keyframes hold the spin's cycle, or else one turn with the starting pose in its middle. */
static Knobs baked_knobs(Drawing *drawing, Knobs knobs) {
    const Setup *setup = &drawing->scene->setup;
    Formula *f = &drawing->hooks->formula;
    const Expr *input = expr_input(f, "--lc-progress", UNIT_NONE, 0), *none = expr_degrees(f, 0);
    if (setup_drivers(setup) & MOTION_SPIN) {
        set_duration(drawing, setup->motion.duration * setup_spin_cycle(setup));
        css_include(&drawing->sheet, "stage/baked-spin");
        return knobs_move(f, setup, knobs, (Progress){input, none, none});
    }
    css_include(&drawing->sheet, "stage/baked-turn");
    const Expr *turns = expr_turns(f, drawing->turn);
    /* A light that has not come round after one turn would jump there, so the turning stops. */
    if (fmod(setup->light.spin.azimuth, 360) != 0 || fmod(setup->light.spin.elevation, 360) != 0)
        turns = expr_clamp(f, expr_number(f, -0.4999), turns, expr_number(f, 0.4999));
    Css *rule = drawing_rule(drawing, ".lc-view");
    css_set(rule, "--lc-moment", "%s",
            css_term(rule, expr_add(f, expr_number(f, HEAD_START + 0.5), turns)));
    const Expr *turn = expr_mul(f, expr_degrees(f, 360), expr_sub(f, input, expr_number(f, 0.5)));
    return knobs_move(f, setup, knobs, (Progress){input, turn, none});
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
    double degrees = spins ? setup->motion.spin[AXIS_Y] : setup->motion.yaw.per_px;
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
    drawing->sheet.part = PART_POSE;
    drawing->steady_pose_rule = drawing_rule(drawing, ".lc-view");
    drawing->body_rule = drawing_rule(drawing, ".lc-body");
    drawing->sheet.part = PART_LIGHT;
    drawing->steady_light_rule = drawing_rule(drawing, ".lc-view");
    drawing->light_rule = drawing_rule(drawing, ".lc-body");
    drawing->sheet.part = PART_MOTION;
    Formula *f = &drawing->body_rule->formula;
    Knobs knobs = knobs_at_start(f, setup);
    drawing->turn = drawing->tilt = expr_degrees(f, 0);
    if (drawing->drive != DRIVE_BORROWED)
        sum_turns(drawing);
    if (drawing->drive == DRIVE_PROPERTIES)
        knobs = live_knobs(drawing, knobs);
    else if (drawing->drive == DRIVE_STEERED)
        knobs = steered_knobs(drawing, knobs);
    else if (drawing->drive == DRIVE_KEYFRAMES)
        knobs = baked_knobs(drawing, knobs);
    drawing->rig = rig_define(f, &drawing->light_rule->formula, setup, knobs);
    drawing->lamp = setup->lighting == LIGHTING_FIXED ? rig_at_start(f, setup) : drawing->rig;
    if (drawing->drive == DRIVE_BORROWED)
        borrow_keyframes(drawing);
}

void motion_resolve(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    if (drawing->arena.failed)
        return;
    bool spins = setup_drivers(setup) & MOTION_SPIN;
    drawing->sheet.part = PART_MOTION;
    if (drawing->drive == DRIVE_KEYFRAMES) {
        /* Painted-on light leaves only angles, which change in a straight line. */
        double sweep = setup->lighting == LIGHTING_BAKED ? fmax(360, setup_sweep(setup)) : 1;
        css_bake(&drawing->sheet, "--lc-progress", (size_t)(SAMPLES_PER_DEGREE * sweep),
                 spins ? 0 : 0.5);
    } else if (drawing->drive == DRIVE_STEERED) {
        css_steer(&drawing->sheet, TURNS_INPUT);
    } else if (spins) {
        css_hoist(drawing->body_rule, drawing->steady_pose_rule, "--lc-spin");
        css_hoist(drawing->light_rule, drawing->steady_light_rule, "--lc-spin");
    }
    css_make_live(&drawing->sheet);
    if (drawing->shelter)
        css_shelter(drawing->shelter, drawing_rule(drawing, ":where(.lc-frame)"));
}
