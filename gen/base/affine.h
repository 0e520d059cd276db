/* Maps of space that keep lines straight: the top three rows of glTF's matrices. */
#ifndef LITCUBE_BASE_AFFINE_H
#define LITCUBE_BASE_AFFINE_H

#include "base/vec3.h"

typedef struct {
    Vec3 x, y, z, origin;
} AffineMap;

#define AFFINE_IDENTITY ((AffineMap){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

static inline Vec3 affine_vector(const AffineMap *map, Vec3 vector) {
    return vec3_combine(map->x, map->y, map->z, vector);
}

static inline Vec3 affine_point(const AffineMap *map, Vec3 point) {
    return vec3_add(map->origin, affine_vector(map, point));
}

static inline double affine_determinant(const AffineMap *map) {
    return vec3_dot(vec3_cross(map->x, map->y), map->z);
}

/* By the inverse transpose, but for its length. */
static inline Vec3 affine_normal(const AffineMap *map, Vec3 normal) {
    Vec3 turned = vec3_combine(vec3_cross(map->y, map->z), vec3_cross(map->z, map->x),
                               vec3_cross(map->x, map->y), normal);
    return vec3_scale(turned, affine_determinant(map) < 0 ? -1 : 1);
}

/* `inner` acts first. */
static inline AffineMap affine_compose(const AffineMap *outer, const AffineMap *inner) {
    return (AffineMap){affine_vector(outer, inner->x), affine_vector(outer, inner->y),
                       affine_vector(outer, inner->z), affine_point(outer, inner->origin)};
}

/* The determinant must not be 0. */
static inline AffineMap affine_inverse(const AffineMap *map) {
    double scale = 1 / affine_determinant(map);
    Vec3 a = vec3_scale(vec3_cross(map->y, map->z), scale);
    Vec3 b = vec3_scale(vec3_cross(map->z, map->x), scale);
    Vec3 c = vec3_scale(vec3_cross(map->x, map->y), scale);
    AffineMap inverse = {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
    inverse.origin = affine_vector(&inverse, vec3_scale(map->origin, -1));
    return inverse;
}

static inline void affine_add(AffineMap *sum, const AffineMap *map, double weight) {
    sum->x = vec3_add(sum->x, vec3_scale(map->x, weight));
    sum->y = vec3_add(sum->y, vec3_scale(map->y, weight));
    sum->z = vec3_add(sum->z, vec3_scale(map->z, weight));
    sum->origin = vec3_add(sum->origin, vec3_scale(map->origin, weight));
}

/* From 16 numbers, a column at a time. */
static inline AffineMap affine_from_matrix(const double m[16]) {
    return (AffineMap){
        {m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

/* `rotation` is a quaternion, x, y, z and w, of any length. */
static inline AffineMap affine_from_parts(const double translation[3], const double rotation[4],
                                          const double scale[3]) {
    double x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
    double square = x * x + y * y + z * z + w * w, k = square > 0 ? 2 / square : 0;
    return (AffineMap){
        vec3_scale((Vec3){1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)},
                   scale[0]),
        vec3_scale((Vec3){k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)},
                   scale[1]),
        vec3_scale((Vec3){k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)},
                   scale[2]),
        {translation[0], translation[1], translation[2]}};
}

#endif
