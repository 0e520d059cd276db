/* The six sides of a cube, and the names that files give them. */
#ifndef LITCUBE_IMAGE_SIDES_H
#define LITCUBE_IMAGE_SIDES_H

#include "base/vec3.h"

typedef enum {
    SIDE_FRONT,
    SIDE_RIGHT,
    SIDE_BACK,
    SIDE_LEFT,
    SIDE_TOP,
    SIDE_BOTTOM,
    SIDE_COUNT
} Side;

typedef struct {
    const char *name;
    Vec3 right, down, normal; /* the picture's axes, seen from outside */
} SideAxes;

extern const SideAxes SIDES[SIDE_COUNT];

/* The point at (u, v), each from 0 to 1, on a side of the cube from -1 to 1. */
static inline Vec3 side_point(Side side, double u, double v) {
    const SideAxes *axes = &SIDES[side];
    return vec3_combine(axes->right, axes->down, axes->normal, (Vec3){2 * u - 1, 2 * v - 1, 1});
}

typedef enum {
    NAMING_NONE,
    NAMING_WORDS,   /* sky_Front.png, pos-z.jpg */
    NAMING_GAME,    /* sky_ft.tga, skyft.tga */
    NAMING_LETTERS, /* sky_f.jpg */
    NAMING_COUNT
} Naming;

/* The side that a file is named for in that way, or SIDE_COUNT. */
Side side_from_path(const char *path, Naming naming);

#endif
