/* Puts the pins' labels where stage/label_layout.h finds room, for each size of the stage. */
#ifndef LITCUBE_STAGE_LABELS_H
#define LITCUBE_STAGE_LABELS_H

#include "stage/drawing.h"

/* On a pin: how far it must lean toward the eye for its label to show. */
#define LABEL_LEAN_INPUT "--lc-lean"

/* Pin N has the class lc-pin-N, counting from 1. */
void labels_draw(Drawing *drawing);

#endif
