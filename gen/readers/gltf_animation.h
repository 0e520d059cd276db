/* One moment of a glTF animation. */
#ifndef LITCUBE_READERS_GLTF_ANIMATION_H
#define LITCUBE_READERS_GLTF_ANIMATION_H

#include "readers/gltf_nodes.h"

/* Moves the nodes to the pose that the draft asks for, if any, and lists the animations in the
 * summary. */
bool gltf_pose(GltfNodes *nodes);

#endif
