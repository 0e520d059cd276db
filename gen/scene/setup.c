#include "scene/setup.h"

#define LONGEST_CYCLE 3600

const Setup SETUP_BASE = {
    .stage = {.box = {600, 400, false}, .size = 200, .perspective = 1000},
    .pose.order = {{AXIS_Z, AXIS_X, AXIS_Y}},
    .motion = {.yaw_reach = -180, .pitch_reach = 90, .track_width = 3, .track_height = 3},
    .light.color = {255, 255, 255, 255}};

const char *lighting_name(Lighting lighting) {
    static const char *const names[] = {"auto", "live", "baked", "fixed", "no"};
    return names[lighting];
}

bool motion_is_borrowed(const Motion *motion) {
    return motion->host_keyframes && motion->kinds;
}

bool setup_moves_light(const Setup *setup) {
    return setup->light.spin.azimuth != 0 || setup->light.spin.elevation != 0;
}

unsigned setup_drivers(const Setup *setup) {
    bool light_is_timed = setup_moves_light(setup) && setup->light.driver == LIGHT_BY_TIME;
    return setup->motion.kinds | (light_is_timed ? MOTION_SPIN : 0);
}

bool setup_has_one_driver(const Setup *setup) {
    unsigned drivers = setup_drivers(setup);
    return (drivers & (drivers - 1)) == 0;
}

static bool is_whole_turn(double degrees) {
    return fabs(remainder(degrees, 360)) < 0.05;
}

int setup_spin_cycle(const Setup *setup) {
    const double *spin = setup->motion.spin;
    bool spins = setup->motion.kinds & MOTION_SPIN;
    Bearing light = setup->light.driver == LIGHT_BY_TIME ? setup->light.spin : (Bearing){0};
    int count = 1;
    for (; count < LONGEST_CYCLE; count++) {
        bool closes =
            is_whole_turn(count * light.azimuth) && is_whole_turn(count * light.elevation);
        for (Axis axis = 0; spins && axis < AXIS_COUNT; axis++)
            closes &= is_whole_turn(count * spin[axis]);
        if (closes)
            break;
    }
    return count;
}

double setup_sweep(const Setup *setup) {
    const Motion *motion = &setup->motion;
    double light = fabs(setup->light.spin.azimuth) + fabs(setup->light.spin.elevation);
    if (!(setup_drivers(setup) & MOTION_SPIN))
        return light + 2 * (motion->kinds & MOTION_PAGE ? PAGE_REACH : fabs(motion->yaw_reach));
    double object = 0;
    for (Axis axis = 0; axis < AXIS_COUNT && (motion->kinds & MOTION_SPIN); axis++)
        object += fabs(motion->spin[axis]);
    return (light + object) * setup_spin_cycle(setup);
}
