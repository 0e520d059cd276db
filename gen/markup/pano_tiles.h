/* A panorama's tiles, as a tree in which only the branches in view are styled, drawn or loaded.
 *
 *     .lc-side > 4×4 .lc-tile > a picture for each level of that grid
 *                             > 2×2 .lc-tile > ... */
#ifndef LITCUBE_MARKUP_PANO_TILES_H
#define LITCUBE_MARKUP_PANO_TILES_H

#include "markup/drawing.h"
#include "scene/panorama.h"

void pano_draw(Drawing *drawing, const Panorama *panorama);

#endif
