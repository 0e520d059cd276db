/* Six faces packed into one image. */
#ifndef LITCUBE_IMAGE_LAYOUT_H
#define LITCUBE_IMAGE_LAYOUT_H

#include "image/image.h"
#include "image/sides.h"

typedef enum {
    LAYOUT_AUTO,
    LAYOUT_MAP,
    LAYOUT_CROSS,
    LAYOUT_STRIP,
    LAYOUT_SAME,
    LAYOUT_SIX
} Layout;

Layout layout_guess(const Image *image);

/* Cuts a cross or a strip, lying or standing, into six empty images. */
bool layout_cut(const Image *image, Layout layout, Image faces[SIDE_COUNT], Error *error);

#endif
