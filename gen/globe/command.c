#include "globe/globe.h"

#include "globe/ball.h"
#include "options/places.h"
#include "options/shared.h"
#include "publish/publish.h"
#include "scene/fit.h"

#define AT(field) .offset = offsetof(GlobeOptions, field)

/* The room that a globe and the bright part of its halo need, at a size of 1. */
#define BARE_RADIUS 0.5
#define RADIUS_WITH_AIR 0.52

/* In degrees east of the sun. */
#define EVENING_AHEAD 55

static const OptionGroup PLANET_OPTIONS = {
    .title = "Planet",
    .is_own = true,
    .options = (const Option[]){
        {"night-map", "MAP", "auto",
         "lights on the dark side; auto is the built-in earth's, none turns it off", parse_path,
         AT(night_map)},
        {"water-map", "MAP", "auto",
         "a glint only where this is white; auto finds the blue, none turns it off", parse_path,
         AT(water_map)},
        {"cloud-map", "MAP", "none", "clouds where this is white", parse_path, AT(cloud_map)},
        {"atmosphere", "COLOR", "#4a9bff", "a haze and a halo of this colour, or none", parse_color,
         AT(atmosphere)},
        {"sky", "auto|plain|stars", "auto",
         "what lies behind the globe; auto is stars behind a photo on a dark background",
         parse_choice, AT(sky)},
        {"sun", "TIME", NULL, "day and night as they are at this ISO 8601 time, or now", parse_sun,
         AT(sun)},
        {"route", "LAT,LON:LAT,LON", NULL,
         "a line by the shortest way through two or more places, or through the pins or the stops",
         parse_route, AT(routes)},
        {"route-color", "COLOR", "#ff5a47", "the routes' colour", parse_color, AT(routes.color)},
        {0}}};

static const char *const DEFAULTS[] = {
    "yaw=-50deg",    "pitch=-24deg", "light=65deg,4deg", "ambient=0.08", "diffuse=1.9",
    "specular=0.62", "shininess=28", "duration=60s",     "quality=68",   NULL};

static void describe(Request *request) {
    Words *words = &request->setup.words;
    bool is_earth = request->input_count == 0;
    if (!words->alt)
        words->alt = is_earth ? "The Earth as a globe" : "A globe";
    if (!words->credit && is_earth)
        words->credit = "Imagery: NASA Visible Earth";
}

static bool check_light(const Request *request, const GlobeOptions *options, Error *error) {
    static const char *const placers[] = {"light", "light-distance"};
    for (size_t i = 0; i < COUNT_OF(placers); i++)
        if (options->sun.is_given && request_has(request, placers[i]))
            return FAIL_USAGE(error, "--sun places the light itself; give it or --%s, not both",
                              placers[i]);
    return true;
}

/* Half of the globe is dark, so a pose that was not asked for shows the day and its evening. */
static void face_sun(Request *request, LatLon sun) {
    if (!request_has(request, "yaw"))
        request->setup.pose.angles[AXIS_Y] = -round(sun.longitude) - EVENING_AHEAD;
}

static bool settle(Request *request, GlobeOptions *options, Report *report, Error *error) {
    Setup *setup = &request->setup;
    describe(request);
    if (!check_light(request, options, error) ||
        !routes_join(&options->routes, &setup->places, error))
        return false;
    /* The light is in still pictures, so the stage has none to compute. */
    if (setup->lighting != LIGHTING_FIXED && request->form.embed != EMBED_INLINE)
        setup->lighting = LIGHTING_NONE;
    /* With no sea to catch it, a highlight makes a planet look like plastic. */
    if (request->input_count > 0 && !request_has(request, "water-map") &&
        !request_has(request, "specular"))
        setup->light.specular = 0;
    if (options->sun.is_given)
        face_sun(request, options->sun.over);
    if (!request_settle(request, error))
        return false;
    setup_limit_pitch(setup, -90, 90);
    stage_fit(setup, (Hull){.radius = options->atmosphere.a ? RADIUS_WITH_AIR : BARE_RADIUS},
              report);
    return true;
}

static bool run(const Request *asked, void *options, Report *report, Error *error) {
    Request request = *asked;
    World world = {0};
    Subject subject = {&world, globe_make_scene, globe_draw};
    bool ok = settle(&request, options, report, error) &&
              world_load(&world, options, &request, report, error) &&
              publish(&subject, &request, report, error);
    world_free(&world);
    return ok;
}

const Command globe_command = {
    .name = "globe",
    .operands = "[MAP]",
    .summary = "a round planet; with no input, the built-in earth",
    .description = "Makes a round planet. MAP is an equirectangular map: a picture of the whole "
                   "surface, twice as wide as it is high. With none, it is the earth.",
    .examples =
        (const char *const[]){"litcube globe -o earth.html", "litcube globe --sun now -o now.html",
                              "litcube globe map.jpg --atmosphere none -o moon.html",
                              "litcube globe --embed fragment --max-bytes 100k -o post.html", NULL},
    .most_inputs = 1,
    .own_size = sizeof(GlobeOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &PLANET_OPTIONS, &PLACE_OPTIONS,
                                           &STAGE_OPTIONS, &OBJECT_OPTIONS, &MOTION_OPTIONS,
                                           &LIGHT_OPTIONS, &PICTURE_OPTIONS, &TEXT_OPTIONS,
                                           &EMBED_OPTIONS, NULL},
    .defaults = DEFAULTS,
    .omits = (const char *const[]){"light-spin", "light-motion", "lighting=live", NULL}};
