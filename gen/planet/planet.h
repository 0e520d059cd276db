/* The pictures that dress a cube or a globe as a planet. */
#ifndef LITCUBE_PLANET_PLANET_H
#define LITCUBE_PLANET_PLANET_H

#include "scene/scene.h"

typedef enum { EARTH_BY_DAY, EARTH_BY_NIGHT } EarthMap;

/* A new image: one of the built-in equirectangular maps. */
bool planet_earth(EarthMap which, Image *out, Error *error);

/* A new image of the colour `gloss`, opaque over water. `face` is white there or, with
 * `from_colors`, a day map that is blue there. */
bool planet_water(const Image *face, bool from_colors, Color gloss, Image *out, Error *error);

/* Veils a face with air, most of all toward its edges. */
void planet_haze(Image *face, Color air);

/* As --sky lists them: "auto|plain|stars". */
typedef enum { BEHIND_AUTO, BEHIND_PLAIN, BEHIND_STARS } Behind;

/* Sets the scene's backdrop, unless the sky is plain. Left to itself, it is starry only where the
 * background is dark. The stars are the same on every run. */
bool planet_add_stars(Scene *scene, Behind sky, double scale, ImageFormat format, Error *error);

#endif
