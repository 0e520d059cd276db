#include "scene/setup.h"
#include "base/number.h"

#define LONGEST_CYCLE 3600

const Setup SETUP_BASE = {.stage = {.box = {600, 400, false}, .size = 200, .perspective = 1000},
                          .pose.order = {{AXIS_Z, AXIS_X, AXIS_Y}},
                          .motion = {.yaw = {-0.3, -ENDLESS_TURN, ENDLESS_TURN},
                                     .pitch = {0.225, -90, 90},
                                     .drag_per_px = 0.5},
                          .light.color = {255, 255, 255, 255}};

AffineMap pose_map(const Pose *pose) {
    Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (const Axis *axis = pose->order.axes; axis < pose->order.axes + AXIS_COUNT; axis++) {
        double sine = sin(radians(pose->angles[*axis])), cosine = cos(radians(pose->angles[*axis]));
        Vec3 *u = &axes[(*axis + 1) % AXIS_COUNT], *v = &axes[(*axis + 2) % AXIS_COUNT], first = *u;
        *u = vec3_add(vec3_scale(first, cosine), vec3_scale(*v, sine));
        *v = vec3_sub(vec3_scale(*v, cosine), vec3_scale(first, sine));
    }
    return (AffineMap){axes[0], axes[1], axes[2]};
}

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

void setup_heed(const Setup *setup, const char *option) {
    given_heed(setup->given, option);
}

void setup_ignore(const Setup *setup, const char *option, const char *needs) {
    given_ignore(setup->given, option, needs);
}

bool travel_has_ends(Travel travel) {
    return travel.most - travel.least < 2 * ENDLESS_TURN;
}

static bool has_places_to_face(const Setup *setup) {
    const Places *places = &setup->places;
    bool has_drawn = places->drawn_count + places->area_count > 0;
    return (places->pin_count > 0 && !places->are_points) ||
           (has_drawn && setup->has_hooks && (setup->motion.kinds & MOTION_SCROLL_X));
}

bool setup_tilts(const Setup *setup) {
    const Motion *motion = &setup->motion;
    return (motion->kinds & (MOTION_SCROLL_Y | MOTION_STORY | MOTION_FACES)) ||
           has_places_to_face(setup) ||
           (motion->has_tilt_buttons && (motion->kinds & MOTION_SCROLL_X) && setup->has_hooks);
}

bool setup_drags_pitch(const Setup *setup) {
    return (setup->motion.kinds & MOTION_SCROLL_Y) ||
           ((setup->motion.kinds & MOTION_SCROLL_X) && has_places_to_face(setup));
}

Pose setup_facing(const Setup *setup, LatLon place) {
    Pose pose = setup->pose;
    double way = setup->stage.is_inside ? 1 : -1;
    pose.angles[AXIS_Y] = way * place.longitude;
    pose.angles[AXIS_X] = way * place.latitude;
    return pose;
}

double setup_turn_to(const Setup *setup, double yaw, double near) {
    Travel travel = setup->motion.yaw;
    if (travel.most - travel.least < 360)
        near = (travel.least + travel.most) / 2;
    return near + remainder(yaw - setup->pose.angles[AXIS_Y] - near, 360);
}

void setup_limit_pitch(Setup *setup, double low, double high) {
    setup->motion.pitch.least = fmin(0, low - setup->pose.angles[AXIS_X]);
    setup->motion.pitch.most = fmax(0, high - setup->pose.angles[AXIS_X]);
}

const char *setup_label(const Setup *setup, Label label) {
    static const char *const english[LABEL_COUNT] = {"Pause",
                                                     "Play",
                                                     "Drag to turn",
                                                     "Swipe to turn",
                                                     "Use the arrow keys to turn the view",
                                                     "Turn the view",
                                                     "Level",
                                                     "Top",
                                                     "Bottom",
                                                     "Left",
                                                     "Right",
                                                     "Zoom",
                                                     "Places",
                                                     "No data",
                                                     "Front",
                                                     "Back"};
    if (setup->words.labels[label]) {
        setup_heed(setup, "label");
        return setup->words.labels[label];
    }
    if (label == LABEL_SWIPE && !(setup->motion.kinds & MOTION_SCROLL_Y))
        return "Swipe sideways to turn";
    return english[label];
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
        return light + 360;
    double object = 0;
    for (Axis axis = 0; axis < AXIS_COUNT && (motion->kinds & MOTION_SPIN); axis++)
        object += fabs(motion->spin[axis]);
    return (light + object) * setup_spin_cycle(setup);
}
