/* The eye in a live panorama: its lens and its limits. */
#ifndef LITCUBE_PANO_VIEW_H
#define LITCUBE_PANO_VIEW_H

#include "pano/lens.h"
#include "pano/panorama.h"
#include "stage/drawing.h"

typedef struct {
    Lens lens;
    const Expr *pace; /* of the yaw at its fastest, in radians for each cycle of the spin */
    Css *rule;        /* for what depends on the lens, but not on the pose */
} PanoView;

/* Also gives the drawing its camera, and puts the limited pose into its rig. */
PanoView pano_view_draw(Drawing *drawing, const Panorama *panorama);

#endif
