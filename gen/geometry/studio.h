/* Studio light: a bright sky, a ring of soft lamps and a dim floor. It is the same all round the
 * upright axis, so it can be painted onto a model and still seem to stay with the viewer. */
#ifndef LITCUBE_GEOMETRY_STUDIO_H
#define LITCUBE_GEOMETRY_STUDIO_H

#include "geometry/paint.h"

#define STUDIO_HEIGHTS 64
#define STUDIO_ROUGHNESSES 8
#define STUDIO_LEVELS 1024

typedef struct {
    double exposure;
    /* From 0 to 1: how far the light falls off downward and in hollows, to show a bare shape. */
    double drama;
    /* From 0 to 1: how far walls that face sideways differ from those that face forward or back. */
    double wall_contrast;
} StudioLook;

typedef struct {
    StudioLook look;
    /* By the height of a direction, from -1 to 1: the light on a matte surface that faces that way,
     * and the light that a glossy one mirrors from there. */
    float matte[STUDIO_HEIGHTS + 1];
    float mirrored[STUDIO_ROUGHNESSES + 1][STUDIO_HEIGHTS + 1];
    float linear[256];                /* of an sRGB byte */
    float encoded[STUDIO_LEVELS + 1]; /* sRGB from 0 to 255, by the square root of the light */
} Studio;

void studio_init(Studio *studio, StudioLook look);

/* The light that comes from a direction whose upward part is `height`. */
double studio_radiance(double height);

typedef struct {
    SurfacePoint surface;
    double openness; /* the share of the studio's light that the rest of the model lets reach it */
} OpenPoint;

/* How a point is looked at. */
typedef struct {
    Vec3 to_eye;    /* of length 1 */
    double azimuth; /* of the viewer, in radians from z toward x: the lamps stay with it */
} Gaze;

/* With a NULL gaze it is the colour to paint on, which holds for any yaw. */
Color studio_shade(const Studio *studio, const OpenPoint *at, const Gaze *gaze);

#endif
