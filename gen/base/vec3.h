/* Plain numeric vectors, in CSS's axes: x right, y down, z toward the viewer. */
#ifndef LITCUBE_BASE_VEC3_H
#define LITCUBE_BASE_VEC3_H

#include <math.h>

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, double factor) {
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

/* a·x + b·y + c·z: a vector given in the axes a, b and c. */
static inline Vec3 vec3_combine(Vec3 a, Vec3 b, Vec3 c, Vec3 weights) {
    return vec3_add(vec3_add(vec3_scale(a, weights.x), vec3_scale(b, weights.y)),
                    vec3_scale(c, weights.z));
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 a) {
    return sqrt(vec3_dot(a, a));
}

/* The zero vector stays zero. */
static inline Vec3 vec3_unit(Vec3 a) {
    double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

#endif
