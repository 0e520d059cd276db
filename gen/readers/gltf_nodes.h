/* Where a glTF file's nodes are, and so where its meshes and joints are. */
#ifndef LITCUBE_READERS_GLTF_NODES_H
#define LITCUBE_READERS_GLTF_NODES_H

#include "readers/gltf_data.h"

#define MAX_GLTF_DEPTH 1000
/* Nodes and primitives, counting each time that one is placed. */
#define MAX_GLTF_PLACINGS 1000000

/* For each joint, the map from the mesh as it was bound to the scene. */
typedef struct {
    AffineMap *joints;
    size_t joint_count;
    uint32_t first_joint; /* among the draft's movers' */
} GltfSkin;

typedef struct {
    GltfData *data;
    Skeleton skeleton; /* only a node whose weights are animated has any */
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
