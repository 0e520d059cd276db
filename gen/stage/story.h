#ifndef LITCUBE_STAGE_STORY_H
#define LITCUBE_STAGE_STORY_H

#include "stage/drawing.h"

/* Adds to the window a box of its size, for the stage and its scroller to go in. */
Element *story_add_teller(Drawing *drawing);

/* Follows the host's paragraphs from stop to stop. On the teller it leaves --lc-story-x and -y, in
 * degrees from the starting pose, --lc-story-zoom, and --lc-story-progress, from 0 to 1. A subject
 * seen from inside does its own zooming. */
void story_draw(Drawing *drawing);

/* For a page, which has no host: an empty paragraph for each stop. */
void story_add_paragraphs(Drawing *drawing, Element *parent);

#endif
