#include "cube/source.h"

#include "chart/spread.h"
#include "options/shared.h"

#define LEAST_ASKEW 18
#define USUAL_SHEEN 0.28

/* No face is brighter than its paint, or so dark that it strays from its legend. */
static const Light CHART_LIGHT = {.ambient = 0.82, .diffuse = 0.2, .specular = 0};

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

bool cube_choose(Cube *cube, Request *request, Error *error) {
    Light *light = &request->setup.light;
    if (cube_is_drawn(cube) || cube->chart.places.color_legend.title) {
        take_if_auto(&light->ambient, CHART_LIGHT.ambient);
        take_if_auto(&light->diffuse, CHART_LIGHT.diffuse);
        take_if_auto(&light->specular, CHART_LIGHT.specular);
    }
    bool is_left_to_us = isnan(light->specular) && !cube->options->debug;
    cube->sheen = isnan(cube->options->sheen) ? USUAL_SHEEN * is_left_to_us : cube->options->sheen;
    /* It would show through a sea that is clear. */
    if (cube_blank_color(cube).a < 255) {
        request->setup.stage.has_shadow = false;
        setup_ignore(&request->setup, "shadow", "an opaque --sea-color");
    }
    request->setup.motion.holds_still |= cube->has_cards;
    if (request->input_count == 0 && !cube->options->is_box &&
        !face_places(cube, &request->setup, error))
        return false;
    return take_shared_values(request, &STAGE_OPTIONS, error) &&
           take_shared_values(request, &LIGHT_OPTIONS, error);
}
