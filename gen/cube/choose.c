#include "cube/source.h"

#include "chart/spread.h"
#include "options/shared.h"

#define LEAST_ASKEW 18
#define USUAL_SHEEN 0.28

/* For faces that are read: none is washed out, or so dark that it strays from a legend. */
static const Light READING_LIGHT = {.ambient = 0.82, .diffuse = 0.2, .specular = 0};

static void take_if_auto(double *field, double value) {
    *field = isnan(*field) ? value : *field;
}

static bool take_shared_values(Request *request, const OptionGroup *group, Error *error) {
    for (const Option *option = group->options; option->name; option++) {
        void *field = (char *)request + option->offset;
        bool is_number = option->parse == parse_number || option->parse == parse_angle;
        if (is_number && isnan(*(double *)field) &&
            !option->parse(option, option->fallback, field, error))
            return false;
    }
    return true;
}

/* The nearest angle that is not square on to a face, where a cube would look flat. */
static double askew(double degrees) {
    double off = remainder(degrees, 90);
    return round(degrees - off + copysign(fmax(LEAST_ASKEW, fabs(off)), off));
}

static bool face_places(const Cube *cube, Setup *setup, Error *error) {
    double *angles = setup->pose.angles;
    Spread spread = {0};
    bool ok = spread_measure(&spread, &cube->chart, setup, error);
    if (ok && spread.points.length > 0 && isnan(angles[AXIS_Y]) && isnan(angles[AXIS_X])) {
        /* From below there is no ground, so only places far south are seen from there. */
        double latitude = spread.middle.latitude;
        angles[AXIS_X] =
            round(-(latitude < -2 * LEAST_ASKEW ? latitude : fmax(LEAST_ASKEW, 0.8 * latitude)));
        angles[AXIS_Y] = askew(-spread.middle.longitude);
    }
    setup->motion.holds_still |= spread.is_regional;
    spread_free(&spread);
    return ok;
}

/* Text holds still. Where every face has something to read and no pose is asked for, it steps. */
static void choose_motion_for_text(const Cube *cube, Request *request) {
    Setup *setup = &request->setup;
    bool steps = setup->motion.kinds == MOTION_AUTO && isnan(setup->pose.angles[AXIS_Y]) &&
                 isnan(setup->pose.angles[AXIS_X]) && !given_has(request->setup.given, "look-at") &&
                 request->form.embed != EMBED_INLINE && setup->lighting != LIGHTING_BAKED;
    for (Side side = 0; side < SIDE_COUNT; side++)
        steps &= cube->cards[side] || cube->pictures[side];
    setup->motion.holds_still = true;
    setup->motion.kinds = steps ? MOTION_FACES : setup->motion.kinds;
}

bool cube_choose(Cube *cube, Request *request, Error *error) {
    Light *light = &request->setup.light;
    if (cube->has_cards || cube_is_drawn(cube) || cube->chart.places.color_legend.title) {
        take_if_auto(&light->ambient, READING_LIGHT.ambient);
        take_if_auto(&light->diffuse, READING_LIGHT.diffuse);
        take_if_auto(&light->specular, READING_LIGHT.specular);
    }
    bool is_left_to_us = isnan(light->specular) && !cube->options->debug;
    cube->sheen = isnan(cube->options->sheen) ? USUAL_SHEEN * is_left_to_us : cube->options->sheen;
    /* It would show through a sea that is clear. */
    if (cube_blank_color(cube).a < 255) {
        request->setup.stage.has_shadow = false;
        setup_ignore(&request->setup, "shadow", "an opaque --sea-color");
    }
    if (cube->has_cards)
        choose_motion_for_text(cube, request);
    if (request->input_count == 0 && !cube->options->is_box &&
        !face_places(cube, &request->setup, error))
        return false;
    return take_shared_values(request, &STAGE_OPTIONS, error) &&
           take_shared_values(request, &LIGHT_OPTIONS, error);
}
