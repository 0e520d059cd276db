/* Each of these that returns bool makes a new image, which the caller frees. */
#ifndef LITCUBE_IMAGE_RESIZE_H
#define LITCUBE_IMAGE_RESIZE_H

#include "image/image.h"

bool image_resize(const Image *source, int width, int height, ImageUse use, Image *out,
                  Error *error);

/* The mean of each 2×2 block: many times faster than image_resize. */
bool image_halve(const Image *source, Image *out, Error *error);

/* The same for a region, into an image of as many channels, from (left, top) on. */
void image_halve_into(const Image *source, Region region, Image *out, int left, int top);

/* A copy, halved until it is at most `width` wide. */
bool image_halve_to(const Image *source, int width, Image *out, Error *error);

#endif
