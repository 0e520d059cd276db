#include "cube/cube.h"
#include "cube/shape.h"
#include "options/places.h"
#include "options/shadow.h"
#include "options/shared.h"
#include "publish/publish.h"

#include <stdint.h>

static const char *const PLANET[] = {"normals=globe",        "water-map=auto", "night-map=auto",
                                     "atmosphere=#5aa5ffc0", "sky=auto",       "light=-62deg,20deg",
                                     "ambient=0.2",          "diffuse=1.15",   "specular=0.55",
                                     "shininess=16",         "yaw=32deg",      "pitch=-23deg",
                                     "duration=40s",         "quality=76",     NULL};

/* The side that faces the reader shows its picture's own colours, and no side falls far below. */
static const char *const EVEN_LIGHT[] = {"light=-10deg,20deg", "ambient=0.68", "diffuse=0.4",
                                         "specular=0", NULL};

static const char *const BOOK[] = {"binding=left", "pitch=-18deg", "perspective=1500", NULL};

/* The cube has the shared values for these, unless it shows text, a chart or places. */
static const char *const AUTOS[] = {"yaw=auto",     "pitch=auto",    "ambient=auto",
                                    "diffuse=auto", "specular=auto", NULL};

/* Keyframes and a host's animation move the faces without any property that an arrow could read. */
static bool check_debug(const CubeOptions *options, const Setup *setup, Error *error) {
    return !options->debug || setup->lighting == LIGHTING_LIVE || setup_drivers(setup) == 0 ||
           FAIL_USAGE(error, "--debug follows a moving cube only with --lighting live; use that, "
                             "or --motion still");
}

/* Arrows, relief and the layers of flat faces read the pose from properties. */
static bool reads_yaw(const Cube *cube, const Setup *setup) {
    bool has_flat_layers =
        cube->options->normals == NORMALS_FLAT && (cube->has_water || cube->has_night);
    return cube->options->debug ||
           (setup->lighting != LIGHTING_FIXED && (cube->has_bumps || has_flat_layers));
}

static bool write_cube(Cube *cube, Request *request, Report *report, Error *error) {
    const CubeOptions *options = cube->options;
    request->setup.reads_yaw = reads_yaw(cube, &request->setup);
    if (!cube_choose(cube, request, error) || !request_settle(request, error) ||
        !check_debug(options, &request->setup, error) ||
        !shape_fit(&request->setup, cube->edges, report, error))
        return false;
    if (options->explain && !request->output && request->poster)
        return FAIL_USAGE(error, "--explain takes standard output; for --poster, give -o too");
    if (options->explain)
        explain_cube(&report->output, &request->setup);
    Subject subject = {cube, cube_make_scene, options->debug ? cube_draw_debug : cube_draw};
    return (options->explain && !request->output) || publish(&subject, request, report, error);
}

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    Request request = *asked;
    CubeOptions *options = own;
    Cube cube = {0};
    if (options->links[SPINE_LINK].url)
        options->links[spine_side(options)] = options->links[SPINE_LINK];
    bool ok = cube_load(&cube, options, &request, report, error) &&
              write_cube(&cube, &request, report, error);
    cube_free(&cube);
    return ok;
}

static bool run_box(const Request *asked, void *own, Report *report, Error *error) {
    CubeOptions *options = own;
    options->is_box = true;
    options->sky = BEHIND_PLAIN;
    if (asked->input_count == 0 && options->fill.kind != FILL_COLOR)
        return FAIL_USAGE(
            error, "box takes IMAGES, or for a plain one --fill COLOR; see litcube box --help");
    return run(asked, options, report, error);
}

const Command cube_command = {
    .name = "cube",
    .operands = "[IMAGES]",
    .summary = "a lit cube; with no input, the built-in earth",
    .description =
        "Makes a lit cube. IMAGES is a folder or six files named for their faces (front right back "
        "left top bottom, or pz px nz nx py ny), six files in that order, or one image: a 2:1 "
        "world map, a cross, a strip, or a picture for all six faces. Any face may be a piece of "
        "HTML, such as front.html. With no input it is the earth or, with --fill, a plain cube.",
    .examples =
        (const char *const[]){
            "litcube cube --preset planet -o planet.html", "litcube cube faces/ -o cube.html",
            "litcube cube --fill tomato -o plain.html",
            "litcube cube --style map --route Oslo:Tokyo -o map.html",
            "litcube cube map.jpg --order yxz --spin 4turn,1turn -o tumble.html",
            "litcube cube photo.jpg --embed fragment --max-bytes 60k -o post.html", NULL},
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(CubeOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &FACE_OPTIONS,
                                           &SURFACE_OPTIONS, &CHART_OPTIONS, &STAGE_OPTIONS,
                                           &OBJECT_OPTIONS, &MOTION_OPTIONS, &PLACE_OPTIONS,
                                           &MAP_DATA_OPTIONS, &LIGHT_OPTIONS, &SHADOW_OPTIONS,
                                           &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS,
                                           &TEACHING_OPTIONS, NULL},
    .defaults = AUTOS,
    .omits = (const char *const[]){"layout=jacket", NULL},
    .presets = (const Preset[]){{"planet", PLANET},
                                {"even", EVEN_LIGHT},
                                {"studio", EVEN_LIGHT},
                                {"textbook", TEXTBOOK},
                                {0}}};

const Command box_command = {
    .name = "box",
    .operands = "[IMAGES]",
    .summary = "a book, a package or a photo cube, in its pictures' proportions",
    .description =
        "Makes a box in an even light, with a shadow. IMAGES is one picture for its front, or "
        "a folder or up to six files, named for their faces (front right back left top bottom, "
        "cover, spine) or in that order. A face may be a piece of HTML, and a book may be one "
        "picture of its whole jacket. A face with no picture takes its colours from the "
        "edges of the front. Photos whose shapes make no box are put whole on a cube.",
    .examples = (const char *const[]){"litcube box cover.jpg --preset book -o book.html",
                                      "litcube box faces/ -o package.html",
                                      "litcube box photo.jpg --dimensions 4x3x1 --embed fragment "
                                      "--background transparent -o post.html",
                                      NULL},
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(CubeOptions),
    .run = run_box,
    .groups =
        (const OptionGroup *const[]){&OUTPUT_OPTIONS, &LAYOUT_OPTIONS, &BOX_OPTIONS, &FACE_OPTIONS,
                                     &STAGE_OPTIONS, &OBJECT_OPTIONS, &MOTION_OPTIONS,
                                     &PLACE_OPTIONS, &LIGHT_OPTIONS, &SHADOW_OPTIONS,
                                     &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS, NULL},
    .defaults = EVEN_LIGHT,
    .presets = (const Preset[]){{"book", BOOK}, {0}}};
