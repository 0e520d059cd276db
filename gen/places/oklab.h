/* Björn Ottosson's Oklab, in which equal steps of colour look equal. */
#ifndef LITCUBE_PLACES_OKLAB_H
#define LITCUBE_PLACES_OKLAB_H

#include "base/color.h"
#include "base/vec3.h"

/* The lightness is x, from 0 to 1. The hue is in degrees. */
Vec3 oklab_polar(double lightness, double chroma, double hue);

/* What sRGB cannot show is clipped. */
Color oklab_color(Vec3 lab);

Color oklab_mix(Color from, Color to, double share);

#endif
