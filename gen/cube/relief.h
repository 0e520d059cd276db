/* A face's normals, pixel by pixel: flat or a globe's, bent by a height map or a normal map. */
#ifndef LITCUBE_CUBE_RELIEF_H
#define LITCUBE_CUBE_RELIEF_H

#include "image/image.h"
#include "image/sides.h"

/* Which way a normal map's green points in the picture: up for OpenGL, down for DirectX. */
typedef enum { GREEN_UP, GREEN_DOWN } Green;

typedef struct {
    Side side;
    bool is_round;
    const Image *bumps; /* square, and at least 2 px */
    bool is_height;
    bool follows_map; /* a normal map's axes are east and north, not the face's own */
    Green green;
    double strength;
} Relief;

/* Fills three empty images with (1 + n) / 2, which the caller frees even after a failure. */
bool relief_normals(const Relief *relief, Image normals[3], Error *error);

#endif
