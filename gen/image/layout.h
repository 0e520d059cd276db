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
    LAYOUT_SIX,
    LAYOUT_AUTO_SPHERE /* as LAYOUT_AUTO, but a picture that is nearly 2:1 is a map too */
} Layout;

/* What --layout means for a planet, a globe or a panorama. */
static inline Layout layout_for_sphere(Layout layout) {
    return layout == LAYOUT_AUTO ? LAYOUT_AUTO_SPHERE : layout;
}

static inline bool layout_is_auto(Layout layout) {
    return layout == LAYOUT_AUTO || layout == LAYOUT_AUTO_SPHERE;
}

/* Within 6% of 2:1, as a map is that has lost a border. */
bool shape_is_nearly_whole_map(int width, int height);

Layout layout_guess(const Image *image);

/* Cuts a cross or a strip, lying or standing, into six empty images. */
bool layout_cut(const Image *image, Layout layout, Image faces[SIDE_COUNT], Error *error);

#endif
