#include "image/project.h"

#include "base/number.h"
#include "base/parallel.h"
#include "image/resize.h"

#include <stdlib.h>

typedef struct {
    Image map;
    Image *faces;
    int samples; /* along each side of a pixel */
} Projection;

/* Toward a pole a row's pixels crowd together, and a face pixel covers many. Averaging each row
 * over that many first keeps the poles from shimmering. */
static void blur_row(Image *map, int y, double face_pixel, Color *row) {
    int width = map->width;
    double span = face_pixel / sin(PI * (y + 0.5) / map->height);
    int reach = (int)fmin(span / 2, (width - 1) / 2.0);
    if (reach == 0)
        return;
    for (int x = 0; x < width; x++)
        row[x] = image_get(map, x, y);
    double weight = 1.0 / (2 * reach + 1);
    ColorSum sum = {0};
    for (int x = -reach; x <= reach; x++)
        color_sum_add(&sum, row[(x + width) % width], weight);
    for (int x = 0; x < width; x++) {
        image_put(map, x, y, color_sum_mean(sum));
        color_sum_add(&sum, row[(x + reach + 1) % width], weight);
        color_sum_add(&sum, row[(x - reach + width) % width], -weight);
    }
}

/* `east` is in turns from the map's centre, and `south` in half turns from the equator. */
static void add_sample(ColorSum *sum, const Image *map, double east, double south, double weight) {
    double x = (east + 1.5) * map->width - 0.5;
    double y = clamp(0, (south + 0.5) * map->height - 0.5, map->height - 1);
    int left = (int)x % map->width, right = left + 1 < map->width ? left + 1 : 0;
    int top = (int)y, bottom = top + (y > top);
    double across = x - (int)x, down = y - top;
    color_sum_add(sum, image_get(map, left, top), weight * (1 - across) * (1 - down));
    color_sum_add(sum, image_get(map, right, top), weight * across * (1 - down));
    color_sum_add(sum, image_get(map, left, bottom), weight * (1 - across) * down);
    color_sum_add(sum, image_get(map, right, bottom), weight * across * down);
}

/* The four sides share one longitude and latitude, and the two poles another. */
static void add_all_sides(ColorSum sums[SIDE_COUNT], const Image *map, double u, double v,
                          double weight) {
    double east = atan(u) / (2 * PI), south = atan(v / sqrt(1 + u * u)) / PI;
    for (Side side = SIDE_FRONT; side <= SIDE_LEFT; side++)
        add_sample(&sums[side], map, east + 0.25 * side, south, weight);
    east = atan2(u, v) / (2 * PI);
    south = 0.5 - atan(sqrt(u * u + v * v)) / PI;
    add_sample(&sums[SIDE_TOP], map, east, -south, weight);
    add_sample(&sums[SIDE_BOTTOM], map, 0.5 - east, south, weight);
}

static void project_row(void *context, size_t row) {
    const Projection *job = context;
    int size = job->faces[0].width, samples = job->samples, y = (int)row;
    double step = 2.0 / (size * samples);
    for (int x = 0; x < size; x++) {
        ColorSum sums[SIDE_COUNT] = {{0}};
        for (int down = 0; down < samples; down++)
            for (int across = 0; across < samples; across++)
                add_all_sides(sums, &job->map, (x * samples + across + 0.5) * step - 1,
                              (y * samples + down + 0.5) * step - 1, 1.0 / (samples * samples));
        for (Side side = 0; side < SIDE_COUNT; side++)
            image_put(&job->faces[side], x, y, color_sum_mean(sums[side]));
    }
}

bool project_map(const Image *map, int size, int jobs, Image faces[SIDE_COUNT], Error *error) {
    Projection job = {.faces = faces};
    Color *row = calloc((size_t)map->width, sizeof *row);
    bool ok = (row || FAIL_MEMORY(error)) && image_halve_to(map, 8 * size, &job.map, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = image_init(&faces[side], size, size, map->channels, error);
    if (ok) {
        /* In map pixels, at the middle of a face. */
        double face_pixel = job.map.width / (PI * size);
        job.samples = face_pixel > 1.1 ? 2 : 1;
        for (int y = 0; y < job.map.height; y++)
            blur_row(&job.map, y, face_pixel / job.samples, row);
        parallel_for((size_t)size, jobs, project_row, &job);
    }
    free(row);
    image_free(&job.map);
    return ok;
}
