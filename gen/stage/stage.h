/* All that surrounds a subject: its boxes, its motion and its controls. */
#ifndef LITCUBE_STAGE_STAGE_H
#define LITCUBE_STAGE_STAGE_H

#include "stage/drawing.h"

void stage_draw(Drawing *drawing);

#endif
