/* Which of a pyramid's tiles are displayed: those in view, of the level that suits the screen. */
#ifndef LITCUBE_PANO_LEVELS_H
#define LITCUBE_PANO_LEVELS_H

#include "pano/view.h"

/* For the tiles inside .lc-sphere > .lc-sight. */
void pano_levels_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view);

#endif
