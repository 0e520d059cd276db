/* Highlights that stay with the light while a model turns under them.
 *
 * Paint turns with the model, so it can hold only light that is the same all round. What the
 * studio's single lamps add to that, and take from it, is drawn for a number of yaws on an upright
 * sheet of glass. The page lays that over the faces, and fades from each picture to the next. */
#ifndef LITCUBE_MODEL_GLOSS_H
#define LITCUBE_MODEL_GLOSS_H

#include "model/build.h"

struct Gloss {
    const Picture *sheet; /* of all the pictures, in rows */
    size_t count, columns;
    int width, height; /* of one, in texels */
    double texel;      /* px */
    Vec3 corner;       /* the top left of the glass, in its own axes */
    double lean;       /* the degrees by which it leans from upright, to face a steep eye */
    double most_tilt;  /* the degrees of tilt at which it no longer fits, and has faded out */
};

/* Where the model is glossy enough, sets the arrangement's gloss. It also adds the first picture to
 * the scene as one more face, for the poster. */
bool build_gloss(ModelBuild *build, Report *report, Error *error);

void gloss_draw(Drawing *drawing, const Gloss *gloss);

#endif
