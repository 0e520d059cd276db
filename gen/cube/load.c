#include "cube/cube.h"

#include "base/file.h"

#include <string.h>

static const Color PAPER = {250, 249, 246, 255};

static bool is_earth(const Cube *cube, const Request *request) {
    return request->input_count == 0 &&
           (cube->options->fill.kind != FILL_COLOR || cube_is_drawn(cube));
}

static bool is_photo_of_earth(const Cube *cube, const Request *request) {
    return is_earth(cube, request) && !cube_is_drawn(cube);
}

static bool is_word(const ImageList *list, const char *word) {
    return list->count == 1 && strcmp(list->paths[0], word) == 0;
}

static bool names_images(const ImageList *list) {
    return list->count > 0 && !is_word(list, "auto") && !is_word(list, "none");
}

static bool check_options(const CubeOptions *options, const Setup *setup, Error *error) {
    bool has_bumps = options->normal_map.count > 0 || options->height_map.count > 0;
    if (options->spine && (options->radius > 0 || options->fill.kind == FILL_INSIDE))
        return FAIL_USAGE(error,
                          "a book is square and solid; leave out --radius and --fill inside");
    if (options->normal_map.count > 0 && options->height_map.count > 0)
        return FAIL_USAGE(error, "give --normal-map or --height-map, not both");
    if (setup->lighting == LIGHTING_BAKED && (has_bumps || options->normals == NORMALS_GLOBE))
        return FAIL_USAGE(error,
                          "light per pixel cannot be baked; use --lighting live or fixed, or "
                          "--normals flat with no normal or height map");
    if (setup->light.distance > 0 && options->normals == NORMALS_GLOBE)
        return FAIL_USAGE(error, "--light-distance lights each face by itself, which would break a "
                                 "globe at its edges; use --normals flat, or a distant light");
    return true;
}

static bool load_built_in(CubeMap *cube_map, EarthMap which, const char *name, Report *report,
                          Error *error) {
    Image image;
    return planet_earth(which, &image, error) &&
           cube_map_adopt(cube_map, &image, name, LAYOUT_MAP, IMAGE_COLOR, report, error);
}

/* A single map is taken to be laid out like the colours, if the user said how those are. */
static bool load_map(const Cube *cube, CubeMap *cube_map, const ImageList *list, const char *option,
                     ImageUse use, const Request *request, Report *report, Error *error) {
    Layout layout =
        list->count == 1 && !path_is_folder(list->paths[0]) ? request->layout : LAYOUT_AUTO;
    layout = cube->options->normals == NORMALS_GLOBE ? layout_for_sphere(layout) : layout;
    return cube_map_load(cube_map, list->paths, list->count, layout, use, request->jobs, report,
                         error) ||
           FAIL_WITHIN(error, "%s", option);
}

static bool load_maps(Cube *cube, const Request *request, Report *report, Error *error) {
    const CubeOptions *options = cube->options;
    bool lights_earth = is_earth(cube, request) && is_word(&options->night_map, "auto");
    bool is_height = options->height_map.count > 0;
    cube->derives_water = is_word(&options->water_map, "auto") &&
                          (request->input_count > 0 || is_photo_of_earth(cube, request));
    if (is_word(&options->water_map, "auto") && !cube->derives_water)
        setup_ignore(&request->setup, "water-map", "a picture to find the blue in");
    cube->has_water = cube->derives_water || names_images(&options->water_map);
    cube->has_night = lights_earth || names_images(&options->night_map);
    cube->has_bumps = is_height || options->normal_map.count > 0;
    if (cube->has_night || is_word(&options->night_map, "none"))
        setup_heed(&request->setup, "night-map");
    if (names_images(&options->water_map) &&
        !load_map(cube, &cube->water, &options->water_map, "--water-map", IMAGE_DATA, request,
                  report, error))
        return false;
    if (cube->has_bumps &&
        !load_map(cube, &cube->bumps, is_height ? &options->height_map : &options->normal_map,
                  is_height ? "--height-map" : "--normal-map", IMAGE_DATA, request, report, error))
        return false;
    if (cube->has_bumps && !is_height)
        report_line(report, "the normal map's green is read as %s; --normal-green changes that",
                    options->green == GREEN_UP ? "up (OpenGL)" : "down (DirectX)");
    if (lights_earth)
        return load_built_in(&cube->night, EARTH_BY_NIGHT, "the built-in city lights", report,
                             error);
    return !cube->has_night || load_map(cube, &cube->night, &options->night_map, "--night-map",
                                        IMAGE_COLOR, request, report, error);
}

