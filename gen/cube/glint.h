/* The highlight on a cube that is lit like a globe.
 *
 * Eight bits are too few to raise a picture of R·V to a power. So the highlight is drawn once, as a
 * round gradient on the plane that touches the globe at H, and projected from the centre onto each
 * face. */
#ifndef LITCUBE_CUBE_GLINT_H
#define LITCUBE_CUBE_GLINT_H

#include "formula/phong.h"
#include "formula/rotation.h"

typedef struct {
    Vector centre;        /* H, in the object's axes */
    Vector along, across; /* the gradient's two radii, in the object's axes */
    const Expr *opacity;
} Glint;

/* The material that the gradient is drawn for. Other values stretch and fade that gradient. */
typedef struct {
    SpecularModel model;
    double specular, shininess;
} GlintShape;

/* The gradient's opacity from its middle (0) to its rim (1). */
double glint_profile(GlintShape shape, double radius);

Glint glint_define(Formula *f, GlintShape shape, const Material *material, Basis basis,
                   Vector light);

#endif
