/* Vectors, drawn as arrows with a cone for a head. The formula projects each onto the screen, so
 * they stay sharp and need no 3D context. */
#ifndef LITCUBE_DIAGRAM_ARROW_H
#define LITCUBE_DIAGRAM_ARROW_H

#include "stage/drawing.h"

/* Points are in px from the stage's centre, in the viewer's axes. */
typedef struct {
    const char *name;  /* unique in the drawing */
    const char *ink;   /* a colour of styles/diagram/arrows.css: "n" for .lc-ink-n */
    const char *label; /* or NULL */
    Vector from, direction;
    double length;
    const Expr *perspective;
    const Expr *opacity;     /* or NULL */
    const Expr *is_in_front; /* of the faces, 0 or 1; NULL for always */
} Arrow;

/* Once, before the first arrow. */
void arrows_prepare(Drawing *drawing);

/* Adds it to `parent`, which stands at the stage's centre. */
void arrow_draw(Drawing *drawing, Element *parent, const Arrow *arrow);

#endif
