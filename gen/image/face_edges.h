/* Places a game's sky box by its pictures, since games disagree about what its names mean. */
#ifndef LITCUBE_IMAGE_FACE_EDGES_H
#define LITCUBE_IMAGE_FACE_EDGES_H

#include "image/image.h"
#include "image/sides.h"

/* Swaps left and right, and turns top and bottom, so that the square faces' edges meet. Fails if
 * nothing makes them. */
bool faces_join_edges(Image faces[SIDE_COUNT], bool *has_swapped, Error *error);

#endif
