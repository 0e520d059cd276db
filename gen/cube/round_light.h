/* The light on a cube whose normals point away from its centre, as a planet's do.
 *
 * N·L comes from two gradients (globe_ramp.h). Eight bits are too few to raise a picture of R·V to
 * a power, so the highlight is one round gradient, on the plane that touches the planet at H, which
 * each face sees from the centre. */
#ifndef LITCUBE_CUBE_ROUND_LIGHT_H
#define LITCUBE_CUBE_ROUND_LIGHT_H

#include "stage/drawing.h"

/* `half` is half a face's edge, in px, as it is laid out. */

/* Styles .lc-glint, for faces that give --lc-unturn: the way back from their side to the front. */
void round_light_glint(Drawing *drawing, const Expr *half);

/* Paints a face's .lc-shade and masks its .lc-night. `light` is L in the face's axes. */
void round_light_paint(Drawing *drawing, const Face *face, Css *rule, Vector light,
                       const Expr *half);

/* The same for a steered drawing, which cannot repaint a gradient and so moves one: .lc-gradient,
 * and the mask .lc-nightfall, in which .lc-upright moves back. `light` is L at a yaw of 0. */
void round_light_steer(Drawing *drawing, const Face *face, Css *rule, Vector light,
                       const Expr *half);

#endif
