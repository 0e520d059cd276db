/* The meshes of a glTF scene, and their instances, as faces or points in the draft. */
#ifndef LITCUBE_READERS_GLTF_MESHES_H
#define LITCUBE_READERS_GLTF_MESHES_H

#include "readers/gltf_nodes.h"

#define MAX_GLTF_MORPHINGS 300000000 /* vertices, times the morph targets that move each */

bool gltf_add_meshes(const GltfNodes *nodes);

#endif
