/* Pixels with depth, for faces that are painted from the nearest to the farthest. In that order
 * what is hidden need not be shaded, however many faces lie on one another. */
#ifndef LITCUBE_RENDER_CANVAS_H
#define LITCUBE_RENDER_CANVAS_H

#include "image/image.h"
#include "render/raster.h"

typedef struct Veil Veil;

/* Nearness is 1 / depth, so that zeroed memory is infinitely far. */
typedef struct {
    Image image;     /* what is opaque */
    float *nearness; /* of that */
    Span *screens;   /* for each block of a row, a span behind which nothing can show */
    Veil *veils;     /* what lies before it and can be seen through; NULL until there is any */
    bool failed;
} Canvas;

typedef Color (*ColorAt)(const void *context, int x, int y);

/* Free it even after a failure. */
bool canvas_init(Canvas *canvas, int width, int height, Error *error);
void canvas_free(Canvas *canvas);

/* Asks for the colours of only those pixels that may show. */
void canvas_paint(Canvas *canvas, const Span *span, ColorAt color_at, const void *context);

/* Lays the veils over the image, once all is painted. */
bool canvas_finish(Canvas *canvas, Error *error);

#endif
