/* What a panorama has besides its scene's six faces. */
#ifndef LITCUBE_PANO_PANORAMA_H
#define LITCUBE_PANO_PANORAMA_H

#include "pano/pyramid.h"

/* The degrees by which the view may pass its lower and upper limit, to show a hotspot at an edge.
 */
typedef struct {
    double low, high;
} Leeway;

typedef struct {
    Coverage coverage;
    double fov;
    Leeway leeway[2]; /* indexed by AXIS_X and AXIS_Y */
    int face_size;    /* of the faces' own pictures, less their border */
    Pyramid pyramid;  /* finer tiles to lay over those: in a folder, and for a narrow photo */
    /* The part of each face that its picture shows. Only inline output has less than all of it. */
    Region windows[SIDE_COUNT];
    ImageFormat tile_format;
} Panorama;

/* The eye looks along -z, so a direction on the map is mirrored to find its place in the scene. */
static inline Vec3 seen_from_inside(Vec3 direction) {
    return (Vec3){direction.x, direction.y, -direction.z};
}

#endif
