/* Connects time and scrolling to the pose. */
#ifndef LITCUBE_STAGE_MOTION_H
#define LITCUBE_STAGE_MOTION_H

#include "stage/drawing.h"

/* Sets the drawing's rig and lamp, and adds the animations that its drive needs. */
void motion_draw(Drawing *drawing);

/* Prints the sheet's terms as calc() or as keyframes. Until document_finish, the sheet has the
 * names that a learner should see. */
void motion_resolve(Drawing *drawing);

#endif
