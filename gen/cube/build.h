/* A cube or a box on its way to becoming a scene. Its last six faces are its outsides. */
#ifndef LITCUBE_CUBE_BUILD_H
#define LITCUBE_CUBE_BUILD_H

#include "cube/paint.h"
#include "cube/source.h"

/* A core that stands this share of the radius back closes the corners, and does not poke out. */
#define CORE_INSET 0.26

typedef struct {
    const Cube *cube;
    Scene *scene;
    const Image *pictures[SIDE_COUNT];
    Vec3 edges;           /* in px */
    double radius;        /* likewise */
    double density;       /* pixels to a px, where a picture has that many */
    double least_density; /* however few a picture has */
    double scale;
    int size, jobs; /* `size` is the side of a face that is cut from a map */
    bool has_layers, has_poster;
    Encoding encoding;
    Error *error;
} CubeBuild;

static inline Face *build_outside(const CubeBuild *build, Side side) {
    return &build->scene->faces[build->scene->face_count - SIDE_COUNT + side];
}

/* Adds the faces with their colours: those of a solid, or of a book. */
bool build_walls(const CubeBuild *build);

/* Gives them their water, night and relief. */
bool build_maps(const CubeBuild *build);

#endif
