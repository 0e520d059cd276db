/* A model as triangles, whatever file it came from. It is y-up, in its own units, and its front
 * faces wind counter-clockwise. Start with {0}. */
#ifndef LITCUBE_GEOMETRY_MODEL_H
#define LITCUBE_GEOMETRY_MODEL_H

#include "base/report.h"
#include "base/vec3.h"
#include "geometry/animation.h"
#include "image/image.h"

#define MAX_MODEL_TRIANGLES 10000000
#define MAX_MODEL_VERTICES 30000000
#define MAX_MODEL_MATERIALS 1000000
#define MAX_MODEL_FILES 4096 /* names of material libraries and textures */
#define MAX_MODEL_NUMBER 1e18

typedef struct {
    float position[3];
    float uv[2];    /* from the texture's top left, with the material's offset and scale applied */
    Color color;    /* white where the file gives none */
    uint32_t mover; /* in the model's animation, or 0 if it has none */
} ModelVertex;

typedef struct {
    uint32_t corners[3];
    uint32_t material;
} ModelTriangle;

/* The pictures that a material can have beside its colour's. Their channels are as in glTF. */
typedef enum {
    MAP_METAL_ROUGHNESS, /* blue scales the metalness, and green the roughness */
    MAP_EMISSIVE,        /* sRGB, and scales the emissive colour */
    MAP_OCCLUSION,       /* red is the share of the surrounding light that arrives */
    MAP_NORMAL,          /* red leans toward the picture's right, and green toward its top */
    MAP_COUNT
} FinishMapKind;

typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } Wrap;

typedef struct {
    const Image *image;  /* or NULL */
    int uv_set;          /* which of the model's `uv_sets` */
    float uv_rows[2][3]; /* each coordinate in the picture, from that set's u, v and 1 */
    Wrap wraps[2];
    bool is_pixelated;
    float strength; /* of an occlusion map or a normal map */
} ModelMap;

/* How a material answers light. */
typedef struct {
    float metalness, roughness; /* from 0 to 1 */
    float emissive[3];          /* linear light, which may be over 1 */
    bool is_unlit;              /* it shows its colour as it is */
    ModelMap maps[MAP_COUNT];
} ModelFinish;

/* For a file that says nothing of it: a satin plastic. */
#define PLAIN_FINISH ((ModelFinish){.roughness = 0.6F})

/* A point's colour is the product of the material's colour, its texture and the vertex colours. */
typedef struct {
    Color color;
    const Image *texture; /* or NULL; materials that name one file share one image */
    Wrap wrap_u, wrap_v;
    bool is_double_sided;
    bool is_pixelated;  /* the texture is meant to show its texels as squares */
    float alpha_cutoff; /* if over 0, alpha from here up is opaque, and the rest is clear */
    ModelFinish finish;
    bool blends_light; /* vertex colours blend as linear light, and not as sRGB numbers */
    bool is_faceted;   /* its triangles' normals are their own, flat ones */
} ModelMaterial;

/* These two belong to a triangle's corners, so that they never keep vertices from being joined. */
typedef struct {
    float at[3][3]; /* each of unit length, or zero where the file gives none */
} CornerNormals;

typedef struct {
    float at[3][2];
} CornerUvs;

typedef enum { UP_Y, UP_Z, UP_X, UP_MINUS_Y, UP_MINUS_Z, UP_MINUS_X } UpAxis;

/* A point cloud has vertices and no triangles. */
typedef struct {
    ModelVertex *vertices;
    size_t vertex_count;
    ModelTriangle *triangles; /* none is without area */
    size_t triangle_count;
    ModelMaterial *materials;
    size_t material_count;
    Image **textures;
    size_t texture_count;
    /* One for each triangle, from malloc, or NULL. Only a model that was read with its finish has
     * them, and simplifying drops them. */
    CornerNormals *normals;
    CornerUvs *uv_sets[MAP_COUNT];
    /* What was done to the file's coordinates: `origin` was subtracted, and `up` turned to y. */
    Vec3 origin;
    UpAxis up;
    /* Or NULL. The vertices are as it starts, but for parts that start scaled to nothing, which are
     * at full size. Simplifying keeps it with the source. */
    Animation *animation;
} Model;

void model_free(Model *model);

/* With its corners' normals and UVs, over the triangle at `to`. */
void model_move_triangle(Model *model, size_t from, size_t to);

/* Turns a vector so that the axis `up` becomes y. These are rotations, so windings hold. */
Vec3 stand_up(Vec3 at, UpAxis up);

/* Where a point that is given in the file's own units and axes lies among the model's vertices. */
Vec3 model_point_from_file(const Model *model, Vec3 point);

static inline Vec3 vertex_position(const ModelVertex *vertex) {
    return (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]};
}

#endif
