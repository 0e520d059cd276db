#include "globe/world.h"

#include "base/parallel.h"
#include "image/codec.h"
#include "image/resize.h"
#include "planet/planet.h"

#include <string.h>

static bool is_auto(const char *name) {
    return strcmp(name, "auto") == 0;
}

static bool names_file(const char *name) {
    return !is_auto(name) && strcmp(name, "none") != 0;
}

static bool load_map(const char *path, ImageUse use, Image *map, Report *report, Error *error) {
    if (!image_load(path, use, map, report, error))
        return false;
    if (!shape_is_nearly_whole_map(map->width, map->height))
        return FAIL(error,
                    "%s is %d×%d; a globe needs an equirectangular map, which is twice as wide as "
                    "it is high",
                    path, map->width, map->height);
    report_line(report, "read %s (%d×%d) as an equirectangular map", path, map->width, map->height);
    if (map->width != 2 * map->height)
        report_line(report, "note: %s is not quite 2:1; it is taken for a whole map", path);
    return true;
}

/* Where a map is transparent, the globe is black. */
static bool load_opaque(const char *option, const char *path, ImageUse use, Image *map,
                        Report *report, Error *error) {
    if (!load_map(path, use, map, report, error))
        return option && FAIL_WITHIN(error, "%s", option);
    image_flatten(map, (Color){0, 0, 0, 255});
    return true;
}

bool world_has_water(const World *world, const Request *request) {
    const char *name = world->options->water_map;
    return name ? strcmp(name, "none") != 0 : request->input_count == 0;
}

static bool load_water(World *world, const Request *request, Report *report, Error *error) {
    const char *name = world->options->water_map;
    bool is_guessed = !name || is_auto(name);
    if (!world_has_water(world, request))
        return true;
    Image mask = {0};
    /* The edge of a glint needs no more than half the resolution. */
    bool ok =
        (is_guessed ? image_halve(&world->maps[MAP_DAY], &mask, error)
                    : load_opaque("--water-map", name, IMAGE_DATA, &mask, report, error)) &&
        planet_water(&mask, is_guessed, request->setup.light.color, &world->maps[MAP_WATER], error);
    image_free(&mask);
    return ok;
}

typedef struct {
    Image *map;
    MapKind kind;
    const Image *clouds;
} Clouding;

/* Clouds whiten the day, and hide the lights and the glint. Only the water's map has alpha. */
static void cover_row(void *context, size_t row) {
    const Clouding *job = context;
    const Image *clouds = job->clouds;
    int y = (int)row, width = job->map->width, height = job->map->height;
    int first = job->kind == MAP_WATER ? 3 : 0, end = job->kind == MAP_WATER ? 4 : 3;
    uint8_t level = job->kind == MAP_DAY ? 255 : 0;
    bool is_aligned = clouds->width == width && clouds->height == height;
    for (int x = 0; x < width; x++) {
        uint8_t cover = is_aligned ? image_get(clouds, x, y).g
                                   : image_sample(clouds, (x + 0.5) / width, (y + 0.5) / height).g;
        uint8_t *pixel = image_at(job->map, x, y);
        for (int i = first; i < end; i++)
            pixel[i] = byte_over(level, pixel[i], cover);
    }
}

static bool add_clouds(World *world, int jobs, Report *report, Error *error) {
    Image clouds = {0};
    bool ok =
        load_opaque("--cloud-map", world->options->cloud_map, IMAGE_DATA, &clouds, report, error);
    for (MapKind kind = 0; ok && kind < MAP_COUNT; kind++)
        parallel_for((size_t)world->maps[kind].height, jobs, cover_row,
                     &(Clouding){&world->maps[kind], kind, &clouds});
    image_free(&clouds);
    return ok;
}

/* The built-in lights have a bloom that suits a small cube. A globe wants less of that, and
 * brighter towns. */
static void kindle(Image *lights) {
    uint8_t levels[256];
    for (int i = 0; i < 256; i++)
        levels[i] = color_byte(1.5 * (i - 9));
    for (uint8_t *byte = lights->pixels, *end = image_at(lights, 0, lights->height); byte < end;
         byte++)
        *byte = levels[*byte];
}

static bool load_earth_map(void *maps, size_t kind, Error *error) {
    Image *map = (Image *)maps + kind;
    if (!planet_earth(kind == MAP_DAY ? EARTH_BY_DAY : EARTH_BY_NIGHT, map, error))
        return false;
    if (kind == MAP_NIGHT)
        kindle(map);
    return true;
}

static bool load_earth(World *world, int jobs, Error *error) {
    size_t count = is_auto(world->options->night_map) ? 2 : 1;
    return parallel_try(count, jobs, load_earth_map, world->maps, error);
}

bool world_load(World *world, const Request *request, Report *report, Error *error) {
    Image *maps = world->maps;
    const GlobeOptions *options = world->options;
    return (request->input_count == 0 ? load_earth(world, request->jobs, error)
                                      : load_opaque(NULL, request->inputs[0], IMAGE_COLOR,
                                                    &maps[MAP_DAY], report, error)) &&
           (!names_file(options->night_map) ||
            load_opaque("--night-map", options->night_map, IMAGE_COLOR, &maps[MAP_NIGHT], report,
                        error)) &&
           load_water(world, request, report, error) &&
           (!names_file(options->cloud_map) || add_clouds(world, request->jobs, report, error));
}

void world_free(World *world) {
    chart_free(&world->chart);
    for (MapKind kind = 0; kind < MAP_COUNT; kind++)
        image_free(&world->maps[kind]);
}
