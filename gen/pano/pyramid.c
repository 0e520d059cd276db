#include "pano/pyramid.h"

#include "base/number.h"
#include "base/parallel.h"
#include "image/narrow_map.h"
#include "image/project.h"
#include "image/resize.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_TILE 640
#define LEAST_LEVEL_SIZE 300

/* Larger levels are most of the work, and readers fetch the least of them. */
#define LARGEST_CAREFUL_LEVEL 1200

/* One level's work: each task makes a tile, encodes it, and halves it into the next level's
 * faces. So the finest level is never whole in memory. */
typedef struct {
    const CubeMap *cube_map;
    TileOptions tiling;
    const Level *level;
    const Image *faces; /* NULL to project the map */
    const Image *map;
    Image *halves; /* or NULL */
    double total_pixels;
    atomic_llong done_pixels;
} Cutting;

static Color color_toward(const Image faces[SIDE_COUNT], Vec3 point) {
    Side nearest = SIDE_FRONT;
    for (Side side = 1; side < SIDE_COUNT; side++)
        if (vec3_dot(point, SIDES[side].normal) > vec3_dot(point, SIDES[nearest].normal))
            nearest = side;
    const SideAxes *axes = &SIDES[nearest];
    Vec3 on_face = vec3_scale(point, 0.5 / vec3_dot(point, axes->normal));
    return image_sample(&faces[nearest], 0.5 + vec3_dot(on_face, axes->right),
                        0.5 + vec3_dot(on_face, axes->down));
}

static void fill_from_faces(const Image faces[SIDE_COUNT], Side side, Region region, Image *out) {
    int size = faces[side].width;
    for (int y = 0; y < region.height; y++)
        for (int x = 0; x < region.width;) {
            int column = region.left + x, row = region.top + y, run = 1;
            if (column >= 0 && column < size && row >= 0 && row < size) {
                run = size - column < region.width - x ? size - column : region.width - x;
                memcpy(image_at(out, x, y), image_at(&faces[side], column, row),
                       (size_t)run * (size_t)out->channels);
            } else {
                Vec3 point = side_point(side, (column + 0.5) / size, (row + 0.5) / size);
                image_put(out, x, y, color_toward(faces, point));
            }
            x += run;
        }
}

bool faces_cut(const Image faces[SIDE_COUNT], Side side, Region region, Image *out, Error *error) {
    if (!image_init(out, region.width, region.height, faces[side].channels, error))
        return false;
    fill_from_faces(faces, side, region, out);
    return true;
}

/* Whether the map reaches the circle around a tile, with room to spare. */
static bool is_covered(Coverage coverage, Side side, int column, int row, int grid) {
    Vec3 middle = vec3_unit(side_point(side, (column + 0.5) / grid, (row + 0.5) / grid));
    double cosine = 1;
    for (int u = column; u <= column + 1; u++)
        for (int v = row; v <= row + 1; v++) {
            Vec3 corner = vec3_unit(side_point(side, (double)u / grid, (double)v / grid));
            cosine = fmin(cosine, vec3_dot(middle, corner));
        }
    return radians(coverage_distance(coverage, middle) - 1) < 1.2 * acos(cosine);
}

static bool cut_tile(const Cutting *job, Side side, int column, int row, Error *error) {
    const Level *level = job->level;
    Coverage coverage = job->cube_map->coverage;
    if (!is_covered(coverage, side, column, row, level->grid))
        return true;
    int inner = level->size / level->grid, outer = inner + 2 * TILE_BORDER;
    Region region = {column * inner - TILE_BORDER, row * inner - TILE_BORDER, outer, outer};
    Image tile;
    if (!image_init(&tile, outer, outer, 3, error))
        return false;
    if (job->faces)
        fill_from_faces(job->faces, side, region, &tile);
    else
        project_region(job->map, coverage, side, level->size, region, &tile);
    if (job->halves)
        image_halve_into(&tile, (Region){TILE_BORDER, TILE_BORDER, inner, inner},
                         &job->halves[side], column * inner / 2, row * inner / 2);
    bool ok =
        image_encode(&tile, job->tiling.encoding, level_tile(level, side, column, row), error);
    image_free(&tile);
    return ok;
}

static bool run_task(void *context, size_t index, Error *error) {
    Cutting *job = context;
    int grid = job->level->grid, place = (int)(index / SIDE_COUNT);
    long long inner = job->level->size / grid;
    /* Threads that wrote to one face would wait for each other's pages. */
    bool ok = cut_tile(job, (Side)(index % SIDE_COUNT), place % grid, place / grid, error);
    long long done = atomic_fetch_add(&job->done_pixels, inner * inner) + inner * inner;
    report_progress(job->tiling.report, "tiling", (double)done / job->total_pixels);
    return ok;
}

