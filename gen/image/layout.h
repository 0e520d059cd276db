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
    LAYOUT_JACKET, /* see image/jacket.h */
    LAYOUT_SHEET,  /* 3×2 or 2×3 */
    LAYOUT_SIX,
    LAYOUT_AUTO_SPHERE, /* as LAYOUT_AUTO, but a picture that is nearly 2:1 is a map too */
    /* From here on, a strip, a sheet or six files in a stated order: see layout_position. */
    LAYOUT_ORDERED,
    LAYOUT_LAST_ORDERED = LAYOUT_ORDERED + 0777777
} Layout;

/* Reads an order as --layout takes it: six faces' names with commas between, or their initials. */
bool layout_parse_order(const char *text, Layout *out);

/* Where a side comes in a stated order, from 0. */
static inline int layout_position(Layout layout, Side side) {
    return (int)((layout - LAYOUT_ORDERED) >> 3 * side & 7);
}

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

/* Cuts a cross, a strip or a sheet, lying or standing, into six empty images. `cells` says where
 * each came from, counting along the rows from 0. */
bool layout_cut(const Image *image, Layout layout, Image faces[SIDE_COUNT], int cells[SIDE_COUNT],
                Error *error);

#endif
