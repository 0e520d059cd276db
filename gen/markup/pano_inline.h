/* A panorama in style attributes alone: the tiles in view, each with its place worked out. */
#ifndef LITCUBE_MARKUP_PANO_INLINE_H
#define LITCUBE_MARKUP_PANO_INLINE_H

#include "markup/drawing.h"
#include "scene/panorama.h"

void pano_draw_inline(Drawing *drawing, const Panorama *panorama);

/* The matrix3d() that lays a box along a side, facing the eye, with its middle at `middle`: px to
 * the side's right, down it, and out to it. */
const char *pano_placement(Arena *arena, Side side, Vec3 middle);

#endif
