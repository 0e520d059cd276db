#include "scene/rig.h"

Knobs knobs_at_start(Formula *f, const Setup *setup) {
    const Light *light = &setup->light;
    Knobs knobs = {.light_azimuth = expr_degrees(f, light->direction.azimuth),
                   .light_elevation = expr_degrees(f, light->direction.elevation),
                   .material = {expr_number(f, light->ambient), expr_number(f, light->diffuse),
                                expr_number(f, light->specular), expr_number(f, light->shininess),
                                light->model}};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        knobs.angles[axis] = expr_degrees(f, setup->pose.angles[axis]);
    return knobs;
}

static void turn(Formula *f, const Expr **angle, double degrees, const Expr *progress) {
    *angle = expr_add(f, *angle, expr_mul(f, expr_degrees(f, degrees), progress));
}

static void move_light(Formula *f, Knobs *knobs, Bearing spin, double share, const Expr *progress) {
    turn(f, &knobs->light_azimuth, share * spin.azimuth, progress);
    turn(f, &knobs->light_elevation, share * spin.elevation, progress);
}

Knobs knobs_move(Formula *f, const Setup *setup, Knobs knobs, Progress progress) {
    const Motion *motion = &setup->motion;
    int cycle = setup_spin_cycle(setup);
    for (Axis axis = 0; axis < AXIS_COUNT && (motion->kinds & MOTION_SPIN); axis++)
        turn(f, &knobs.angles[axis], cycle * motion->spin[axis], progress.spin);
    knobs.angles[AXIS_Y] = expr_add(f, knobs.angles[AXIS_Y], progress.turn);
    knobs.angles[AXIS_X] = expr_add(f, knobs.angles[AXIS_X], progress.tilt);
    if (setup->light.driver == LIGHT_BY_TIME)
        move_light(f, &knobs, setup->light.spin, cycle, progress.spin);
    else
        /* The light goes its way once for each turn of the object. */
        move_light(f, &knobs, setup->light.spin, motion->kinds & MOTION_SCROLL_X ? -1 : 1,
                   expr_turns(f, progress.turn));
    return knobs;
}

/* A knob that is one property already needs no second name. */
static const Expr *name_sum(Formula *f, const char *name, const char *comment, const Expr *angle) {
    return angle->op == EXPR_INPUT ? angle : expr_define(f, name, comment, angle);
}

Rig rig_define(Formula *f, Formula *light, const Setup *setup, Knobs knobs) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        knobs.angles[axis] =
            name_sum(f, arena_format(f->arena, "--lc-pose-%s", axis_angle_name(axis)),
                     axis == AXIS_Y ? "The pose: where it starts, plus the motions." : NULL,
                     knobs.angles[axis]);
    knobs.light_azimuth = name_sum(light, "--lc-azimuth", NULL, knobs.light_azimuth);
    knobs.light_elevation = name_sum(light, "--lc-elevation", NULL, knobs.light_elevation);
    Rig rig = {.setup = setup, .knobs = knobs};
    rig.basis = basis_define(f, setup->pose.order, knobs.angles);
    rig.light = vector_define(light, "--lc-light", "L, the direction toward the light.",
                              light_direction(f, knobs.light_azimuth, knobs.light_elevation));
    return rig;
}

Rig rig_at_start(Formula *f, const Setup *setup) {
    return rig_define(f, f, setup, knobs_at_start(f, setup));
}

Sight rig_sight_turned(Formula *f, const Rig *rig, Vector here) {
    double distance = rig->setup->light.distance;
    if (distance == 0)
        return (Sight){rig->light, vector_constant(f, (Vec3){0, 0, 1})};
    Vector lamp = vector_scale(f, expr_number(f, distance), rig->light);
    Vector eye = vector_constant(f, (Vec3){0, 0, rig->setup->stage.perspective});
    Sight sight;
    sight.light = vector_define_unit(f, "--lc-to-light", "L, from this face to the lamp.",
                                     vector_sub(f, lamp, here));
    sight.viewer = vector_define_unit(f, "--lc-to-viewer", "V, from this face to the eye.",
                                      vector_sub(f, eye, here));
    return sight;
}

Sight rig_sight(Formula *f, const Rig *rig, Vec3 point) {
    return rig_sight_turned(f, rig, basis_apply(f, rig->basis, vector_constant(f, point)));
}

Phong rig_phong_turned(Formula *f, const Rig *rig, Sight sight, Vector turned) {
    return phong_define(f, &rig->knobs.material,
                        (Cosines){vector_dot(f, turned, sight.light),
                                  vector_dot(f, turned, sight.viewer),
                                  vector_dot(f, sight.light, sight.viewer)});
}

Phong rig_phong(Formula *f, const Rig *rig, Sight sight, Vec3 normal) {
    return rig_phong_turned(f, rig, sight, basis_apply(f, rig->basis, vector_constant(f, normal)));
}

Phong rig_light_face(Formula *f, const Rig *rig, const Face *face) {
    return rig_phong(f, rig, rig_sight(f, rig, face_centre(face)), face->normal);
}
