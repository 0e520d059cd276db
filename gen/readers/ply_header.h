/* What a PLY file's header declares, and the numbers that follow it. */
#ifndef LITCUBE_READERS_PLY_HEADER_H
#define LITCUBE_READERS_PLY_HEADER_H

#include "base/arena.h"
#include "readers/content.h"

#define MAX_PLY_DECLARATIONS 256

typedef enum { PLY_VERTICES, PLY_FACES, PLY_STRIPS, PLY_EDGES, PLY_OTHER_ELEMENT } PlyKind;

/* What a property means, under any of the names that programs give it. */
typedef enum {
    PLY_X,
    PLY_Y,
    PLY_Z,
    PLY_NORMAL_X,
    PLY_NORMAL_Y,
    PLY_NORMAL_Z,
    PLY_RED,
    PLY_GREEN,
    PLY_BLUE,
    PLY_SPLAT_RED, /* the constant terms of a Gaussian splat's spherical harmonics */
    PLY_SPLAT_GREEN,
    PLY_SPLAT_BLUE,
    PLY_ALPHA,
    PLY_U,
    PLY_V,
    PLY_TEXTURE_NUMBER,
    PLY_CORNERS,    /* a list */
    PLY_CORNER_UVS, /* a list */
    PLY_OTHER_PROPERTY
} PlyRole;

typedef struct {
    PlyRole role;
    bool is_list;
    BinaryType count_type, type;
} PlyProperty;

typedef struct {
    PlyKind kind;
    size_t rows, property_count;
    const PlyProperty *properties;
} PlyElement;

/* Set the first two fields, and zero the rest. */
typedef struct {
    const char *at, *end;
    bool has_format, is_text, is_big_endian;
    PlyElement elements[MAX_PLY_DECLARATIONS];
    PlyProperty properties[MAX_PLY_DECLARATIONS];
    const char *textures[MAX_PLY_DECLARATIONS];
    size_t element_count, property_count, texture_count;
} PlyFile;

/* The textures' names go in `arena`. */
bool ply_read_header(PlyFile *file, Arena *arena, Error *error);
bool ply_read_number(PlyFile *file, BinaryType type, double *value, Error *error);

/* NULL if the element has no such property. */
const PlyProperty *ply_property(const PlyElement *element, PlyRole role);

#endif
