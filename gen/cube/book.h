/* A hardback: two boards and a spine, which stand out a little around a block of pages. */
#ifndef LITCUBE_CUBE_BOOK_H
#define LITCUBE_CUBE_BOOK_H

#include "cube/paint.h"

/* In the units of the book's edges. */
typedef struct {
    Vec3 edges;
    Side spine;
    double board;    /* its thickness */
    Vec3 inside;     /* the edges of the room between the boards */
    Vec3 block;      /* the edges of the pages */
    Vec3 block_move; /* from the book's centre to theirs */
} Book;

Book book_of(Vec3 edges, Side spine);

/* Whether a side shows pages, and not the cover. */
static inline bool book_is_open_at(const Book *book, Side side) {
    return side != SIDE_FRONT && side != SIDE_BACK && side != book->spine;
}

/* Shades a side of the cover in place: the groove by the hinge, or the curve of the spine. */
void book_shade_cover(Side spine, Side side, Image *image);

/* Makes a new image of an open side: the rim of the cover, in `cloth`'s colours, and clear within.
 */
bool book_cut_rim(const Book *book, Side side, const Image *cloth, Image *out, Error *error);

/* Makes a new image of the edges of the pages. */
bool book_paint_pages(const Book *book, Side side, PixelSize size, Image *out, Error *error);

#endif
