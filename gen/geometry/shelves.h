/* Packs boxes into rows. Start with a width. */
#ifndef LITCUBE_GEOMETRY_SHELVES_H
#define LITCUBE_GEOMETRY_SHELVES_H

#include "image/image.h"

typedef struct {
    int width, height; /* of the whole */
    int left, top;     /* where the next box goes, if it fits */
} Shelves;

static inline Region shelves_place(Shelves *shelves, int width, int height) {
    if (shelves->left + width > shelves->width) {
        shelves->left = 0;
        shelves->top = shelves->height;
    }
    Region box = {shelves->left, shelves->top, width, height};
    shelves->left += width;
    if (box.top + height > shelves->height)
        shelves->height = box.top + height;
    return box;
}

#endif
