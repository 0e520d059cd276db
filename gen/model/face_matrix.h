/* Puts a box where a face is, with one short matrix3d().
 *
 * A projective matrix can send a box's corners to those of any convex quad. If it sends the last
 * corner almost onto the line between its neighbours, the box shows as a triangle. A matrix means
 * the same at any scale, so there is always a scale at which small whole numbers are near enough.
 */
#ifndef LITCUBE_MODEL_FACE_MATRIX_H
#define LITCUBE_MODEL_FACE_MATRIX_H

#include "scene/scene.h"

/* The side of a box of one colour, in px. */
#define PLAIN_BOX 64

/* Appends the sixteen arguments. No corner is more than `tolerance` px out of place. */
void face_matrix(Buffer *out, const Face *face, int width, int height, double tolerance);

#endif