/* Sizes are rounded up until every tile of every level can be halved exactly. */
static bool plan_levels(Pyramid *pyramid, int size, Error *error) {
    int count = 1;
    while (count < MAX_LEVELS && size >> count >= LEAST_LEVEL_SIZE)
        count++;
    int step = 2 * LEAST_GRID << (count - 1), coarsest = (size + step - 1) / step * 2 * LEAST_GRID;
    for (int i = 0; i < count; i++) {
        Level level = {.size = coarsest << i, .grid = LEAST_GRID};
        while (level.size > LARGEST_TILE * level.grid)
            level.grid *= 2;
        level.tiles = calloc((size_t)level.grid * (size_t)level.grid * SIDE_COUNT, sizeof(Buffer));
        if (!level.tiles)
            return FAIL_MEMORY(error);
        pyramid->levels[pyramid->level_count++] = level;
    }
    return true;
}

static bool cut_level(Cutting *job, const Level *level, Error *error) {
    job->level = level;
    job->tiling.encoding.is_hasty = level->size > LARGEST_CAREFUL_LEVEL;
    return parallel_try(SIDE_COUNT * (size_t)level->grid * (size_t)level->grid, job->tiling.jobs,
                        run_task, job, error);
}

/* Replaces the faces with their halves. */
static bool cut_and_halve(Cutting *job, const Level *level, Image faces[SIDE_COUNT], Error *error) {
    Image halves[SIDE_COUNT] = {{0}};
    int half = level->size / 2;
    bool ok = true;
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = image_init(&halves[side], half, half, 3, error);
    job->faces = faces[0].pixels ? faces : NULL;
    job->halves = halves;
    ok = ok && cut_level(job, level, error);
    for (Side side = 0; side < SIDE_COUNT; side++)
        image_replace(&faces[side], &halves[side]);
    job->halves = NULL;
    return ok;
}

static bool cut_from_faces(Cutting *job, Pyramid *pyramid, Error *error) {
    const CubeMap *cube_map = job->cube_map;
    Image *faces = pyramid->remainder.faces;
    int finest = pyramid->levels[pyramid->level_count - 1].size;
    bool needs_no_filter =
        cube_map->layout == LAYOUT_MAP && cube_map_native_size(cube_map) < 1.25 * finest;
    bool ok = needs_no_filter || cube_map_faces(cube_map, finest, job->tiling.jobs, faces, error);
    for (int i = pyramid->level_count; ok && i-- > 0;)
        ok = cut_and_halve(job, &pyramid->levels[i], faces, error);
    return ok;
}

/* A narrow map is far smaller than its faces, so it is the map that shrinks from level to level. */
static bool cut_from_map(Cutting *job, Pyramid *pyramid, Error *error) {
    CubeMap shrunk = {.layout = LAYOUT_MAP, .coverage = job->cube_map->coverage};
    bool ok = true;
    for (int i = pyramid->level_count; ok && i-- > 0;) {
        Image next = {0};
        ok = narrow_map_reduce(job->map, shrunk.coverage, pyramid->levels[i].size, &next, error);
        image_replace(&shrunk.map, &next);
        job->map = &shrunk.map;
        ok = ok && cut_level(job, &pyramid->levels[i], error);
    }
    job->map = NULL;
    ok = ok && cube_map_faces(&shrunk, pyramid->levels[0].size / 2, job->tiling.jobs,
                              pyramid->remainder.faces, error);
    cube_map_free(&shrunk);
    return ok;
}

bool pyramid_make(Pyramid *pyramid, const CubeMap *cube_map, TileOptions tiling, Error *error) {
    Cutting job = {.cube_map = cube_map, .tiling = tiling, .map = &cube_map->map};
    *pyramid = (Pyramid){.remainder = {.layout = LAYOUT_SIX, .coverage = WHOLE_SPHERE}};
    if (!plan_levels(pyramid, tiling.size, error))
        return false;
    for (int i = 0; i < pyramid->level_count; i++)
        job.total_pixels += SIDE_COUNT * pow(pyramid->levels[i].size, 2);
    return (coverage_is_narrow(cube_map->coverage) ? cut_from_map : cut_from_faces)(&job, pyramid,
                                                                                    error);
}

void pyramid_free(Pyramid *pyramid) {
    for (int i = 0; i < pyramid->level_count; i++) {
        const Level *level = &pyramid->levels[i];
        for (int tile = 0; tile < SIDE_COUNT * level->grid * level->grid; tile++)
            buffer_free(&level->tiles[tile]);
        free(level->tiles);
    }
    cube_map_free(&pyramid->remainder);
    *pyramid = (Pyramid){0};
}