static void describe(const Cube *cube, Request *request) {
    Words *words = &request->setup.words;
    const CubeOptions *options = cube->options;
    if (!words->credit && is_photo_of_earth(cube, request))
        words->credit = "Imagery: NASA Visible Earth";
    if (words->alt)
        return;
    words->alt = is_earth(cube, request)     ? "The Earth as a lit cube"
                 : options->spine            ? "A book"
                 : cube->has_cards           ? "A cube with text on its faces"
                 : request->input_count == 0 ? "A plain lit cube"
                 : options->is_box           ? "A box with pictures on its faces"
                                             : "A lit cube with a picture on each face";
}

Color cube_blank_color(const Cube *cube) {
    if (cube_is_drawn(cube))
        return cube->chart.colors.sea;
    return cube->options->fill.kind == FILL_COLOR ? cube->options->fill.color : PAPER;
}

static bool check_cards(const Cube *cube, const Request *request, Error *error) {
    const CubeOptions *options = cube->options;
    if (cube->has_cards && (options->normals == NORMALS_GLOBE || cube->has_water ||
                            cube->has_night || cube->has_bumps))
        return FAIL_USAGE(error,
                          "a face of HTML is lit as a whole; globe normals and maps need pictures");
    bool has_trim = cube->has_cards || options->radius > 0 || options->debug;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Card *card = cube->cards[side];
        has_trim |= options->links[side].url != NULL;
        if (card && *card->css && request->form.embed == EMBED_INLINE)
            return FAIL_USAGE(error,
                              "%s has a style sheet, and --embed inline can hold none; use "
                              "style attributes, or --embed fragment",
                              card->path);
    }
    return !has_trim || request->form.embed != EMBED_STARTER ||
           FAIL_USAGE(error,
                      "a starter has plain faces; for HTML, --link, --radius or --debug, use "
                      "--embed page");
}

static bool open_chart(Cube *cube, Request *request, Error *error) {
    if (cube->options->is_box)
        return true;
    if (!chart_open(&cube->chart, &cube->options->chart, &request->setup, request->input_count > 0,
                    error))
        return false;
    cube->has_chart = !chart_is_blank(&cube->chart);
    return true;
}

bool cube_load(Cube *cube, const CubeOptions *options, Request *request, Report *report,
               Error *error) {
    bool are_named = true;
    *cube = (Cube){.options = options};
    if (request->input_count == 0)
        setup_ignore(&request->setup, "layout", "a picture to read");
    if (!check_options(options, &request->setup, error) || !open_chart(cube, request, error) ||
        (is_photo_of_earth(cube, request) &&
         !load_built_in(&cube->day, EARTH_BY_DAY, "the built-in earth", report, error)) ||
        (request->input_count > 0 && !cube_read_faces(cube, request, &are_named, report, error)))
        return false;
    cube_measure(cube, are_named, report);
    describe(cube, request);
    return load_maps(cube, request, report, error) && check_cards(cube, request, error) &&
           (!cube->arena.failed || FAIL_MEMORY(error));
}

void cube_free(Cube *cube) {
    cube_map_free(&cube->day);
    cube_map_free(&cube->water);
    cube_map_free(&cube->night);
    cube_map_free(&cube->bumps);
    faces_free(cube->images);
    chart_free(&cube->chart);
    card_files_free(&cube->card_files);
    arena_free(&cube->arena);
}
