/* A panorama: a cube map, seen from inside. */
#ifndef LITCUBE_PANO_PANO_H
#define LITCUBE_PANO_PANO_H

#include "options/command.h"
#include "pano/panorama.h"
#include "publish/subject.h"

typedef struct {
    double fov;        /* NAN for auto */
    Coverage coverage; /* no width where it was not given; no height where the shape decides it */
} PanoOptions;

/* What was read, and the latest tiles that were made of it. Start with {0}. */
typedef struct {
    PanoOptions *options;
    CubeMap cube_map;
    Panorama panorama;
} Pano;

extern const Command pano_command;

/* Reads the settled request's images. A photo's own first view goes into the request's pose and
 * the panorama's fov, where the user gave none. */
bool pano_load(Pano *pano, PanoOptions *options, Request *request, Report *report, Error *error);

/* Fits the view and the motion to what was read, and checks that each hotspot is in the picture. */
bool pano_fit(Pano *pano, Request *request, Error *error);
void pano_free(Pano *pano);

Subject pano_subject(Pano *pano);

/* A Subject's make_scene, for a Pano. It also replaces the Pano's pyramid. */
bool pano_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error);

/* A panorama's sides, with their tiles as a tree in which only the branches in view are styled,
 * drawn or loaded.
 *
 *     .lc-side > .lc-base, the side's own picture
 *              > the whole side as a tile > 4×4 tiles > a picture for each level of that grid
 *                                                     > 2×2 tiles > ... */
void pano_draw(Drawing *drawing);

/* A panorama in style attributes alone: the tiles in view, each with its place worked out. */
void pano_draw_inline(Drawing *drawing);

/* The matrix3d() that lays a box along a side, facing the eye, with its middle at `middle`: px to
 * the side's right, down it, and out to it. */
const char *pano_placement(Arena *arena, Side side, Vec3 middle);

#endif
