/* The eye in a live panorama: its lens, its limits and its zoom buttons. */
#ifndef LITCUBE_MARKUP_PANO_VIEW_H
#define LITCUBE_MARKUP_PANO_VIEW_H

#include "markup/drawing.h"
#include "scene/outlook.h"
#include "scene/panorama.h"

typedef struct {
    Lens lens;
    const Expr *focal; /* from the eye to the stage, in CSS px, as a number */
    Css *rule;         /* for what depends on the lens, but not on the pose */
} PanoView;

/* Also puts the limited pose into the drawing's rig. */
PanoView pano_view_draw(Drawing *drawing, const Panorama *panorama);

#endif
