/* The colour of an equirectangular map at a spot. Its left and right edges join. */
#ifndef LITCUBE_GLOBE_SAMPLE_H
#define LITCUBE_GLOBE_SAMPLE_H

#include "globe/spot.h"
#include "image/image.h"

/* Bilinear. */
Color map_sample(const Image *map, const Spot *spot);

/* Bicubic and opaque, for a map whose detail must last through the browser's own resampling. */
Color map_sample_sharply(const Image *map, const Spot *spot);

#endif
