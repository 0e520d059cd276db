#include "scene/drive.h"

/* Steering plays one turn about the innermost axis, under a light that is still and far away. */
static bool can_steer(const Setup *setup) {
    const Motion *motion = &setup->motion;
    const double *spin = motion->spin;
    bool spins = motion->kinds & MOTION_SPIN;
    bool spins_evenly = spin[AXIS_Y] != 0 && spin[AXIS_X] == 0 && spin[AXIS_Z] == 0;
    bool has_near_lamp = setup->lighting == LIGHTING_LIVE && setup->light.distance > 0;
    /* Text must be sharp at rest, and Firefox cannot time keyframes by a transition. */
    if (motion->kinds & MOTION_FACES)
        return false;
    /* A panorama that does not spin has nothing to gain, and knows its yaw more exactly without. */
    return motion->kinds && (spins ? spins_evenly : !setup->stage.is_inside) &&
           setup->pose.order.axes[AXIS_COUNT - 1] == AXIS_Y && !setup->reads_yaw &&
           setup->lighting != LIGHTING_BAKED && !setup_moves_light(setup) && !has_near_lamp;
}

Drive drive_for(const Setup *setup) {
    if (motion_is_borrowed(&setup->motion))
        return DRIVE_BORROWED;
    if (can_steer(setup))
        return DRIVE_STEERED;
    if (setup->has_hooks || !setup_has_one_driver(setup) || setup_tilts(setup) ||
        setup->places.pin_count > 0)
        return DRIVE_PROPERTIES;
    return setup_drivers(setup) ? DRIVE_KEYFRAMES : DRIVE_NONE;
}
