/* Finds the pixels that a face covers. */
#ifndef LITCUBE_RENDER_RASTER_H
#define LITCUBE_RENDER_RASTER_H

#include "scene/rig.h"

typedef struct {
    Vec3 x, y, z; /* the object's axes, turned */
    double eye_z; /* the eye is at (0, 0, eye_z) */
    double focal; /* in pixels of the picture */
    int width, height;
} Camera;

/* The pixels of one row, from `left` up to `right`. */
typedef struct {
    int y, left, right;
    double nearness, step; /* 1 / depth at `left`, and its change for each pixel */
} Span;

static inline double span_nearness(const Span *span, int x) {
    return span->nearness + (x - span->left) * span->step;
}

typedef void (*SpanTask)(void *context, const Span *span);

/* For a rig of constants. `scale` is pixels per CSS px. */
Camera camera_of(const Rig *rig, double scale);

/* A point of the object, seen from the eye: z is negative in front of it. */
static inline Vec3 camera_sees(const Camera *camera, Vec3 point) {
    return vec3_sub(vec3_combine(camera->x, camera->y, camera->z, point),
                    (Vec3){0, 0, camera->eye_z});
}

bool camera_sees_front(const Camera *camera, const Face *face);

/* Visits what is covered, whichever side shows. The corners are flat and convex, and there are at
 * most MAX_CORNERS. */
void raster_polygon(const Camera *camera, const Vec3 *corners, size_t count, SpanTask task,
                    void *context);

/* From pixels to places on a face's pictures. */
typedef struct {
    const Camera *camera;
    const Face *face;
    Vec3 shares[3]; /* dot products of a ray with these weigh the first three UVs */
} FaceMapping;

FaceMapping face_mapping(const Camera *camera, const Face *face);
Uv face_mapping_uv(const FaceMapping *mapping, int x, int y);

#endif
