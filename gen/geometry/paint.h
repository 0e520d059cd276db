/* The colour that a material gives to a point. */
#ifndef LITCUBE_GEOMETRY_PAINT_H
#define LITCUBE_GEOMETRY_PAINT_H

#include "geometry/model.h"

Color material_color(const ModelMaterial *material, Color vertex_color, double u, double v,
                     bool is_pixelated);

/* The largest difference in any channel. */
int color_distance(Color a, Color b);

#endif
