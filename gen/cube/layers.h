/* The paint and light on a cube's faces. A plain face is one box; the fullest, with relief, is
 *
 *     .lc-face > .lc-surface > .lc-day   > .lc-shade > three normals
 *                            > .lc-night > .lc-dusk  > three normals
 *              > .lc-gloss > .lc-glint */
#ifndef LITCUBE_CUBE_LAYERS_H
#define LITCUBE_CUBE_LAYERS_H

#include "cube/magnify.h"
#include "stage/drawing.h"

typedef struct {
    Drawing *drawing;
    const Expr *half; /* of the longest edge, as it is laid out */
    bool is_layered;
    bool is_culled;    /* the layers of a face that looks away are not displayed */
    bool is_steered;   /* the faces share keyframes, and give them their values at a yaw of 0 */
    bool shares_phong; /* it stands once, and each face gives it an N */
    Vector light;      /* L in the cube's axes */
    Sight sight;
    Phong phong;
} CubeLayers;

/* `faces` is the rule for them all. */
void cube_layers_init(CubeLayers *layers, Drawing *drawing, Css *faces, Magnifier magnifier);
void cube_layers_paint(const CubeLayers *layers, const Face *face, Element *element, Css *rule);

/* Gives each layer its picture. Call it last, so that a reader meets the maths before the data. */
void cube_pictures_add(const CubeLayers *layers);

#endif
