/* The colours of a globe: those that turn with it, and those that the light keeps still. */
#ifndef LITCUBE_GLOBE_LOOK_H
#define LITCUBE_GLOBE_LOOK_H

#include "globe/spot.h"
#include "globe/world.h"
#include "render/raster.h"
#include "render/shade.h"

/* Pictures that hold still while the globe turns. */
typedef enum {
    STILL_HALO,  /* the air around its outline */
    STILL_VEIL,  /* over it: the shade and the air */
    STILL_DUSK,  /* a mask: where the night's lights are on */
    STILL_SHINE, /* a mask: where water would glint */
    STILL_COUNT
} StillKind;

/* How far the halo reaches, in radii of the outline. */
#define HALO_REACH 1.2

/* Keep it where it is until look_free. Threads may share it. */
typedef struct {
    const World *world;
    const Setup *setup;
    Image reduced[MAP_COUNT];
    const Image *maps[MAP_COUNT]; /* NULL for one that does not show */
    Shader shader;
    Camera camera;
    Vec3 light;      /* L, in the viewer's axes */
    double eye;      /* its distance, in radii */
    double outline;  /* its radius on the stage, in px */
    double sight;    /* how far from its centre the stage can show anything, in px along an axis */
    bool shows_rim;  /* a zoom may put the outline out of sight */
    double peak;     /* the brightest matte light, or 1. The day map holds that much */
    bool is_painted; /* the day map holds all of the light, which then turns with it */
} Look;

/* `radius` is the globe's, in the pixels of the sharpest picture that will be made of it. */
bool look_init(Look *look, const World *world, const Scene *scene, double radius, Error *error);
bool look_free(Look *look, Error *error);

/* Whether a map needs tiles of its own, and whether a still picture shows anything. */
bool look_has_coat(const Look *look, MapKind kind);
bool look_has_still(const Look *look, StillKind kind);

Color look_coat(const Look *look, MapKind kind, const Spot *spot);

/* These take a point of the stage, from its centre and in radii of the outline. Past the outline,
 * it is as if the edge of the globe went on. */
Color look_still(const Look *look, StillKind kind, double x, double y);
Color look_surface(const Look *look, double x, double y); /* all but the halo, at the start */

#endif
