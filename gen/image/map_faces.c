#include "image/map_faces.h"

#include "base/number.h"
#include "base/parallel.h"
#include "image/project.h"
#include "image/resize.h"

#include <stdlib.h>

#define BAND_ROWS 32

typedef struct {
    Image map;
    Coverage coverage;
    Image *faces;
    int samples; /* along each side of a pixel: 1 or 2 */
} FaceProjection;

double map_native_size(const Image *map, Coverage coverage) {
    return map->width * (360 / coverage.width) / PI;
}

/* Toward a pole a row's pixels crowd together, and a sample covers many. Averaging each row over
 * that many first keeps the poles from shimmering. */
static void blur_row(FaceProjection *job, int y, double sample_width, Color *row) {
    Image *map = &job->map;
    int width = map->width;
    double north = job->coverage.north + job->coverage.height * (0.5 - (y + 0.5) / map->height);
    int reach = (int)clamp(0, sample_width / cos(radians(north)) / 2, (width - 1) / 2.0);
    if (reach == 0)
        return;
    for (int x = -reach; x <= width + reach; x++)
        row[x + reach] = image_get(
            map, coverage_wraps(job->coverage) ? (x + width) % width : (int)clamp(0, x, width - 1),
            y);
    double weight = 1.0 / (2 * reach + 1);
    ColorSum sum = {0};
    for (int x = 0; x <= 2 * reach; x++)
        color_sum_add(&sum, row[x], weight);
    for (int x = 0; x < width; x++) {
        image_put(map, x, y, color_sum_mean(sum));
        color_sum_add(&sum, row[x + 2 * reach + 1], weight);
        color_sum_add(&sum, row[x], -weight);
    }
}

static bool project_band(void *context, size_t index, Error *error) {
    const FaceProjection *job = context;
    Side side = (Side)(index % SIDE_COUNT);
    Image *face = &job->faces[side];
    int size = face->width, samples = job->samples, top = (int)(index / SIDE_COUNT) * BAND_ROWS;
    int rows = size - top < BAND_ROWS ? size - top : BAND_ROWS;
    Region region = {0, samples * top, samples * size, samples * rows};
    Image band = {size, rows, face->channels, image_at(face, 0, top)};
    if (samples > 1 && !image_init(&band, region.width, region.height, face->channels, error))
        return false;
    project_region(&job->map, job->coverage, side, samples * size, region, &band);
    if (samples > 1) {
        image_halve_into(&band, (Region){0, 0, band.width, band.height}, face, 0, top);
        image_free(&band);
    }
    return true;
}

bool map_faces(const Image *map, Coverage coverage, int size, int jobs, Image faces[SIDE_COUNT],
               Error *error) {
    FaceProjection job = {.coverage = coverage, .faces = faces};
    Color *row = calloc(2 * (size_t)map->width + 1, sizeof *row);
    bool ok = (row || FAIL_MEMORY(error)) &&
              image_halve_to(map, (int)ceil(8 * size * coverage.width / 360), &job.map, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = image_init(&faces[side], size, size, map->channels, error);
    if (ok) {
        double reduction = map_native_size(&job.map, coverage) / size;
        job.samples = reduction > 1.1 ? 2 : 1;
        for (int y = 0; y < job.map.height; y++)
            blur_row(&job, y, reduction / job.samples, row);
        size_t bands = (size_t)(size + BAND_ROWS - 1) / BAND_ROWS;
        ok = parallel_try(SIDE_COUNT * bands, jobs, project_band, &job, error);
    }
    free(row);
    image_free(&job.map);
    return ok;
}
