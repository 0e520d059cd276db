/* The colour and the finish that a material gives to a point. */
#ifndef LITCUBE_GEOMETRY_PAINT_H
#define LITCUBE_GEOMETRY_PAINT_H

#include "geometry/model.h"

Color material_color(const ModelMaterial *material, Color vertex_color, double u, double v,
                     bool is_pixelated);

/* `weights` are those of the triangle's three corners, and add up to 1. */
Color model_color_at(const Model *model, size_t triangle, Vec3 weights, bool is_pixelated);

/* All that a material says of one point, with its maps applied. */
typedef struct {
    Color color;
    Vec3 normal; /* of unit length, in the model's axes, on the front side */
    double metalness, roughness;
    double occlusion; /* the share of the surrounding light that arrives; 1 without a map */
    Vec3 emissive;    /* red, green and blue, as linear light */
    bool is_unlit;
} SurfacePoint;

/* The normal is blended from
 * the model's `normals`, or is the flat triangle's where there are none, and then a normal map
 * bends it. So a caller that makes its own smooth normals puts them there first. Safe on any
 * thread. */
SurfacePoint model_surface_at(const Model *model, size_t triangle, Vec3 weights, bool is_pixelated);

/* From an sRGB channel, from 0 to 1, to linear light. */
double srgb_as_light(double encoded);

/* The largest difference in any channel. */
int color_distance(Color a, Color b);

#endif
