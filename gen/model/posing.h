/* Turns a model's faces with the scene's pose. */
#ifndef LITCUBE_MODEL_POSING_H
#define LITCUBE_MODEL_POSING_H

#include "stage/drawing.h"

typedef struct {
    Element *parent;       /* of the faces */
    const char *functions; /* that come before a face's own matrix, each followed by a space */
    const char *rotation;  /* the value of `rotate` that each face must have, or NULL */
    const char *spin;      /* the keyframes that each face plays for the spin, or "none" */
} Posing;

/* `faces` is the rule for them all. */
Posing posing_draw(Drawing *drawing, Css *faces);

#endif
