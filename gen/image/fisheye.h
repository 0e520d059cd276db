/* A 360° camera's raw frame: a circle on black for each lens. */
#ifndef LITCUBE_IMAGE_FISHEYE_H
#define LITCUBE_IMAGE_FISHEYE_H

#include "image/image.h"

/* Fails for such a frame, and says what to do with it. */
bool fisheye_refuse(const Image *image, Error *error);

#endif
