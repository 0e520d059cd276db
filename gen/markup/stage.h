/* The boxes around the faces. For drawing.c. */
#ifndef LITCUBE_MARKUP_STAGE_H
#define LITCUBE_MARKUP_STAGE_H

#include "markup/drawing.h"

void stage_draw(Drawing *drawing);

/* The transform functions that put the eye in its place, each followed by a space. */
const char *stage_camera(Drawing *drawing);

#endif
