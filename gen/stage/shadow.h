/* A soft shadow on the ground under any subject.
 *
 * It is the shadow of an overcast sky, which is the same from every side. So it is painted once,
 * and turns with the object as one more face. Without Stage.has_shadow these functions do nothing.
 */
#ifndef LITCUBE_STAGE_SHADOW_H
#define LITCUBE_STAGE_SHADOW_H

#include "scene/fit.h"
#include "stage/drawing.h"

/* For stage_fit: the hull, with room for the shadow. Any new points are in the arena. */
Hull shadow_hull(Arena *arena, const Setup *setup, Hull hull);

/* For make_scene: sets scene->shadow. `corners` holds three for each triangle, in the px and axes
 * of the scene's faces. The ground touches the lowest of them. */
bool shadow_cast(Scene *scene, const Vec3 *corners, size_t triangle_count, Encoding encoding,
                 Error *error);

/* Adds .lc-shadow to the body. Call it before adding any face. */
void shadow_draw(Drawing *drawing);

#endif
