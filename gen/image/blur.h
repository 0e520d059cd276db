#ifndef LITCUBE_IMAGE_BLUR_H
#define LITCUBE_IMAGE_BLUR_H

#include "image/image.h"

/* A near-Gaussian blur of a four-channel image's alpha, in place. `deviation` is in pixels. */
bool image_blur_alpha(Image *image, double deviation, Error *error);

#endif
