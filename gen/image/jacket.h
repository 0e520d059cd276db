/* A printer's wrap-around cover: a book's back, spine and front in one picture. */
#ifndef LITCUBE_IMAGE_JACKET_H
#define LITCUBE_IMAGE_JACKET_H

#include "base/report.h"
#include "image/image.h"
#include "image/sides.h"

/* The side of the front on which the spine lies. */
typedef enum { BINDING_LEFT, BINDING_RIGHT } Binding;

/* In both of these, `trimmed` is the book's width, height and depth, or zero if it is not known. */

/* Whether a book's one picture is its jacket, and not its front alone. */
bool jacket_is_likely(const Image *picture, Vec3 trimmed);

/* Fills the front, the back and the binding's side of `faces`, which must be empty and which the
 * caller frees even after a failure. Says in the report how it cut. */
bool jacket_cut(const Image *jacket, const char *name, Vec3 trimmed, Binding binding,
                Image faces[SIDE_COUNT], Report *report, Error *error);

#endif
