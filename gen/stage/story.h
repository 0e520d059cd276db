#ifndef LITCUBE_STAGE_STORY_H
#define LITCUBE_STAGE_STORY_H

#include "stage/drawing.h"

/* Follows the host's paragraphs from stop to stop. On the window it leaves --lc-story-x and -y, in
 * degrees from the starting pose, and --lc-story-zoom. A subject seen from inside does its own
 * zooming. */
void story_draw(Drawing *drawing);

#endif
