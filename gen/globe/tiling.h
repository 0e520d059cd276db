/* A sphere as flat tiles, in rings of latitude, and their places in one picture: the atlas.
 *
 * Each tile touches the sphere at its centre. Its cell is the part of it that is nearer to that
 * centre than to any other. The cells meet exactly, as the faces of one convex solid. */
#ifndef LITCUBE_GLOBE_TILING_H
#define LITCUBE_GLOBE_TILING_H

#include "chart/plane.h"

#define MAX_RINGS 13
#define MAX_RING_TILES 24
#define MAX_TILES (MAX_RINGS * MAX_RING_TILES)

typedef struct {
    double latitude;
    int count;         /* of tiles: the first is at longitude 0, and the rest go east */
    int first;         /* the number of tiles in the rings before it */
    int left, top;     /* of the first tile in the atlas; the rest follow to its right */
    int width, height; /* of one tile */
} Ring;

/* Lengths are in the atlas's px. */
typedef struct {
    Ring rings[MAX_RINGS];
    size_t ring_count, tile_count;
    double radius;
    int width, height;
} Tiling;

/* Tiles' sides are multiples of this, so that they stay whole px when they are scaled. */
#define TILE_SIDE_STEP 4

/* `margin` is how far a tile must reach past its cell. */
Tiling tiling_make(size_t ring_count, double radius, double margin);

PlaneAxes tile_axes(const Ring *ring, int index);
PlaneCell tile_cell(const Tiling *tiling, const Ring *ring, int index);

/* From the centre to the tiles' surface, in a direction of length 1. It is 1 at a tile's middle. */
double tiling_reach(const Tiling *tiling, Vec3 direction);

typedef struct {
    double left, right;
} RowReach;

/* The part of a row that is at most `margin` outside the cell. Its ends may have crossed. */
RowReach cell_reach(const PlaneCell *cell, double y, double margin);

#endif
