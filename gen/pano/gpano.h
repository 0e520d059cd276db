/* Google's Photo Sphere metadata, with which cameras and stitchers describe a panorama. */
#ifndef LITCUBE_PANO_GPANO_H
#define LITCUBE_PANO_GPANO_H

#include "image/level.h"

typedef struct {
    Coverage coverage; /* no width where it describes no crop */
    Tilt tilt;
    double yaw, pitch, roll, fov; /* the first view, as those options give it; NAN for none */
} Gpano;

#define NO_GPANO ((Gpano){.yaw = NAN, .pitch = NAN, .roll = NAN, .fov = NAN})

/* Reads the XMP packet of a picture of that size. */
bool gpano_read(const Buffer *xmp, int width, int height, Gpano *out, Error *error);

#endif
