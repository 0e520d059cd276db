/* The eye in a live panorama: its lens, its limits and its zoom buttons. */
#ifndef LITCUBE_PANO_VIEW_H
#define LITCUBE_PANO_VIEW_H

#include "pano/lens.h"
#include "pano/panorama.h"
#include "stage/drawing.h"

typedef struct {
    Lens lens;
    const Expr *focal; /* from the eye to the stage, in CSS px, as a number */
    Css *rule;         /* for what depends on the lens, but not on the pose */
} PanoView;

/* Also puts the limited pose into the drawing's rig. */
PanoView pano_view_draw(Drawing *drawing, const Panorama *panorama);

/* Pins the labels and links, if there are any, over the `sphere` that holds the tiles. */
void pano_hotspots_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view,
                        Element *sphere);

#endif
