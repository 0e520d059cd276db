/* The vertices of a glTF primitive: morphed, skinned, placed and painted. */
#ifndef LITCUBE_READERS_GLTF_VERTICES_H
#define LITCUBE_READERS_GLTF_VERTICES_H

#include "readers/gltf_material.h"
#include "readers/gltf_nodes.h"

#define MAX_JOINT_SETS 8 /* of four joints each */

typedef struct {
    Accessor base;
    Buffer morphs; /* the targets that are in play */
} VertexAttribute;

typedef struct {
    GltfFile *file;
    GltfPaint paint;
    VertexAttribute positions, normals, colors, uvs, map_uvs[MAP_COUNT];
    GltfSkin skin;
    Accessor joints[MAX_JOINT_SETS], weights[MAX_JOINT_SETS];
    size_t joint_set_count, morph_count;
} GltfVertices;

/* For a primitive of the placed mesh. Without `paint`, only positions are read. */
bool gltf_vertices_init(GltfVertices *vertices, const GltfNodes *nodes, const PlacedMesh *placed,
                        const json_t *primitive, const GltfPaint *paint);
void gltf_vertices_free(GltfVertices *vertices);

/* `map` is the node's. A skinned mesh ignores it, and goes where its joints are. */
DraftVertex gltf_vertex(const GltfVertices *vertices, size_t index, const AffineMap *map);

/* Adds the vertex to the draft's movers. `joint` is the one that places a mesh with no skin. */
uint32_t gltf_mover(const GltfVertices *vertices, size_t index, uint32_t joint);

/* Whether the mesh is mirrored, so that its faces must be wound the other way. */
bool gltf_is_mirrored(const GltfVertices *vertices, const AffineMap *map);

#endif
