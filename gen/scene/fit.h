/* How large an object can be, and stay whole on its stage. */
#ifndef LITCUBE_SCENE_FIT_H
#define LITCUBE_SCENE_FIT_H

#include "base/report.h"
#include "scene/setup.h"

/* What must stay in sight, in the object's axes, at a size of 1. */
typedef struct {
    const Vec3 *points;
    size_t count;
    double radius; /* of a ball about the centre, or 0 */
} Hull;

/* For a settled setup. With --size fit it sets the size; otherwise it warns if the stage will cut
 * the object off. It also makes a drag carry the object's surface along. */
void stage_fit(Setup *setup, Hull hull, Report *report);

/* How many of a picture's pixels each of the stage's px should get: enough for a 2x screen or, on a
 * full stage, for a large one. */
double stage_density(const Stage *stage);

#endif
