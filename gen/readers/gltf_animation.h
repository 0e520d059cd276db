/* A glTF file's animations. */
#ifndef LITCUBE_READERS_GLTF_ANIMATION_H
#define LITCUBE_READERS_GLTF_ANIMATION_H

#include "readers/gltf_nodes.h"

#define MAX_GLTF_KEY_NUMBERS 50000000 /* in one animation */

/* Moves the nodes to the pose that the draft asks for, or to the start of the animation that it
 * asks for, which it is given. Lists the animations in the summary. */
bool gltf_pose(GltfNodes *nodes);

#endif
