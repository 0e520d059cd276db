#include "globe/globe.h"

#include "globe/arcs.h"
#include "options/places.h"
#include "options/shared.h"
#include "publish/publish.h"
#include "scene/fit.h"

#define AT(field) .offset = offsetof(GlobeOptions, field)

/* The room that a globe and the bright part of its halo need, at a size of 1. */
#define BARE_RADIUS 0.5
#define RADIUS_WITH_AIR 0.52

#define SHARP_PHOTO_ZOOM 4

/* In degrees east of the sun. */
#define EVENING_AHEAD 55

#define USUAL_GLINT 0.62

/* In px of the stage: past this, each of a map's pixels is a blur. */
#define COARSEST_PIXEL 12

static const LatLon USUAL_VIEW = {24, 50};
static const Color USUAL_AIR = {74, 155, 255, 255};

/* The first shows off the night, and the second leaves places in daylight. */
static const Bearing SIDE_LIGHT = {65, 4}, DAYLIGHT = {24, 16};

static const OptionGroup PLANET_OPTIONS = {
    .title = "Planet",
    .is_own = true,
    .options = (const Option[]){
        {"preset", "antique", NULL, "an even light and no air, for a map of your own",
         parse_preset},
        {"zoom", "N|fit", "auto",
         "start N times nearer, or as near as shows all places; auto fits unless you give a pose",
         parse_zoom, AT(zoom), 1, MAX_ZOOM},
        {"night-map", "MAP", "auto",
         "lights on the dark side; auto is the built-in earth's, none turns it off", parse_path,
         AT(night_map)},
        {"water-map", "MAP", NULL,
         "a glint only where this is white; auto finds the blue, as it does on the built-in earth; "
         "none turns it off",
         parse_path, AT(water_map)},
        {"cloud-map", "MAP", "none", "clouds where this is white", parse_path, AT(cloud_map)},
        {"atmosphere", "COLOR", "auto",
         "a haze and a halo of this colour, or none; auto suits the style and the background",
         parse_color_choice, AT(atmosphere)},
        {"sky", "auto|plain|stars", "auto",
         "what lies behind the globe; auto is stars behind a photo on a dark background",
         parse_choice, AT(sky)},
        {"sun", "TIME", NULL, "day and night as they are at this ISO 8601 time, or now", parse_sun,
         AT(sun)},
        {"route-style", "ground|arc", "ground", "on the surface, or raised and with a pulse",
         parse_choice, AT(route_style), .needs = "a --route between places, not a track"},
        {0}}};

static const char *const DEFAULTS[] = {
    "yaw=auto",      "pitch=auto",   "light=auto",   "ambient=0.08", "diffuse=1.9",
    "specular=auto", "shininess=28", "duration=60s", "quality=68",   NULL};

static const char *const ANTIQUE[] = {
    "light=-25deg,25deg", "ambient=0.8", "diffuse=0.2", "specular=0",
    "atmosphere=none",    "sky=plain",   NULL};

static void describe(Request *request, const World *world) {
    Words *words = &request->setup.words;
    bool is_earth = request->input_count == 0;
    if (!words->alt)
        words->alt = is_earth ? "The Earth as a globe" : "A globe";
    if (!words->credit && is_earth && world_is_photo(world))
        words->credit = "Imagery: NASA Visible Earth";
}

static void ignore_all(const Setup *setup, const char *const *options, const char *needs) {
    for (; *options; options++)
        setup_ignore(setup, *options, needs);
}

