/* A globe's atmosphere. It is thicker and paler where the eye looks through more of it. */
#ifndef LITCUBE_GLOBE_AIR_H
#define LITCUBE_GLOBE_AIR_H

#include "base/color.h"

/* For air that is lit alike on all sides. */
#define EVEN_DAYLIGHT 0.55

/* How brightly the air is lit, up to 1. It stays lit a little way into the night. */
double air_daylight(double n_dot_l);

/* Over ground whose normal has the cosine `facing` with the line of sight. */
Color air_over(Color air, double daylight, double facing);

/* Outside the outline, from a `height` of 0 there to 1 where nothing is left. */
Color air_around(Color air, double daylight, double height);

#endif
