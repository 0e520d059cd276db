#include "cube/cube.h"
#include "cube/shape.h"
#include "cube/studio.h"
#include "options/places.h"
#include "options/shadow.h"
#include "options/shared.h"
#include "publish/publish.h"

#include <stdint.h>

typedef struct {
    CubeOptions cube;
    bool debug, explain;
} CubeArguments;

#define AT(field) .offset = offsetof(CubeArguments, cube.field)

static bool parse_images(const Option *option, const char *text, void *field, Error *error) {
    ImageList *list = field;
    if (list->count == SIDE_COUNT)
        return FAIL_USAGE(error, "give it once, or six times for six files");
    return parse_path(option, text, &list->paths[list->count++], error);
}

static const OptionGroup SURFACE_OPTIONS = {
    .title = "Surface",
    .is_own = true,
    .options = (const Option[]){
        {"preset", "planet|studio|textbook", NULL,
         "globe normals, water, city lights, atmosphere and stars; the even light of a box; or the "
         "lesson's values",
         parse_preset},
        {"normals", "flat|globe", "flat", "one normal a face, or lit like a planet", parse_choice,
         AT(normals)},
        {"water-map", "IMAGES", NULL,
         "highlights only where this is white; auto finds the blue, none turns it off",
         parse_images, AT(water_map)},
        {"night-map", "IMAGES", NULL,
         "lights on the dark side; auto is the built-in earth's, none turns it off", parse_images,
         AT(night_map)},
        {"height-map", "IMAGES", NULL, "relief from heights; white is high", parse_images,
         AT(height_map)},
        {"normal-map", "IMAGES", NULL, "relief from a tangent-space normal map", parse_images,
         AT(normal_map)},
        {"normal-green", "up|down", "up",
         "where the normal map's green points: up is OpenGL's, down DirectX's", parse_choice,
         AT(green)},
        {"relief", "N", "1", "the relief's strength", parse_number, AT(relief), 0, 100},
        {"atmosphere", "COLOR", NULL, "a haze and a glow of this colour, or none", parse_color,
         AT(atmosphere)},
        {"sky", "plain|stars", "plain", "what lies behind the cube", parse_choice, AT(sky)},
        {0}}};

static const OptionGroup TEACHING_OPTIONS = {
    .title = "Teaching",
    .is_own = true,
    .options = (const Option[]){
        {"debug", NULL, NULL, "label the faces, draw N, L, R and V, and show the live numbers",
         parse_switch, .offset = offsetof(CubeArguments, debug)},
        {"explain", NULL, NULL,
         "print each face's light in the starting pose; a page is written only with -o",
         parse_switch, .offset = offsetof(CubeArguments, explain)},
        {0}}};

static const char *const PLANET[] = {"normals=globe",        "water-map=auto", "night-map=auto",
                                     "atmosphere=#5aa5ffc0", "sky=stars",      "light=-64deg,20deg",
                                     "ambient=0.16",         "diffuse=1.1",    "specular=0.55",
                                     "shininess=26",         "yaw=32deg",      "pitch=-23deg",
                                     "duration=40s",         "quality=76",     NULL};

/* Keyframes and a host's animation move the faces without any property that an arrow could read. */
static bool check_debug(const Setup *setup, Error *error) {
    return setup->lighting == LIGHTING_LIVE || setup_drivers(setup) == 0 ||
           FAIL_USAGE(error, "--debug follows a moving cube only with --lighting live; use that, "
                             "or --motion still");
}

static bool write_cube(const Request *request, const CubeArguments *own, Report *report,
                       Error *error) {
    Cube cube = {0};
    Subject subject = cube_subject(&cube);
    if (own->debug)
        subject.draw = cube_draw_debug;
    bool ok = (!own->debug || check_debug(&request->setup, error)) &&
              cube_load(&cube, &own->cube, request, report, error) &&
              publish(&subject, request, report, error);
    cube_free(&cube);
    return ok;
}

/* Arrows and layers read the pose from properties, which keyframes on the faces do not set. */
static bool reads_yaw(const CubeArguments *own) {
    const CubeOptions *cube = &own->cube;
    size_t maps = cube->water_map.count + cube->night_map.count + cube->normal_map.count +
                  cube->height_map.count;
    return own->debug || cube->normals != NORMALS_FLAT || maps > 0;
}

static bool run(const Request *asked, void *options, Report *report, Error *error) {
    const CubeArguments *own = options;
    Request settled = *asked, *request = &settled;
    cube_describe(request);
    request->setup.reads_yaw = reads_yaw(own);
    if (!request_settle(request, error) || !shape_fit(&request->setup, CUBE_EDGES, report, error))
        return false;
    if (!own->explain)
        return write_cube(request, own, report, error);
    if (!request->output && request->poster)
        return FAIL_USAGE(error, "--explain takes standard output; for --poster, give -o too");
    explain_cube(&report->output, &request->setup);
    return !request->output || write_cube(request, own, report, error);
}

const Command cube_command = {
    .name = "cube",
    .operands = "[IMAGES]",
    .summary = "a lit cube; with no input, the built-in earth",
    .description = "Makes a lit cube. IMAGES is a folder or six files named for their faces (front "
                   "right back left top bottom, or pz px nz nx py ny), six files in that order, or "
                   "one image: a 2:1 world map, a cross, a strip, or a picture for all six faces. "
                   "With none, it is the earth.",
    .examples =
        (const char *const[]){
            "litcube cube --preset planet -o planet.html", "litcube cube faces/ -o cube.html",
            "litcube cube map.jpg --order yxz --spin 4turn,1turn -o tumble.html",
            "litcube cube photo.jpg --embed fragment --max-bytes 60k -o post.html", NULL},
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(CubeArguments),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &SURFACE_OPTIONS,
                                           &STAGE_OPTIONS, &OBJECT_OPTIONS, &MOTION_OPTIONS,
                                           &PLACE_OPTIONS, &LIGHT_OPTIONS, &SHADOW_OPTIONS,
                                           &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS,
                                           &TEACHING_OPTIONS, NULL},
    .presets = (const Preset[]){
        {"planet", PLANET}, {"studio", STUDIO_SETTINGS}, {"textbook", TEXTBOOK}, {0}}};
