/* Phong's reflection model. Every kind of lighting, the poster and the lesson take it from here. */
#ifndef LITCUBE_FORMULA_PHONG_H
#define LITCUBE_FORMULA_PHONG_H

#include "formula/vector.h"

typedef enum { SPECULAR_PHONG, SPECULAR_BLINN } SpecularModel;

typedef struct {
    const Expr *ambient, *diffuse, *specular, *shininess;
    SpecularModel model;
} Material;

/* The cosines between the unit normal N and the unit directions to the light and the viewer. */
typedef struct {
    const Expr *n_dot_l, *n_dot_v, *l_dot_v;
} Cosines;

typedef struct {
    const Expr *n_dot_l;
    const Expr *alignment;  /* R·V, or Blinn's N·H */
    const Expr *matte;      /* ambient plus diffuse */
    const Expr *shine;      /* specular */
    const Expr *brightness; /* matte plus shine */
    const Expr *darkness;   /* how far night lights are on, 0 to 1 */
} Phong;

/* Night lights are fully on where N·L is -1 / this. */
#define DUSK_STEEPNESS 5

/* The unit vector toward a distant light. */
Vector light_direction(Formula *f, const Expr *azimuth, const Expr *elevation);

Phong phong_define(Formula *f, const Material *material, Cosines cosines);

#endif
