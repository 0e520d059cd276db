/* A 360° camera's stereo photo: a whole map for each eye, in one picture. */
#ifndef LITCUBE_IMAGE_STEREO_H
#define LITCUBE_IMAGE_STEREO_H

#include "image/image.h"

/* The first eye's part, where the picture's halves are 2:1 and show the same; else all of it. */
Region stereo_first_eye(const Image *image);

#endif
