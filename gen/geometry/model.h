/* A model as triangles, whatever file it came from. It is y-up, in its own units, and its front
 * faces wind counter-clockwise. Start with {0}. */
#ifndef LITCUBE_GEOMETRY_MODEL_H
#define LITCUBE_GEOMETRY_MODEL_H

#include "base/report.h"
#include "base/vec3.h"
#include "image/image.h"

#define MAX_MODEL_TRIANGLES 10000000
#define MAX_MODEL_VERTICES 30000000
#define MAX_MODEL_MATERIALS 1000000
#define MAX_MODEL_FILES 4096 /* names of material libraries and textures */
#define MAX_MODEL_NUMBER 1e18

typedef struct {
    float position[3];
    float uv[2]; /* from the texture's top left, with the material's offset and scale applied */
    Color color; /* white where the file gives none */
} ModelVertex;

typedef struct {
    uint32_t corners[3];
    uint32_t material;
} ModelTriangle;

/* A point's colour is the product of the material's colour, its texture and the vertex colours. */
typedef struct {
    Color color;
    const Image *texture;    /* or NULL; materials that name one file share one image */
    bool clamps_u, clamps_v; /* or else the texture repeats */
    bool is_double_sided;
} ModelMaterial;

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
} Model;

typedef enum { UP_Y, UP_Z, UP_X } UpAxis;

void model_free(Model *model);

static inline Vec3 vertex_position(const ModelVertex *vertex) {
    return (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]};
}

#endif