static void choose_sky(Setup *setup, World *world) {
    const GlobeOptions *options = world->options;
    world->air = !options->atmosphere.is_auto ? options->atmosphere.color
                 : world_is_photo(world)      ? USUAL_AIR
                                              : world->chart.colors.glow;
    world->sky =
        options->sky == BEHIND_AUTO && !world_is_photo(world) ? BEHIND_PLAIN : options->sky;
    if (!world_is_photo(world))
        ignore_all(setup,
                   (const char *const[]){"night-map", "water-map", "cloud-map", "sun", "lighting",
                                         "light", "light-color", "light-distance", "ambient",
                                         "diffuse", "specular", "shininess", "specular-model",
                                         NULL},
                   "--style photo; a drawn globe is not lit");
    else if (options->sun.is_given)
        ignore_all(setup,
                   (const char *const[]){"light", "light-distance", "specular", "shininess",
                                         "specular-model", "water-map", NULL},
                   "a light that is fixed to the viewer, and --sun fixes it to the globe");
}

static void choose_light(Request *request, const World *world, bool faces_places) {
    Setup *setup = &request->setup;
    Light *light = &setup->light;
    if (isnan(light->direction.azimuth))
        light->direction = faces_places ? DAYLIGHT : SIDE_LIGHT;
    /* With no sea to catch it, a highlight makes a planet look like plastic. */
    if (isnan(light->specular))
        light->specular = request->input_count > 0 && !world_has_water(world, request) ? 0
                          : faces_places ? USUAL_GLINT / 3
                                         : USUAL_GLINT;
    if (world->options->sun.is_given || !world_is_photo(world))
        light->distance = 0;
    if (setup->lighting == LIGHTING_BAKED)
        setup_ignore(setup, "lighting", "to be fixed; a globe's light is always worked out ahead");
    /* The light is in still pictures, so the stage has none to compute. */
    if (request->form.embed != EMBED_INLINE &&
        (setup->lighting != LIGHTING_FIXED || !world_is_photo(world)))
        setup->lighting = LIGHTING_NONE;
}

/* Returns whether it opens on the places. */
static bool choose_pose(Request *request, const World *world, const Spread *spread) {
    Setup *setup = &request->setup;
    double *angles = setup->pose.angles;
    bool faces_places = spread_count(spread) > 0 && isnan(angles[AXIS_Y]) &&
                        isnan(angles[AXIS_X]) && !given_has(request->setup.given, "look-at") &&
                        setup->places.stop_count == 0;
    LatLon view = faces_places ? spread->middle : USUAL_VIEW;
    /* Half of the globe is dark, so it shows the day and its evening. */
    if (!faces_places && world->options->sun.is_given && world_is_photo(world))
        view.longitude = round(world->options->sun.over.longitude) + EVENING_AHEAD;
    Pose facing = setup_facing(setup, view);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        angles[axis] = isnan(angles[axis]) ? facing.angles[axis] : angles[axis];
    setup->motion.holds_still = spread->is_regional || world->options->zoom.times > SLIGHT_ZOOM;
    return faces_places;
}

/* Returns the height of the highest arc, in radii. */
static double raise_routes(Setup *setup, World *world, Report *report) {
    Arc arcs[MAX_ARCS];
    size_t count = arcs_list(&world->chart.places, arcs);
    if (count > 0 && !motion_is_borrowed(&setup->motion))
        setup_heed(setup, "route-style");
    if (world->options->route_style != ROUTES_AS_ARCS || count == 0 ||
        motion_is_borrowed(&setup->motion))
        return 0;
    if (count > MAX_ARCS) {
        report_line(
            report,
            "warning: --route-style arc raises at most %d legs, so these %zu lie on the ground",
            MAX_ARCS, count);
        return 0;
    }
    world->chart.raises_legs = true;
    setup->motion.acts = setup->motion.kinds != 0;
    return arcs_rise(arcs, count);
}

