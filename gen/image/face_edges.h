/* Places a cube map's faces by their pictures, since tools disagree about their order and turns. */
#ifndef LITCUBE_IMAGE_FACE_EDGES_H
#define LITCUBE_IMAGE_FACE_EDGES_H

#include "image/image.h"
#include "image/sides.h"

/* Which of the faces are surely on their sides already. */
typedef enum { KNOWN_NONE, KNOWN_FRONT, KNOWN_ALL } KnownSides;

/* For each side, the face that goes there. */
typedef struct {
    Side from[SIDE_COUNT];
    int turns[SIDE_COUNT]; /* quarters, clockwise */
    bool meets;            /* if not, no way does, and this one leaves the faces as they are */
    bool is_sure;          /* they meet as parts of one view do, not as plain borders would */
} FaceOrder;

/* The way in which square regions' edges meet best, with the least change. */
FaceOrder face_order_find(const Image *const images[SIDE_COUNT], const Region regions[SIDE_COUNT],
                          KnownSides known);

bool face_order_apply(const FaceOrder *order, Image faces[SIDE_COUNT], Error *error);

#endif
