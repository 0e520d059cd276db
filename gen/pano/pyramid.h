/* Cuts a cube map into a pyramid of encoded tiles. */
#ifndef LITCUBE_PANO_PYRAMID_H
#define LITCUBE_PANO_PYRAMID_H

#include "image/codec.h"
#include "image/cube_map.h"

/* Each tile has this many of its neighbours' pixels on every side, so that tiles overlap. */
#define TILE_BORDER 2

/* Browsers leave holes in larger parts of a face, which reach far behind the eye. */
#define LEAST_GRID 4

#define MAX_FACE_SIZE 32768
#define MAX_LEVELS 8

typedef struct {
    int size;      /* of a face, in pixels */
    int grid;      /* tiles along a face's side */
    Buffer *tiles; /* see level_tile */
} Level;

/* Start with {0}. */
typedef struct {
    Level levels[MAX_LEVELS]; /* from the coarsest; each is twice the size of the one before */
    int level_count;
    CubeMap remainder; /* six faces of half the coarsest level's size */
} Pyramid;

typedef struct {
    int size; /* the finest faces have this size, or a few pixels more */
    Encoding encoding;
    int jobs;
    const Report *report; /* for progress */
} TileOptions;

/* The cube map must be opaque. Free the pyramid even after a failure. */
bool pyramid_make(Pyramid *pyramid, const CubeMap *cube_map, TileOptions tiling, Error *error);
void pyramid_free(Pyramid *pyramid);

/* Empty for a tile that lies outside a partial map. */
static inline Buffer *level_tile(const Level *level, Side side, int column, int row) {
    return &level->tiles[((int)side * level->grid + row) * level->grid + column];
}

/* Copies a region of one of six equal faces. Past the face's edge it shows the next face. */
bool faces_cut(const Image faces[SIDE_COUNT], Side side, Region region, Image *out, Error *error);

#endif