static bool choose_zoom(Setup *setup, World *world, const Spread *spread, bool faces_places,
                        Report *report, Error *error) {
    Zoom zoom = world->options->zoom;
    bool stays = !(setup->motion.kinds & (MOTION_SPIN | MOTION_PAGE));
    world->zoom = zoom.kind == ZOOM_FIT || (zoom.kind == ZOOM_AUTO && faces_places && stays)
                      ? framing_fit(spread, &world->chart, setup, report)
                      : zoom.times;
    if (zoom.kind == ZOOM_FIT && spread_count(spread) == 0)
        setup_ignore(setup, "zoom", "places to fit: pins, a route or regions");
    if (world->zoom * framing_story_zoom(setup) > MAX_ZOOM)
        return FAIL_USAGE(error, "--zoom times a stop's zoom may be at most %d", MAX_ZOOM);
    if (faces_places)
        report_line(report, "opens on the places: --look-at %s,%s --zoom %s",
                    NUM(spread->middle.latitude), NUM(spread->middle.longitude), NUM(world->zoom));
    if (world->zoom > SHARP_PHOTO_ZOOM && world_is_photo(world))
        report_line(report,
                    "note: this near, a photo of the whole world is soft; --style map is sharp");
    framing_zoom(setup, world->zoom);
    return true;
}

static bool settle(Request *request, World *world, const Spread *spread, Report *report,
                   Error *error) {
    Setup *setup = &request->setup;
    describe(request, world);
    bool faces_places = choose_pose(request, world, spread);
    choose_light(request, world, faces_places);
    if (!request_settle(request, error))
        return false;
    choose_sky(setup, world);
    setup_limit_pitch(setup, -90, 90);
    double radius = fmax(world->air.a ? RADIUS_WITH_AIR : BARE_RADIUS,
                         BARE_RADIUS * (1 + raise_routes(setup, world, report)) * 0.94);
    stage_fit(setup, (Hull){.radius = radius}, report);
    return choose_zoom(setup, world, spread, faces_places, report, error);
}

static bool load_photo(World *world, const Request *request, Report *report, Error *error) {
    if (!world_load(world, request, report, error))
        return false;
    int width = world->maps[MAP_DAY].width;
    if (world->zoom > 1 && PI * request->setup.stage.size > COARSEST_PIXEL * width)
        report_line(report, "note: a map of %d px is blurred at this zoom; give a larger one%s",
                    width, request->input_count == 0 ? ", or --style map" : "");
    return true;
}

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    const GlobeOptions *options = own;
    Request request = *asked;
    World world = {options};
    Spread spread = {0};
    Subject subject = {&world, globe_make_scene, globe_draw};
    bool ok =
        chart_open(&world.chart, &options->chart, &request.setup, request.input_count > 0, error) &&
        spread_measure(&spread, &world.chart, &request.setup, error) &&
        settle(&request, &world, &spread, report, error) &&
        (!world_is_photo(&world) || load_photo(&world, &request, report, error)) &&
        publish(&subject, &request, report, error);
    spread_free(&spread);
    world_free(&world);
    return ok;
}

const Command globe_command = {
    .name = "globe",
    .operands = "[MAP]",
    .summary = "a round planet, or a drawn map of your data; with no input, the built-in earth",
    .description = "Makes a round planet. MAP is an equirectangular map: a picture of the whole "
                   "surface, twice as wide as it is high. With none, it is the earth: as a photo, "
                   "as dots, or as a map of your data.",
    .examples =
        (const char *const[]){"litcube globe -o earth.html", "litcube globe --sun now -o now.html",
                              "litcube globe --style dots -o dots.html",
                              "litcube globe map.jpg --atmosphere none -o moon.html",
                              "litcube globe --embed fragment --max-bytes 100k -o post.html", NULL},
    .most_inputs = 1,
    .own_size = sizeof(GlobeOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &PLANET_OPTIONS, &CHART_OPTIONS,
                                           &PLACE_OPTIONS, &MAP_DATA_OPTIONS, &STAGE_OPTIONS,
                                           &OBJECT_OPTIONS, &MOTION_OPTIONS, &LIGHT_OPTIONS,
                                           &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS, NULL},
    .defaults = DEFAULTS,
    .presets = (const Preset[]){{"antique", ANTIQUE}, {0}},
    .omits = (const char *const[]){"light-spin", "light-motion", "lighting=live", "embed=starter",
                                   "motion=faces", NULL}};
