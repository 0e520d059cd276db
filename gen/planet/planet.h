/* The pictures that dress a cube or a globe as a planet. */
#ifndef LITCUBE_PLANET_PLANET_H
#define LITCUBE_PLANET_PLANET_H

#include "image/image.h"
#include "scene/setup.h"

typedef enum { EARTH_BY_DAY, EARTH_BY_NIGHT } EarthMap;

/* A new image: one of the built-in equirectangular maps. */
bool planet_earth(EarthMap which, Image *out, Error *error);

/* A new image of the colour `gloss`, opaque over water. `face` is white there or, with
 * `from_colors`, a day map that is blue there. */
bool planet_water(const Image *face, bool from_colors, Color gloss, Image *out, Error *error);

/* Veils a face with air, most of all toward its edges. */
void planet_haze(Image *face, Color air);

/* A new, mostly transparent image for the stage; the same on every run. */
bool planet_stars(StageBox box, double scale, Image *out, Error *error);

#endif
