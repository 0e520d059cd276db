/* Where a glTF file's nodes are, and so where its meshes and joints are. */
#ifndef LITCUBE_READERS_GLTF_NODES_H
#define LITCUBE_READERS_GLTF_NODES_H

#include "readers/affine.h"
#include "readers/gltf_data.h"

#define MAX_GLTF_DEPTH 1000
#define MAX_GLTF_PLACINGS                                                                          \
    1000000 /* nodes and primitives, counting each time that one is placed                         \
             */

typedef struct {
    double translation[3], rotation[4], scale[3];
    bool has_matrix; /* which then stands for those three */
    AffineMap matrix;
    double *weights; /* of its mesh's morph targets, if an animation sets them */
    size_t weight_count;
    size_t parent; /* or NO_ITEM */
} GltfNode;

/* For each joint, the map from the mesh as it was bound to the scene. */
typedef struct {
    AffineMap *joints;
    size_t joint_count;
} GltfSkin;

typedef struct {
    GltfData *data;
    GltfNode *at;
    size_t count;
    GltfSkin *skins;
} GltfNodes;

typedef struct {
    size_t node, mesh;
    AffineMap map;
} PlacedMesh;

/* The nodes at rest. Their memory is the file's. */
bool gltf_nodes_init(GltfNodes *nodes, GltfData *data);

/* Appends a PlacedMesh for each mesh in the default scene. */
bool gltf_place_meshes(const GltfNodes *nodes, Buffer *placed);

/* With no joints if the node has no skin. */
GltfSkin gltf_skin_of(const GltfNodes *nodes, size_t node);

#endif
