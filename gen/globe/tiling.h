/* A sphere as flat tiles, in rings of latitude, and their places in one picture: the atlas.
 *
 * Each tile touches the sphere at its centre. Its cell is the part of it that is nearer to that
 * centre than to any other. The cells meet exactly, as the faces of one convex solid. */
#ifndef LITCUBE_GLOBE_TILING_H
#define LITCUBE_GLOBE_TILING_H

#include "base/vec3.h"

#include <stddef.h>

#define MAX_RINGS 13
#define MAX_RING_TILES 24
#define MAX_CELL_EDGES 16

typedef struct {
    double latitude;
    int count;         /* of tiles: the first is at longitude 0, and the rest go east */
    int left, top;     /* of the first tile in the atlas; the rest follow to its right */
    int width, height; /* of one tile */
} Ring;

/* Lengths are in the atlas's px. */
typedef struct {
    Ring rings[MAX_RINGS];
    size_t ring_count;
    double radius;
    int width, height;
} Tiling;

/* A line that is `offset` from a tile's centre, in the direction (x, y) of length 1. */
typedef struct {
    double x, y, offset;
} CellEdge;

typedef struct {
    CellEdge edges[MAX_CELL_EDGES];
    size_t edge_count;
} TileCell;

/* A tile's axes, in the object's. */
typedef struct {
    Vec3 right, down, out;
} TileAxes;

/* Tiles' sides are multiples of this, so that they stay whole px when they are scaled. */
#define TILE_SIDE_STEP 4

/* `margin` is how far a tile must reach past its cell. */
Tiling tiling_make(size_t ring_count, double radius, double margin);

TileAxes tile_axes(const Ring *ring, int index);
TileCell tile_cell(const Tiling *tiling, const Ring *ring, int index);

/* How far a point is inside the cell; negative outside. */
double cell_depth(const TileCell *cell, double x, double y);

typedef struct {
    double left, right;
} RowReach;

/* The part of a row that is at most `margin` outside the cell. Its ends may have crossed. */
RowReach cell_reach(const TileCell *cell, double y, double margin);

#endif
