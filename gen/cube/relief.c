#include "cube/relief.h"

/* At strength 1, white stands this many half edges above black. */
#define HEIGHT_RANGE 0.04

/* All vectors here are in the face's axes: right, down and out. */

static double slope_between(const Image *heights, int x, int y, int dx, int dy) {
    int last = heights->width - 1;
    int x0 = x >= dx ? x - dx : x, x1 = x + dx <= last ? x + dx : x;
    int y0 = y >= dy ? y - dy : y, y1 = y + dy <= last ? y + dy : y;
    double rise = (image_get(heights, x1, y1).g - image_get(heights, x0, y0).g) / 255.0;
    return rise * heights->width / (2.0 * (x1 - x0 + y1 - y0));
}

static Vec3 bend_by_height(const Relief *relief, int x, int y, Vec3 point, Vec3 smooth) {
    Vec3 slope = {slope_between(relief->bumps, x, y, 1, 0),
                  slope_between(relief->bumps, x, y, 0, 1), 0};
    if (relief->is_round) {
        /* The same slope, on the sphere that the face is projected from. */
        slope.z = -vec3_dot(slope, point);
        slope = vec3_scale(slope, vec3_length(point));
    }
    return vec3_sub(smooth, vec3_scale(slope, HEIGHT_RANGE * relief->strength));
}

static Vec3 bend_by_normal_map(const Relief *relief, int x, int y, Vec3 point, Vec3 smooth) {
    const SideAxes *axes = &SIDES[relief->side];
    Vec3 right = {1, 0, 0};
    if (relief->follows_map)
        right = vec3_cross((Vec3){axes->right.y, axes->down.y, axes->normal.y}, point);
    right = vec3_unit(vec3_sub(right, vec3_scale(smooth, vec3_dot(right, smooth))));
    Color stored = image_get(relief->bumps, x, y);
    double green = relief->green == GREEN_UP ? 1 : -1;
    return vec3_combine(right, vec3_cross(right, smooth), smooth,
                        (Vec3){relief->strength * (stored.r / 127.5 - 1),
                               relief->strength * green * (stored.g / 127.5 - 1),
                               fmax(0.01, stored.b / 127.5 - 1)});
}

static void put_component(Image *image, int x, int y, double component) {
    uint8_t grey = color_byte(127.5 * (1 + component));
    image_put(image, x, y, (Color){grey, grey, grey, 255});
}

bool relief_normals(const Relief *relief, Image normals[3], Error *error) {
    int size = relief->bumps->width;
    for (size_t i = 0; i < 3; i++)
        if (!image_init(&normals[i], size, size, 3, error))
            return false;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            Vec3 point = {(2.0 * x + 1) / size - 1, (2.0 * y + 1) / size - 1, 1};
            Vec3 normal = relief->is_round ? vec3_unit(point) : (Vec3){0, 0, 1};
            normal = vec3_unit((relief->is_height ? bend_by_height : bend_by_normal_map)(
                relief, x, y, point, normal));
            put_component(&normals[0], x, y, normal.x);
            put_component(&normals[1], x, y, normal.y);
            put_component(&normals[2], x, y, normal.z);
        }
    return true;
}
