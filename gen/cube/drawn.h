/* A chart on a cube: each face is the tangent plane of a sixth of the earth. */
#ifndef LITCUBE_CUBE_DRAWN_H
#define LITCUBE_CUBE_DRAWN_H

#include "cube/build.h"
#include "cube/trim.h"

/* Cuts the chart to the faces. It is painted into their pictures where the page cannot have SVG,
 * or where the land must lie under layers of light. */
bool drawn_cube_build(const CubeBuild *build, Embed embed);

/* Once the faces are drawn; one that is left out is NULL. */
void drawn_cube_draw(Drawing *drawing, Element *const faces[SIDE_COUNT]);

#endif
