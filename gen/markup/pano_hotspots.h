#ifndef LITCUBE_MARKUP_PANO_HOTSPOTS_H
#define LITCUBE_MARKUP_PANO_HOTSPOTS_H

#include "markup/pano_view.h"

/* Pins the labels and links, if there are any, over the `sphere` that holds the tiles. */
void pano_hotspots_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view,
                        Element *sphere);

#endif
