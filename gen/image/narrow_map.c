#include "image/narrow_map.h"

#include "base/number.h"
#include "image/map_faces.h"
#include "image/project.h"
#include "image/resize.h"

#define NARROW_SHARE 0.25
#define GRID_STEPS 128
#define SPARE_PIXELS 4

/* Of the cosine to a face's middle: a little past its corners. */
#define FACE_REACH 0.5

bool coverage_is_narrow(Coverage coverage) {
    double band = cos(radians(coverage.north)) * sin(radians(coverage.height / 2));
    return band * coverage.width / 360 < NARROW_SHARE;
}

bool narrow_map_reduce(const Image *map, Coverage coverage, int size, Image *out, Error *error) {
    double scale = size / map_native_size(map, coverage);
    return scale > 0.8 ? image_copy(map, out, error)
                       : image_resize(map, (int)ceil(map->width * scale),
                                      (int)ceil(map->height * scale), IMAGE_COLOR, out, error);
}

static int even_pixel(double place, int size, int spare) {
    return 2 * (int)round(clamp(0, (place + 1) / 2 * size + spare, size) / 2);
}

static Region window_on(Coverage coverage, Side side, int size) {
    double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (int row = 0; row <= GRID_STEPS; row++)
        for (int column = 0; column <= GRID_STEPS; column++) {
            Vec3 point =
                map_direction(coverage.east + coverage.width * ((double)column / GRID_STEPS - 0.5),
                              coverage.north + coverage.height * ((double)row / GRID_STEPS - 0.5));
            double depth = vec3_dot(point, SIDES[side].normal);
            if (depth < FACE_REACH)
                continue;
            double u = vec3_dot(point, SIDES[side].right) / depth;
            double v = vec3_dot(point, SIDES[side].down) / depth;
            left = fmin(left, u);
            right = fmax(right, u);
            top = fmin(top, v);
            bottom = fmax(bottom, v);
        }
    Region window = {even_pixel(left, size, -SPARE_PIXELS), even_pixel(top, size, -SPARE_PIXELS)};
    window.width = even_pixel(right, size, SPARE_PIXELS) - window.left;
    window.height = even_pixel(bottom, size, SPARE_PIXELS) - window.top;
    return window.width > 0 && window.height > 0 ? window : (Region){0};
}

bool narrow_map_windows(const Image *map, Coverage coverage, int size, int border,
                        Region windows[SIDE_COUNT], Image pictures[SIDE_COUNT], Error *error) {
    Image reduced = {0};
    bool ok = narrow_map_reduce(map, coverage, size, &reduced, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Region window = windows[side] = window_on(coverage, side, size);
        Region region = {window.left - border, window.top - border, window.width + 2 * border,
                         window.height + 2 * border};
        ok = image_init(&pictures[side], region.width, region.height, map->channels, error);
        if (ok)
            project_region(&reduced, coverage, side, size, region, &pictures[side]);
    }
    image_free(&reduced);
    return ok;
}
