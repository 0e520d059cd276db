/* Marks as pixels, for posters and for forms that have no style sheet. */
#ifndef LITCUBE_CHART_PAINT_H
#define LITCUBE_CHART_PAINT_H

#include "chart/sketch.h"
#include "image/image.h"

/* A plane's point (a, b) is at the pixel (X / Z, Y / Z), where (X, Y, Z) = a·x + b·y + origin. Z
 * is positive. */
typedef struct {
    Vec3 x, y, origin;
} PlaneView;

/* For a plane that is seen square on, with its centre at a pixel. */
static inline PlaneView plane_view_flat(double x, double y, double scale) {
    return (PlaneView){{scale, 0, 0}, {0, scale, 0}, {x, y, 1}};
}

typedef struct {
    const Chart *chart;
    Image *image;
    float *cover; /* zero between marks */
} MarkBrush;

bool brush_init(MarkBrush *brush, const Chart *chart, Image *image, Error *error);
void brush_free(MarkBrush *brush);

/* Paints a mark, and those that follow it. */
void marks_paint(MarkBrush *brush, const Mark *marks, PlaneView view);

#endif
