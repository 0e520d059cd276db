/* A globe's starting pose as one picture, with its halo. */
#ifndef LITCUBE_GLOBE_PORTRAIT_H
#define LITCUBE_GLOBE_PORTRAIT_H

#include "globe/ball.h"

/* All of the globe that its stage shows. */
Still portrait_box(const Look *look);

/* Into a transparent image of that box's shape. Pins become dots, unless the stage draws them. */
bool paint_portrait(const Look *look, const Ball *ball, bool with_pins, int jobs, Image *image,
                    Error *error);

#endif
