/* Google's Photo Sphere metadata, with which cameras and stitchers describe a panorama. */
#ifndef LITCUBE_PANO_GPANO_H
#define LITCUBE_PANO_GPANO_H

#include "base/buffer.h"
#include "image/coverage.h"

/* Reads an XMP packet. Where it describes no crop of a sphere, `coverage` is left as it is. */
bool gpano_read(const Buffer *xmp, Coverage *coverage, Error *error);

#endif
