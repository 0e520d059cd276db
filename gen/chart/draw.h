/* Marks as SVG, which is sharp at any size and takes a host's colours. */
#ifndef LITCUBE_CHART_DRAW_H
#define LITCUBE_CHART_DRAW_H

#include "chart/sketch.h"
#include "stage/drawing.h"

/* Adds an <svg> that fills `parent`, which stands for so many units around the plane's centre. Put
 * transforms on the parent: on an <svg>, Chromium plays them on its main thread. */
void chart_draw_marks(Drawing *drawing, Element *parent, const Chart *chart, const Mark *marks,
                      double width, double height);

/* Call it once if any marks were drawn. It styles them, and adds the hooks and pointing. */
void chart_draw_styles(Drawing *drawing, const Chart *chart, const Sketch *sketches, size_t count);

/* The legend and the table, whether the marks were drawn or painted. */
void chart_draw_key(Drawing *drawing, const Chart *chart);

#endif
